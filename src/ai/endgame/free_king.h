// The rules, asked at once for every square where one more king, of side `owner`, may stand.
#pragma once

#include "engine/checkers/checkers.h"

namespace lele {

inline Squares next_to(Squares set) {
  using enum Direction;
  return set.shifted(UpLeft) | set.shifted(UpRight) | set.shifted(DownLeft) |
         set.shifted(DownRight);
}

// The squares where the king leaves the mover a capture.
inline Squares squares_with_capture(const Position& position, Side owner) {
  const Squares empty = position.empty();
  Squares landings = kNoSquares;
  Squares involved = kNoSquares;
#pragma GCC unroll 4
  for (const Direction way : Checkers::kWays) {
    const Squares reached = Checkers::facing(position, way).shifted(way);
    landings |= (reached & position.enemy).shifted(way) & empty;
    involved |= owner == position.turn ? (position.enemy & empty.behind(way)).behind(way)
                                       : reached & empty.behind(way);
  }
  // The king can block the others' captures only if they all land on one square.
  if (landings.none()) return involved;
  return landings.count() == 1 ? involved | ~landings : kAllSquares;
}

// Those where the mover has a step, with the king or with one of `pieces`.
inline Squares squares_with_step(const Position& position, Side owner, Squares pieces) {
  Squares targets = kNoSquares;
#pragma GCC unroll 4
  for (const Direction way : Checkers::kWays)
    targets |= (Checkers::facing(position, way) & pieces).shifted(way) & position.empty();
  const Squares by_king = owner == position.turn ? next_to(position.empty()) : kNoSquares;
  if (targets.none()) return by_king;
  return targets.count() == 1 ? by_king | ~targets : kAllSquares;
}

}  // namespace lele
