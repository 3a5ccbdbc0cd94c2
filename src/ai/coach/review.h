// The coach's look back over a game.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ai/coach/mistake.h"
#include "ai/openings/opening_book.h"
#include "engine/pdn/record.h"

namespace lele {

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
// the turning point before the lesser mistakes.
Review review_game(const Game& game, std::size_t chosen_plies, const CoachMeans& means,
                   const std::function<void(const Review&)>& progress = {});

// A move that is tried in place of the coach's.
struct Attempt {
  bool is_good;  // As good as the coach's.
  std::optional<Move> reply;
  std::optional<Consequence> consequence;  // Of a move that is not good.
};

Attempt attempt(const Game& game, const Move& move, const Move& better, const CoachMeans& means);

}  // namespace lele
