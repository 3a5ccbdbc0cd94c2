#include "ai/coach/game_scan.h"

#include <algorithm>

namespace lele {
namespace {

constexpr double kEffortForScan = 60;  // For the whole game.
constexpr double kMostEffortToScan = 2;
constexpr double kLosing = 0.38;  // Of the point.
// What a move did may be seen only after the reply, or the next move too.
constexpr std::size_t kPliesToShow = 3;

}  // namespace

// Backwards, so that what is learned of the later positions is at hand for the earlier ones.
GameScan::GameScan(const Game& game, Assessor& assessor,
                   const std::function<void(double)>& progress)
    : game_(game), assessments_(game.ply() + 1) {
  const auto count = static_cast<double>(assessments_.size());
  Game past = game;
  if (past.is_declared()) past.undo();
  do {
    assessments_[past.ply()] =
        assessor.assess(past, std::min(kMostEffortToScan, kEffortForScan / count));
    progress(static_cast<double>(game.ply() - past.ply()) / count);
  } while (past.undo());
  for (std::size_t ply = 0; ply <= game.ply(); ++ply) {
    for (const Side side : kSides) {
      if (share(side, ply) > 0.5) last_ahead_[side] = ply;
    }
  }
}

void GameScan::correct(std::size_t ply, const Assessment& closer) {
  if (!assessments_[ply].verdict) assessments_[ply] = closer;
}

double GameScan::share(Side side, std::size_t ply) const {
  ply = std::min(ply, game_.ply());
  return side == mover(ply) ? at(ply).share() : 1 - at(ply).share();
}

double GameScan::share_at_next_choice(std::size_t ply) const {
  std::size_t next = ply + 2;
  while (next < game_.ply() && game_.rules().moves(game_.positions()[next]).size() == 1) next += 2;
  return share(mover(ply), next);
}

double GameScan::loss_at(std::size_t ply) const {
  const Side side = mover(ply);
  const double before = share(side, ply);
  const double at_once = before - share(side, ply + 1);
  if (at(ply).verdict && at(ply + 1).verdict) return at_once;
  const double soon = before - share(side, ply + kPliesToShow);
  return std::max({at_once, before - share_at_next_choice(ply), (at_once + soon) / 3});
}

bool GameScan::is_loser(Side side) const {
  const auto outcome = game_.outcome();
  return share(side, game_.ply()) < (outcome && outcome->winner == other(side) ? 0.5 : kLosing);
}

bool GameScan::is_on_way_to_loss(std::size_t ply) const {
  return is_loser(mover(ply)) && last_ahead_[mover(ply)] < ply + kPliesToShow;
}

}  // namespace lele
