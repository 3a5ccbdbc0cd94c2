#pragma once

#include <cstdint>

namespace lele {

// How many positions have each result for the side to move.
struct Census {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  int longest_win = 0;  // In plies. Result tables do not know it.
};

}  // namespace lele
