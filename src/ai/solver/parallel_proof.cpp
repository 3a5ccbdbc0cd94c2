#include "ai/solver/parallel_proof.h"

#include <utility>

#include "ai/built_in.h"

namespace lele {

std::vector<Stones> goals_of(const Position& position) {
  std::vector<Stones> goals;
  if (!Konane::is_opening(position)) goals.emplace_back(position);
  for (const Move& move : konane().moves(position)) {
    if (!Konane::is_opening(position.after(move))) goals.emplace_back(position.after(move));
  }
  return goals;
}

ParallelProof::ParallelProof(SolverOptions options, const ProofListener& listener)
    : options_(std::move(options)), tables_(options_.megabytes) {
  // Each thread needs a stack.
  constexpr std::size_t kSpareRoom = 8 * kMegabyte;
  do {
    searches_.emplace_back(tables_, built_in_forecasts(), listener);
  } while (std::ssize(searches_) < options_.threads &&
           has_room_for(kSpareRoom + searches_.size() * kSearchStack));
}

std::optional<Stones> ParallelProof::prove_any(std::span<const Stones> positions,
                                               const Limits& limits) {
  constexpr std::uint64_t kNodesPerReport = 250'000;
  nodes_ = 0;
  if (positions.empty()) return std::nullopt;
  std::atomic<bool> is_finished = false;
  std::optional<Stones> first;
  in_parallel(static_cast<int>(searches_.size()), [&](int thread) {
    Budget budget;
    std::uint64_t counted = 0;
    const auto count = [&] { nodes_ += budget.nodes() - std::exchange(counted, budget.nodes()); };
    Limits own = limits;
    own.is_interrupted = [&] {
      if (budget.nodes() - counted >= kNodesPerReport) {
        count();
        if (thread == 0 && options_.progress) options_.progress(nodes_);
      }
      return is_finished || (limits.is_interrupted && limits.is_interrupted());
    };
    budget = Budget(own);
    const std::optional<Stones> lost = searches_[thread].prove_any(positions, budget);
    count();
    if (lost && !is_finished.exchange(true)) first = lost;
  });
  return first;
}

}  // namespace lele
