// What can be done on a screen. A screen lists its actions once, and its key handling, its footer,
// its menu and its help page are all made from that list.
#pragma once

#include <functional>

#include "ui/widgets/menu.h"

namespace lele {

struct Action {
  // As Key::name gives them, with spaces between. Arrows are written together, as in "←→".
  std::string keys;
  std::string label;   // Its row in the menu, if it has one.
  std::string footer;  // Its word in the footer, if it has one.
  std::string help;    // Its line in the help, where the label does not say enough.
  bool is_enabled = true;
  std::function<void()> act;
  std::function<void(const Key&)> on_key;  // In place of `act`, where it matters which key it was.
};

// An empty action is a gap in the menu.
using Actions = std::vector<Action>;

void append(Actions& actions, Actions more);

// Runs the first enabled action that has this key. False if there is none.
bool dispatch(const Actions& actions, const Key& key);
// Where there is not room for every hint, those of Enter, Esc and ? are the last to go.
void draw_footer(Canvas& canvas, const DisplayStyle& display, const Rect& rect,
                 const Actions& actions);
MenuItems menu_of(const Actions& actions);
// A line for each key, as a TextScreen takes them.
std::string help_of(const Actions& actions);

}  // namespace lele
