// Why the move of a hint is good.
#pragma once

#include "ai/coach/hint.h"
#include "ai/coach/ranking.h"

namespace lele {

// In both, `line` is that of the best move.
Reason reason_for(const Choice& choice, BestLine& line);
// What that move itself does, if the reason is about another.
std::optional<Aim> deed_beside(const Choice& choice, const Reason& reason, BestLine& line);

bool is_dull(const Reason& reason);

}  // namespace lele
