// A few choices side by side, for the arrows and Enter: what can follow a game, or answer a
// question.
#pragma once

#include "ui/widgets/actions.h"

namespace lele {

class ChoiceRow {
 public:
  // With other labels than before, the first is selected, and none can be chosen until it is drawn.
  // So an Enter that was typed ahead does not sweep away what the player has not seen.
  void set(MenuItems choices);
  bool is_empty() const { return choices_.empty(); }

  Actions actions();
  int rows_needed(int width) const { return is_empty() ? 0 : places(width).back().y + 1; }
  void draw(Column& column, const DisplayStyle& display);

 private:
  std::vector<Rect> places(int width) const;
  void choose();

  MenuItems choices_;
  std::size_t selected_ = 0;
  std::vector<Rect> drawn_;
};

}  // namespace lele
