// Proves checkers positions from the tables, and by searching down to them.
#include <algorithm>

#include "ai/eval/checkers_eval.h"
#include "ai/solver/solver.h"

namespace lele {
namespace {

class CheckersSolver final : public Solver {
 public:
  CheckersSolver(const Knowledge& knowledge, SolverOptions options)
      : knowledge_(knowledge), options_(std::move(options)) {}

  std::optional<Proof> solve(const Position& position, const Limits& limits) override {
    budget_ = Budget(limits);
    searched_ = 0;
    if (!Checkers::can_move(position)) return Proof{Verdict::Loss, std::nullopt};
    if (const auto proof = from_distances(position)) return proof;
    if (const auto proof = from_results(position)) return proof;
    if (const auto proof = forced_draw(position)) return proof;
    return forced_win(position);
  }

  bool is_likely_within(const Position& position, Milliseconds /*time*/) const override {
    return verdict(position).has_value();
  }

  std::uint64_t nodes() const override { return budget_.nodes() + searched_; }

 private:
  std::optional<Score> probe(const Position& position) const {
    if (!Checkers::can_move(position)) return Score::loss_in(0);
    return knowledge_.endgames->probe(position);
  }

  std::optional<Verdict> verdict(const Position& position) const {
    if (!Checkers::can_move(position)) return Verdict::Loss;
    return knowledge_.endgames->verdict(position);
  }

  // The quickest win, or the longest defence.
  std::optional<Proof> from_distances(const Position& position) const {
    return best_move(position, [&](const Move& move) {
      const auto reply = probe(position.after(move));
      return reply ? std::optional((-*reply).delayed(1)) : std::nullopt;
    });
  }

  // The same, to a conversion. Each such move of the winner's brings that nearer.
  std::optional<Proof> from_results(const Position& position) const {
    return best_move(position, [&](const Move& move) {
      return knowledge_.endgames->conversion(position, move);
    });
  }

  template <class Rate>
  static std::optional<Proof> best_move(const Position& position, const Rate& rate) {
    std::optional<Proof> proof;
    Score best = -Score::infinite();
    for (const Move& move : checkers().moves(position)) {
      const std::optional<Score> score = rate(move);
      if (!score) return std::nullopt;
      if (*score <= best) continue;
      best = *score;
      proof = Proof{verdict_of(best), move, best.is_forced() ? best.plies() : 0};
    }
    return proof;
  }

  // A draw is proven when each side can force its way to a table position that it does not lose.
  std::optional<Proof> forced_draw(const Position& position) {
    constexpr int kDepth = 7;
    if (!holds(other(position.turn), position, kDepth)) return std::nullopt;
    for (const Move& move : checkers().moves(position)) {
      if (holds(position.turn, position.after(move), kDepth)) return Proof{Verdict::Draw, move};
    }
    return std::nullopt;
  }

  bool holds(Side side, const Position& position, int depth) {
    budget_.spend();
    if (const auto known = verdict(position))
      return (position.turn == side ? *known : -*known) != Verdict::Loss;
    const bool calm = !Checkers::must_capture(position);
    if (budget_.is_spent() || (calm && depth == 0)) return false;
    const MoveList moves = checkers().moves(position);
    const auto keeps = [&](const Move& move) {
      return holds(side, position.after(move), calm ? depth - 1 : depth);
    };
    return position.turn == side ? std::ranges::any_of(moves, keeps)
                                 : std::ranges::all_of(moves, keeps);
  }

  std::optional<Proof> forced_win(const Position& position) {
    if (!search_) search_ = Search::create(checkers(), knowledge_, options_.megabytes);
    Limits limits = budget_.share();
    limits.any_proof_will_do = true;
    const SearchResult result =
        search_->best(Game(checkers(), position), limits, [&](const SearchResult& so_far) {
          if (options_.progress) options_.progress(so_far.nodes);
        });
    searched_ = result.nodes;
    if (!result.is_proven()) return std::nullopt;
    return Proof{verdict_of(result.score), result.line.front(), result.score.plies()};
  }

  Knowledge knowledge_;
  SolverOptions options_;
  std::unique_ptr<Search> search_;
  Budget budget_;
  std::uint64_t searched_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_solver(CheckersEval /*game*/, const Knowledge& knowledge,
                                    const SolverOptions& options) {
  return std::make_unique<CheckersSolver>(knowledge, options);
}

}  // namespace lele
