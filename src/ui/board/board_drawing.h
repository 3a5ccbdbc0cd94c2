// Draws the board.
#pragma once

#include <optional>

#include "ui/board/board_view.h"
#include "ui/terminal/display_style.h"

namespace lele {

// Where the squares are on the screen.
struct BoardPlace {
  Point origin;
  Point cell{3, 1};  // The size of a square.
  bool flipped = false;
  Side near = Side::First;  // Whose name goes at the bottom.

  Rect rect_of(Square square) const;
  std::optional<Square> square_at(Point point) const;
};

// Coordinates go to the left of the board and below it.
void draw_board(Canvas& canvas, const DisplayStyle& display, const BoardPlace& place,
                const BoardView& view);

// A small piece, to put beside a player's name.
Point draw_sample(Canvas& canvas, const DisplayStyle& display, const BoardPlace& place,
                  const Rules& rules, Colour colour, Point where);

}  // namespace lele
