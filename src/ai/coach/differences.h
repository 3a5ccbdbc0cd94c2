// What one line of checkers has and another lacks: a piece won for good, a king, or the end.
#pragma once

#include "ai/coach/consequence.h"

namespace lele {

// In plies.
inline constexpr std::size_t kSoonAfterKing = 4;
inline constexpr std::size_t kSoonLost = 8;
inline constexpr std::size_t kFarthestProvenEvent = 90;

// The mover's lead once an exchange that is under way has come to its quiet end. What `worse` fails
// to take is not part of it, since that is a gain missed and not a piece lost.
int settled_lead(const BestLine& worse);

// The first of each kind.
struct Differences {
  std::optional<Consequence> material;
  std::optional<Consequence> king;
};

Differences differences_of(BestLine& better, BestLine& worse, Dwell dwell);
// Where either move costs a piece, the worse may soon cost a second. `lead` is the settled one.
std::optional<Consequence> second_loss(BestLine& better, BestLine& worse, int lead);
// A king that comes well before the other side's first, where the other line's race is close.
std::optional<Consequence> lead_in_race(BestLine& line, BestLine& instead, Side gainer, int lead);

}  // namespace lele
