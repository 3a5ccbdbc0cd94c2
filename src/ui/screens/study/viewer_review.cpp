// How ViewerScreen has the coach review a game.
#include <algorithm>

#include "engine/notation.h"
#include "ui/screens/learn/retry_screen.h"
#include "ui/screens/study/viewer_screen.h"
#include "ui/store/save_format.h"

namespace lele {

void ViewerScreen::start_review() {
  const Game& whole = reviewed_.emplace(record().game());
  const std::string key =
      whole.rules().position_text(whole.start()) + ' ' + line_text(whole.rules(), whole.played());
  if (const auto known = app_.reviews().find(key); known != app_.reviews().end())
    return finish_review(known->second);

  app_.thinker().cancel();
  reviewing_.start(whole, [this, key](const std::optional<Review>& review) {
    if (review) return finish_review(app_.reviews()[key] = *review);
    message_ = "There is not enough memory for a review.";
  });
}

void ViewerScreen::finish_review(const Review& review) {
  review_ = review;
  trying_ = false;
  explorer_.reset();
  const auto add_notes = [&](Record& record) {
    annotate(record, review, {colours_.name(Side::First), colours_.name(Side::Second)});
  };
  std::ignore = change(
      [&](RecordEditor& editor) { return editor.rewrite(add_notes, RecordEditor::By::Program); });
  // The player's own mistakes matter more to them than the other side's.
  const Game& whole = reviewed_.value();
  auto first = std::ranges::find_if(review.mistakes, [&](const Mistake& mistake) {
    return whole.positions()[mistake.ply].turn == players_side_in(record());
  });
  if (first == review.mistakes.end()) first = review.mistakes.begin();
  cursor().go_to_main_line(first == review.mistakes.end() ? whole.ply() : first->ply);
  show_change();
}

void ViewerScreen::drop_outdated_review() {
  if (!reviewed_ ||
      std::ranges::equal(reviewed_->played(), record().line.plies, {}, {}, &Ply::move))
    return;
  reviewing_.stop();
  reviewed_.reset();
  review_.reset();
}

// The summary, at the end of the game, is the stop after the last.
void ViewerScreen::go_to_mistake(int way) {
  std::vector<std::size_t> stops;
  for (const Mistake& mistake : review_.value().mistakes) stops.push_back(mistake.ply);
  stops.push_back(record().line.plies.size());
  // From inside a better line, the count starts where that line left the game.
  while (!cursor().is_on_main_line()) cursor().back();
  const auto earlier = std::ranges::count_if(
      stops, [&](std::size_t ply) { return ply < game().ply() + (way > 0 ? 1 : 0); });
  cursor().go_to_main_line(stops[(earlier + stops.size() - (way > 0 ? 0 : 1)) % stops.size()]);
}

void ViewerScreen::try_again(const Mistake& mistake) {
  message_ = "Setting the exercise…";
  app_.thinker().start([this, game = game(), mistake,
                        played = record().line.plies[mistake.ply].move](Thinker& thinker) {
    thinker.tell([this, start = game.position(), played,
                  found = attempts(thinker.computer(game.rules()).master(), game, played, mistake,
                                   {.stop = thinker.stop()})] {
      message_.clear();
      app_.open<RetryScreen>(colours_, names(), start, played, found);
    });
  });
}

bool ViewerScreen::shows_summary() const {
  return review_ && cursor().is_on_main_line() && game().ply() == record().line.plies.size();
}

const Mistake* ViewerScreen::mistake_here() const {
  if (!review_ || !cursor().is_on_main_line()) return nullptr;
  const auto found = std::ranges::find(review_->mistakes, game().ply(), &Mistake::ply);
  return found == review_->mistakes.end() ? nullptr : &*found;
}

}  // namespace lele
