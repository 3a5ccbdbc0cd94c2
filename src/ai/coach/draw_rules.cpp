// The quickest way to win never repeats a position. So of the game's past only two things matter:
// the plies that the forty-move rule still allows, and the positions that have stood twice.
#include "ai/coach/draw_rules.h"

#include <algorithm>
#include <unordered_map>

#include "ai/search/transposition_table.h"

namespace lele {
namespace {

std::vector<Position> seen_twice(const Game& game) {
  const auto recent = game.positions().last(game.quiet_plies() + 1);
  std::vector<Position> twice;
  for (const Position& position : recent) {
    if (std::ranges::count(recent, position) > 1) twice.push_back(position);
  }
  return twice;
}

// A depth-first search among the positions that `winner` would win if there were no draw rules.
class DrawRuleSearch {
 public:
  DrawRuleSearch(Master& master, const Game& game, Side winner, const Limits& limits)
      : master_(master), game_(game), winner_(winner), budget_(limits), twice_(seen_twice(game)) {}

  // For the winner, a move that still wins. For the loser, one that is not shown to lose.
  std::optional<Move> saving_move() {
    int clear = kNever;
    for (const Position& position : twice_)
      clear = std::min(clear, master_.endgames().verdict(position) ? recall(position).plies : 0);
    return saving_move(game_.position(), {kQuietPliesToDraw - game_.quiet_plies(), clear}, 0);
  }

  // Whether every win that was not found is known not to exist.
  bool is_exact() const { return exact_ && !budget_.is_spent(); }

 private:
  static constexpr int kNever = 1000;
  static constexpr int kLongestPath = 2 * kQuietPliesToDraw;
  static constexpr std::uint64_t kNodesToReprove = 2000;
  static constexpr std::size_t kMostRemembered = 200'000;

  struct Leeway {
    int quiet_plies;  // That may yet be played.
    int clear_plies;  // A win this short meets no position that has stood twice.
  };

  struct Memo {
    int plies;  // To the win, or to a conversion that keeps it, with no draw rules. Or kNever.
    int too_few_quiet_plies = 0;
    int enough_quiet_plies = kNever;
  };

  bool wins(const Position& position, Leeway leeway, int ply) {
    Memo& memo = recall(position);
    if (memo.plies == kNever || std::ranges::count(twice_, position) > 0) return false;
    if (memo.plies <= std::min(leeway.quiet_plies, leeway.clear_plies)) return true;
    if (leeway.quiet_plies >= memo.enough_quiet_plies) return true;
    if (leeway.quiet_plies <= memo.too_few_quiet_plies) return false;
    if (budget_.is_spent() || ply >= kLongestPath || memos_.size() >= kMostRemembered) {
      exact_ = false;
      return false;
    }
    const bool won = saving_move(position, leeway, ply).has_value() == (position.turn == winner_);
    (won ? memo.enough_quiet_plies : memo.too_few_quiet_plies) = leeway.quiet_plies;
    return won;
  }

  std::optional<Move> saving_move(const Position& position, Leeway leeway, int ply) {
    for (const auto& [rank, move] : best_first(position)) {
      const Leeway next = position.is_reversible(move)
                              ? Leeway{leeway.quiet_plies - 1, leeway.clear_plies}
                              : Leeway{kQuietPliesToDraw, kNever};
      if (wins(position.after(move), next, ply + 1) == (position.turn == winner_)) return move;
    }
    return std::nullopt;
  }

  // Not inlined, so that its list of moves is not on the stack at every ply.
  [[gnu::noinline]] std::vector<std::pair<int, Move>> best_first(const Position& position) {
    std::vector<std::pair<int, Move>> moves;
    for (const Move& move : game_.rules().moves(position)) {
      const int plies = recall(position.after(move)).plies;
      moves.emplace_back(position.turn == winner_ ? plies : -plies, move);
    }
    std::ranges::stable_sort(moves, {}, &std::pair<int, Move>::first);
    return moves;
  }

  Memo& recall(const Position& position) {
    budget_.spend();
    if (const auto found = memos_.find(position); found != memos_.end()) return found->second;
    const auto conversion = master_.endgames().conversion(position);
    const Score movers = conversion ? *conversion : score_of(position);
    if (!(position.turn == winner_ ? movers : -movers).is_win()) return memos_[position] = {kNever};
    // No conversion comes sooner than the WDL tables say.
    return memos_[position] = {movers.plies(), conversion ? std::max(movers.plies() - 1, 0) : 0};
  }

  [[gnu::noinline]] Score score_of(const Position& position) {
    if (const auto score = master_.endgames().probe(position)) return *score;
    const Game afresh(game_.rules(), position);
    if (afresh.outcome()) return Score::loss_in(0);
    const SearchResult result =
        master_.search().best(afresh, {.nodes = kNodesToReprove, .any_proof_will_do = true});
    budget_.spend(result.nodes);
    if (!result.is_proven()) exact_ = false;
    return result.score;
  }

  Master& master_;
  const Game& game_;
  Side winner_;
  Budget budget_;
  std::vector<Position> twice_;
  std::unordered_map<Position, Memo, PositionHash> memos_;
  bool exact_ = true;
};

}  // namespace

bool outruns_draw_rules(const Game& game, int plies) {
  return !game.rules().traits().has_draws ||
         (game.quiet_plies() + plies <= kQuietPliesToDraw && seen_twice(game).empty());
}

NearDraw draw_before(const Game& game, int plies) {
  const int plies_left = kQuietPliesToDraw - game.quiet_plies();
  NearDraw draw{.by_repetition = !seen_twice(game).empty()};
  if (!draw.by_repetition || plies > plies_left) draw.moves_left = (plies_left + 1) / 2;
  return draw;
}

std::optional<Proof> under_draw_rules(Master& master, const Game& game, const Proof& proof,
                                      const Limits& limits) {
  if (proof.verdict == Verdict::Draw || outruns_draw_rules(game, proof.plies)) return proof;
  const bool winning = proof.verdict == Verdict::Win;
  DrawRuleSearch search(master, game, winning ? game.turn() : other(game.turn()), limits);
  const std::optional<Move> move = search.saving_move();
  if (move.has_value() == winning) return Proof{proof.verdict, winning ? move : proof.move};
  if (!search.is_exact()) return std::nullopt;
  return Proof{Verdict::Draw, winning ? proof.move : move};
}

}  // namespace lele
