// The line that a proof search is on: at each step the loser's moves, each with the winner's
// replies. Nearly all of the solver's time goes on listing and forecasting them.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "ai/limits.h"
#include "ai/solver/forecast.h"
#include "ai/solver/proof_table.h"

namespace lele {

// A proof number estimates the work that is left in a proof. These two values are certain.
inline constexpr float kProven = 0;
inline constexpr float kDisproven = std::numeric_limits<float>::infinity();
// A guess must not overflow, or it would pass for a disproof.
inline constexpr float kLargestProofNumber = 1e37F;

// A position whose mover is to be shown to lose.
struct Goal {
  Stones stones;
  std::uint64_t key;
  float proof_number;
  // How far the proof number has been refined: it is a sum of forecasts that are each no larger
  // than this. It is 0 once the goal is settled.
  float threshold;
  // The proof number has been multiplied by this, for the chance that no proof exists.
  float risk = 1;

  bool is_settled() const { return proof_number == kProven || proof_number == kDisproven; }
  void settle(bool mover_wins) {
    proof_number = mover_wins ? kDisproven : kProven;
    threshold = 0;
    risk = 1;
  }
};

// One move of the loser's. One of its replies must be proven.
struct Branch {
  std::size_t first;  // The replies' places in the path.
  std::size_t last;
  Goal best;  // The smallest of them.
};

class ProofPath {
 public:
  // From this many stones a position is worth merging with its mirror images, and sharing out.
  static constexpr int kLargeStones = 36;

  static std::uint64_t key_of(Stones stones) {
    return proof_key(stones.count() >= kLargeStones ? stones.canonical() : stones);
  }

  ProofPath(ProofTables& tables, std::string_view weights) : tables_(tables), network_(weights) {}

  // Makes the path one branch, with these for its replies.
  void start(std::span<const Stones> positions);
  // Adds a branch for each move. False if one of them is known to win.
  bool expand(const Goal& goal, Budget& budget);
  // Takes off every branch from this one on.
  void cut(std::size_t branch);

  // Adding branches moves them, so they are known by their places.
  std::size_t size() const { return branches_.size(); }
  Branch& branch(std::size_t place) { return branches_[place]; }
  std::span<Branch> branches_from(std::size_t place) { return std::span(branches_).subspan(place); }
  std::span<Goal> replies(std::size_t place) {
    const Branch& branch = branches_[place];
    return std::span(replies_).subspan(branch.first, branch.last - branch.first);
  }

 private:
  // A forecast, kept since another order of moves often needs it again soon.
  struct Recent {
    std::uint32_t check;
    float proof_number;
    float risk;
  };
  static constexpr int kRecentBits = 15;

  Recent& recent(std::uint64_t key) { return recent_[key >> (64 - kRecentBits)]; }
  Goal goal_of(Stones stones, std::uint64_t key, bool may_be_tried);
  Goal add_replies(Stones stones, float proof_number);

  ProofTables& tables_;
  Forecaster network_;
  std::vector<Recent> recent_ = std::vector<Recent>(1 << kRecentBits);
  std::vector<Branch> branches_;
  std::vector<Goal> replies_;
};

}  // namespace lele
