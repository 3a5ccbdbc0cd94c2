#include "ui/study/study.h"

#include <algorithm>

#include "ai/coach/review_notes.h"
#include "engine/pdn/lexer.h"
#include "engine/pdn/writer.h"
#include "ui/play/words.h"
#include "ui/store/save_format.h"

namespace lele {

Study::Study(const Means& means, std::shared_ptr<Collection> collection, std::size_t index,
             std::function<void()> on_change)
    : means_(means),
      collection_(std::move(collection)),
      index_(index),
      on_change_(std::move(on_change)),
      editor_(collection_->editor(index)),
      colours_(colours_in(record())),
      analysis_(means.thinker, means.profile.allowances().analysis_nodes) {}

bool Study::is_at_end() const {
  return cursor().is_on_main_line() && game().ply() == record().line.plies.size();
}

Study::Mode Study::mode() const {
  return is_trying_  ? Mode::Trying
         : explorer_ ? Mode::Exploring
         : stop_     ? Mode::Touring
                     : Mode::Stepping;
}

void Study::changed() {
  is_entering_ = is_entering_ && is_trying_ && cursor().is_on_main_line();
  editor_.drop_moves_left_behind();
  collection_->keep(index_);
  if (reviewing_ &&
      !std::ranges::equal(reviewing_->game().played(), record().line.plies, {}, {}, &Ply::move))
    reviewing_.reset();
  if (stop_ && (review() == nullptr || stop_->ply != game().ply() || !cursor().is_on_main_line()))
    stop_.reset();
  if (explorer_ && explorer_->position() != game().position()) explore();
  if (is_paused_ || is_reviewing()) {
    analysis_.pause();
  } else {
    analysis_.follow(game());
  }
  on_change_();
}

// Another screen may have changed the game meanwhile.
void Study::resume() {
  is_paused_ = false;
  changed();
  if (reviewing_) reviewing_->is_outdated() ? refresh_review() : reviewing_->resume();
}

void Study::pause() {
  is_paused_ = true;
  analysis_.pause();
  if (reviewing_) reviewing_->pause();
}

void Study::step(int way) {
  const auto explored = explorer_ && way > 0 ? explorer_->chosen() : std::nullopt;
  RecordCursor& place = editor_.cursor();
  if (!explored) {
    if (!(way > 0 ? place.forward() : place.back())) return;
  } else if (!place.follow(*explored)) {
    // To follow other games is to look, not to annotate.
    std::ignore = editor_.play(*explored, RecordEditor::By::Program);
  }
  changed();
}

void Study::choose(int way) {
  explorer_ ? explorer_->step(way) : editor_.cursor().switch_choice(way);
  changed();
}

void Study::go_to_main_line(std::size_t ply) {
  editor_.cursor().go_to_main_line(ply);
  changed();
}

Failure Study::go_to_move(std::string_view number) {
  const std::string_view text = trimmed(number);
  const std::size_t digits = std::ranges::find_if_not(text, is_digit) - text.begin();
  const std::string_view dots = trimmed(text.substr(digits));
  const auto move = parse_number<std::size_t>(text.substr(0, digits), 0, kMostTokens);
  const bool is_reply = dots == ".." || dots == "..." || dots == "…";
  if (!move || !(is_reply || dots.empty() || dots == "."))
    return Error{"type a move's number, as in 12, or 12... for the reply"};

  const Side first = game().start().turn;
  const std::size_t skipped = (is_reply ? 0 : 1) + (first == Side::Second ? 1 : 0);
  const std::size_t ply = 2 * *move - std::min(2 * *move, skipped);
  const std::size_t length = cursor().steps().size();
  if (ply > length) {
    return Error{length == 0
                     ? "there are no moves"
                     : "move " + move_number(first, length - 1) + " is the last of this line"};
  }
  editor_.cursor().go_to(ply);
  changed();
  return std::nullopt;
}

void Study::start_entering() {
  while (!cursor().is_on_main_line()) editor_.cursor().back();
  is_trying_ = is_entering_ = true;
  go_to_main_line(game().ply());
}

void Study::set_trying(bool is_trying) {
  if (std::exchange(is_trying_, is_trying) != is_trying) changed();
}

Failure Study::change(const std::function<Failure(RecordEditor&)>& edit) {
  Failure failure = edit(editor_);
  changed();
  return failure;
}

Failure Study::play(const Move& move, RecordEditor::By by) {
  return change([&](RecordEditor& editor) {
    return is_entering_ ? editor.correct(move) : editor.play(move, by);
  });
}

bool Study::undo(int way) {
  const std::string before = editor_.text();
  if (!(way > 0 ? editor_.undo() : editor_.redo()))
    way > 0 ? editor_.cursor().back() : editor_.cursor().forward();
  const bool is_undone = editor_.text() != before;
  changed();
  return is_undone;
}

Failure Study::discard_changes() {
  return change([this](RecordEditor& editor) {
    return editor.revert_to(collection_->games()[index_].record);
  });
}

void Study::toggle_analysis() {
  analysis_.toggle();
  changed();
}

Failure Study::keep_best_line() {
  if (analysis_.lines().empty()) return Error{"there is no line yet"};
  const SearchResult best = analysis_.lines().front();
  const std::string verdict = "lele, depth " + std::to_string(best.depth) + ": " + "for " +
                              players()[game().turn()].inside() + ", " + score_words(best.score) +
                              '.';
  return change([&](RecordEditor& editor) { return editor.add_line(best.line, verdict); });
}

void Study::explore() {
  Explorer& explorer = explorer_.emplace(*collection_, game().rules(), game().position());
  if (game().ply() < cursor().steps().size())
    explorer.choose(cursor().steps()[game().ply()].ply().move);
}

void Study::toggle_explorer() {
  explorer_ ? explorer_.reset() : explore();
  is_trying_ = false;
  changed();
}

void Study::start_review(Naming naming) {
  analysis_.pause();
  notes_naming_ = naming;
  has_opened_review_ = false;
  reviewing_.emplace(means_.loop, means_.reviews, record(), [this] { take_review(); }).start();
}

void Study::refresh_review() {
  if (review() != nullptr && !is_reviewing()) {
    std::ignore = editor_.rewrite(
        [this](Record& record) { remove_annotations(record, *review(), wording(notes_naming_)); },
        RecordEditor::By::Program);
  }
  stop_.reset();
  start_review(notes_naming_);
}

void Study::stop_review() {
  reviewing_.reset();
  changed();
}

void Study::take_review() {
  if (review() == nullptr) return changed();
  if (!is_reviewing()) {
    std::ignore = editor_.rewrite(
        [this](Record& record) { annotate(record, *review(), wording(notes_naming_)); },
        RecordEditor::By::Program);
    keep_own_mistakes();
  }
  // Later news leaves the player where they have gone.
  if (std::exchange(has_opened_review_, true) && !is_at_summary()) return changed();
  is_trying_ = false;
  explorer_.reset();
  go_to_summary();
}

void Study::keep_own_mistakes() {
  if (!players_side_in(record())) return;
  const ReviewTour own(*review(), reviewing_.value().game(), record(), false);
  for (const Mistake* const mistake : own.mistakes()) {
    if (!mistake->consequence) continue;
    means_.profile.update_progress(
        [&rules = game().rules(), puzzle = own.as_puzzle(*mistake)](Progress& progress) {
          add_mistake(progress, rules, puzzle);
        });
  }
}

void Study::stop_at(Stop stop) {
  stop_ = stop;
  go_to_main_line(stop.ply);
}

const Mistake* Study::mistake_here() const {
  if (review() == nullptr || is_at_summary() || !cursor().is_on_main_line()) return nullptr;
  const ReviewTour all = tour();
  const auto found = std::ranges::find(all.mistakes(), game().ply(), &Mistake::ply);
  return found != all.mistakes().end() ? *found : nullptr;
}

void Study::go_to_mistake(int way) {
  std::vector<const Mistake*> ahead = tour().mistakes();
  // From inside a variation, the count starts where that left the game.
  while (!cursor().is_on_main_line()) editor_.cursor().back();
  std::erase_if(ahead, [&](const Mistake* mistake) {
    return !is_at_summary() &&
           (way > 0 ? mistake->ply <= game().ply() : mistake->ply >= game().ply());
  });
  ahead.empty() ? go_to_summary() : stop_at({(way > 0 ? ahead.front() : ahead.back())->ply});
}

void Study::leave_tour() {
  stop_.reset();
  go_to_main_line(0);
}

void Study::show_all_mistakes() {
  shows_all_ = true;
  go_to_summary();
  go_to_mistake(1);
}

}  // namespace lele
