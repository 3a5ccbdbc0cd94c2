// The coach's look back over a game.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ai/coach/aim.h"
#include "ai/coach/commentary.h"
#include "ai/openings/opening_book.h"
#include "engine/pdn/record.h"

namespace lele {

struct Mistake {
  std::size_t ply;
  Move played;
  std::vector<Move> better;          // The line that should have been played.
  std::vector<Move> worse;           // The move played, and the best play after it.
  std::optional<Move> as_good;       // Another move that would have done.
  std::optional<Verdict> thrown;     // The result that the move provably threw away.
  double loss;                       // Of the expected share of the point.
  bool loses_by_book = false;        // The move is proven to lose, and the better one is not.
  bool turns_on_draw_rules = false;  // Only they tell the two moves' results apart.
  bool both_lose_piece = false;      // Soon, after the better move too.
  bool opens_in_vain = false;        // Best play uses no jump that the better move opens.
  std::optional<Consequence> consequence;
  std::optional<Aim> merit;  // Of the better move, where the harm done has no near cause.

  std::optional<Move> reply() const {
    return worse.size() > 1 ? std::optional(worse[1]) : std::nullopt;
  }
  // The moves that show why it was a mistake, from the position before it.
  Illustration line() const;
};

struct Review {
  // The first mover's expected share, at the start and after each ply.
  std::vector<double> chances;
  std::vector<Mistake> mistakes;  // In the order of the game.
  // The ply of the loser's last mistake, from which there was no way back.
  std::optional<std::size_t> turning_point;
  std::optional<BookExit> book_exit;
  int percent_done = 0;
};

// Its main line. A result that the board does not show is taken for a resignation.
Game game_to_review(const Record& record);

// A game always gets the same review. Its first `chosen_plies` were not the players' own choice,
// and a ballot's moves are taken not to have been. `progress` hears the review so far, which has
// the turning point before the lesser mistakes. Nothing if it is stopped.
std::optional<Review> review_game(const Game& game, std::size_t chosen_plies,
                                  const CoachMeans& means,
                                  const std::function<void(const Review&)>& progress = {});

// A move that is tried in place of the coach's.
struct Attempt {
  bool is_good;  // As good as the coach's.
  std::optional<Move> reply;
  std::optional<Consequence> consequence;  // Of a move that is not good.
};

Attempt attempt(const Game& game, const Move& move, const Move& better, const CoachMeans& means);

}  // namespace lele
