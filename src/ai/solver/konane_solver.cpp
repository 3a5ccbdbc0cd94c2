// Solves a Kōnane position. Either its mover loses, or the mover after some move does, and the
// threads search for a proof of whichever of those seems the smallest.
#include <algorithm>
#include <cmath>

#include "ai/built_in.h"
#include "ai/eval/konane_eval.h"
#include "ai/solver/book.h"
#include "ai/solver/parallel_proof.h"

namespace lele {
namespace {

class KonaneSolver final : public Solver {
 public:
  KonaneSolver(const Knowledge& knowledge, SolverOptions options)
      : proof_(std::move(options)), network_(knowledge.weights), book_(knowledge.book) {}

  std::optional<Proof> solve(const Position& position, const Limits& limits) override {
    nodes_ = 0;
    if (!Konane::can_move(position)) return Proof{Verdict::Loss, std::nullopt};
    const std::optional<Stones> lost = find_lost(goals_of(position), limits);
    if (!lost) return std::nullopt;
    const MoveList moves = konane().moves(position);
    for (const Move& move : moves) {
      if (Stones(position.after(move)) == *lost) return Proof{Verdict::Win, move};
    }
    return Proof{Verdict::Loss, std::ranges::min(moves, {}, [&](const Move& move) {
                   return network_.evaluate(position.after(move));
                 })};
  }

  bool is_likely_within(const Position& position, Milliseconds time) const override {
    // As measured, for the median position.
    constexpr double kForecastPerMillisecond = 150;
    const Forecaster forecaster(built_in_forecasts());
    return std::ranges::any_of(goals_of(position), [&](Stones goal) {
      return std::exp(forecaster.forecast(goal).cost()) <=
             kForecastPerMillisecond * static_cast<double>(time.count());
    });
  }

  std::uint64_t nodes() const override { return nodes_; }

 private:
  std::optional<Stones> find_lost(std::span<const Stones> goals, const Limits& limits) {
    for (const Stones goal : goals) {
      if (book_ != nullptr && book_->is_lost(goal)) return goal;
    }
    const std::optional<Stones> lost = proof_.prove_any(goals, limits);
    nodes_ = proof_.nodes();
    return lost;
  }

  ParallelProof proof_;
  Network<KonaneEval> network_;
  const Book* book_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_solver(KonaneEval /*game*/, const Knowledge& knowledge,
                                    const SolverOptions& options) {
  return std::make_unique<KonaneSolver>(knowledge, options);
}

}  // namespace lele
