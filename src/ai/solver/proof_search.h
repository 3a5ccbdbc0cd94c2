// Proves that the mover of a Kōnane position loses, by a depth-first proof-number search whose
// numbers start as the network's forecasts. They decide only where to look, never the result.
#pragma once

#include <functional>

#include "ai/solver/proof_path.h"

namespace lele {

// Hears of each goal as the search leaves it, with its branches and the nodes of that visit. If the
// goal is proven, each branch has the reply that wins.
using ProofListener = std::function<void(const Goal&, std::span<const Branch>, std::uint64_t)>;

// One thread's share of a proof.
class ProofSearch {
 public:
  ProofSearch(ProofTables& tables, std::string_view weights, ProofListener listener = {})
      : tables_(tables), path_(tables, weights), listener_(std::move(listener)) {}

  // Works on whichever position seems smallest until one is proven lost, and gives it. Nothing if
  // none is lost, or if the budget runs out. The opening must be over in each.
  std::optional<Stones> prove_any(std::span<const Stones> positions, Budget& budget);

 private:
  Goal deepen(Goal goal, float threshold, float limit);
  void deepen_branches(Goal& goal, std::size_t first, float threshold, float limit);
  void advance(std::size_t branch, float threshold, float limit);
  void deepen_reply(std::size_t branch, std::size_t reply, float threshold, float limit);
  void compare_replies(std::size_t branch);

  ProofTables& tables_;
  ProofPath path_;
  ProofListener listener_;
  Budget* budget_ = nullptr;
};

}  // namespace lele
