#include "ai/master.h"

#include <algorithm>

#include "ai/drawn_ending.h"
#include "ai/games.h"
#include "ai/openings/opening_book.h"
#include "ai/solver/book.h"

namespace lele {
namespace {

constexpr std::uint64_t kNodesInDraw = 20'000;

}  // namespace

Master::Master(const Rules& rules, const Knowledge& knowledge, std::size_t megabytes)
    : search_(Search::create(rules, knowledge, megabytes)),
      solver_(Solver::create(rules, knowledge, {.megabytes = (megabytes + 1) / 2})),
      endgames_(knowledge.endgames),
      book_(knowledge.book),
      openings_(knowledge.openings),
      draws_(rules.traits().has_draws) {}

SearchResult Master::think(const Game& game, const Limits& limits, const Listener& listener) {
  const Budget budget(limits);
  if (with_eval(game.rules(), []<class Eval>(Eval) { return Eval::kHasTables; })) {
    if (const MoveList moves = hardest_draws(*endgames_, game); !moves.empty()) {
      // No search can change the result, so a short one will do.
      Limits brief = budget.share();
      brief.nodes = std::min(brief.nodes, kNodesInDraw);
      return search_->best_of(game, moves, brief, listener);
    }
  }
  const MoveList moves = game.legal_moves();
  // Where the book ends, the rest of its proof is small.
  const bool has_won = book_ != nullptr && book_->has_won(game);
  // Where there are draw rules, only the search knows them, and it reads the tables itself.
  if (draws_ || !limits.time ||
      !(has_won || solver_->is_likely_within(game.position(), *limits.time))) {
    return best_of(game, moves, limits, listener);
  }

  SearchResult result = best_of(game, moves, budget.share(has_won ? 5 : 20), listener);
  if (result.score.is_win()) return result;
  const auto proof = solver_->solve(game.position(), budget.share(has_won ? 100 : 70));
  if (!proof && has_won) return result;
  if (!proof) {
    const SearchResult longer = best_of(game, moves, budget.share(), listener);
    return longer.depth >= result.depth ? longer : result;
  }

  const bool winning = proof->verdict == Verdict::Win;
  const auto move = winning ? proof->move : hardest_to_refute(game, result.line.front(), budget);
  if (move && *move != result.line.front()) result.line = {*move};
  if (!result.is_proven() || result.line.size() == 1) {
    result.score = winning ? Score::win_sometime() : -Score::win_sometime();
  }
  return result;
}

std::optional<Verdict> Master::by_book(const Position& position, const Move& move) const {
  const auto reply = openings_ != nullptr ? openings_->score(position.after(move)) : std::nullopt;
  if (reply && reply->is_forced()) return -verdict_of(*reply);
  return book_ != nullptr ? book_->verdict(position, move) : std::nullopt;
}

// What the books have proven comes first, and the search chooses among the moves that are left.
SearchResult Master::best_of(const Game& game, const MoveList& moves, const Limits& limits,
                             const Listener& listener) {
  MoveList hopeful;
  for (const Move& move : moves) {
    const std::optional<Verdict> verdict = by_book(game.position(), move);
    if (!verdict) hopeful.push_back(move);
    if (verdict != Verdict::Win) continue;
    SearchResult win{.line = {move}, .score = Score::win_sometime(), .depth = 1};
    if (listener) listener(win);
    return win;
  }
  if (!hopeful.empty()) return search_->best_of(game, hopeful, limits, listener);

  const auto as_lost = [](SearchResult result) {
    if (!result.is_proven()) result.score = -Score::win_sometime();
    return result;
  };
  return as_lost(search_->best_of(game, moves, limits, [&](const SearchResult& so_far) {
    if (listener) listener(as_lost(so_far));
  }));
}

std::optional<Move> Master::hardest_to_refute(const Game& game, const Move& favourite,
                                              const Budget& budget) {
  MoveList moves = game.legal_moves();
  std::iter_swap(moves.begin(), std::ranges::find(moves, favourite));
  std::optional<Move> hardest;
  double least = 2;
  for (const Move& move : moves) {
    const Position next = game.position().after(move);
    const MoveList replies = game.rules().moves(next);
    double share = 0;
    for (const Move& reply : replies) {
      const auto proof = solver_->solve(next.after(reply), budget.share());
      if (!proof || budget.is_called_off()) return hardest;
      if (proof->verdict == Verdict::Loss) share += 1.0 / static_cast<double>(replies.size());
      if (share >= least) break;
    }
    if (share < least - 1e-9) {
      least = share;
      hardest = move;
    }
  }
  return hardest;
}

std::vector<SearchResult> Master::best_lines(const Game& game, std::size_t count,
                                             const Limits& limits) {
  std::vector<SearchResult> lines;
  for (MoveList moves = game.legal_moves(); !moves.empty() && lines.size() < count;) {
    lines.push_back(best_of(game, moves, limits, {}));
    MoveList rest;
    for (const Move& move : moves) {
      if (!move.same_result(lines.back().line.front())) rest.push_back(move);
    }
    moves = rest;
  }
  std::ranges::stable_sort(lines, std::greater{}, &SearchResult::score);
  return lines;
}

}  // namespace lele
