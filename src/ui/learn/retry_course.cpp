#include "ui/learn/retry_course.h"

#include <algorithm>

namespace lele {

Task RetryCourse::task() const {
  return {.start = game_.position(),
          .title = "try again",
          .heading = "Find a better move",
          .note = players_[game_.turn()].text + " played " + rules().move_text(played_, naming_) +
                  " here. Any move as good as the coach's will do."};
}

Job RetryCourse::prepare(Thinker& thinker, const std::function<void()>& done) {
  return thinker.start(
      [this, done, game = game_, played = played_, mistake = mistake_](Thinker& running) {
        running.tell([this, done,
                      found = attempts(running.computer(game.rules()).master(), game, played,
                                       mistake, {.stop = running.stop()})] {
          attempts_ = found;
          done();
        });
      });
}

Ruling RetryCourse::judge(const Game& game, Naming naming) {
  const Move& best = attempts_.front().line.front();
  if (game.ply() == 0) return {.line = {best}};

  const Move& move = game.played().front();
  const auto& [line, is_good] = *std::ranges::find_if(
      attempts_, [&](const Attempt& attempt) { return attempt.line.front().same_result(move); });
  Ruling ruling{is_good ? Standing::Solved : Standing::Wrong,
                move.same_result(best) ? "Yes, that is the coach's move."
                : is_good ? "Yes, that is as good as " + rules().move_text(best, naming) + '.'
                : move.same_result(played_) ? "That is the move that was played."
                                            : "There is a better move than that.",
                {line.begin() + 1, line.end()}};
  if (ruling.line.empty()) return ruling;
  if (is_good) ruling.line.resize(1);
  ruling.words +=
      ' ' + players_[game.turn()].does("answer") + ' ' + rules().move_text(line[1], naming) + '.';
  return ruling;
}

}  // namespace lele
