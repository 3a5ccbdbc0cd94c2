#include "ai/coach/ranking.h"

#include <algorithm>

#include "ai/coach/consequence.h"
#include "ai/games.h"
#include "ai/openings/opening_book.h"

namespace lele {
namespace {

constexpr double kEffortForMove = 6;
constexpr double kEffortForAllOthers = 4;
constexpr double kEffortForEqual = 3;
constexpr double kAsGood = 0.015;  // Of the point.
constexpr int kWorseScore = 25;

// Two searches need not agree on mirror images, or on two ways to one position.
bool come_to_same(const Game& game, const Move& one, const Move& another) {
  const auto image = [&](const Move& move) {
    return opening_key(game.rules(),
                       after_sole_captures(game.rules(), game.position().after(move)));
  };
  return image(one) == image(another);
}

}  // namespace

Assessment best_assessment(Assessor& assessor, const Game& game) {
  MoveList hopeful;
  for (const Move& move : game.legal_moves()) {
    const auto verdict = assessor.master().by_book(game.position(), move);
    if (verdict == Verdict::Win) return {.verdict = verdict, .line = {move}};
    if (!verdict) hopeful.push_back(move);
  }
  if (hopeful.empty()) {
    Assessment lost = assessor.assess(game, game.legal_moves(), 1);
    lost.verdict = Verdict::Loss;
    return lost;
  }
  Assessment best = assessor.assess(game, hopeful, kEffortForMove);
  if (best.score.is_forced() && best.verdict) return best;
  // The solver may know of a win that the search has missed.
  Assessment whole = assessor.assess(game, 1);
  if (whole.verdict && best.verdict != whole.verdict) return whole;
  if (!whole.verdict && best.verdict != Verdict::Win) best.verdict.reset();
  return best;
}

OtherMoves other_moves(Assessor& assessor, const Game& game, const Assessment& best) {
  const MoveList others = moves_other_than(game, {best.line.front()});
  const double effort = kEffortForAllOthers / static_cast<double>(others.size() + 1);
  // With the same effort as the rest, so that the scores can be compared.
  const Assessment ours = best.verdict && best.verdict != Verdict::Loss
                              ? best
                              : assessor.assess(game, {best.line.front()}, effort);
  OtherMoves sorted;
  for (const Move& move : others) {
    if (come_to_same(game, move, best.line.front())) {
      sorted.equals.push_back(move);
      continue;
    }
    Assessment rival = assessor.assess(game, {move}, effort);
    sorted.is_all_proven = sorted.is_all_proven && rival.verdict;
    if (rival.verdict == Verdict::Win) sorted.winners.push_back(move);
    if (is_worse(rival, ours) && !assessor.is_sound_by_book(game.position(), move, kWorseScore))
      sorted.rivals.push_back(std::move(rival));
    else if (best.share() >= kFarBehind && is_as_good(rival, ours))
      sorted.equals.push_back(move);
    else
      sorted.nearly_as_good.push_back(std::move(rival));
  }
  std::ranges::stable_sort(sorted.rivals, {}, [&](const Assessment& rival) {
    return with_eval(game.rules(), [&]<class Eval>(Eval) {
      return Eval::rule_of_thumb(game.position().after(rival.line.front()));
    });
  });
  return sorted;
}

void check_equals(Choice& choice) {
  if (choice.best.verdict) return;
  const double effort_before = choice.assessor.effort_spent();
  OtherMoves& others = choice.others;
  for (const Move& move : std::exchange(others.equals, {})) {
    if (!come_to_same(choice.game, move, choice.move()) &&
        !choice.assessor.is_sound_by_book(choice.game.position(), move, kWorseScore)) {
      const Assessment closer = choice.assessor.assess(choice.game, {move}, kEffortForEqual);
      // No rival is more tempting.
      if (is_worse(closer, choice.best)) {
        others.rivals.insert(others.rivals.begin(), closer);
        continue;
      }
    }
    others.equals.push_back(move);
  }
  choice.effort_before += choice.assessor.effort_spent() - effort_before;
}

// In a game that is nearly won or lost, a piece makes little difference to the share.
bool is_worse(const Assessment& rival, const Assessment& ours) {
  if (ours.verdict && ours.verdict != Verdict::Loss) return ours.share() - rival.share() >= kWorse;
  return ours.share() - rival.share() >= kWorse ||
         ours.score - rival.score >= (ours.score.is_forced() ? 1 : kWorseScore);
}

bool is_as_good(const Assessment& rival, const Assessment& ours) {
  if (rival.verdict != ours.verdict) return false;
  if (ours.score.is_forced()) return rival.score >= ours.score;
  // Far from level, shares hide large differences.
  return ours.verdict || (std::abs(ours.share() - rival.share()) <= kAsGood &&
                          std::abs(ours.score - rival.score) <= kAsGoodScore);
}

}  // namespace lele
