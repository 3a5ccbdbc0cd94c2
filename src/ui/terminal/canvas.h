// A picture of the screen. Screens draw on it from their state, and curses sends the difference.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/terminal/key.h"

namespace lele {

// A place in xterm's palette of 256.
using Ink = std::int16_t;
inline constexpr Ink kDefaultInk = -1;

// As 0xRRGGBB, with xterm's own values for the first sixteen.
int rgb_of(Ink ink);

struct Style {
  Ink fore = kDefaultInk;
  Ink back = kDefaultInk;
  bool bold = false;
  bool reverse = false;

  bool operator==(const Style&) const = default;
};

inline constexpr Style kBold{.bold = true};
inline constexpr Style kSelected{.bold = true, .reverse = true};

struct Cell {
  // A character and its accents. Empty in the second half of a wide one.
  std::array<char32_t, 4> text{U' '};
  Style style;

  bool operator==(const Cell&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool has(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  // A rectangle of at most that size in the middle of this one.
  Rect centred(int wanted_width, int wanted_height) const;
};

int width_of(std::string_view text);
// Cut, with an ellipsis, if it is wider than `width`.
std::string clipped(std::string_view text, int width);
std::string padded(std::string_view text, int width);
// Broken at spaces and line ends into lines of at most `width`.
std::vector<std::string> wrapped(std::string_view text, int width);

class Canvas {
 public:
  Canvas(int width, int height);

  const Rect& area() const { return area_; }
  const Cell& at(Point point) const { return cells_[point.y * area_.width + point.x]; }
  std::string row_text(int y) const;

  // All text passes through here, so none can reach the terminal as a control code.
  // Returns the point after it.
  Point write(Point point, std::string_view text, Style style = {});
  void write_centred(const Rect& within, int y, std::string_view text, Style style = {});
  // One of the program's own drawing characters, which must be one cell wide.
  void put(Point point, char32_t character, Style style);
  void fill(const Rect& rect, Style style = {});
  // Clears the rectangle and draws a line round it.
  void box(const Rect& rect, Style style);

  // Where the terminal's own cursor rests, for screen readers.
  std::optional<Point> cursor;
  // The row that names the keys, so that a box can put its own there.
  std::optional<int> footer_row;
  // A box will be drawn over this screen, which should then not look as if it took the keys.
  bool is_covered = false;

 private:
  Cell& cell(Point point) { return cells_[point.y * area_.width + point.x]; }
  void set(Point point, char32_t character, Style style);

  Rect area_;
  std::vector<Cell> cells_;
};

}  // namespace lele
