// The AI's one list of the games. Each has an evaluation, whose type leads on to all the rest.
#pragma once

#include "ai/eval/checkers_eval.h"
#include "ai/eval/konane_eval.h"
#include "engine/games.h"

namespace lele {

inline KonaneEval eval_of(const Konane& /*rules*/) { return {}; }
inline CheckersEval eval_of(const Checkers& /*rules*/) { return {}; }

// Calls `work` with the game's evaluation.
template <class Work>
auto with_eval(const Rules& rules, const Work& work) {
  return with_game(rules, [&](const auto& game) { return work(eval_of(game)); });
}

template <class Eval>
Position mirror_image(Position position, int which) {
  for (Squares* set : {&position.own, &position.enemy, &position.kings})
    *set = Eval::symmetry(*set, which);
  return position;
}

}  // namespace lele
