// What the WDL tables say of the position that a search starts from. They leave the search only
// moves that keep the result, and in a win only those that get on with it. Among those it chooses
// without them, since to the tables one win is as good as another.
#pragma once

#include <optional>
#include <vector>

#include "ai/search/search.h"

namespace lele {

class TableRoot {
 public:
  // Nothing unless the tables answer for all the candidates.
  static std::optional<TableRoot> of(const Endgames& endgames, const Game& game,
                                     const MoveList& candidates);

  const MoveList& moves() const { return moves_; }
  // Puts right what a search of those moves has not seen: the score, and the end of its line.
  SearchResult corrected(SearchResult result) const;

 private:
  struct Option {
    Move move;
    Score conversion;
  };

  TableRoot(const Endgames& endgames, const Game& game, std::vector<Option> options);

  const Endgames* endgames_;
  Position position_;
  std::vector<Option> options_;  // The best first.
  MoveList moves_;
};

}  // namespace lele
