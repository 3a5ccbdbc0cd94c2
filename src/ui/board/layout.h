// How a screen with a board is divided.
#pragma once

#include "ui/board/board_drawing.h"
#include "ui/widgets/column.h"

namespace lele {

struct Layout {
  Rect title;
  Rect cursor_words;  // What is under the cursor.
  BoardPlace board;
  Rect panel;  // Beside the board, or under it on a narrow screen.
  // With the panel under the board, the players' rows are over and under the board. Or else empty.
  Rect far_player;
  Rect near_player;
  Rect status;
  Rect keys;

  // With the largest board that fits.
  static Layout within(const Rect& screen, bool with_players = true);
};

}  // namespace lele
