#pragma once

#include <string>

#include "engine/player_name.h"
#include "engine/rules.h"

namespace lele {

// How the first mover is painted, and so what each side is called.
struct SideColours {
  const Rules* rules;
  Colour first = Colour::Dark;

  bool operator==(const SideColours&) const = default;
  Colour colour(Side side) const { return side == Side::First ? first : other(first); }
  std::string name(Side side) const {
    return std::string(rules->traits().colour_name(colour(side)));
  }
  BySide<PlayerName> names() const { return {{name(Side::First)}, {name(Side::Second)}}; }
};

}  // namespace lele
