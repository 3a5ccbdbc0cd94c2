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

// A line that starts with `moves`, whatever the search would play. An example that is about how a
// line is told then outlasts a change to the search or the weights.
inline BestLine line_along(Assessor& assessor, const Game& game, std::string_view moves) {
  const Game whole = played(game, moves);
  std::span rest = whole.played().subspan(game.ply());
  const BestLine first(assessor, game, assessor.assess(game, {rest.front()}, 6));
  return first.among([&](const Position& /*position*/) {
    if (!rest.empty()) rest = rest.subspan(1);
    return rest.empty() ? MoveList() : MoveList{rest.front()};
  });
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
