// A lasting difference in how many moves each side has, and the move that makes it.
#pragma once

#include "ai/coach/consequence.h"

namespace lele {

// In Kōnane: whether it is a single jump of that side's, which no move of the other's could spoil.
bool is_safe_jump(const Position& position, Side side, const Move& jump);

// Nothing in the middle of an exchange, when a count would mean nothing.
std::optional<BySide<MoveList>> usable_moves(const Rules& rules, const Position& position,
                                             Counted counted = Counted::Usable);

inline int lead_in_moves(Side side, const BySide<MoveList>& moves) {
  return static_cast<int>(std::ssize(moves[side]) - std::ssize(moves[other(side)]));
}

std::optional<Consequence> squeeze_of(const Rules& rules, BestLine& better, BestLine& worse,
                                      Dwell dwell);

}  // namespace lele
