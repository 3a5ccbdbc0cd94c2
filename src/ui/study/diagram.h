// A position to take elsewhere: as text for a forum, or as a picture for print.
#pragma once

#include <string>

#include "engine/rules.h"

namespace lele {

struct Diagram {
  const Rules& rules;
  Position position;
  Side black;               // The side that is drawn dark.
  bool is_flipped = false;  // With h8 at the bottom left.
  std::string caption;      // Under the side to move. It may be any text.
};

std::string text_diagram(const Diagram& diagram);
std::string svg_diagram(const Diagram& diagram);

}  // namespace lele
