// Master's best lines for a position, deepening in the background while they are switched on.
#pragma once

#include <vector>

#include "ui/app/app.h"
#include "ui/board/layout.h"

namespace lele {

class Analysis {
 public:
  explicit Analysis(App& app) : app_(app) {}

  bool is_on() const { return on_; }
  // The best first, as far as they have been found.
  const std::vector<SearchResult>& lines() const { return lines_; }
  void toggle() { on_ = !on_; }
  // To be called after every change. With no game, there is nothing to think about.
  void follow(const std::optional<Game>& game);
  void draw(Column& panel, const SideColours& colours, const BySide<std::string>& names) const;

 private:
  App& app_;
  bool on_ = false;
  std::optional<Side> mover_;
  std::vector<SearchResult> lines_;
};

}  // namespace lele
