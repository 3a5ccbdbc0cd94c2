// Round shapes, made of block characters.
#pragma once

#include <vector>

#include "ui/terminal/canvas.h"

namespace lele {

class Disc {
 public:
  // An ellipse in the middle of `size` cells. Its radii are in columns, and a row counts as two.
  // With `fine`, it uses eighths and quarters of a cell, and otherwise only halves.
  Disc(Point size, double across, double down, bool fine);

  // In `style.fore`. Where the edge crosses a cell, the rest of it is `style.back`.
  void draw(Canvas& canvas, Point corner, Style style) const;

 private:
  struct Part {
    char32_t block = U' ';
    bool swapped = false;  // The block is the part of the cell outside the disc.
  };

  int width_;
  std::vector<Part> parts_;
};

}  // namespace lele
