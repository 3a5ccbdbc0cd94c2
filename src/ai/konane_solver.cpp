// Proves Kōnane positions by a depth-first search for one winning move. Guesses decide only the
// order of the moves, never the result. The larger the position, the more a wrong first choice
// costs, so the harder the guess: a count of jumps, then the network, then a search.
#include <algorithm>
#include <cmath>

#include "ai/proof_table.h"
#include "ai/solver.h"

namespace lele {
namespace {

constexpr int kNetworkStones = 23;
constexpr int kSharedStones = 30;
constexpr int kSearchStones = 34;
constexpr std::uint64_t kSearchNodes = 300;  // Doubled for each stone more.
constexpr int kCostOfAReply = 100;           // On the scale of a Score.
constexpr Score kClearLoss{-300};
constexpr std::uint64_t kNodesPerReport = 500'000;

// What the threads of one proof have in common.
struct Workshop {
  explicit Workshop(std::size_t megabytes) : table(megabytes) {}

  std::atomic<std::uint64_t>& claim(std::uint64_t key) { return claims[key % claims.size()]; }

  ProofTable table;
  // The keys of the large positions that some thread is working on now.
  std::array<std::atomic<std::uint64_t>, 1024> claims{};
  std::atomic<bool> finished = false;
  std::atomic<std::uint64_t> nodes = 0;
};

struct Child {
  Position position;
  std::uint64_t key;
  int cost;
  Score estimate;
  std::size_t move;
};

using Children = FixedList<Child, MoveList::kCapacity>;

class Prover {
 public:
  Prover(Workshop& workshop, const Knowledge& knowledge)
      : workshop_(workshop),
        network_(knowledge.weights),
        search_(Search::create(konane(), knowledge, 4)) {}

  std::optional<Proof> prove(const Position& position, const Limits& limits,
                             std::function<void(std::uint64_t)> progress) {
    budget_ = Budget(limits);
    progress_ = std::move(progress);
    reported_ = 0;
    stopped_ = false;
    std::size_t best = 0;
    const bool won = has_winning_move(position, Score{}, best);
    report();
    if (stopped_) return std::nullopt;
    return Proof{won ? Verdict::Win : Verdict::Loss, konane().moves(position)[best]};
  }

 private:
  bool wins(const Child& child, bool is_shared) {
    if (const auto known = workshop_.table.find(child.key)) return *known;
    if (is_shared) workshop_.claim(child.key) = child.key;
    const std::uint64_t before = budget_.nodes();
    std::size_t best = 0;
    const bool won = has_winning_move(child.position, child.estimate, best);
    if (!stopped_) workshop_.table.store(child.key, won, budget_.nodes() - before);
    if (is_shared) workshop_.claim(child.key) = 0;
    return won;
  }

  // `best` becomes the place of the winning move, or else of the most promising one.
  bool has_winning_move(const Position& position, Score estimate, std::size_t& best) {
    count_node();
    MoveList moves;
    Konane::generate(position, moves);
    Children all;
    for (best = 0; best < moves.size(); ++best) {
      const Position next = position.after(moves[best]);
      if (!Konane::can_move(next)) return true;
      all.push_back({next, ProofTable::key_of(KonaneEval::board(next)), 0, -estimate, best});
      workshop_.table.prefetch(all.back().key);
    }
    best = 0;
    // This is done while the table is being fetched.
    for (Child& child : all) child.cost = all.size() > 1 ? rough_cost(child.position) : 0;

    Children open;
    for (const Child& child : all) {
      const auto known = workshop_.table.find(child.key);
      if (known == false) {
        best = child.move;
        return true;
      }
      if (!known) open.push_back(child);
    }
    const int stones = position.occupied().count();
    if (open.size() > 1) put_in_order(position, moves, open, stones, estimate);
    if (!open.empty()) best = open.front().move;
    return try_in_turn(open, stones >= kSharedStones, best);
  }

  // After the first move, those that another thread has in hand are left until last.
  bool try_in_turn(const Children& children, bool is_shared, std::size_t& best) {
    FixedList<const Child*, 2 * MoveList::kCapacity> queue;
    for (const Child& child : children) queue.push_back(&child);
    for (std::size_t n = 0; n < queue.size() && !stopped_; ++n) {
      const Child& child = *queue[n];
      if (is_shared && n > 0 && n < children.size() && workshop_.claim(child.key) == child.key) {
        queue.push_back(&child);
      } else if (!wins(child, is_shared)) {
        best = child.move;
        return true;
      }
    }
    return false;
  }

  // The fewer replies, the smaller the proof.
  static int rough_cost(const Position& position) {
    const auto jumpers = [&](Direction way) {
      return Konane::jumpers(position.own, position.enemy, position.empty(), way);
    };
    // Moved to the enemy's cells, the second set cannot overlap the first.
    const auto count = [&](Direction way) {
      return (jumpers(way) | jumpers(opposite(way)).upside_down()).count();
    };
    return kCostOfAReply * (count(Direction::Up) + count(Direction::Left));
  }

  void put_in_order(const Position& position, const MoveList& moves, Children& children, int stones,
                    Score estimate) {
    // Where every move will have to be tried, their order does not matter.
    const bool is_worth_it = stones >= kNetworkStones && estimate > kClearLoss;
    if (is_worth_it) {
      for (Child& child : children) {
        child.estimate = network_.evaluate(child.position);
        child.cost += child.estimate.value();
      }
    }
    std::ranges::sort(children, {}, [](const Child& child) {
      return std::pair{child.cost, child.move};
    });
    if (!is_worth_it || stones < kSearchStones || children.front().estimate < kClearLoss) return;

    MoveList candidates;
    for (const Child& child : children) candidates.push_back(moves[child.move]);
    Limits limits = budget_.share();
    limits.any_proof_will_do = true;
    limits.nodes =
        std::min(limits.nodes / 8, kSearchNodes << std::min(stones - kSearchStones, 14)) + 1;
    const Thought thought = search_->best_of(Game(konane(), position), candidates, limits, {});
    budget_.spend(thought.nodes);
    Child* const chosen = children.begin() + (std::ranges::find(candidates, thought.line.front()) -
                                              candidates.begin());
    std::rotate(children.begin(), chosen, chosen + 1);
  }

  void count_node() {
    budget_.spend();
    if (budget_.is_spent() || workshop_.finished.load(std::memory_order_relaxed)) stopped_ = true;
    if (budget_.nodes() - reported_ < kNodesPerReport) return;
    report();
    if (progress_) progress_(workshop_.nodes);
  }

  void report() { workshop_.nodes += budget_.nodes() - std::exchange(reported_, budget_.nodes()); }

  Workshop& workshop_;
  Network<KonaneEval> network_;
  std::unique_ptr<Search> search_;
  Budget budget_;
  std::function<void(std::uint64_t)> progress_;
  std::uint64_t reported_ = 0;
  bool stopped_ = false;
};

class KonaneSolver final : public Solver {
 public:
  KonaneSolver(const Knowledge& knowledge, SolverOptions options)
      : options_(std::move(options)), workshop_(options_.megabytes) {
    for (int i = 0; i < options_.threads; ++i)
      provers_.push_back(std::make_unique<Prover>(workshop_, knowledge));
  }

  std::optional<Proof> solve(const Position& position, const Limits& limits) override {
    workshop_.nodes = 0;
    workshop_.finished = false;
    if (!Konane::can_move(position)) return Proof{Verdict::Loss, std::nullopt};
    std::optional<Proof> first;
    in_parallel(options_.threads, [&](int thread) {
      const auto proof =
          provers_[thread]->prove(position, limits, thread == 0 ? options_.progress : nullptr);
      if (proof && !workshop_.finished.exchange(true)) first = proof;
    });
    return first;
  }

  // By the measured times: about a millisecond at 29 stones, and 2.2 times more for each stone.
  bool is_likely_within(const Position& position, Milliseconds time) const override {
    return std::pow(2.2, position.occupied().count() - 29) <= static_cast<double>(time.count());
  }

  std::uint64_t nodes() const override { return workshop_.nodes; }

 private:
  SolverOptions options_;
  Workshop workshop_;
  std::vector<std::unique_ptr<Prover>> provers_;
};

}  // namespace

std::unique_ptr<Solver> make_solver(KonaneEval /*game*/, const Knowledge& knowledge,
                                    const SolverOptions& options) {
  return std::make_unique<KonaneSolver>(knowledge, options);
}

}  // namespace lele
