// A move and the best play after it, searched only as far as someone looks.
#pragma once

#include "ai/coach/assessor.h"

namespace lele {

// Plies are counted from the position before that move.
class BestLine {
 public:
  // `assessment` is that of the move, in `game`. `pains` multiplies the effort for each later ply.
  BestLine(Assessor& assessor, const Game& game, const Assessment& assessment, double pains = 1);

  // The same first move, and then the best of what `choices` leaves, for as long as it leaves any.
  BestLine among(const std::function<MoveList(const Position&)>& choices) const;

  // The best of `moves` in a position off the line.
  Assessment aside(const Position& position, const MoveList& moves) const;

  // Searches on as far as that. False if the game ends sooner.
  bool reaches(std::size_t ply);
  // The same, to the end of the game, which must be sure to come.
  std::size_t length();
  bool is_proven() const { return is_proven_; }
  // Of the point, as that side may expect it.
  double share(Side side) const { return side == at(0).turn ? share_ : 1 - share_; }

  // Each of these needs the line to have reached that far.
  const Position& at(std::size_t ply) const { return game_.positions()[start_ + ply]; }
  const Move& move(std::size_t ply) const { return game_.played()[start_ + ply]; }
  std::vector<Move> moves(std::size_t plies) const;
  // The same, or as many as there are. It searches on as far as that.
  std::vector<Move> moves_up_to(std::size_t plies);
  // The side that has no move, if the line has ended that way by then.
  std::optional<Side> loser_by(std::size_t ply);

 private:
  Assessor& assessor_;
  Game game_;
  std::size_t start_;
  bool is_proven_;
  double share_;
  double effort_;
};

}  // namespace lele
