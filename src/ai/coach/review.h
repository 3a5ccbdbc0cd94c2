// The coach's look back over a game.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ai/coach/reason.h"
#include "ai/master.h"

namespace lele {

struct Mistake {
  std::size_t ply;
  std::vector<Move> better;       // The line that should have been played.
  std::optional<Verdict> thrown;  // The result that the move provably threw away.
  double loss;                    // Of the expected share of the point.
  bool is_slip = false;           // A small loss, where the game slid away over several moves.
  bool loses_by_book = false;     // The move is proven to lose, and the better one is not.
  Reason reason;                  // What the better move does that this one does not.
  std::vector<Move> refutation;   // Empty if the move ended the game.
};

struct Review {
  // The first mover's expected share, at the start and after each ply.
  std::vector<double> chances;
  std::vector<Mistake> mistakes;
};

// With a Master that has not thought yet, a game always gets the same review. `progress` hears how
// many positions are done. `limits` may lower the nodes for each position, and gives nothing if it
// stops the review.
std::optional<Review> review_game(Master& master, const Game& game, const Limits& limits = {},
                                  const std::function<void(std::size_t)>& progress = {});

// A move that could be tried in place of a mistake.
struct Attempt {
  std::vector<Move> line;  // The move, and how the game might go on.
  bool is_good;            // As good as the review's better move.
};

// One for each legal move of `game`, which stands just before the mistake `played`. The better move
// is first.
std::vector<Attempt> attempts(Master& master, const Game& game, const Move& played,
                              const Mistake& mistake, const Limits& limits = {});

}  // namespace lele
