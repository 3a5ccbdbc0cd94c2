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
      analysis_(means.thinker, means.analysis_nodes) {}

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
  editor_.drop_moves_left_behind();
  collection_->keep(index_);
  if (reviewing_ &&
      !std::ranges::equal(reviewing_->game().played(), record().line.plies, {}, {}, &Ply::move))
    reviewing_.reset();
  if (review() == nullptr || stop_ != game().ply() || !cursor().is_on_main_line()) stop_.reset();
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
  if (reviewing_) reviewing_->resume();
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

void Study::set_trying(bool is_trying) {
  if (std::exchange(is_trying_, is_trying) != is_trying) changed();
}

Failure Study::change(const std::function<Failure(RecordEditor&)>& edit) {
  Failure failure = edit(editor_);
  changed();
  return failure;
}

Failure Study::play(const Move& move, RecordEditor::By by) {
  return change([&](RecordEditor& editor) { return editor.play(move, by); });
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
  reviewing_
      .emplace(means_.loop, means_.reviews, record().game(),
               [this, naming] { take_review(naming); })
      .start();
}

void Study::stop_review() {
  reviewing_.reset();
  changed();
}

void Study::take_review(Naming naming) {
  if (review() == nullptr) return changed();
  is_trying_ = false;
  explorer_.reset();
  const auto add_notes = [&](Record& record) { annotate(record, *review(), {players(), naming}); };
  std::ignore = editor_.rewrite(add_notes, RecordEditor::By::Program);

  const std::vector<const Mistake*> all = mistakes();
  stop_at(all.empty() ? record().line.plies.size() : all.front()->ply);
}

std::vector<const Mistake*> Study::mistakes() const {
  if (review() == nullptr) return {};
  const auto own = players_side_in(record());
  std::vector<const Mistake*> all;
  for (const Mistake& mistake : review()->mistakes) {
    if (!own || reviewing_->game().positions()[mistake.ply].turn == own) all.push_back(&mistake);
  }
  return all;
}

void Study::stop_at(std::size_t ply) {
  stop_ = ply;
  go_to_main_line(ply);
}

void Study::show_better_move() {
  editor_.cursor().follow(mistake_here()->better.front());
  changed();
}

const Mistake* Study::mistake_here() const {
  const std::vector<const Mistake*> all = mistakes();
  const auto found = std::ranges::find(all, game().ply(), &Mistake::ply);
  return found != all.end() && cursor().is_on_main_line() ? *found : nullptr;
}

void Study::go_to_mistake(int way) {
  std::vector<std::size_t> stops;
  for (const Mistake* const mistake : mistakes()) stops.push_back(mistake->ply);
  stops.push_back(record().line.plies.size());
  // From inside a better line, the count starts where that line left the game.
  while (!cursor().is_on_main_line()) editor_.cursor().back();
  const auto earlier = std::ranges::count_if(
      stops, [&](std::size_t ply) { return ply < game().ply() + (way > 0 ? 1 : 0); });
  stop_at(stops[(earlier + stops.size() - (way > 0 ? 0 : 1)) % stops.size()]);
}

}  // namespace lele
