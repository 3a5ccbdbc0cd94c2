// The early move on which a line depends, found by trying the same line after the other move.
#pragma once

#include "ai/coach/consequence.h"

namespace lele {

// `told` is the start of `line`. Nothing unless a search shows that the move is needed.
std::optional<Consequence::Crux> crux_of(const Rules& rules, const Consequence& told,
                                         BestLine& line, BestLine& instead);
// In checkers, if the crux is the first reply: what would punish it after the other move.
std::vector<Move> bar_instead(const Consequence& told, const Rules& rules);

}  // namespace lele
