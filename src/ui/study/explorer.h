// The moves from one position: how often a collection's games play each and with what results, and
// what the opening book thinks of it.
#pragma once

#include "ai/score.h"
#include "ui/store/collection.h"

namespace lele {

class Explorer {
 public:
  // The results are the mover's. A game with no result is only among `games`.
  struct Branch {
    Move move;
    std::size_t games = 0;
    std::size_t wins = 0;
    std::size_t draws = 0;
    std::size_t losses = 0;
    std::optional<Score> score;
  };

  // Each game counts once, where its main line first reaches the position.
  Explorer(const Collection& collection, const Rules& rules, const Position& position);

  const Position& position() const { return position_; }
  const std::vector<Branch>& branches() const { return branches_; }
  bool has_games() const { return !branches_.empty() && branches_.front().games > 0; }
  bool has_scores() const { return !branches_.empty() && branches_.front().score; }
  std::size_t chosen_index() const { return chosen_; }
  std::optional<Move> chosen() const;
  void choose(const Move& move);
  void step(int way);

  // The chosen move's figures in full.
  std::string words(const std::string& mover, Naming naming) const;

 private:
  std::size_t index_of(const Move& move) const;

  const Rules* rules_;
  Position position_;
  std::vector<Branch> branches_;  // The commonest first, and then the best.
  std::size_t chosen_ = 0;
};

}  // namespace lele
