// A list of things to do or to set.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/widgets/column.h"

namespace lele {

struct MenuItem {
  std::string label;  // Empty for a gap.
  std::function<void()> act;
  std::string value;
  std::function<void(int)> turn;  // Changes the value, forwards or backwards.
  std::string help;
  char shortcut = 0;
  bool is_heading = false;

  bool can_be_chosen() const { return !label.empty() && !is_heading; }
};

inline MenuItem action_item(std::string label, char shortcut, std::function<void()> act) {
  return {.label = std::move(label), .act = std::move(act), .shortcut = shortcut};
}

using MenuItems = std::vector<MenuItem>;

// Items are made afresh for each key and each picture, so they never go stale.
class Menu {
 public:
  // On a screen too short for them, the gaps go, the items scroll, and arrows show that there are
  // more.
  void draw(Canvas& canvas, const DisplayStyle& display, const Rect& rect, const MenuItems& items);
  // False if the key means nothing to a menu.
  bool on_key(const Key& key, const MenuItems& items);
  const MenuItem& selected(const MenuItems& items);
  void select(std::size_t index) { selected_ = index; }
  void shift(int rows) { selected_ = std::max(0, static_cast<int>(selected_) + rows); }

 private:
  void step(int way, const MenuItems& items);

  std::size_t selected_ = 0;
  int top_ = 0;
  std::vector<std::pair<Rect, std::size_t>> rows_;  // For clicks.
};

}  // namespace lele
