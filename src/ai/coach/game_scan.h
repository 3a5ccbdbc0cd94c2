// How each position of a game stands, by a quick look or by a closer one that came later.
#pragma once

#include "ai/coach/assessor.h"

namespace lele {

class GameScan {
 public:
  // `progress` hears the part of the game that has been looked at, from 0 to 1.
  GameScan(const Game& game, Assessor& assessor, const std::function<void(double)>& progress);

  // For the side to move at that ply.
  const Assessment& at(std::size_t ply) const { return assessments_[ply]; }
  // A proof stands.
  void correct(std::size_t ply, const Assessment& closer);

  Side mover(std::size_t ply) const { return game_.positions()[ply].turn; }
  // Of the point. Past the end of the game, it stays as it was.
  double share(Side side, std::size_t ply) const;
  // The mover's, once it has a choice again.
  double share_at_next_choice(std::size_t ply) const;
  // Of the mover's share, by the move at that ply.
  double loss_at(std::size_t ply) const;

  // Players resign before the worst has come.
  bool is_loser(Side side) const;
  // Whether the mover at that ply loses, and is never ahead again.
  bool is_on_way_to_loss(std::size_t ply) const;

 private:
  const Game& game_;
  std::vector<Assessment> assessments_;
  BySide<std::size_t> last_ahead_{};  // A ply.
};

}  // namespace lele
