// Proof searches on several threads, which share their tables.
#pragma once

#include "ai/solver/proof_search.h"
#include "ai/solver/solver.h"

namespace lele {

// A position and those after its moves, of which at least one is lost. Stones does not know the
// opening's moves, so any position that is still in the opening is left out.
std::vector<Stones> goals_of(const Position& position);

class ParallelProof {
 public:
  // Any of the threads may call `listener`.
  explicit ParallelProof(SolverOptions options, const ProofListener& listener = {});

  // As in ProofSearch. A limit on nodes is for each thread.
  std::optional<Stones> prove_any(std::span<const Stones> positions, const Limits& limits);
  // What the last call cost.
  std::uint64_t nodes() const { return nodes_; }

  ProofTables& tables() { return tables_; }

 private:
  SolverOptions options_;
  ProofTables tables_;
  std::vector<ProofSearch> searches_;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace lele
