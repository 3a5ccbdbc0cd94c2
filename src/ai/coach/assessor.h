// Who stands better in a position: proven if a proof is near, and judged by the search if not.
#pragma once

#include <optional>
#include <vector>

#include "ai/master.h"

namespace lele {

inline constexpr std::size_t kCoachMegabytes = 16;
inline constexpr double kNearlyLevel = 0.4;  // Of the point.

// For the side to move.
struct Assessment {
  std::optional<Verdict> verdict;  // Only when it is proven.
  Score score;                     // As the search has it, which may know less than a proof.
  std::vector<Move> line;
  bool may_be_drawn = false;  // It is won or lost, unless the draw rules come first.

  // Of the point, as expected.
  double share() const {
    return verdict ? (static_cast<int>(*verdict) + 1) / 2.0 : expectation(score);
  }
};

// Whether a move is why two lines are `gap` of the point apart: the best play `with` it is that
// much better, or a good part of it, than the best `without`.
bool accounts_for(double gap, const Assessment& with, const Assessment& without);

// What the coach draws on, and how hard it thinks.
struct CoachMeans {
  Knowledge knowledge;
  double pains = 1;  // Every effort is multiplied by this.
  const std::atomic<bool>* stop = nullptr;
};

// With all that Master knows on this machine.
CoachMeans coach_means(const Rules& rules, const std::atomic<bool>* stop = nullptr);

// It has a Master of its own and counts effort in nodes. So the same questions get the same
// answers, whatever else has been searched and however busy the machine is. Once it is told to
// stop, it throws Stopped, and so does all that asks it.
class Assessor {
 public:
  Assessor(const Rules& rules, const CoachMeans& means);

  const Master& master() const { return master_; }
  // The best of `moves`, if the opening book has the position.
  std::optional<Move> book_choice(const Position& position, const MoveList& moves) const;
  // Whether the book has the position, and rates `move` less than `margin` below its best.
  bool is_sound_by_book(const Position& position, const Move& move, int margin) const;
  // In searches with an effort of 1.
  double effort_spent() const { return static_cast<double>(spent_) / unit_; }

  Assessment assess(const Game& game, double effort);
  // Of the best of `moves`. Moves that are searched this way look from the same ply, so they can
  // be compared.
  Assessment assess(const Game& game, const MoveList& moves, double effort);
  // Leaves the assessment as it is if no proof is found.
  void prove(const Game& game, double effort, Assessment& assessment);
  // In a lost game with no draws, the move that leaves the opponent the most ways to go wrong.
  // The effort is for each reply.
  Move best_try(const Game& game, const Move& favourite, double effort);
  // The quickest win or the longest defence, where the search sees that far.
  Move best_move(const Game& game, double effort);

 private:
  Limits limits_for(double effort) const;
  void spend(std::uint64_t nodes);
  SearchResult search(const Game& game, const MoveList& moves, const Limits& limits);
  std::optional<Proof> solve(const Position& position, double effort);
  Assessment settled(const Game& game, Assessment assessment, double effort);
  void adopt(const Proof& without_draws, const Game& game, double effort, Assessment& assessment);

  const std::atomic<bool>* stop_;
  double unit_;  // The nodes in an effort of 1.
  const OpeningBook* openings_;
  Master master_;
  std::uint64_t spent_ = 0;
};

// The legal moves but those with the same result as one of `except`.
MoveList moves_other_than(const Game& game, std::initializer_list<Move> except);

}  // namespace lele
