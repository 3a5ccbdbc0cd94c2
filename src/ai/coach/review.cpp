// A quick look at every position finds the suspects. Each is then searched again, much deeper, and
// is marked only if the better move holds up and the difference can be shown on the board.
#include "ai/coach/review.h"

#include <algorithm>
#include <array>

#include "ai/coach/draw_rules.h"
#include "ai/coach/jumps.h"
#include "engine/checkers/openings.h"

namespace lele {
namespace {

constexpr double kEffortForScan = 60;  // For the whole game.
constexpr double kMostEffortToScan = 2;
constexpr double kEffortForReview = 160;  // No suspect is taken up once this is spent.
constexpr double kEffortToSift = 1.5;
constexpr double kEffortToConfirm = 6;
constexpr double kEffortIfClose = 16;
constexpr double kEffortForAttempt = 6;
constexpr std::array kPainsForLaterLines{1.5, 3.0};
constexpr int kPercentForScan = 25;

// In shares of the point.
constexpr double kAsGoodLoss = 0.02;
constexpr double kLeastLoss = 0.15;
constexpr double kLeastLossToTurn = 0.06;  // A good player's game is lost by less.
constexpr double kPlainLoss = 0.3;
constexpr double kBehind = 0.47;
constexpr double kLosing = 0.38;
constexpr double kStillWinning = 0.8;
constexpr double kSlackInSifting = 0.05;
constexpr double kErrorOfScan = 0.1;

constexpr int kMovesInSight = 8;

// Below this a move loses too. Where there are draws, an inferior position can still be held.
double least_share_to_hold(const Rules& rules) { return rules.traits().has_draws ? 0.25 : 0.3; }

std::size_t plies_not_chosen(const Game& game, std::size_t chosen_plies) {
  return std::max(chosen_plies, opening_of(game).ballot > 0 ? kBallotPlies : 0);
}

class Reviewer {
 public:
  Reviewer(const Game& game, std::size_t chosen_plies, const CoachMeans& means,
           const std::function<void(const Review&)>& progress)
      : assessor_(game.rules(), means),
        progress_(progress),
        whole_(game),
        game_(game),
        first_ply_(plies_not_chosen(game, chosen_plies)),
        scan_(game.ply() + 1) {
    if (const OpeningBook* const book = means.knowledge.openings)
      review_.book_exit = book_exit(*book, game, first_ply_);
  }

  Review review() {
    scan();
    for (const Suspect& suspect : suspects()) {
      if (!suspect.is_proven && assessor_.effort_spent() > kEffortForReview) continue;
      if (suspect.is_faint && review_.turning_point) continue;
      go_to(suspect.ply);
      if (auto mistake = mistake_here()) take(std::move(*mistake));
      report(std::max(
          kPercentForScan,
          static_cast<int>(std::min(0.99, assessor_.effort_spent() / kEffortForReview) * 100)));
    }
    if (unexplained_ && !has_marked(mover(unexplained_->ply))) {
      go_to(unexplained_->ply);
      add(std::move(*unexplained_));
    }
    review_.percent_done = 100;
    return std::move(review_);
  }

 private:
  struct Suspect {
    std::size_t ply;
    bool is_proven;
    double weight;
    bool is_faint;  // Worth a look only for want of a turning point.
  };

  struct Comparison {
    Assessment better;
    Assessment worse;
  };

  Side mover(std::size_t ply) const { return whole_.positions()[ply].turn; }
  double share(Side side, std::size_t ply) const {
    ply = std::min(ply, whole_.ply());
    return side == mover(ply) ? scan_[ply].share() : 1 - scan_[ply].share();
  }
  // Players resign before the worst has come.
  bool is_loser(Side side) const {
    const auto outcome = whole_.outcome();
    return share(side, whole_.ply()) < (outcome && outcome->winner == other(side) ? 0.5 : kLosing);
  }
  const Move& played() const { return whole_.played()[game_.ply()]; }

  void go_to(std::size_t ply) {
    while (game_.ply() > ply) game_.undo();
    while (game_.ply() < ply) game_.play(played());
  }

  void report(int percent) {
    review_.percent_done = percent;
    if (progress_) progress_(review_);
  }

  // Backwards, so that what is learned of the later positions is at hand for the earlier ones.
  void scan() {
    if (game_.is_declared()) game_.undo();
    const double effort =
        std::min(kMostEffortToScan, kEffortForScan / static_cast<double>(scan_.size()));
    do {
      scan_[game_.ply()] = assessor_.assess(game_, effort);
      report(static_cast<int>(kPercentForScan * (whole_.ply() - game_.ply()) / scan_.size()));
    } while (game_.undo());
    for (std::size_t ply = 0; ply <= whole_.ply(); ++ply)
      review_.chances.push_back(share(Side::First, ply));
  }

  bool has_marked(Side side) const {
    return std::ranges::any_of(review_.mistakes,
                               [&](const Mistake& each) { return mover(each.ply) == side; });
  }

  bool is_lost_by_book(const Move& move) const {
    return assessor_.master().by_book(game_.position(), move) == Verdict::Loss;
  }

  MoveList alternatives() const {
    MoveList moves;
    for (const Move& move : moves_other_than(game_, {played()})) {
      if (!is_lost_by_book(move)) moves.push_back(move);
    }
    return moves;
  }

  // The likeliest turning point comes first, and then the largest losses.
  std::vector<Suspect> suspects() {
    std::vector<Suspect> all;
    for (std::size_t ply = first_ply_; ply < whole_.ply(); ++ply) {
      go_to(ply);
      const Assessment& before = scan_[ply];
      const Assessment& after = scan_[ply + 1];
      if (game_.outcome() || alternatives().empty() || before.verdict == Verdict::Loss ||
          after.verdict == Verdict::Loss || before.may_be_drawn)
        continue;
      const Side side = mover(ply);
      const bool is_proven = before.verdict && after.verdict;
      // What a move did may be seen only after the reply, or the next move too.
      const double at_once = share(side, ply) - share(side, ply + 1);
      const double soon = share(side, ply) - share(side, ply + 3);
      double weight = is_proven ? at_once : std::max(at_once, (at_once + soon) / 3);
      if (is_lost_by_book(played())) weight = 1;
      const bool is_last_chance = is_loser(side) && never_recovers(side, ply);
      if (weight < (is_last_chance && !is_proven ? 0 : kLeastLoss * 2 / 3) ||
          share(side, ply) < least_share_to_hold(game_.rules()) - kErrorOfScan)
        continue;
      const double urgency = !is_last_chance ? 0 : weight > kLeastLoss ? 1 : kLeastLoss;
      all.push_back({ply, is_proven, weight + urgency, weight < kLeastLoss / 2});
    }
    std::ranges::stable_sort(all, std::greater{}, &Suspect::weight);
    return all;
  }

  bool never_recovers(Side side, std::size_t ply) const {
    for (std::size_t later = ply + 3; later <= whole_.ply(); ++later) {
      if (share(side, later) > 0.5) return false;
    }
    return true;
  }

  // Whether this move may be where the game was lost, and no other is known to be.
  bool may_turn_game() const {
    return !review_.turning_point && is_loser(game_.turn()) &&
           never_recovers(game_.turn(), game_.ply());
  }

  // No move is blamed whose alternative loses too, or that may be as good under the draw rules.
  bool is_mistake(const Assessment& better, const Assessment& worse, bool is_sifting) const {
    if (better.may_be_drawn || (worse.may_be_drawn && better.verdict != Verdict::Win)) return false;
    if (better.verdict && worse.verdict) return *better.verdict > *worse.verdict;
    const double slack = is_sifting ? kSlackInSifting : 0;
    const bool may_turn = may_turn_game() && worse.share() < kBehind + slack;
    const double least = may_turn ? kLeastLossToTurn : kLeastLoss;
    return better.share() >= least_share_to_hold(game_.rules()) - slack &&
           worse.share() <= kStillWinning + slack &&
           better.share() - worse.share() >= least * (is_sifting ? 0.5 : 1);
  }

  // Where a proof has the better move, the search need not find it, nor does it know the draw
  // rules.
  MoveList candidates() const {
    const Assessment& before = scan_[game_.ply()];
    const bool is_searchable =
        before.score.is_forced() && outruns_draw_rules(game_, before.score.plies());
    const bool knows_better =
        before.verdict && !is_searchable && !before.line.front().same_result(played());
    return knows_better ? MoveList{before.line.front()} : alternatives();
  }

  // Searches both moves with more and more effort. Nothing unless the one played stays worse.
  std::optional<Comparison> confirmed() {
    Comparison both;
    auto& [better, worse] = both;
    for (const double effort : {kEffortToSift, kEffortToConfirm, kEffortIfClose}) {
      better = assessor_.assess(
          game_, effort == kEffortIfClose ? MoveList{better.line.front()} : candidates(), effort);
      worse = assessor_.assess(game_, {played()}, effort);
      if (is_lost_by_book(played())) worse.verdict = Verdict::Loss;
      if (!is_mistake(better, worse, effort == kEffortToSift)) return std::nullopt;
      const bool is_plain = !has_effort_to_spare() &&
                            better.share() - worse.share() >= kPlainLoss &&
                            better.share() >= least_share_to_hold(game_.rules()) + kErrorOfScan;
      if ((better.verdict && worse.verdict) || (effort >= kEffortToConfirm && is_plain)) break;
    }
    return both;
  }

  std::optional<Mistake> mistake_here() {
    std::optional<Comparison> both = confirmed();
    if (!both) return std::nullopt;
    auto& [better, worse] = *both;
    std::optional<Assessment> as_good =
        is_lost_by_book(played()) ? std::nullopt : as_good_as(better);
    auto mistake = as_good ? clearer_of(better, *as_good, worse)
                           : mistake_between(assessor_, game_, better, worse);
    // A quick line may wander, or let the gain slip. A mark that will be shown is worth more tries.
    for (const double pains : kPainsForLaterLines) {
      if (!mistake || mistake->is_explained() || assessor_.effort_spent() > kEffortForReview ||
          !(mistake->thrown || (may_turn_game() && !unexplained_)))
        break;
      auto again = mistake_between(assessor_, game_, better, worse, pains);
      if (!again || !mistake->consequence || again->is_explained()) mistake = std::move(again);
    }
    if (mistake && as_good) mistake->add_as_good(as_good->line.front());
    return mistake;
  }

  // Of two better moves, puts first the one that shows best what was wrong: one that has a cause to
  // show, or else the one that differs least from the move played.
  std::optional<Mistake> clearer_of(Assessment& first, Assessment& second,
                                    const Assessment& worse) {
    if (is_start_of(second.line.front(), played())) std::swap(first, second);
    auto mistake = mistake_between(assessor_, game_, first, worse);
    if (!mistake || mistake->is_explained()) return mistake;
    auto other = mistake_between(assessor_, game_, second, worse);
    if (!other || !other->is_explained()) return mistake;
    std::swap(first, second);
    return other;
  }

  std::optional<Assessment> as_good_as(const Assessment& better) {
    const MoveList rest = moves_other_than(game_, {played(), better.line.front()});
    if (rest.empty()) return std::nullopt;
    const Assessment next = assessor_.assess(game_, rest, kEffortToSift);
    return next.verdict == better.verdict && std::abs(better.share() - next.share()) < kAsGoodLoss
               ? std::optional(next)
               : std::nullopt;
  }

  bool has_effort_to_spare() const { return assessor_.effort_spent() < kEffortForReview / 2; }

  // A bare count or a reason that lies far off teaches little, so such a move is marked only if it
  // is proven or may have turned the game. One with no reason at all must also be the loser's only
  // mark. With no draw to throw away, only a proof or a reason shows that a game has turned.
  void take(Mistake mistake) {
    const bool is_near = mistake.consequence && !mistake.consequence->is_bare_count() &&
                         mistake.consequence->moves_to_see() <=
                             (mistake.is_explained() ? kMovesInSight : kMovesInSight / 2);
    const bool turns = may_turn_game() && (game_.rules().traits().has_draws ||
                                           mistake.is_explained() || mistake.merit);
    if (is_near || mistake.thrown || mistake.loses_by_book || (mistake.consequence && turns))
      return add(std::move(mistake));
    if (turns && !unexplained_) unexplained_ = std::move(mistake);
  }

  void add(Mistake mistake) {
    if (is_loser(game_.turn()) && never_recovers(game_.turn(), game_.ply()))
      review_.turning_point = std::max(review_.turning_point.value_or(0), mistake.ply);
    review_.mistakes.push_back(std::move(mistake));
    std::ranges::sort(review_.mistakes, {}, &Mistake::ply);
  }

  Assessor assessor_;
  const std::function<void(const Review&)>& progress_;
  const Game& whole_;
  Game game_;  // At the ply that is being judged.
  std::size_t first_ply_;
  std::vector<Assessment> scan_;
  Review review_;
  std::optional<Mistake> unexplained_;
};

}  // namespace

Game game_to_review(const Record& record) {
  Game game = record.game();
  for (const Side side : kSides) {
    const Outcome resigned{side, Ending::Resignation};
    if (!game.outcome() && record.tag("Result") == result_text(resigned)) game.declare(resigned);
  }
  return game;
}

Review review_game(const Game& game, std::size_t chosen_plies, const CoachMeans& means,
                   const std::function<void(const Review&)>& progress) {
  return Reviewer(game, chosen_plies, means, progress).review();
}

Attempt attempt(const Game& game, const Move& move, const Move& better, const CoachMeans& means) {
  Assessor assessor(game.rules(), means);
  const Assessment tried = assessor.assess(game, {move}, kEffortForAttempt);
  BestLine tried_line(assessor, game, tried);
  Attempt result{.is_good = true};
  if (tried_line.reaches(2)) result.reply = tried_line.move(1);
  if (move.same_result(better)) return result;
  const Assessment best = assessor.assess(game, {better}, kEffortForAttempt);
  result.is_good = best.share() - tried.share() < kLeastLossToTurn &&
                   assessor.master().by_book(game.position(), move) != Verdict::Loss;
  BestLine best_line(assessor, game, best);
  if (!result.is_good)
    result.consequence = consequence_of(game.rules(), best_line, tried_line, Dwell::OnLoss);
  return result;
}

}  // namespace lele
