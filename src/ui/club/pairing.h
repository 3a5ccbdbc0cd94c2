// Who meets whom in the next round, and on which side. Players are known by the order in which they
// entered, which is also their seeding.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/square.h"

namespace lele {

// In a bye, the second is kNobody.
using Pair = BySide<std::size_t>;
using Pairs = std::vector<Pair>;
inline constexpr std::size_t kNobody = SIZE_MAX;

struct Field {
  std::vector<int> points;          // One for each who has entered.
  std::vector<std::size_t> active;  // Those who are to be paired, in the order of entry.
  Pairs past;                       // Of the rounds so far, in order.
};

// As few meet again as can be. Within that, a bye goes to the lowest of those who have had fewest,
// nobody has one side three times running if that can be helped, and like scores meet.
Pairs pair_swiss(const Field& field);
// Byes bring the field to a power of two, and then the best seed meets the worst.
Pairs pair_knockout(const Field& field);
// It is empty once all have met. There are no byes: someone who is left over only waits.
Pairs pair_round_robin(const Field& field);

}  // namespace lele
