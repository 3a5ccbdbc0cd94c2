#include "ai/coach/mistake.h"

#include <algorithm>

#include "ai/coach/dullness.h"
#include "ai/coach/gains.h"
#include "ai/coach/jumps.h"
#include "ai/coach/squeeze.h"

namespace lele {
namespace {

constexpr std::size_t kPliesKept = 6;
constexpr std::size_t kPliesToLoseToo = 24;

// The search, which does not know those rules, has the same result for both.
std::optional<NearDraw> draw_between(Game game, const Assessment& better, const Assessment& worse) {
  const Assessment& drawn = better.verdict == Verdict::Draw ? better : worse;
  if (!better.verdict || !worse.verdict || drawn.verdict != Verdict::Draw ||
      !better.score.is_forced() || verdict_of(better.score) != verdict_of(worse.score))
    return std::nullopt;
  game.play(drawn.line.front());
  return draw_before(game, drawn.score.plies() - 1);
}

// To stop a move is no merit if the harm comes about without that move.
bool is_beside_the_point(const Aim& merit, const Consequence& harm) {
  return (merit.kind == Aim::Kind::Stops || merit.kind == Aim::Kind::Guards) &&
         std::ranges::count(harm.line, merit.key) == 0;
}

// A good move that allows or spends such a jump too has a reason of its own, and would muddle this
// one.
bool shares_fault(const Mistake& mistake, const Move& good) {
  const auto& told = mistake.consequence;
  if (!told) return false;
  if (told->follows_better_move())
    return told->cause == Consequence::Cause::Reserve && told->key == good;
  if (told->cause == Consequence::Cause::Spoiled && told->key == mistake.played())
    return is_safe_jump(told->start, told->start.turn, good);
  const bool is_late = told->cause == Consequence::Cause::TooLate ||
                       (told->crux && told->crux->ply == 1 &&
                        told->crux->move.taken.has(told->instead.value().from));
  return (is_late || told->cause == Consequence::Cause::Opened) &&
         has_jump(told->start.after(good), told->gainer,
                  is_late ? told->line[1] : told->changed.front());
}

bool opens_in_vain(BestLine& line) {
  const std::vector<Move> played = line.moves(line.length());
  return std::ranges::none_of(jumps_opened(line.at(0), played.front(), line.at(1).turn),
                              [&](const Move& jump) { return has_same_jump(played, jump); });
}

// They do not stop in the middle of an exchange.
std::vector<Move> first_moves(const Rules& rules, BestLine& line) {
  std::size_t plies = kPliesKept;
  while (line.reaches(plies) && rules.is_capture_forced(line.at(plies))) ++plies;
  return line.moves_up_to(plies);
}

}  // namespace

bool Mistake::is_explained() const {
  return consequence && (speaks_for_itself(*consequence) || merit);
}

void Mistake::add_as_good(const Move& good) {
  if (!as_good && better.size() > 1 && !shares_fault(*this, good)) as_good = good;
}

Illustration Mistake::line() const {
  // The search does not know the draw rules, so its lines may show no draw, or run into one.
  if (near_draw && !consequence) return {{better.front()}};
  // A merit is shown in place of the harm, if it has captures that the words cannot spell out.
  if (merit &&
      (!consequence || (merit->line.size() > kMostMovesSpelled && merit->line.back().taken.any())))
    return illustration_of(*merit, better.front());
  if (!consequence) return both_lose_piece ? Illustration{better} : Illustration{worse, false};
  // The words spell out a capture that comes at once, but not how the piece is won back.
  if (!consequence->follows_better_move() && consequence->line.size() <= kMostMovesSpelled) {
    if (consequence->is_lent_instead) return {better};
    if (consequence->may_be_regained && consequence->regain && reply() == consequence->line[1])
      return {worse, false};
  }
  return illustration_of(*consequence);
}

std::optional<Mistake> mistake_between(Assessor& assessor, const Game& game,
                                       const Assessment& better, const Assessment& worse,
                                       double pains) {
  const Rules& rules = game.rules();
  const bool by_book =
      assessor.master().by_book(game.position(), worse.line.front()) == Verdict::Loss;
  BestLine better_line(assessor, game, better, pains);
  BestLine worse_line(assessor, game, worse, pains);
  // Playing on may show that the search was wrong, and that the better move loses too.
  if (!better.verdict && rules.traits().has_draws &&
      better_line.loser_by(kPliesToLoseToo) == game.turn())
    return std::nullopt;
  Mistake mistake{.ply = game.ply(),
                  .thrown = worse.verdict ? better.verdict : std::nullopt,
                  .loss = better.share() - worse.share(),
                  .loses_by_book = by_book,
                  .near_draw = draw_between(game, better, worse),
                  .both_lose_piece = rules.traits().material_counts && lets_piece_go(better_line) &&
                                     lets_piece_go(worse_line),
                  .consequence = consequence_of(rules, better_line, worse_line, Dwell::OnLoss)};
  if (by_book && !mistake.consequence && worse_line.loser_by(worse_line.length()) == game.turn())
    mistake.consequence =
        event_in(worse_line, worse_line.length(), Consequence::Event::NoMove, other(game.turn()));
  const bool is_told = mistake.consequence && mistake.consequence->follows_better_move();
  if (!by_book && !is_told && !(mistake.consequence && speaks_for_itself(*mistake.consequence)))
    mistake.merit = merit_of(rules, better_line, worse_line);
  if (mistake.merit && mistake.consequence &&
      is_beside_the_point(*mistake.merit, *mistake.consequence))
    mistake.merit.reset();
  if (!is_told && mistake.consequence && mistake.consequence->cause == Consequence::Cause::Opened)
    mistake.opens_in_vain = opens_in_vain(better_line);
  // The stop that the words speak of must be among the moves that they recommend.
  if (mistake.consequence && mistake.consequence->cause == Consequence::Cause::WentOn &&
      mistake.consequence->key != better.line.front())
    mistake.as_good = mistake.consequence->key;
  mistake.worse = first_moves(rules, worse_line);
  mistake.better = is_told ? mistake.consequence->line : first_moves(rules, better_line);
  return mistake;
}

}  // namespace lele
