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
constexpr double kBenefitOfDoubt = 0.2;  // For the book's move.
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
  if (book && try_move(problem, game, *book).keeps) return *book;
  // The search knows of repetition, so its move makes progress where a proof's may not.
  const Move best = search(game).line.front();
  const auto proof = prove(game.position());
  if (!proof || !proof->move || proof->verdict < problem.terms.goal) return best;
  const auto after = prove(game.position().after(best));
  return after && -after->verdict >= proof->verdict ? best : *proof->move;
}

ProblemJudge::Trial ProblemJudge::try_move(const Problem& problem, const Game& before,
                                           const Move& move) {
  Game game = before;
  game.play(move);
  if (game.legal_moves().empty()) return {.proof = Proof{Verdict::Loss}, .share = 1, .keeps = true};
  const auto proof = prove(game.position());
  const SearchResult defence = search(game);
  const double share = 1 - expectation(defence.score);
  return {
      proof, defence.line.front(), share,
      proof ? -proof->verdict >= problem.terms.goal : seems_to_keep(problem, before, move, share)};
}

bool ProblemJudge::seems_to_keep(const Problem& problem, const Game& before, const Move& move,
                                 double share) {
  const double enough = problem.terms.goal == Verdict::Win ? kSeemsWon : kSeemsHeld;
  if (share >= enough) return true;
  const auto proof = prove(before.position());
  const bool proven = proof && proof->verdict >= problem.terms.goal;
  if (const auto book = book_move(problem, before)) {
    // The book may know better than the search, unless another way is proven.
    if (!proven) return book->same_result(move);
    if (book->same_result(move) && share >= enough - kBenefitOfDoubt) return true;
  }
  if (proven) return proof->move && proof->move->same_result(move);
  const SearchResult best = search(before);
  return best.line.front().same_result(move) || share >= expectation(best.score) - kSeemsEqual;
}

ProblemRuling ProblemJudge::rule_on(const Problem& problem, const Game& game) {
  using Kind = ProblemRuling::Kind;
  const auto book_reply = book_move(problem, game);
  if (game.ply() == 0) return {.reply = book_reply ? *book_reply : search(game).line.front()};

  Game before = game;
  before.undo();
  const Trial trial = try_move(problem, before, game.played().back());
  ProblemRuling ruling{.is_proven = trial.proof.has_value(),
                       .is_books_move = follows_book(problem, game),
                       .reply = trial.defence};
  if (!trial.keeps) {
    ruling.kind = Kind::Failed;
    if (trial.proof) ruling.reply = trial.proof->move;
    return ruling;
  }
  if (ruling.is_books_move) {
    ruling.reply = book_reply;
    if (game.ply() + 1 >= problem.solution.size()) ruling.kind = Kind::Solved;
    return ruling;
  }

  if (const auto book = book_move(problem, before)) {
    const auto proof = prove(before.position().after(*book));
    if (proof && -proof->verdict < problem.terms.goal) ruling.books_mistake = book;
  }
  Game next = game;
  next.play(trial.defence);
  const bool is_sure =
      trial.proof ||
      trial.share >= (problem.terms.goal == Verdict::Win ? kSeemsWon : 0.5 - kSeemsEqual);
  if (is_plain(problem, next, is_sure)) ruling.kind = Kind::Solved;
  return ruling;
}

}  // namespace lele
