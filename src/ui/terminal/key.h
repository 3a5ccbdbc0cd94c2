#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace lele {

struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

struct Key {
  enum class Kind : std::uint8_t {
    Character,
    Up,
    Down,
    Left,
    Right,
    Enter,
    Tab,
    BackTab,
    Escape,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    Home,
    End,
    Click,
    Paste,
  };

  Kind kind;
  char32_t character = 0;
  Point where;       // Of a click.
  std::string text;  // Of a paste: any bytes at all.

  // A slow link has split this key, and its first byte has already been taken for Esc.
  bool is_late = false;

  static Key of(char32_t character) { return {Kind::Character, character}; }

  // `wanted` is in lower case, and Caps Lock makes no difference.
  bool is(char32_t wanted) const {
    const bool is_capital = character >= 'A' && character <= 'Z';
    return kind == Kind::Character && (is_capital ? character - 'A' + 'a' : character) == wanted;
  }
  bool is(Kind wanted) const { return kind == wanted; }
  bool is_digit() const { return kind == Kind::Character && character >= '0' && character <= '9'; }
  bool is_printable() const { return kind == Kind::Character && character >= ' '; }
  bool chooses() const { return is(Kind::Enter) || is(' '); }
  bool cancels() const { return is(Kind::Escape) || is(Kind::Backspace); }

  // One step on the screen, for an arrow or for h, j, k and l.
  std::optional<Point> arrow() const {
    if (is(Kind::Left) || is('h')) return Point{-1, 0};
    if (is(Kind::Down) || is('j')) return Point{0, 1};
    if (is(Kind::Up) || is('k')) return Point{0, -1};
    if (is(Kind::Right) || is('l')) return Point{1, 0};
    return std::nullopt;
  }

  // Forwards or backwards, for Tab and Shift-Tab. Otherwise 0.
  int tab() const { return is(Kind::Tab) ? 1 : is(Kind::BackTab) ? -1 : 0; }

  // As the footer and the help show it: "u", "Enter", "←". Keys that mean the same have one name.
  std::string name() const;

  bool operator==(const Key&) const = default;
};

constexpr char32_t control(char letter) { return letter & 0x1F; }

}  // namespace lele
