// Exact results, for either game. Like the endgame tables, a proof ignores the draw rules.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "ai/search/search.h"
#include "ai/verdict.h"

namespace lele {

struct CheckersEval;
struct KonaneEval;

struct Proof {
  Verdict verdict;           // For the side to move.
  std::optional<Move> move;  // One that keeps it, unless the game is over.
  // In a game with draw rules, the most that a win or a loss takes to end, or to come to a
  // conversion in the WDL tables.
  int plies = 0;
};

struct SolverOptions {
  std::size_t megabytes = 32;
  int threads = 1;
  // Hears the nodes so far, a few times a second.
  std::function<void(std::uint64_t)> progress;
};

class Solver {
 public:
  static std::unique_ptr<Solver> create(const Rules& rules, const Knowledge& knowledge,
                                        const SolverOptions& options = {});
  virtual ~Solver() = default;

  // Nothing if a limit comes first.
  virtual std::optional<Proof> solve(const Position& position, const Limits& limits) = 0;
  // Whether a proof will probably take no more than this.
  virtual bool is_likely_within(const Position& position, Milliseconds time) const = 0;
  // What the last call to solve cost.
  virtual std::uint64_t nodes() const = 0;
};

// Each game has its own.
std::unique_ptr<Solver> make_solver(KonaneEval, const Knowledge&, const SolverOptions&);
std::unique_ptr<Solver> make_solver(CheckersEval, const Knowledge&, const SolverOptions&);

}  // namespace lele
