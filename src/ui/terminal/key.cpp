#include "ui/terminal/key.h"

#include "base/text.h"

namespace lele {

std::string Key::name() const {
  if (const auto way = arrow()) return way->x < 0 ? "←" : way->x > 0 ? "→" : way->y < 0 ? "↑" : "↓";
  if (cancels()) return "Esc";
  if (tab() != 0) return "Tab";
  switch (kind) {
    case Kind::Character: return character == ' ' ? "Space" : lower_case(encoded({&character, 1}));
    case Kind::Enter: return "Enter";
    case Kind::Delete: return "Del";
    case Kind::PageUp: return "PgUp";
    case Kind::PageDown: return "PgDn";
    case Kind::Home: return "Home";
    case Kind::End: return "End";
    case Kind::Click: return "click";
    default: return "";
  }
}

}  // namespace lele
