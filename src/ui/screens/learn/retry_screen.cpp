#include "ui/screens/learn/retry_screen.h"

#include <algorithm>

#include "engine/notation.h"

namespace lele {

RetryScreen::RetryScreen(App& app, const SideColours& colours, BySide<std::string> names,
                         const Position& start, const Move& played, std::vector<Attempt> attempts)
    : ExerciseScreen(app, colours),
      names_(std::move(names)),
      played_(played),
      attempts_(std::move(attempts)) {
  std::vector<std::vector<Move>> lines;
  for (const auto& [line, is_good] : attempts_) {
    if (is_good) lines.emplace_back(line.begin(), line.begin() + (line.size() > 1 ? 2 : 1));
  }
  begin(start, std::move(lines), false);
}

const Attempt& RetryScreen::attempt_of(const Move& move) const {
  return *std::ranges::find_if(
      attempts_, [&](const Attempt& attempt) { return attempt.line.front().same_result(move); });
}

std::string RetryScreen::text_of(const Move& move) const {
  return game().rules().move_text(move, app().naming(game().rules()));
}

void RetryScreen::draw_panel(Column& panel) const {
  panel.line("Find a better move", app().display().accent());
  panel.gap();
  panel.paragraph(names_[game().start().turn] + " played " + text_of(played_) +
                      " here. Any move as good as the coach's will do.",
                  app().display().quiet());
}

std::string RetryScreen::verdict() const {
  const Move& move = game().played().front();
  const Attempt& attempt = attempt_of(move);
  const Move& best = attempts_.front().line.front();
  std::string words = move.same_result(best)      ? "Yes, that is the coach's move."
                      : attempt.is_good           ? "Yes, that is as good as " + text_of(best) + '.'
                      : move.same_result(played_) ? "That is the move that was played."
                                                  : "There is a better move than that.";
  if (attempt.line.size() == 1) return words;
  return words + ' ' + names_[other(game().start().turn)] + " answers " + text_of(attempt.line[1]) +
         '.';
}

void RetryScreen::on_wrong(const Move& move) {
  const std::vector<Move>& line = attempt_of(move).line;
  show_line({line.begin() + 1, line.end()});
}

void RetryScreen::move_on(int /*way*/) { app().close(); }

}  // namespace lele
