// Text in a rectangle, and the line at the top of a screen.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "ui/terminal/display_style.h"

namespace lele {

// Writes down a rectangle line by line, and drops what does not fit.
class Column {
 public:
  Column(Canvas& canvas, const Rect& rect) : canvas_(canvas), rect_(rect), y_(rect.y) {}

  Canvas& canvas() { return canvas_; }
  int width() const { return rect_.width; }
  int rows_left() const { return rect_.bottom() - y_; }

  // Claims the next row, for the caller to draw on. There must be one.
  Point take_row() { return {rect_.x, y_++}; }
  // The same, for several.
  Column take_rows(int rows) {
    return {canvas_, {rect_.x, std::exchange(y_, y_ + rows), rect_.width, rows}};
  }
  void line(std::string_view text, Style style = {});
  void paragraph(std::string_view text, Style style = {});
  // Centred on a band as wide as the column.
  void banner(std::string_view text, Style style);
  // A blank row, where there is room to spare.
  void gap();

 private:
  Canvas& canvas_;
  Rect rect_;
  int y_;
};

// With room for only one of the two, a short detail says more than the title.
void draw_title(Canvas& canvas, const DisplayStyle& display, const Rect& rect,
                std::string_view title, std::string_view detail);

// For a list that does not all show.
void draw_scroll_sign(Canvas& canvas, const DisplayStyle& display, Point where, bool has_more_above,
                      bool has_more_below);

}  // namespace lele
