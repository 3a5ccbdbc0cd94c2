// Master's best lines for a position, deepening in the background while they are switched on.
#pragma once

#include "ui/play/thinker.h"

namespace lele {

class Analysis {
 public:
  Analysis(Thinker& thinker, std::uint64_t most_nodes)
      : thinker_(thinker), most_nodes_(most_nodes) {}

  bool is_on() const { return is_on_; }
  // Nothing if there is nothing to analyse.
  std::optional<Side> mover() const { return mover_; }
  // The best first, as far as they have been found.
  const std::vector<SearchResult>& lines() const { return lines_; }

  void toggle() { is_on_ = !is_on_; }
  // To be called after every change. With no game, there is nothing to think about.
  void follow(const std::optional<Game>& game);
  // Until the next `follow`. The lines stay.
  void pause() { job_.cancel(); }

 private:
  Thinker& thinker_;
  std::uint64_t most_nodes_;
  bool is_on_ = false;
  std::optional<Side> mover_;
  std::vector<SearchResult> lines_;
  Job job_;
};

}  // namespace lele
