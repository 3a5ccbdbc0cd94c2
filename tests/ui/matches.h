#pragma once

#include "ui/play/match_state.h"

namespace lele::test {

// A match in which the moves of `choices.opening` were played, and not set beforehand.
inline MatchState match_after(MatchChoices choices) {
  const Game game = choices.opening;
  choices.opening = Game(game.rules(), game.start());
  MatchState match(std::move(choices));
  match.game = game;
  return match;
}

}  // namespace lele::test
