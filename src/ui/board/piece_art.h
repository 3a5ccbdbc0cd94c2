// What stands on a square, at every size: round where the terminal has the colours and blocks,
// lettered elsewhere.
#pragma once

#include "ui/board/disc.h"
#include "ui/board/palette.h"

namespace lele {

// Each thing is drawn in the `inside` of a square, which is all but the columns kept for marks, and
// on the colour `ground`.
class PieceArt {
 public:
  // For squares of that size.
  PieceArt(const DisplayStyle& display, const Rules& rules, Point cell);

  // A disc is roundest across an odd number of columns, so squares with discs meet in the middle of
  // a column, and their marks share it.
  bool has_discs() const { return has_discs_; }
  Rect inside(const Rect& square) const { return {square.x + 1, square.y, size_.x, size_.y}; }

  void draw_piece(Canvas& canvas, const Rect& inside, Ink ground, Colour colour, bool king) const;
  // Over a piece that is about to be taken, since its neighbours may cover the marks beside it.
  void cross_out(Canvas& canvas, const Rect& inside, Colour colour) const;
  void draw_hollow(Canvas& canvas, const Rect& inside, Ink ground) const;
  void draw_target(Canvas& canvas, const Rect& inside, Ink ground) const;
  void draw_taken(Canvas& canvas, const Rect& inside, Ink ground) const;
  Style style_of(Colour colour, Ink ground) const;

 private:
  Style crown_style(Colour colour) const;
  void draw_letter(Canvas& canvas, Point where, Ink ground, Colour colour, bool king) const;
  void draw_lettered(Canvas& canvas, const Rect& inside, Ink ground, Colour colour,
                     bool king) const;

  DisplayStyle display_;
  Palette palette_;
  bool has_hollows_;
  bool has_discs_;
  bool is_fine_;  // There are the blocks for smooth edges.
  Point size_;
  Disc disc_;
  Disc hollow_;
  Disc target_;
};

// Whether pieces are drawn in letters, not as solid shapes.
bool is_lettered(const DisplayStyle& display);

}  // namespace lele
