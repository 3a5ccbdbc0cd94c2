// The colours of the board and the pieces.
#pragma once

#include "ui/data/game_assets.h"
#include "ui/terminal/display_style.h"

namespace lele {

struct Palette {
  BoardColours board;
  Ink dark_piece = kDefaultInk;
  Ink light_piece = kDefaultInk;
  Ink dark_crown = kDefaultInk;  // On a dark piece.
  Ink light_crown = kDefaultInk;
  // Of what is drawn on a square.
  Ink cursor = kDefaultInk;
  Ink mark = kDefaultInk;
  Ink target = kDefaultInk;
  Ink danger = kDefaultInk;
  Ink hint = kDefaultInk;
  // Of the square itself.
  Ink chosen = kDefaultInk;
  // Where a tint may not be seen, every mark has a shape as well.
  bool has_shapes = true;
};

Palette palette_for(const DisplayStyle& display, const Rules& rules);

}  // namespace lele
