// How much of a proof is left. It follows the replies that now seem smallest for a few moves, and
// adds up the forecasts where it stops.
#pragma once

#include <set>

#include "ai/built_in.h"
#include "ai/solver/proof_path.h"

namespace lele {

class Survey {
 public:
  // Of whichever goal now seems the smallest.
  Survey(ProofTables& tables, std::span<const Stones> goals) : path_(tables, built_in_forecasts()) {
    path_.start(goals);
    log_part_ = network_.forecast(path_.branch(0).best.stones).log_nodes - kLogParts;
    visit(path_.branch(0).best);
  }

  // In nodes, as forecast.
  double left() const { return left_; }

 private:
  // This gives some thousands of parts.
  static constexpr float kLogParts = 6;

  void visit(Goal goal) {
    if (goal.proof_number == kProven || !seen_.insert(goal.key).second) return;
    const float log_nodes = network_.forecast(goal.stones).log_nodes;
    const std::size_t first = path_.size();
    if (log_nodes > log_part_ && path_.expand(goal, budget_)) {
      for (std::size_t n = first; n < path_.size(); ++n) visit(path_.branch(n).best);
    } else {
      left_ += std::exp(log_nodes);
    }
    path_.cut(first);
  }

  ProofPath path_;
  Forecaster network_{built_in_forecasts()};
  float log_part_ = 0;
  Budget budget_;
  std::set<std::uint64_t> seen_;
  double left_ = 0;
};

}  // namespace lele
