// Checkers positions as PDN writes them: B:W21,22,K30:B1,2,K9. B is always the first mover.
#pragma once

#include <string>
#include <string_view>

#include "base/result.h"
#include "engine/position.h"

namespace lele {

std::string fen_text(const Position& position);

// Takes what real files hold: either colour first, ranges, a final dot, any case and spacing,
// and move counters. It also takes a setting in words, as books print it.
Result<Position> parse_fen(std::string_view text);

// In either game, other programs write "startpos" for the usual start,
bool is_startpos(std::string_view text);
// and end a position with fields that leave the board as it is: 12, H0, F1, +0+0 or a dash.
bool is_counter(std::string_view field);

// The counters at the end of a FEN, with the colon or the space before them.
std::string_view counters_of(std::string_view fen);

}  // namespace lele
