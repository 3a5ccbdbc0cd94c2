// The strongest player: the book, the search, and the solver once that is likely to finish.
#pragma once

#include <memory>
#include <vector>

#include "ai/search/search.h"
#include "ai/solver/solver.h"

namespace lele {

inline constexpr std::size_t kDefaultMegabytes = 32;

class Master {
 public:
  // The search gets `megabytes` for what it remembers, and the solver half as much again. Both
  // make do with less where memory is short, down to one megabyte; then it is std::bad_alloc.
  Master(const Rules& rules, const Knowledge& knowledge, std::size_t megabytes = kDefaultMegabytes);

  // The side to move must have a move.
  SearchResult think(const Game& game, const Limits& limits, const Listener& listener = {});
  // The best `count` moves with their lines, best first. The limits are for each of them.
  std::vector<SearchResult> best_lines(const Game& game, std::size_t count, const Limits& limits);
  // In a lost position, the move that leaves the smallest share of winning replies, of those that
  // could be worked out. `favourite` wins a tie.
  std::optional<Move> hardest_to_refute(const Game& game, const Move& favourite,
                                        const Budget& budget);

  Search& search() { return *search_; }
  Solver& solver() { return *solver_; }
  const Endgames& endgames() const { return *endgames_; }
  // What either book has proven of a move, for the player who makes it.
  std::optional<Verdict> by_book(const Position& position, const Move& move) const;

 private:
  SearchResult best_of(const Game& game, const MoveList& moves, const Limits& limits,
                       const Listener& listener);
  std::unique_ptr<Search> search_;
  std::unique_ptr<Solver> solver_;
  const Endgames* endgames_;
  const Book* book_;
  const OpeningBook* openings_;
  bool draws_;
};

}  // namespace lele
