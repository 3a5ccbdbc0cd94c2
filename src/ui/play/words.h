// Moves and endings in words, for the status line and for screen readers.
#pragma once

#include <string>

#include "ai/score.h"
#include "ui/play/match_state.h"

namespace lele {

// "c3 to e5, taking d4", or "11x18, taking 15", or for a removal just "d5".
std::string journey_words(const Rules& rules, const Move& move, Naming naming);
// "White jumped c3 to e5, taking d4."
std::string move_words(const Rules& rules, const PlayerName& mover, const Move& move,
                       Naming naming);
// "light king", "black stone" or "empty".
std::string piece_words(const SideColours& colours, const Position& position, Square square);
// "c3: light king".
std::string square_words(const SideColours& colours, const Position& position, Square square,
                         Naming naming);
// "White has no jump."
std::string ending_words(const Rules& rules, const Outcome& outcome,
                         const BySide<PlayerName>& players);
// "62%" of the point expected, "wins in 4", or "loses".
std::string score_words(Score score);
// "Kōnane against Medium", or "Checkers, Ana v Bo".
std::string summary(const MatchState& match);

}  // namespace lele
