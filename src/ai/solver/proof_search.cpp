#include "ai/solver/proof_search.h"

#include <algorithm>
#include <cmath>

namespace lele {
namespace {

// A search down to this threshold is a proof. Any coarser one only improves an estimate.
constexpr float kProofThreshold = 0;
// What a try at a proof has learned counts as finer than any estimate.
constexpr float kTriedThreshold = 1;

constexpr float kLeastWork = 1e-20F;

// A reply is left when it seems this many times larger than the next, and has grown this much.
constexpr float kRivalMargin = 2;
constexpr float kLeastGrowth = 1.2F;

// From this proof number, the replies within this many times of the smallest are looked into first.
constexpr float kWorthComparing = 3000;
constexpr float kRivalRatio = 3;

// The larger the proof, the further it pays to look ahead.
float threshold_to_compare(float proof_number) {
  return std::min(proof_number / 3, 800 * std::cbrt(proof_number));
}

float smallest_besides(std::span<const Goal> replies, std::size_t reply) {
  float least = kDisproven;
  for (std::size_t n = 0; n < replies.size(); ++n) {
    if (n != reply) least = std::min(least, replies[n].proof_number);
  }
  return least;
}

}  // namespace

std::optional<Stones> ProofSearch::prove_any(std::span<const Stones> positions, Budget& budget) {
  budget_ = &budget;
  path_.start(positions);
  while (!path_.branch(0).best.is_settled() && !budget.is_spent())
    advance(0, kProofThreshold, kDisproven);
  const Goal& best = path_.branch(0).best;
  return best.proof_number == kProven ? std::optional(best.stones) : std::nullopt;
}

// Until it is settled, or its estimate is as fine as `threshold`, or it seems larger than `limit`.
Goal ProofSearch::deepen(Goal goal, float threshold, float limit) {
  const std::uint64_t before = budget_->nodes();
  const std::size_t first = path_.size();
  if (path_.expand(goal, *budget_)) {
    deepen_branches(goal, first, threshold, limit);
  } else {
    goal.proof_number = kDisproven;
  }

  const std::uint64_t nodes = budget_->nodes() - before;
  if (goal.is_settled()) {
    goal.settle(goal.proof_number == kDisproven);
    tables_.results.store(goal.key, goal.proof_number == kDisproven, nodes);
  } else {
    if (threshold == kProofThreshold || goal.proof_number <= limit)
      goal.threshold = std::max(threshold, kTriedThreshold);
    tables_.estimates.store(goal.key, {goal.proof_number, goal.threshold, goal.risk});
  }
  if (listener_ && (goal.is_settled() || !budget_->is_spent()))
    listener_(goal, path_.branches_from(first), nodes);
  path_.cut(first);
  return goal;
}

// The goal's work is the sum of its branches', and its risk is that of the riskiest. The hardest
// goes first: it is the likeliest to fail, and its proof covers much of the others'. One that
// another thread has in hand is left until last.
void ProofSearch::deepen_branches(Goal& goal, std::size_t first, float threshold, float limit) {
  const bool is_shared =
      threshold == kProofThreshold && goal.stones.count() >= ProofPath::kLargeStones;
  for (;;) {
    float work = 0;
    goal.risk = 1;
    std::optional<std::size_t> hardest;
    std::pair most_urgent{false, 0.0};
    for (std::size_t n = first; n < path_.size(); ++n) {
      const Goal& best = path_.branch(n).best;
      if (best.proof_number == kDisproven) return goal.settle(/*mover_wins=*/true);
      // Rounding must not make a proof of a guess.
      if (best.proof_number != kProven) work += std::max(best.proof_number / best.risk, kLeastWork);
      goal.risk = std::max(goal.risk, best.risk);
      const std::pair urgency{!is_shared || tables_.claim(best.key) != best.key,
                              static_cast<double>(best.proof_number) * best.risk};
      if (best.threshold <= threshold || urgency <= most_urgent) continue;
      hardest = n;
      most_urgent = urgency;
    }
    goal.proof_number = std::min(work * goal.risk, kLargestProofNumber);
    if (!hardest || goal.proof_number > limit || budget_->is_spent()) return;
    const Goal& best = path_.branch(*hardest).best;
    advance(*hardest, threshold,
            best.proof_number + (limit - goal.proof_number) * (best.risk / goal.risk));
  }
}

// Works on the branch's smallest reply.
void ProofSearch::advance(std::size_t branch, float threshold, float limit) {
  // Work on the other branches may have settled some.
  for (Goal& reply : path_.replies(branch)) {
    if (const auto mover_wins = tables_.results.find(reply.key)) reply.settle(*mover_wins);
  }
  if (threshold == kProofThreshold && path_.branch(branch).best.proof_number > kWorthComparing)
    compare_replies(branch);
  const std::span<const Goal> replies = path_.replies(branch);
  const auto best = std::ranges::min_element(replies, {}, &Goal::proof_number);
  if (best->threshold > threshold &&
      best->proof_number <= std::max(limit, path_.branch(branch).best.proof_number))
    deepen_reply(branch, best - replies.begin(), threshold, limit);
  path_.branch(branch).best = std::ranges::min(path_.replies(branch), {}, &Goal::proof_number);
}

void ProofSearch::deepen_reply(std::size_t branch, std::size_t reply, float threshold,
                               float limit) {
  const Goal goal = path_.replies(branch)[reply];
  const float rival = smallest_besides(path_.replies(branch), reply);
  const bool is_claimed =
      threshold == kProofThreshold && goal.stones.count() >= ProofPath::kLargeStones;
  if (is_claimed) tables_.claim(goal.key) = goal.key;
  const Goal deepened =
      deepen(goal, threshold,
             std::max(goal.proof_number * kLeastGrowth, std::min(limit, rival * kRivalMargin)));
  if (is_claimed) tables_.claim(goal.key) = 0;
  path_.replies(branch)[reply] = deepened;
}

// Improves the estimates of the replies that may be the smallest. That costs little beside a proof.
void ProofSearch::compare_replies(std::size_t branch) {
  const float threshold = threshold_to_compare(path_.branch(branch).best.proof_number);
  while (!budget_->is_spent()) {
    const std::span<const Goal> replies = path_.replies(branch);
    const float least = std::ranges::min(replies, {}, &Goal::proof_number).proof_number;
    const auto is_rival = [&](const Goal& reply) {
      return reply.proof_number < least * kRivalRatio;
    };
    const auto next = std::ranges::min_element(replies, {}, [&](const Goal& reply) {
      return reply.threshold > threshold ? reply.proof_number : kDisproven;
    });
    if (next->threshold <= threshold || !is_rival(*next) ||
        std::ranges::count_if(replies, is_rival) < 2)
      return;
    deepen_reply(branch, next - replies.begin(), threshold, kDisproven);
  }
}

}  // namespace lele
