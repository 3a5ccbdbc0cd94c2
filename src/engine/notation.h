// From a written move to a legal one, in either game.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"

namespace lele {

// The squares of 11-15, c3d4, 1x10x19 or d5. What stands between them does not matter.
Result<Path> parse_path(const Rules& rules, std::string_view text);

// The legal moves that `written` may stand for, one for each result. Landings may be left out,
// and a move that is written in full comes first.
MoveList moves_fitting(const Rules& rules, const Position& position, const Path& written);

// The one legal move that `text` means, or the reason that there is none.
Result<Move> parse_move(const Rules& rules, const Position& position, std::string_view text);

// Moves with spaces between them, played one after another.
Result<std::vector<Move>> parse_line(const Rules& rules, Position position, std::string_view text);

// That of a move which has been read: 11-15 is standard, and c3-d4 is in coordinates.
Naming naming_of_typed(std::string_view text);

// The square that a jump passes over.
inline Square square_between(Square from, Square to) {
  return static_cast<Square>((index_of(from) + index_of(to)) / 2);
}

// Why no move starts from `square`.
std::string why_no_move(const Rules& rules, const Position& position, Square square);
std::string why_illegal(const Rules& rules, const Position& position, const Path& written);
std::string why_ambiguous(const Rules& rules, const MoveList& moves);

std::string line_text(const Rules& rules, std::span<const Move> line,
                      Naming naming = Naming::Standard);

}  // namespace lele
