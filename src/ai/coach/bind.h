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

// One enemy piece wins a piece wherever that steps.
struct Hold {
  Move step;
  Move jump;
};

// On a piece of the mover's.
std::optional<Hold> hold_on(Square piece, const Position& position);
// "your king on 31 is trapped: a piece on 23 can jump it wherever it steps", of the mover's last.
std::optional<std::string> trap_words(const Position& position, const Wording& wording);
// The enemy piece that holds a man once it has made that step.
std::optional<Square> bar_to(const Move& step, const Position& position);
// Whether the man that crowns after the better move would be held after the other.
bool is_barred_instead(const Consequence& king);
// "White's man on 26 would bar the way". There must be one.
std::string bar_words(const Position& position, const Move& step, const Wording& wording);
// ", attacking 14" or ", holding your man on 20": what a step does to the other side's pieces.
// One that soon moves in `line`, which is shown with the words, is not said to be held.
std::string pressure_words(const Position& position, const Move& step, const Wording& wording,
                           std::span<const Move> line = {});

// That side's pieces which have a safe step, if they are few and at least as many are stuck.
Squares few_free_in(const Position& position, Side side);
// "only your pieces on 1 and 2 can move safely".
std::string free_words(Squares free, const PlayerName& owner, const Wording& wording);

}  // namespace lele
