#include "ai/coach/hint.h"

#include <algorithm>

#include "ai/coach/draw_rules.h"
#include "ai/games.h"

namespace lele {
namespace {

constexpr int kMostMovesToCount = 9;
// Of a Score. Between the two, a move is called neither as good nor worse.
constexpr int kAsGood = 6;
constexpr int kWorse = 15;
constexpr std::size_t kNaturalMoves = 3;

std::optional<Reason> proven_reason(Master& master, const Game& game, const SearchResult& best) {
  const Move& move = best.line.front();
  const Position next = game.position().after(move);
  if (game.rules().moves(next).empty()) return Reason{.kind = Reason::Kind::WinsIn, .ours = 1};
  const MoveList moves = game.legal_moves();
  if (std::ranges::all_of(moves, [&](const Move& each) { return each.same_result(move); }))
    return Reason{Reason::Kind::OnlyMove};

  if (best.score.is_forced() && outruns_draw_rules(game, best.score.plies())) {
    if (best.score.is_loss()) return Reason{Reason::Kind::AlreadyLost};
    const int length = (best.score.plies() + 1) / 2;
    const bool is_counted = best.score.has_length() && length <= kMostMovesToCount;
    return Reason{.kind = Reason::Kind::WinsIn, .ours = is_counted ? length : 0};
  }

  const auto in_tables = [&](const Position& position) {
    return game.rules().traits().has_draws ? master.endgames().score(position) : std::nullopt;
  };
  if (in_tables(game.position()) != Score{} || in_tables(next) != Score{}) return std::nullopt;
  Reason reason{Reason::Kind::HoldsDraw};
  for (const Move& other_move : moves) {
    const auto reply = in_tables(game.position().after(other_move));
    if (reply && reply->is_win() && outruns_draw_rules(game, reply->plies() + 1))
      reason.rival = other_move;
  }
  return reason;
}

// The moves that look best at a glance, and before them any that goes on where `best` stops.
void sort_by_appeal(const Game& game, const Move& best, std::vector<SearchResult>& rivals) {
  std::ranges::stable_sort(rivals, {}, [&](const SearchResult& rival) {
    const Move& move = rival.line.front();
    const bool goes_on =
        best.taken.any() && (best.taken - move.taken).none() && move.from == best.from;
    return std::pair{!goes_on, with_eval(game.rules(), [&]<class Eval>(Eval) {
                       return Eval::rule_of_thumb(game.position().after(move));
                     })};
  });
}

bool only_hangs_a_piece(const Reason& reason) {
  return reason.kind == Reason::Kind::AvoidsShot && reason.line.size() == 1;
}

// That some other move puts a piece where it is simply taken fits nearly any move, so it comes
// last.
Reason best_contrast(const Game& game, const SearchResult& best, std::vector<SearchResult> rivals,
                     bool has_equals) {
  sort_by_appeal(game, best.line.front(), rivals);
  const auto against_natural = [&] {
    return contrast(game, best, std::span(rivals).first(std::min(rivals.size(), kNaturalMoves)));
  };
  const Reason first = against_natural();
  Reason reason = first;
  for (; only_hangs_a_piece(reason); reason = against_natural())
    std::erase_if(rivals, [&](const SearchResult& each) { return each.line[0] == reason.rival; });
  if (reason.kind != Reason::Kind::None) return reason;
  return has_equals ? Reason{Reason::Kind::Equal} : first;
}

}  // namespace

Reason reason_for(Master& master, const Game& game, const SearchResult& best,
                  const Limits& limits) {
  const auto proven = proven_reason(master, game, best);
  // In a long win, what the move takes at once says more than the proof.
  if (proven && (proven->kind != Reason::Kind::WinsIn || proven->ours > 0)) return *proven;

  const Move& move = best.line.front();
  const MoveList moves = game.legal_moves();
  Limits each = limits;
  each.nodes = limits.nodes / moves.size();
  // With the same effort as the rest, so that the scores can be compared.
  const SearchResult ours = master.search().best_of(game, {move}, each, {});
  std::vector<SearchResult> rivals;
  std::vector<Move> equals;
  for (const Move& other_move : moves) {
    if (other_move.same_result(move)) continue;
    SearchResult rival = master.search().best_of(game, {other_move}, each, {});
    if (std::abs(ours.score - rival.score) <= kAsGood && !best.is_proven())
      equals.push_back(other_move);
    if (ours.score - rival.score >= kWorse) rivals.push_back(std::move(rival));
  }

  Reason reason = best_contrast(game, ours, std::move(rivals), !equals.empty());
  if (proven && (reason.kind != Reason::Kind::Takes || reason.ours == reason.theirs))
    return *proven;
  reason.equals = std::move(equals);
  return reason;
}

}  // namespace lele
