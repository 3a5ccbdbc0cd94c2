// The network's latest scores. Each iteration of a search meets many of the last one's leaves,
// which are too many for the transposition table.
#pragma once

#include <array>
#include <cstdint>

#include "ai/score.h"

namespace lele {

class EstimateCache {
 public:
  // Calls `evaluate` only if the position with that key is not here.
  Score get(std::uint64_t key, const auto& evaluate) {
    std::uint64_t& entry = entries_[key % entries_.size()];
    if (((entry ^ key) & ~kScoreBits) != 0)
      entry = (key & ~kScoreBits) | static_cast<std::uint16_t>(evaluate().value());
    return Score{static_cast<std::int16_t>(entry)};
  }

 private:
  static constexpr std::uint64_t kScoreBits = 0xFFFF;

  std::array<std::uint64_t, 1 << 15> entries_{};  // Small enough for the processor's own cache.
};

}  // namespace lele
