// What a move of checkers is for, if it takes, trades or gives a piece.
#pragma once

#include "ai/coach/aim.h"

namespace lele {

// Its line goes on through the captures that are then forced.
Aim with_exchange(Aim aim);
// Why the line's first move is a better capture than `other`.
std::optional<Aim> choice_over(const BestLine& line, const Move& other);
// The same, over any capture that is not among `equals`.
std::optional<Aim> choice_in(const BestLine& line, const std::vector<Move>& equals);
// The even exchange that the mover starts at that ply, which the line must have passed.
std::optional<Aim> trade_at(std::size_t ply, BestLine& line);
// What the piece that the first move gives is for, if the line soon shows that.
std::optional<Aim> repayment_in(BestLine& line);
// Captures that the opponent must make lead to the loss of its only king.
std::optional<Aim> dethroning_in(BestLine& line);

// The part of aim_words() for a gift or a trade.
std::string exchange_words(const Move& move, const Aim& aim, const Wording& wording);

}  // namespace lele
