// What a quiet move is for in an ending of checkers.
#pragma once

#include "ai/coach/aim.h"

namespace lele {

// The side that is ahead keeps a piece in place, because an enemy piece cannot move while it is.
std::optional<Aim> hold_in(BestLine& line);
// A man takes the way to a king that is free, where its other step is not among `equals`.
std::optional<Aim> run_in(const BestLine& line, const std::vector<Move>& equals);
// A last king, or one of the side that is behind, goes to a double corner.
std::optional<Aim> shelter_in(BestLine& line);
// What to play for, if the side with more pieces also stands better, or in a dead draw.
std::optional<Aim> policy_in(const BestLine& line);

// The part of aim_words() for those.
std::string ending_words(const Move& move, const Aim& aim, const Wording& wording);
std::string policy_words(const Aim& aim);

}  // namespace lele
