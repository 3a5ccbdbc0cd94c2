#include "ui/learn/retry_course.h"

#include "ai/built_in.h"

namespace lele {

Task RetryCourse::task(Naming naming) const {
  return {.start = mistake_.position,
          .title = "try again",
          .heading = "Find a better move",
          .note = players_[mistake_.position.turn].text + " played " +
                  rules().move_text(mistake_.played, naming) +
                  " here. Any move as good as the coach's will do."};
}

Ruling RetryCourse::judge(const Game& game, Naming naming) {
  if (game.ply() == 0) return {.line = {mistake_.better}};
  const auto later = [move = game.played().front(), mistake = mistake_,
                      wording = Wording{&rules(), players_, naming}](Thinker& thinker) {
    const Attempt tried = attempt(Game(*wording.rules, mistake.position), move, mistake.better,
                                  coach_means(*wording.rules, thinker.stop()));
    const bool is_repeated = move.same_result(mistake.played);
    const bool is_good = tried.is_good && !is_repeated;
    return answered({is_good ? Standing::Solved : Standing::Wrong,
                     move.same_result(mistake.better) ? "Yes, that is the coach's move."
                     : is_good     ? "Yes, that is as good as " + wording(mistake.better) + '.'
                     : is_repeated ? "That is the move that was played."
                                   : "There is a better move than that."},
                    tried, other(mistake.position.turn), wording);
  };
  return {.standing = Standing::Waiting, .later = later};
}

}  // namespace lele
