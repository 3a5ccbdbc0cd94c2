// In an ending that the tables call drawn, any move that holds it is as good as another in theory.
#pragma once

#include "ai/endgame/endgames.h"
#include "ai/limits.h"
#include "engine/game.h"

namespace lele {

// The moves that hold the draw, and within his next two give the opponent at least half as much
// chance to go wrong as any. None unless the tables say that it is a draw.
MoveList hardest_draws(const Endgames& endgames, const Game& game);

}  // namespace lele
