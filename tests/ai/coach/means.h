#pragma once

#include "ai/built_in.h"
#include "ai/coach/hint.h"
#include "support.h"

namespace lele::test {

// A coach that knows nothing of this machine's tables, and takes a fraction of the usual pains.
inline CoachMeans hasty_coach(const Rules& rules, double pains = 0.04,
                              const Endgames& endgames = built_in_endgames()) {
  return {{built_in_weights(rules), &endgames}, pains};
}

inline Wording colour_names(const Rules& rules) { return {&rules, {{"Black"}, {"White"}}}; }

// With the side to move as "you".
inline std::string hint_text(const Game& game, const CoachMeans& means) {
  Wording wording = colour_names(game.rules());
  wording.sides[game.turn()] = PlayerName::you();
  return hint_words(hint_for(game, means), wording);
}

inline std::string hint_text(const Game& game) {
  return hint_text(game, hasty_coach(game.rules()));
}

}  // namespace lele::test
