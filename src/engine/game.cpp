#include "engine/game.h"

#include <algorithm>

namespace lele {

int Game::quiet_plies() const {
  int quiet = 0;
  for (std::size_t ply = ply_; ply-- > 0 && quiet < kQuietPliesToDraw; ++quiet) {
    if (!positions_[ply].is_reversible(moves_[ply])) break;
  }
  return quiet;
}

std::optional<Outcome> Game::outcome() const {
  if (is_declared()) return declared_;
  if (legal_moves().empty()) {
    return Outcome{other(turn()), position().own.none() ? Ending::NoPiece : Ending::NoMove};
  }
  const int quiet = quiet_plies();
  if (std::ranges::count(positions().last(quiet + 1), position()) >= 3) {
    return Outcome{std::nullopt, Ending::Repetition};
  }
  if (quiet >= kQuietPliesToDraw) return Outcome{std::nullopt, Ending::FortyMoves};
  return std::nullopt;
}

void Game::play(const Move& move) {
  const Position next = position().after(move);
  moves_.resize(ply_ + 1);
  moves_.back() = move;
  positions_.resize(++ply_);
  positions_.push_back(next);
  declared_.reset();
  stands_ = false;
}

void Game::declare(const Outcome& outcome) {
  moves_.resize(ply_);
  positions_.resize(ply_ + 1);
  declared_ = outcome;
  stands_ = true;
}

bool Game::undo() {
  if (stands_) {
    stands_ = false;
    return true;
  }
  if (ply_ == 0) return false;
  --ply_;
  return true;
}

bool Game::redo() {
  if (ply_ < moves_.size()) {
    ++ply_;
    return true;
  }
  if (!declared_ || stands_) return false;
  stands_ = true;
  return true;
}

}  // namespace lele
