// A move that is worse than another, and why.
#pragma once

#include <optional>
#include <vector>

#include "ai/coach/aim.h"
#include "ai/coach/commentary.h"
#include "ai/coach/draw_rules.h"

namespace lele {

struct Mistake {
  std::size_t ply;
  std::vector<Move> better;           // The line that should have been played.
  std::vector<Move> worse;            // The move played, and the best play after it.
  std::optional<Move> as_good;        // Another move that would have done.
  std::optional<Verdict> thrown;      // The result that the move provably threw away.
  double loss;                        // Of the expected share of the point.
  bool loses_by_book = false;         // The move is proven to lose, and the better one is not.
  std::optional<NearDraw> near_draw;  // If only the draw rules tell the moves' results apart.
  bool both_lose_piece = false;       // Soon, after the better move too.
  bool opens_in_vain = false;         // Best play uses no jump that the better move opens.
  std::optional<Consequence> consequence;
  std::optional<Aim> merit;  // Of the better move, where the harm done has no near cause.

  const Move& played() const { return worse.front(); }
  std::optional<Move> reply() const {
    return worse.size() > 1 ? std::optional(worse[1]) : std::nullopt;
  }
  // Whether a player can tell from its words alone what was wrong.
  bool is_explained() const;
  // Names that move as one that would have done, unless it would muddle the reason.
  void add_as_good(const Move& good);
  // The moves that show why it was a mistake, from the position before it.
  Illustration line() const;
};

// `worse` and `better` are of two moves in `game`. Nothing if playing on shows that the better one
// loses too. `pains` multiplies the effort for the play that follows them.
std::optional<Mistake> mistake_between(Assessor& assessor, const Game& game,
                                       const Assessment& better, const Assessment& worse,
                                       double pains = 1);

}  // namespace lele
