#include "ai/coach/problem.h"

#include <algorithm>

namespace lele {
namespace {

constexpr std::uint64_t kProblemNodes = 400'000;
// So many times more, for a proof that is likely to come within a few seconds.
constexpr std::uint64_t kLikelyProofEffort = 20;
// Shares of the point.
constexpr double kSeemsWon = 0.85;
constexpr double kSeemsHeld = 0.35;
constexpr double kSeemsEqual = 0.03;
constexpr std::size_t kPliesToHoldDraw = 20;

Terms terms_for(Side mover, Verdict verdict) {
  return verdict == Verdict::Loss ? Terms{other(mover), Verdict::Win} : Terms{mover, verdict};
}

bool follows_book(const Problem& problem, const Game& game) {
  return !problem.solution.empty() && game.ply() <= problem.solution.size() &&
         std::ranges::equal(game.played(), std::span(problem.solution).first(game.ply()),
                            &Move::same_result);
}

std::optional<Move> book_move(const Problem& problem, const Game& game) {
  if (!follows_book(problem, game) || game.ply() == problem.solution.size()) return std::nullopt;
  return problem.solution[game.ply()];
}

// Whether what is left is plain: a piece up to win, level again to draw, or a draw long held.
bool is_plain(const Problem& problem, const Game& game, bool is_sure) {
  const Rules& rules = game.rules();
  const Position& now = game.position();
  const auto lead = [player = problem.terms.player](const Position& position) {
    return position.pieces(player).count() - position.pieces(other(player)).count();
  };
  if (!rules.traits().material_counts || rules.is_capture_forced(now) ||
      rules.is_capture_forced(now.passed()))
    return false;
  if (problem.terms.goal == Verdict::Win)
    return is_sure && lead(now) > std::max(0, lead(problem.start));
  const bool has_taken = now.occupied().count() < problem.start.occupied().count();
  return (is_sure && has_taken && lead(now) >= 0) || game.ply() >= kPliesToHoldDraw;
}

}  // namespace

bool is_problem(const Record& record) {
  return record.start && record.start != record.rules->start() &&
         !record.rules->moves(*record.start).empty();
}

Problem problem_in(const Record& record) {
  const Position& start = record.start.value();
  Problem problem{.start = start, .terms = {start.turn, Verdict::Win}};
  const std::string_view result = record.tag("Result");
  for (const Side side : kSides) {
    if (result == result_text(Outcome{side})) problem.claimed = {side, Verdict::Win};
  }
  if (result == result_text(Outcome{})) problem.claimed = {start.turn, Verdict::Draw};
  problem.terms = problem.claimed.value_or(problem.terms);
  for (const Ply& ply : record.line.plies) problem.solution.push_back(ply.move);
  return problem;
}

std::optional<Proof> ProblemJudge::prove(const Position& position) {
  const bool is_likely = master_.solver().is_likely_within(position, Milliseconds{3000});
  return master_.solver().solve(
      position, {.nodes = kProblemNodes * (is_likely ? kLikelyProofEffort : 1), .stop = stop_});
}

bool ProblemJudge::provably_fails(const Problem& problem, const Position& after) {
  const auto proof = prove(after);
  return proof && -proof->verdict < problem.terms.goal;
}

SearchResult ProblemJudge::search(const Game& game) {
  return master_.search().best(game, {.nodes = kProblemNodes, .stop = stop_});
}

Problem ProblemJudge::checked(const Rules& rules, Problem problem) {
  const Side mover = problem.start.turn;
  if (const auto proof = prove(problem.start)) {
    problem.terms = terms_for(mover, proof->verdict);
    problem.is_proven = true;
  } else if (!problem.claimed) {
    const double share = expectation(search(Game(rules, problem.start)).score);
    const bool is_level = rules.traits().has_draws && share < kSeemsWon && share > 1 - kSeemsWon;
    problem.terms = terms_for(mover, is_level      ? Verdict::Draw
                                     : share < 0.5 ? Verdict::Loss
                                                   : Verdict::Win);
  }
  if (problem.is_book_wrong()) problem.solution.clear();
  return problem;
}

Move ProblemJudge::hint(const Problem& problem, const Game& game) {
  const auto book = book_move(problem, game);
  if (book && !provably_fails(problem, game.position().after(*book))) return *book;
  // The search knows of repetition, so its move makes progress where a proof's may not.
  const Move best = search(game).line.front();
  const auto proof = prove(game.position());
  if (!proof || !proof->move || proof->verdict < problem.terms.goal) return best;
  const auto after = prove(game.position().after(best));
  return after && -after->verdict >= proof->verdict ? best : *proof->move;
}

// `share` is what the search gives the player after the move.
bool ProblemJudge::seems_to_keep(const Problem& problem, const Game& before, const Move& move,
                                 double share) {
  if (share >= (problem.terms.goal == Verdict::Win ? kSeemsWon : kSeemsHeld)) return true;
  // Where the search sees no way, the book is trusted to know better.
  if (book_move(problem, before)) return false;
  const SearchResult best = search(before);
  return best.line.front().same_result(move) || share >= expectation(best.score) - kSeemsEqual;
}

ProblemRuling ProblemJudge::rule_on(const Problem& problem, const Game& game) {
  using Kind = ProblemRuling::Kind;
  const auto book_reply = book_move(problem, game);
  if (game.ply() == 0) return {.reply = book_reply ? *book_reply : search(game).line.front()};

  Game before = game;
  before.undo();
  const Move& move = game.played().back();
  const bool is_book = follows_book(problem, game);
  const auto proof = prove(game.position());
  const SearchResult defence = search(game);
  const double share = 1 - expectation(defence.score);
  const bool keeps = proof ? -proof->verdict >= problem.terms.goal
                           : is_book || seems_to_keep(problem, before, move, share);

  ProblemRuling ruling{
      .is_proven = proof.has_value(), .is_books_move = is_book, .reply = defence.line.front()};
  if (const auto book = book_move(problem, before);
      book && (is_book ? !keeps : keeps && provably_fails(problem, before.position().after(*book))))
    ruling.books_mistake = book;
  if (!keeps) {
    ruling.kind = Kind::Failed;
    if (proof && proof->move) ruling.reply = proof->move;
  } else if (is_book) {
    ruling.reply = book_reply;
    if (game.ply() + 1 >= problem.solution.size()) ruling.kind = Kind::Solved;
  } else {
    Game next = game;
    next.play(defence.line.front());
    const bool is_sure = proof || share >= (problem.terms.goal == Verdict::Win ? kSeemsWon : 0.45);
    if (is_plain(problem, next, is_sure)) ruling.kind = Kind::Solved;
  }
  return ruling;
}

}  // namespace lele
