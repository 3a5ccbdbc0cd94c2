// Counts the leaves of the move tree, which checks a move generator against any other.
#pragma once

#include <cstdint>

#include "engine/rules.h"

namespace lele {

template <FastRules R>
std::uint64_t perft(const Position& position, int depth) {
  if (depth == 0) return 1;
  if (depth == 1) return R::count_moves(position);
  MoveList moves;
  R::generate(position, moves);
  std::uint64_t leaves = 0;
  for (const Move& move : moves) leaves += perft<R>(position.after(move), depth - 1);
  return leaves;
}

}  // namespace lele
