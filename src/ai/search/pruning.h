// How much of the tree the search leaves out. The numbers were tuned by matches at equal time.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "ai/score.h"

namespace lele {

struct Window {
  Score alpha;
  Score beta;

  // Null windows, which ask only on which side of a score the result lies.
  static Window just_above(Score score) { return {score, score + 1}; }
  static Window just_below(Score score) { return {score - 1, score}; }
  // Whether the node may lie on the principal variation (PV).
  bool is_pv() const { return beta - alpha > 1; }
  Window operator-() const { return {-beta, -alpha}; }
};

// A move's `gap` is how far its rating is below the best one's.
template <class Eval>
class Pruning {
 public:
  static constexpr int kFutilityDepth = 4;  // Up to this depth, moves may be left out.
  static constexpr int kStaticDepth = 6;    // Up to this depth, the evaluation may end a node.
  static constexpr int kSingularDepth = 8;  // From this depth, an only move is extended.
  static constexpr int kLargestGap = 600;

  // How far above beta the evaluation must be to end a node (reverse futility pruning).
  static int static_margin(Score beta, int depth) {
    return Eval::kMargin / 2 + Eval::kMargin * depth + doubt(beta);
  }
  // The same for a search of half the depth (ProbCut).
  static int shallow_margin(Score beta, int depth) { return Eval::kMargin + depth + doubt(beta); }
  // How far below the best move all others must be, for it to count as the only one.
  static int singular_margin(Score best) { return Eval::kMargin / 2 + std::abs(best.value()) / 8; }

  static bool is_implausible(int gap, int depth) { return gap > 230 + 60 * depth; }
  // Whether a quiet move has no hope of lifting the estimate to alpha (futility pruning).
  static bool is_futile(Score estimate, Score alpha, int depth, int gap) {
    return estimate + 35 * depth - gap * 35 / 100 <= alpha;
  }

  // The later the move, the wider its gap and the further below the window, the more plies.
  static int late_move_reduction(Score estimate, Window window, int depth, std::size_t n, int gap) {
    if (depth < kReductionDepth) return 0;
    const int lateness = scaled_log(depth) * (14 * scaled_log(n + 1) + 7 * gap) / 2000;
    const int shortfall = std::clamp((window.alpha - estimate) * 4, -100, 200);
    const int hundredths = lateness + shortfall + (window.is_pv() ? 0 : 30);
    return std::clamp(hundredths / 100, 0, depth - kReductionDepth + 1);
  }

 private:
  static constexpr int kReductionDepth = 3;

  // The further from level, the less exact the evaluation.
  static int doubt(Score score) { return std::abs(score.value()) / 20; }

  // A hundred times the natural logarithm.
  static int scaled_log(std::size_t n) {
    static const auto kLogs = [] {
      std::array<int, 256> logs{};
      for (std::size_t i = 1; i < logs.size(); ++i) logs[i] = static_cast<int>(100 * std::log(i));
      return logs;
    }();
    return kLogs[std::min(n, kLogs.size() - 1)];
  }
};

}  // namespace lele
