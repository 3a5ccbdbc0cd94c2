#include "ai/solver/proof_path.h"

#include <algorithm>
#include <cmath>

#include "ai/solver/race.h"

namespace lele {
namespace {

// Below this proof number, a position probably has a reply to each move that wins by a count of
// moves.
constexpr float kSmallProof = 250;
// Above this proof number a reply seldom wins so.
constexpr float kLargestRace = 50;
// Nor does one that leaves more jumps than this.
constexpr int kRaceJumps = 2;
// Below this proof number, a reply is not worth a forecast if another leaves the loser far fewer
// jumps.
constexpr float kLargestHasty = 2000;
constexpr int kSpareJumps = 1;
// Such a reply gets the best one's proof number, times this for each jump more that it leaves.
constexpr float kGrowthPerJump = 10;

constexpr float kLargestLog = 25;  // So that no forecast passes for a certainty.

}  // namespace

void ProofPath::start(std::span<const Stones> positions) {
  cut(0);
  for (const Stones stones : positions) replies_.push_back(goal_of(stones, key_of(stones), true));
  branches_.push_back({0, replies_.size(), std::ranges::min(replies_, {}, &Goal::proof_number)});
}

bool ProofPath::expand(const Goal& goal, Budget& budget) {
  return cpu_dispatch([&] {
    const Stones::Successors moves = goal.stones.successors();
    budget.spend(1 + moves.size());
    if (!std::ranges::all_of(moves, &Stones::can_move)) return false;
    // A search of both sides' goals may have proven that already.
    const auto is_lost = [&](Stones next) { return tables_.results.find(key_of(next)) == false; };
    if (goal.proof_number >= kSmallProof && std::ranges::any_of(moves, is_lost)) return false;
    for (const Stones next : moves) {
      const std::size_t first = replies_.size();
      const Goal best = add_replies(next, goal.proof_number);
      branches_.push_back({first, replies_.size(), best});
      if (best.proof_number == kDisproven) return false;
    }
    return true;
  });
}

void ProofPath::cut(std::size_t branch) {
  if (branch == branches_.size()) return;
  replies_.erase(replies_.begin() + static_cast<std::ptrdiff_t>(branches_[branch].first),
                 replies_.end());
  branches_.erase(branches_.begin() + static_cast<std::ptrdiff_t>(branch), branches_.end());
}

Goal ProofPath::goal_of(Stones stones, std::uint64_t key, bool may_be_tried) {
  if (may_be_tried) {
    if (const auto known = tables_.estimates.find(key))
      return {stones, key, known->proof_number, known->threshold, known->risk};
  }
  Recent& kept = recent(key);
  // No check is zero, so an empty entry matches nothing.
  if (const std::uint32_t check = static_cast<std::uint32_t>(key) | 1; kept.check != check) {
    const Forecast forecast = network_.forecast(stones);
    const auto as_proof_number = [](float log_nodes) {
      return std::exp(kOverlap * std::clamp(log_nodes, -kLargestLog, kLargestLog));
    };
    const float risk = as_proof_number(forecast.log_risk());
    kept = {check, as_proof_number(forecast.log_nodes) * risk, risk};
  }
  return {stones, key, kept.proof_number, kept.proof_number, kept.risk};
}

// Gives the smallest, and stops at one that is proven. `proof_number` is that of the position
// before.
Goal ProofPath::add_replies(Stones stones, float proof_number) {
  const bool is_small = proof_number < kSmallProof;
  const Stones::Successors replies = stones.successors();
  FixedList<std::uint64_t, MoveList::kCapacity> keys;
  for (const Stones reply : replies) {
    keys.push_back(key_of(reply));
    tables_.results.prefetch(keys.back());
    if (!is_small) tables_.estimates.prefetch(keys.back());
  }
  const auto proven = [&](std::size_t n) { return Goal{replies[n], keys[n], kProven, 0}; };

  // This is done while the tables are being fetched.
  FixedList<int, MoveList::kCapacity> jumps;
  for (std::size_t n = 0; n < replies.size(); ++n) {
    jumps.push_back(proof_number < kLargestHasty ? replies[n].single_jumps() : 0);
    if (is_small && jumps.back() <= kRaceJumps && is_outlasted(replies[n])) return proven(n);
  }

  FixedList<std::uint8_t, MoveList::kCapacity> open;
  int fewest_jumps = MoveList::kCapacity;
  for (std::size_t n = 0; n < replies.size(); ++n) {
    const std::optional<bool> mover_wins = tables_.results.find(keys[n]);
    if (mover_wins == false) return proven(n);
    if (mover_wins == true) continue;
    open.push_back(n);
    fewest_jumps = std::min(fewest_jumps, jumps[n]);
  }

  Goal best{stones, 0, kDisproven, 0};
  for (const std::size_t n : open) {
    if (jumps[n] > fewest_jumps + kSpareJumps) continue;
    const Goal goal = goal_of(replies[n], keys[n], !is_small);
    if (!is_small && goal.proof_number < kLargestRace && is_outlasted(goal.stones))
      return proven(n);
    replies_.push_back(goal);
    if (goal.proof_number < best.proof_number) best = goal;
  }
  for (const std::size_t n : open) {
    if (jumps[n] <= fewest_jumps + kSpareJumps) continue;
    const float guess =
        std::min(best.proof_number * kGrowthPerJump * static_cast<float>(jumps[n] - fewest_jumps),
                 kLargestProofNumber);
    replies_.push_back({replies[n], keys[n], guess, guess});
  }
  return best;
}

}  // namespace lele
