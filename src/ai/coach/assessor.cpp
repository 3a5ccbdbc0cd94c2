#include "ai/coach/assessor.h"

#include <algorithm>

#include "ai/built_in.h"
#include "ai/coach/draw_rules.h"
#include "ai/games.h"
#include "ai/openings/opening_book.h"

namespace lele {
namespace {

constexpr Milliseconds kQuickProof{150};
// Few positions get a try at a proof, so each can have more than a search.
constexpr double kProofEffort = 3;

// Each takes about as long as the other.
constexpr double unit_of(KonaneEval /*game*/) { return 40'000; }
constexpr double unit_of(CheckersEval /*game*/) { return 75'000; }

}  // namespace

bool accounts_for(double gap, const Assessment& with, const Assessment& without) {
  constexpr double kLeastPart = 0.4;
  constexpr double kLeastGap = 0.02;
  constexpr int kLeastScore = 15;
  if (gap >= kLeastGap) return with.share() - without.share() >= kLeastPart * gap;
  // In a game that is decided either way, it can only hasten the end.
  return with.score - without.score >= (with.score.is_forced() ? 1 : kLeastScore);
}

CoachMeans coach_means(const Rules& rules, const std::atomic<bool>* stop) {
  return {.knowledge = master_knowledge(rules), .stop = stop};
}

Assessor::Assessor(const Rules& rules, const CoachMeans& means)
    : stop_(means.stop),
      unit_(means.pains * with_eval(rules, [](auto eval) { return unit_of(eval); })),
      openings_(means.knowledge.openings),
      master_(rules, means.knowledge, means.pains < 1 ? 1 : kCoachMegabytes) {}

Limits Assessor::limits_for(double effort) const {
  return {.nodes = 1 + static_cast<std::uint64_t>(effort * unit_), .stop = stop_};
}

void Assessor::spend(std::uint64_t nodes) {
  if (stop_ != nullptr && *stop_) throw Stopped();
  spent_ += nodes;
}

std::optional<Move> Assessor::book_choice(const Position& position, const MoveList& moves) const {
  if (openings_ == nullptr) return std::nullopt;
  for (const BookMove& known : openings_->moves(position)) {
    if (std::ranges::count(moves, known.move) > 0) return known.move;
  }
  return std::nullopt;
}

bool Assessor::is_sound_by_book(const Position& position, const Move& move, int margin) const {
  const std::vector<BookMove> known =
      openings_ != nullptr ? openings_->moves(position) : std::vector<BookMove>();
  const auto found = std::ranges::find(known, move, &BookMove::move);
  return found != known.end() && known.front().score - found->score < margin;
}

// The opening book has looked much further, so it chooses the move. The score is still the
// search's, since it will be compared with others from the search.
SearchResult Assessor::search(const Game& game, const MoveList& moves, const Limits& limits) {
  const std::optional<Move> chosen = book_choice(game.position(), moves);
  SearchResult result =
      master_.search().best_of(game, chosen ? MoveList{*chosen} : moves, limits, {});
  spend(result.nodes);
  return result;
}

std::optional<Proof> Assessor::solve(const Position& position, double effort) {
  const auto proof = master_.solver().solve(position, limits_for(kProofEffort * effort));
  spend(2 * master_.solver().nodes());  // Each takes about twice as long as one of a search.
  return proof;
}

Assessment Assessor::assess(const Game& game, double effort) {
  if (game.outcome()) return settled(game, {}, effort);
  const MoveList moves = game.legal_moves();
  Limits limits = limits_for(moves.size() == 1 ? effort / 4 : effort);
  limits.any_proof_will_do = true;
  const SearchResult result = search(game, moves, limits);
  return settled(game, {.score = result.score, .line = result.line}, effort);
}

Assessment Assessor::assess(const Game& game, const MoveList& moves, double effort) {
  const SearchResult result = search(game, moves, limits_for(effort));
  Game next = game;
  next.play(result.line.front());
  Assessment reply{.score = (-result.score).delayed(-1),
                   .line = {result.line.begin() + 1, result.line.end()}};
  reply = settled(next, std::move(reply), effort);
  reply.line.insert(reply.line.begin(), result.line.front());
  return {reply.verdict ? std::optional(-*reply.verdict) : std::nullopt, result.score, reply.line,
          reply.may_be_drawn};
}

// Adds the verdict, if the search has one or a proof is likely.
Assessment Assessor::settled(const Game& game, Assessment assessment, double effort) {
  if (const auto outcome = game.outcome())
    return {.verdict = outcome->winner ? Verdict::Loss : Verdict::Draw};
  if (const Score score = assessment.score; score.is_forced()) {
    adopt({verdict_of(score), std::nullopt, score.plies()}, game, effort, assessment);
  } else if (master_.solver().is_likely_within(game.position(), kQuickProof)) {
    prove(game, effort, assessment);
  }
  return assessment;
}

void Assessor::prove(const Game& game, double effort, Assessment& assessment) {
  if (const auto proof = solve(game.position(), effort)) adopt(*proof, game, effort, assessment);
}

void Assessor::adopt(const Proof& without_draws, const Game& game, double effort,
                     Assessment& assessment) {
  const auto proof =
      under_draw_rules(master_, game, without_draws, limits_for(kProofEffort * effort));
  assessment.may_be_drawn = !proof;
  if (!proof) return;
  assessment.verdict = proof->verdict;
  // Every move loses a lost position, and the search knows best which holds out.
  const bool keeps_line = !assessment.line.empty() && (proof->verdict == Verdict::Loss ||
                                                       proof->move == assessment.line.front());
  if (proof->move && !keeps_line) assessment.line = {*proof->move};
}

Move Assessor::best_try(const Game& game, const Move& favourite, double effort) {
  return master_.hardest_to_refute(game, favourite, Budget(limits_for(effort))).value_or(favourite);
}

Move Assessor::best_move(const Game& game, double effort) {
  const MoveList moves = game.legal_moves();
  if (moves.size() == 1) return moves.front();
  for (const Move& move : moves) {
    if (master_.by_book(game.position(), move) == Verdict::Win) return move;
  }
  const SearchResult result = search(game, moves, limits_for(effort));
  // With draw rules only the search knows them, and it reads the tables itself.
  if (result.is_proven() || game.rules().traits().has_draws ||
      !master_.solver().is_likely_within(game.position(), kQuickProof))
    return result.line.front();
  const auto proof = solve(game.position(), effort);
  return proof && proof->verdict == Verdict::Win ? proof->move.value() : result.line.front();
}

MoveList moves_other_than(const Game& game, std::initializer_list<Move> except) {
  MoveList others;
  for (const Move& move : game.legal_moves()) {
    if (std::ranges::none_of(except, [&](const Move& each) { return each.same_result(move); }))
      others.push_back(move);
  }
  return others;
}

}  // namespace lele
