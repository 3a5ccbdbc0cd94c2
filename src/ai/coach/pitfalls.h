// What the moves that a hint passes over would cost, and the replies that tempt the opponent.
#pragma once

#include "ai/coach/hint.h"
#include "ai/coach/ranking.h"

namespace lele {

// What teaches most of all that tells `line`, which is the best move's, from those of its rivals.
std::optional<Consequence> telling_difference(const Choice& choice, BestLine& line);
// What a tempting reply to the best move would cost.
std::optional<Trap> trap_after(const Choice& choice);

}  // namespace lele
