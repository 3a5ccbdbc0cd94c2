// Pieces in checkers that a move leaves with no safe step, for the rest of a line.
#pragma once

#include "ai/coach/wording.h"

namespace lele {

struct Bind {
  std::size_t ply;  // Of that move, which may be the loser's own.
  Squares pieces;
};

// The tightest in the first moves of a line in which safe moves run short.
std::optional<Bind> bind_in(const Consequence& squeeze);
// "White's 18-22 holds your king on 30".
std::string bind_words(const Bind& bind, const Consequence& squeeze, const Wording& wording);

// That side's pieces which have a safe step, if they are few and at least as many are stuck.
Squares few_free_in(const Position& position, Side side);
// "only your pieces on 1 and 2 can move safely".
std::string free_words(Squares free, const PlayerName& owner, const Wording& wording);

}  // namespace lele
