// The marks that tint a square, or stand at its sides.
#pragma once

#include <array>

#include "ui/board/board_view.h"
#include "ui/board/palette.h"

namespace lele {

struct Mark {
  Squares squares;
  std::optional<Ink> ground;
  std::u32string_view sides;  // Left and right of the square, or empty.
  Ink ink;                    // Of those.
};

// The later ones cover the earlier.
using Marks = std::array<Mark, 6>;

// With `has_room`, a piece that would be taken is crossed out, and so needs no mark beside it.
Marks marks_of(const BoardView& view, const Palette& palette, bool has_room);

// The squares that the last move emptied of what it took.
Squares just_taken(const BoardView& view);

// What the marks mean, as a TextScreen takes it.
std::string marks_help(const Palette& palette);

}  // namespace lele
