// Principal variation search with iterative deepening. Pruning never invents a forced result, so
// a win or a loss that the search reports is real.
#include "ai/search/search.h"

#include <algorithm>

#include "ai/games.h"
#include "ai/search/estimate_cache.h"
#include "ai/search/move_order.h"
#include "ai/search/pruning.h"
#include "ai/search/table_root.h"
#include "ai/search/transposition_table.h"

namespace lele {
namespace {

constexpr int kLongestLine = 160;
constexpr int kAspirationMargin = 8;

template <class Eval>
class AlphaBeta final : public Search {
  using Rules = typename Eval::Rules;
  using Prune = Pruning<Eval>;
  static_assert(FastRules<Rules>);

 public:
  AlphaBeta(const Knowledge& knowledge, std::size_t megabytes)
      : network_(knowledge.weights), endgames_(knowledge.endgames), table_(megabytes) {}

  std::size_t megabytes() const override { return table_.megabytes(); }

  void forget() override {
    table_.clear();
    history_.clear();
  }

  SearchResult best_of(const Game& game, const MoveList& candidates, const Limits& limits,
                       const Listener& listener) override {
    const auto ending =
        Eval::kHasTables ? TableRoot::of(*endgames_, game, candidates) : std::nullopt;
    reads_results_ = Eval::kHasTables && !endgames_->has_wdl_for(game.position()) &&
                     !endgames_->has_wdl_for(game.position().passed());
    if (!ending) return deepen(game, candidates, limits, listener);
    return ending->corrected(deepen(game, ending->moves(), limits, [&](const SearchResult& so_far) {
      if (listener) listener(ending->corrected(so_far));
    }));
  }

 private:
  SearchResult deepen(const Game& game, const MoveList& candidates, const Limits& limits,
                      const Listener& listener) {
    budget_ = Budget(limits);
    table_.new_generation();
    contempt_ = Rules::kHasDraws ? limits.contempt : 0;
    // Scores found with another contempt, or for the other side, must not be read from the table.
    salt_ = contempt_ == 0 ? 0 : scrambled(2 * contempt_ + static_cast<int>(game.position().turn));
    set_root(game);
    candidates_ = candidates;
    result_ = {.line = {candidates.front()}};

    for (int depth = 1; depth <= limits.depth; ++depth) {
      const SearchResult before = result_;
      search_with_aspiration(depth);
      // That the first moves lose says nothing of those not yet searched.
      if (budget_.is_spent() && result_.score.is_loss()) result_ = before;
      result_.nodes = budget_.nodes();
      if (budget_.is_spent()) break;
      result_.depth = depth;
      if (listener) listener(result_);
      if (is_final(limits)) break;
    }
    return result_;
  }

  // One for each position on the way from the last irreversible move to where the search is.
  struct Node {
    Position position;
    std::uint64_t key;
    int ply;  // From the root.
    int quiet_plies;
    bool calm;                 // No capture is forced.
    Score estimate;            // Set only where it is calm and there is depth left.
    Square last;               // Where the move that led here ended.
    FixedList<Move, 32> line;  // The principal variation from here.
    MoveList moves;            // These three are here so that a ply takes little of the stack.
    MoveOrder order;
    Ratings ratings;
  };

  // What a search of a node's moves does with the one that the table has.
  enum class TableMove : std::uint8_t { Plain, Extended, Excluded };

  void set_root(const Game& game) {
    const int quiet = game.quiet_plies();
    Node* node = root() - quiet;
    for (const Position& position : game.positions().last(quiet + 1))
      (node++)->key = key_of(position) ^ salt_;
    root()->position = game.position();
    root()->ply = 0;
    root()->calm = !Rules::must_capture(game.position());
    root()->quiet_plies = quiet;
  }

  bool is_final(const Limits& limits) const {
    if (!result_.is_proven()) return false;
    return limits.any_proof_will_do || result_.depth >= result_.score.plies();
  }

  Node* root() { return &nodes_[kQuietPliesToDraw]; }

  Node* enter(Node* node, const Move& move) {
    Node* const child = node + 1;
    child->position = node->position.after(move);
    child->key = key_of(child->position) ^ salt_;
    child->ply = node->ply + 1;
    child->quiet_plies = node->position.is_reversible(move) ? node->quiet_plies + 1 : 0;
    child->last = move.to;
    return child;
  }

  // An aspiration window, narrow and round the last score, is quicker. It widens until the score
  // falls inside.
  void search_with_aspiration(int depth) {
    Window window{-Score::infinite(), Score::infinite()};
    int margin = kAspirationMargin + std::abs(result_.score.value()) / 8;
    if (depth > 4 && !result_.score.is_forced()) {
      window = {result_.score - margin, result_.score + margin};
    }
    for (;; margin *= 2) {
      const Score score = search_root(window, depth);
      if (budget_.is_spent()) return;
      if (score <= window.alpha) {
        window.alpha = std::max(score - margin, -Score::infinite());
      } else if (score >= window.beta) {
        window.beta = std::min(score + margin, Score::infinite());
      } else {
        return;
      }
    }
  }

  Score search_root(Window window, int depth) {
    Score best = -Score::infinite();
    for (std::size_t n = 0; n < candidates_.size() && best < window.beta; ++n) {
      Node* const child = enter(root(), candidates_[n]);
      const Score score = search_move(child, window, depth - 1, n, depth > 4 && n > 2 ? 1 : 0);
      if (budget_.is_spent()) break;
      best = std::max(best, score);
      if (score <= window.alpha) continue;
      window.alpha = result_.score = score;
      result_.line.assign({candidates_[n]});
      result_.line.insert(result_.line.end(), child->line.begin(), child->line.end());
      std::rotate(candidates_.begin(), candidates_.begin() + n, candidates_.begin() + n + 1);
    }
    return best;
  }

  // A later move must first show in a null window that it may beat the best so far.
  Score search_move(Node* child, Window window, int depth, std::size_t n, int reduction) {
    if (n > 0) {
      const Window test = -Window::just_above(window.alpha);
      Score score = -search(child, test, depth - reduction);
      if (score > window.alpha && reduction > 0) score = -search(child, test, depth);
      if (score <= window.alpha || !window.is_pv()) return score;
    }
    return -search(child, -window, depth);
  }

  [[gnu::noinline]] Score search(Node* node, Window window, int depth) {
    return cpu_dispatch([=, this] { return visit(node, window, depth); });
  }

  Score visit(Node* node, Window window, int depth) {
    const Position& position = node->position;
    budget_.spend();
    node->line.clear();
    const bool calm = node->calm = !Rules::must_capture(position);
    if (calm && !Rules::can_move(position)) return Score::loss_in(node->ply);
    if (const auto result = known_result(node)) return *result;
    // A line that is to be believed should not end with a piece under attack.
    if (calm && depth == 0 && window.is_pv() && Rules::must_capture(position.passed())) depth = 1;
    // Quiescence search: past the horizon, forced captures are still played out.
    if ((calm && depth <= 0) || node->ply >= kLongestLine) return evaluate(node);

    Transposition entry = depth > 0 ? table_.find(node->key) : Transposition{};
    if (!window.is_pv() && is_table_cutoff(entry, node, window, depth)) {
      return Score{entry.score}.delayed(node->ply);
    }
    if (calm && depth > 0) {
      node->estimate = evaluate(node);
      if (const auto score = probable_cutoff(node, window, depth, entry)) return *score;
    }
    const bool extends = calm && is_singular(node, depth, entry);
    return search_moves(node, window, depth, entry,
                        extends ? TableMove::Extended : TableMove::Plain);
  }

  Score evaluate(const Node* node) {
    return scaled_for_draw(
        node, estimates_.get(node->key, [&] { return network_.evaluate(node->position); }));
  }

  std::optional<Score> known_result(const Node* node) const {
    if (Rules::kHasDraws && node->quiet_plies >= kQuietPliesToDraw) return Score{};
    if constexpr (Eval::kHasTables) {
      const Position& position = node->position;
      const bool small = position.occupied().count() <= endgames_->pieces();
      if (const auto score = small ? table_score(position) : std::nullopt) {
        // Among drawn endings, prefer those where only the opponent can go wrong.
        return score->is_forced() ? score->delayed(node->ply)
                                  : Score{position.own.count() - position.enemy.count()};
      }
    }
    return Rules::kHasDraws && is_repeated(node) ? std::optional(Score{}) : std::nullopt;
  }

  // What the search itself has repeated once, both sides would repeat again. That is not so of a
  // position from the game: the opponent may have missed a win there, and see it this time.
  static bool is_repeated(const Node* node) {
    int count = 0;
    for (int back = 4; back <= node->quiet_plies; back += 2) {
      if ((node - back)->key == node->key && (back <= node->ply || ++count == 2)) return true;
    }
    return false;
  }

  // From outside the WDL tables only a capture leads into them, and that is a conversion.
  [[gnu::noinline]] std::optional<Score> table_score(const Position& position) const {
    if (const auto distance = endgames_->probe(position)) return distance;
    const auto verdict = reads_results_ ? endgames_->verdict(position) : std::nullopt;
    return verdict ? std::optional(score_of(*verdict)) : std::nullopt;
  }

  // An advantage shrinks as the forty-move draw nears, which urges the better side on. It starts
  // late, or the training would learn that slow wins are hardly wins.
  Score scaled_for_draw(const Node* node, Score estimate) const {
    constexpr int kGracePlies = 32;
    // A draw stays at zero, so contempt moves every other score.
    estimate = estimate + (node->ply % 2 == 0 ? contempt_ : -contempt_);
    return Score{estimate.value() *
                 (kQuietPliesToDraw - std::max(0, node->quiet_plies - kGracePlies)) /
                 kQuietPliesToDraw};
  }

  static bool is_table_cutoff(const Transposition& entry, const Node* node, Window window,
                              int depth) {
    const Score score = Score{entry.score}.delayed(node->ply);
    if (entry.bound == Bound::None) return false;
    if (score >= window.beta)
      return entry.bound != Bound::Upper && (entry.depth >= depth || score.is_win());
    return entry.bound != Bound::Lower && (entry.depth >= depth || score.is_loss());
  }

  // A position far above the window will very likely stay there. Near the horizon the evaluation
  // says so (reverse futility pruning), and further from it a shallow search does (ProbCut).
  std::optional<Score> probable_cutoff(Node* node, Window window, int depth, Transposition entry) {
    const Score estimate = node->estimate;
    if (window.is_pv() || window.beta.is_forced() || estimate < window.beta) return std::nullopt;
    if (depth <= Prune::kStaticDepth) {
      if (estimate < window.beta + Prune::static_margin(window.beta, depth)) return std::nullopt;
      return window.beta + (estimate - window.beta) / 2;
    }
    const int margin = Prune::shallow_margin(window.beta, depth);
    const Window raised = Window::just_below(window.beta + margin);
    const int shallow = depth / 2;
    // If that search could be cut short in turn, a piece's lead would end a node of any depth
    // without one move searched, and no sacrifice would ever be seen to pay.
    const Score score = is_table_cutoff(entry, node, raised, shallow)
                            ? Score{entry.score}.delayed(node->ply)
                            : search_moves(node, raised, shallow, entry, TableMove::Plain);
    if (score < window.beta + margin) return std::nullopt;
    return score.is_forced() ? score : score - margin;
  }

  // Whether a shallow search finds every move but the table's to be clearly worse. A line of such
  // only moves is where a shallow score is most often wrong, so it is searched deeper.
  bool is_singular(Node* node, int depth, const Transposition& entry) {
    const Score score{entry.score};
    if (depth < Prune::kSingularDepth || entry.depth < depth - 3 || entry.bound == Bound::Upper ||
        score.is_forced() || node->ply > 2 * result_.depth)
      return false;
    const Window worse = Window::just_below(score - Prune::singular_margin(score));
    return search_moves(node, worse, (depth - 1) / 2, entry, TableMove::Excluded) < worse.beta;
  }

  Score search_moves(Node* node, Window window, int depth, Transposition entry, TableMove use) {
    const Position& position = node->position;
    MoveList& moves = node->moves;
    MoveOrder& order = node->order;
    moves.clear();
    order.clear();
    Rules::generate(position, moves);
    const bool has_table_move = entry.bound != Bound::None && entry.move < moves.size();
    const std::size_t table_move = has_table_move ? entry.move : moves.size();
    Score best = -Score::infinite();
    entry.bound = Bound::Upper;
    // A capture that leaves no choice costs no depth.
    const int next = !node->calm && depth > 0 && moves.size() == 1 ? depth : depth - 1;
    // Asked for now, the children's entries have come from memory by the time they are read.
    if (next > 0) {
      for (const Move& move : moves) table_.prefetch(key_of(position.after(move)) ^ salt_);
    }
    int top = 0;
    for (std::size_t n = use == TableMove::Excluded && has_table_move ? 1 : 0; n < moves.size();
         ++n) {
      // The table's move is often enough, and then the others need not be rated.
      if (n == (has_table_move ? 1 : 0)) top = order_moves(node, table_move);
      const std::size_t place = n == 0 && has_table_move ? table_move : order.nth(n);
      const Move& move = moves[place];
      const int gap = n > 0 ? std::min(top - node->ratings[place], Prune::kLargestGap) : 0;
      // A loss is declared only when every move has been searched.
      if (n > 0 && !best.is_forced() && is_pruned(node, move, window, depth, gap)) continue;
      Node* const child = enter(node, move);
      const int extension = n == 0 && use == TableMove::Extended ? 1 : 0;
      const int reduction = node->calm && n > 0
                                ? Prune::late_move_reduction(node->estimate, window, depth, n, gap)
                                : 0;
      const Score score = search_move(child, window, next + extension, n, reduction);
      if (budget_.is_spent()) return Score{};
      best = std::max(best, score);
      if (n == 0 || score > window.alpha) entry.move = static_cast<std::uint8_t>(place);
      if (score <= window.alpha) continue;
      if (window.is_pv()) update_pv(node, move, child);
      if (score >= window.beta) {
        entry.bound = Bound::Lower;
        if (depth > 0 && moves.size() > 1) update_history(node, place, n, depth);
        break;
      }
      entry.bound = Bound::Exact;
      window.alpha = score;
    }

    if (depth > 0 && use != TableMove::Excluded) {
      entry.key = node->key;
      entry.score = static_cast<std::int16_t>(best.delayed(-node->ply).value());
      entry.depth = static_cast<std::int8_t>(depth);
      table_.store(entry);
    }
    return best;
  }

  // Rates the moves by the policy and their history, and orders them. Returns the best rating.
  int order_moves(Node* node, std::size_t table_move) {
    constexpr int kHistoryShare = 110;
    constexpr int kAboveAll = 100'000;
    const MoveList& moves = node->moves;
    Ratings& ratings = node->ratings;
    if (node->calm) {
      network_.rate(node->position, moves, ratings);
    } else {
      ratings.clear();
      for (const Move& move : moves) ratings.push_back(30 * move.taken.count());
    }
    int top = -kAboveAll;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const int merit = history_.merit(node->position.turn, node->last, moves[i]);
      ratings[i] += kHistoryShare * merit / MoveHistory::kLimit;
      top = std::max(top, ratings[i]);
      node->order.add(i == table_move ? kAboveAll : ratings[i]);
    }
    if (table_move < moves.size()) node->order.nth(0);
    return top;
  }

  // Near the horizon, a move is left out if the policy rates it far too low, or if the position is
  // well below the window, where only a sacrifice may help.
  static bool is_pruned(const Node* node, const Move& move, Window window, int depth, int gap) {
    if (!node->calm || depth > Prune::kFutilityDepth || window.is_pv()) return false;
    return Prune::is_implausible(gap, depth) ||
           (Prune::is_futile(node->estimate, window.alpha, depth, gap) &&
            !Rules::must_capture(node->position.after(move)));
  }

  // The nth move refuted the opponent's, and those before it failed to.
  void update_history(Node* node, std::size_t place, std::size_t n, int depth) {
    const int amount = std::min(16 * depth * depth + 32, 1500);
    history_.reward(node->position.turn, node->last, node->moves[place], amount);
    for (std::size_t i = 0; i < n; ++i)
      history_.reward(node->position.turn, node->last, node->moves[node->order.nth(i)], -amount);
  }

  static void update_pv(Node* node, const Move& move, const Node* child) {
    node->line.clear();
    node->line.push_back(move);
    for (const Move& next : child->line) {
      if (!node->line.full()) node->line.push_back(next);
    }
  }

  Network<Eval> network_;
  const Endgames* endgames_;
  bool reads_results_ = true;
  int contempt_ = 0;
  std::uint64_t salt_ = 0;
  TranspositionTable table_;
  EstimateCache estimates_;
  MoveHistory history_;
  Budget budget_;
  MoveList candidates_;
  SearchResult result_;
  std::array<Node, kQuietPliesToDraw + kLongestLine + 1> nodes_{};
};

}  // namespace

std::unique_ptr<Search> Search::create(const Rules& rules, const Knowledge& knowledge,
                                       std::size_t megabytes) {
  return with_eval(rules, [&]<class Eval>(Eval) -> std::unique_ptr<Search> {
    return std::make_unique<AlphaBeta<Eval>>(knowledge, megabytes);
  });
}

}  // namespace lele
