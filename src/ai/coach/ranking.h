// The best move for a hint, and how each of the others compares with it.
#pragma once

#include "ai/coach/assessor.h"
#include "ai/coach/tactics.h"

namespace lele {

// In shares of the point.
inline constexpr double kWorse = 0.1;
inline constexpr double kFarBehind = 0.05;

inline constexpr int kAsGoodScore = Score::kPerLogOdds / 10;
inline constexpr int kScoreOfPiece = 100;

inline constexpr double kEffortForRival = 2;

// The book of proofs has its say first.
Assessment best_assessment(Assessor& assessor, const Game& game);

struct OtherMoves {
  std::vector<Move> equals;
  std::vector<Assessment> nearly_as_good;  // They are called neither as good nor worse.
  std::vector<Assessment> rivals;  // Clearly worse. Those that look best at a glance come first.
  std::vector<Move> winners;       // Of all these, the ones that are proven to win.
  bool is_all_proven = true;
};

OtherMoves other_moves(Assessor& assessor, const Game& game, const Assessment& best);

// What is known of the moves in `game`.
struct Choice {
  const Game& game;
  Assessor& assessor;
  double effort_before = assessor.effort_spent();
  Assessment best;
  OtherMoves others;

  const Move& move() const { return best.line.front(); }
  bool has_material() const { return game.rules().traits().material_counts; }
  bool is_lost_race() const { return !has_material() && best.verdict == Verdict::Loss; }
  // Whether no more than that has been spent on it.
  bool has_effort(double most) const { return assessor.effort_spent() - effort_before <= most; }
  // The opponent's attempt to win a piece, once a move is made.
  Siege siege_after_move() const { return Siege::for_piece(other(game.turn()), game.position()); }
};

// A player may take a hint's word that a move is as good, so those get a closer look. It leaves the
// choice as much effort as it had.
void check_equals(Choice& choice);

bool is_worse(const Assessment& rival, const Assessment& ours);
// A slower win is not as good, since it may never get there.
bool is_as_good(const Assessment& rival, const Assessment& ours);

}  // namespace lele
