#include "ai/solver/proof_search.h"

#include <algorithm>
#include <cmath>

namespace lele {
namespace {

// A search down to this grain is a proof. Any coarser one only improves an estimate.
constexpr float kProofGrain = 0;
// What a try at a proof has learned counts as finer than any estimate.
constexpr float kTriedGrain = 1;

constexpr float kLeastWork = 1e-20F;

// A reply is left when it seems this many times larger than the next, and has grown this much.
constexpr float kRivalMargin = 2;
constexpr float kLeastGrowth = 1.2F;

// From this size, the replies within this many times of the smallest are looked into first.
constexpr float kWorthComparing = 3000;
constexpr float kRivalRatio = 3;

// The larger the proof, the further it pays to look ahead.
float grain_to_compare(float size) { return std::min(size / 3, 800 * std::cbrt(size)); }

float smallest_besides(std::span<const Goal> replies, std::size_t reply) {
  float least = kDisproven;
  for (std::size_t n = 0; n < replies.size(); ++n) {
    if (n != reply) least = std::min(least, replies[n].size);
  }
  return least;
}

}  // namespace

std::optional<Stones> ProofSearch::prove_any(std::span<const Stones> positions, Budget& budget) {
  budget_ = &budget;
  path_.start(positions);
  while (!path_.branch(0).best.is_settled() && !budget.is_spent())
    advance(0, kProofGrain, kDisproven);
  const Goal& best = path_.branch(0).best;
  return best.size == kProven ? std::optional(best.stones) : std::nullopt;
}

// Until it is settled, or its estimate is as fine as `grain`, or it seems larger than `limit`.
Goal ProofSearch::deepen(Goal goal, float grain, float limit) {
  const std::uint64_t before = budget_->nodes();
  const std::size_t first = path_.size();
  if (path_.expand(goal, *budget_)) {
    deepen_branches(goal, first, grain, limit);
  } else {
    goal.size = kDisproven;
  }

  if (goal.is_settled()) {
    goal.settle(goal.size == kDisproven);
    const std::uint64_t nodes = budget_->nodes() - before;
    tables_.results.store(goal.key, goal.size == kDisproven, nodes);
    if (goal.size == kProven && listener_)
      listener_(goal.stones, path_.branches_from(first), nodes);
  } else {
    if (grain == kProofGrain || goal.size <= limit) goal.grain = std::max(grain, kTriedGrain);
    tables_.estimates.store(goal.key, {goal.size, goal.grain, goal.risk});
  }
  path_.cut(first);
  return goal;
}

// The goal's work is the sum of its branches', and its risk is that of the riskiest. The hardest
// goes first: it is the likeliest to fail, and its proof covers much of the others'. One that
// another thread has in hand is left until last.
void ProofSearch::deepen_branches(Goal& goal, std::size_t first, float grain, float limit) {
  const bool is_shared = grain == kProofGrain && goal.stones.count() >= ProofPath::kLargeStones;
  for (;;) {
    float work = 0;
    goal.risk = 1;
    std::optional<std::size_t> hardest;
    std::pair most_urgent{false, 0.0};
    for (std::size_t n = first; n < path_.size(); ++n) {
      const Goal& best = path_.branch(n).best;
      if (best.size == kDisproven) return goal.settle(/*mover_wins=*/true);
      // Rounding must not make a proof of a guess.
      if (best.size != kProven) work += std::max(best.size / best.risk, kLeastWork);
      goal.risk = std::max(goal.risk, best.risk);
      const std::pair urgency{!is_shared || tables_.claim(best.key) != best.key,
                              static_cast<double>(best.size) * best.risk};
      if (best.grain <= grain || urgency <= most_urgent) continue;
      hardest = n;
      most_urgent = urgency;
    }
    goal.size = std::min(work * goal.risk, kLargestSize);
    if (!hardest || goal.size > limit || budget_->is_spent()) return;
    const Goal& best = path_.branch(*hardest).best;
    advance(*hardest, grain, best.size + (limit - goal.size) * (best.risk / goal.risk));
  }
}

// Works on the branch's smallest reply.
void ProofSearch::advance(std::size_t branch, float grain, float limit) {
  // Work on the other branches may have settled some.
  for (Goal& reply : path_.replies(branch)) {
    if (const auto mover_wins = tables_.results.find(reply.key)) reply.settle(*mover_wins);
  }
  if (grain == kProofGrain && path_.branch(branch).best.size > kWorthComparing)
    compare_replies(branch);
  const std::span<const Goal> replies = path_.replies(branch);
  const auto best = std::ranges::min_element(replies, {}, &Goal::size);
  if (best->grain > grain && best->size <= std::max(limit, path_.branch(branch).best.size))
    deepen_reply(branch, best - replies.begin(), grain, limit);
  path_.branch(branch).best = std::ranges::min(path_.replies(branch), {}, &Goal::size);
}

void ProofSearch::deepen_reply(std::size_t branch, std::size_t reply, float grain, float limit) {
  const Goal goal = path_.replies(branch)[reply];
  const float rival = smallest_besides(path_.replies(branch), reply);
  const bool is_claimed = grain == kProofGrain && goal.stones.count() >= ProofPath::kLargeStones;
  if (is_claimed) tables_.claim(goal.key) = goal.key;
  const Goal deepened = deepen(
      goal, grain, std::max(goal.size * kLeastGrowth, std::min(limit, rival * kRivalMargin)));
  if (is_claimed) tables_.claim(goal.key) = 0;
  path_.replies(branch)[reply] = deepened;
}

// Improves the estimates of the replies that may be the smallest. That costs little beside a proof.
void ProofSearch::compare_replies(std::size_t branch) {
  const float grain = grain_to_compare(path_.branch(branch).best.size);
  while (!budget_->is_spent()) {
    const std::span<const Goal> replies = path_.replies(branch);
    const float least = std::ranges::min(replies, {}, &Goal::size).size;
    const auto is_rival = [&](const Goal& reply) { return reply.size < least * kRivalRatio; };
    const auto next = std::ranges::min_element(replies, {}, [&](const Goal& reply) {
      return reply.grain > grain ? reply.size : kDisproven;
    });
    if (next->grain <= grain || !is_rival(*next) || std::ranges::count_if(replies, is_rival) < 2)
      return;
    deepen_reply(branch, next - replies.begin(), grain, kDisproven);
  }
}

}  // namespace lele
