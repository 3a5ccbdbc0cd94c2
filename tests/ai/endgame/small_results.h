// Result tables that are small enough to build in a test. The game has distances for these endings,
// so it never needs them, and the tests can hold one kind against the other.
#pragma once

#include "ai/endgame/wdl_builder.h"
#include "support.h"

namespace lele::test {

// Up to three pieces, three kings against one piece, and two kings against a king and a piece.
inline std::vector<Slice> small_slices() {
  std::vector<Slice> slices = slices_up_to(3);
  slices.insert(slices.end(), {{0, 2, 0, 2}, {0, 2, 1, 1}, {1, 1, 0, 2}});
  slices.insert(slices.end(), {{0, 3, 0, 1}, {0, 1, 0, 3}, {0, 3, 1, 0}, {1, 0, 0, 3}});
  return slices;
}

inline bool to_the_end(double /*done*/) { return true; }

// Those alone, with no distances.
inline const Endgames& small_results() {
  static const Endgames endgames = [] {
    const Home home;
    Endgames built;
    REQUIRE(build_result_tables(small_slices(), built, home / "tables", 2, to_the_end).succeeded());
    return built;
  }();
  return endgames;
}

inline Position random_position(const Slice& slice, Random& random) {
  std::optional<Position> found;
  while (!found) found = slice.position(random.below(slice.size()));
  if (random.chance(50)) return *found;
  return {found->own.turned(), found->enemy.turned(), found->kings.turned(), Side::Second};
}

}  // namespace lele::test
