// What the terminal can show, and the colours that suit it.
#pragma once

#include <cstdint>

#include "ui/store/settings.h"
#include "ui/terminal/canvas.h"

namespace lele {

enum class Glyphs : std::uint8_t {
  Ascii,
  Console,  // The few symbols in the Linux console's font.
  Unicode,
};

// The nearest thing to `character` that those glyphs have.
char32_t stand_in(char32_t character, Glyphs glyphs);

struct DisplayStyle {
  int colours = 256;  // 256, 8 or 0.
  Glyphs glyphs = Glyphs::Unicode;
  Theme theme = Theme::Auto;
  // In bytes. Terminals drop a control sequence of more than about 100,000, and base64 adds a
  // third.
  std::size_t longest_copy = 74'000;

  // Text keeps the terminal's own colours, apart from these.
  Style accent() const;
  Style quiet() const;
  Style warning() const;
  // A band of colour, for a win.
  Style banner() const;
};

}  // namespace lele
