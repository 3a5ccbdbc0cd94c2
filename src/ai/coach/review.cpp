// A quick look at every position finds the suspects. Each is then searched again, much deeper, and
// is marked only if the better move holds up and the difference can be shown on the board.
#include "ai/coach/review.h"

#include <algorithm>
#include <array>

#include "ai/coach/draw_rules.h"
#include "ai/coach/game_scan.h"
#include "ai/coach/jumps.h"
#include "engine/checkers/openings.h"

namespace lele {
namespace {

// No suspect is taken up once so much is spent.
constexpr double kEffortForReview = 160;
constexpr double kEffortForTurningPoint = 210;

constexpr double kEffortToSift = 1.5;
constexpr double kEffortToConfirm = 6;
constexpr double kEffortIfClose = 16;
constexpr double kEffortIfBehind = 24;
constexpr double kEffortForAttempt = 6;
constexpr std::array kPainsForLaterLines{1.5, 3.0};
constexpr int kPercentForScan = 25;

// In shares of the point.
constexpr double kAsGoodLoss = 0.02;
constexpr double kLeastLoss = 0.15;
constexpr double kLeastSuspectLoss = 0.1;
constexpr double kLeastLossToTurn = 0.06;  // A good player's game is lost by less.
constexpr double kPlainLoss = 0.3;
constexpr double kBehind = 0.47;
constexpr double kLost = 0.2;
constexpr double kBeyondSaving = 0.08;
constexpr double kStillWinning = 0.8;
constexpr double kSlackInSifting = 0.05;
constexpr double kErrorOfScan = 0.1;

constexpr int kWideGap = 70;  // Of a Score.
constexpr int kMovesInSight = 8;

// Below this a move loses too. Where there are draws, an inferior position can still be held.
double least_share_to_hold(const Rules& rules) { return rules.traits().has_draws ? 0.25 : 0.3; }

std::size_t plies_not_chosen(const Game& game, std::size_t chosen_plies) {
  return std::max(chosen_plies, opening_of(game).ballot > 0 ? kBallotPlies : 0);
}

// Whether the gain that was missed comes by way of that move, a turn later.
bool only_delays(const Mistake& mistake, const Move& move) {
  const auto& missed = mistake.consequence;
  return missed && missed->follows_better_move() && missed->line.size() > 2 &&
         missed->line[2] == move;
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
        scan_(game, assessor_,
              [this](double done) { report(static_cast<int>(kPercentForScan * done)); }),
        is_examined_(game.ply()) {
    for (std::size_t ply = 0; ply <= game.ply(); ++ply)
      review_.chances.push_back(scan_.share(Side::First, ply));
    if (const OpeningBook* const book = means.knowledge.openings)
      review_.book_exit = book_exit(*book, game, first_ply_);
  }

  Review review() {
    find_turning_point();
    for (const Suspect& suspect : suspects()) {
      if ((suspect.is_proven || has_effort(kEffortForReview)) &&
          !(suspect.is_faint() && review_.turning_point))
        examine(suspect.ply);
    }
    if (unexplained_ && !has_marked(scan_.mover(unexplained_->ply))) add(std::move(*unexplained_));
    review_.percent_done = 100;
    return std::move(review_);
  }

 private:
  struct Suspect {
    std::size_t ply;
    bool is_proven;
    double loss;
    bool may_turn_game;

    // Worth a look only for want of a turning point.
    bool is_faint() const { return loss < kLeastSuspectLoss; }
    double weight() const { return loss + (may_turn_game ? kLeastLoss : 0); }
  };

  struct Comparison {
    Assessment better;
    Assessment worse;

    double gap() const { return better.share() - worse.share(); }
  };

  const Move& played() const { return whole_.played()[game_.ply()]; }
  bool has_effort(double most) const { return assessor_.effort_spent() <= most; }
  // Below this the scan is trusted that the game is lost.
  double least_share_to_examine() const {
    return least_share_to_hold(game_.rules()) - kErrorOfScan;
  }

  void go_to(std::size_t ply) {
    while (game_.ply() > ply) game_.undo();
    while (game_.ply() < ply) game_.play(played());
  }

  void report(int percent) {
    review_.percent_done = percent;
    if (progress_) progress_(review_);
  }

  bool has_marked(Side side) const {
    return std::ranges::any_of(review_.mistakes,
                               [&](const Mistake& each) { return scan_.mover(each.ply) == side; });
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

  // Whether this move may be where the game was lost, and no other is known to be.
  bool may_turn_game() const {
    return !review_.turning_point && scan_.is_on_way_to_loss(game_.ply());
  }

  std::optional<Suspect> suspect_at(std::size_t ply) {
    go_to(ply);
    const Assessment& before = scan_.at(ply);
    const Assessment& after = scan_.at(ply + 1);
    if (is_examined_[ply] || game_.outcome() || alternatives().empty() ||
        before.share() < least_share_to_examine() || before.may_be_drawn ||
        after.verdict == Verdict::Loss)
      return std::nullopt;
    const Suspect suspect{ply, before.verdict && after.verdict,
                          is_lost_by_book(played()) ? 1 : scan_.loss_at(ply), may_turn_game()};
    const bool may_be_faint = suspect.may_turn_game && !suspect.is_proven && suspect.loss >= 0;
    return !suspect.is_faint() || may_be_faint ? std::optional(suspect) : std::nullopt;
  }

  // From the end. Where every move turns out to lose, the scan is corrected, which casts suspicion
  // on the move before.
  void find_turning_point() {
    for (std::size_t ply = whole_.ply(); ply-- > first_ply_;) {
      if (review_.turning_point || !has_effort(kEffortForTurningPoint)) return;
      const auto suspect = scan_.is_on_way_to_loss(ply) ? suspect_at(ply) : std::nullopt;
      if (suspect &&
          (!suspect->is_faint() || scan_.share_at_next_choice(ply) < least_share_to_examine()))
        examine(ply);
    }
  }

  // The largest losses come first.
  std::vector<Suspect> suspects() {
    std::vector<Suspect> all;
    for (std::size_t ply = first_ply_; ply < whole_.ply(); ++ply) {
      if (const auto suspect = suspect_at(ply)) all.push_back(*suspect);
    }
    std::ranges::stable_sort(all, std::greater{}, &Suspect::weight);
    return all;
  }

  void examine(std::size_t ply) {
    go_to(ply);
    is_examined_[ply] = true;
    const Comparison both = compared();
    scan_.correct(ply, both.gap() > 0 ? both.better : both.worse);
    if (auto mistake = is_mistake(both) ? mistake_from(both.better, both.worse) : std::nullopt)
      take(std::move(*mistake));
    report(std::max(
        kPercentForScan,
        static_cast<int>(std::min(0.99, assessor_.effort_spent() / kEffortForReview) * 100)));
  }

  // No move is blamed whose alternative loses too, or that may be as good under the draw rules.
  bool is_mistake(const Comparison& both, bool is_sifting = false) const {
    const auto& [better, worse] = both;
    if (better.may_be_drawn || (worse.may_be_drawn && better.verdict != Verdict::Win)) return false;
    if (better.verdict && worse.verdict) return *better.verdict > *worse.verdict;
    const double slack = is_sifting ? kSlackInSifting : 0;
    const bool may_turn = may_turn_game() && worse.share() < kBehind + slack;
    const double least = may_turn ? kLeastLossToTurn : kLeastLoss;
    return better.share() >= least_share_to_hold(game_.rules()) - slack &&
           worse.share() <= kStillWinning + slack && both.gap() >= least * (is_sifting ? 0.5 : 1);
  }

  // Where a proof has the better move, the search need not find it, nor does it know the draw
  // rules.
  MoveList candidates() const {
    const Assessment& before = scan_.at(game_.ply());
    const bool is_searchable =
        before.score.is_forced() && outruns_draw_rules(game_, before.score.plies());
    const bool knows_better =
        before.verdict && !is_searchable && !before.line.front().same_result(played());
    return knows_better ? MoveList{before.line.front()} : alternatives();
  }

  // The one move that saves a bad position is the last that a search finds. So where the game may
  // have turned, a move that is far worse than the others is not excused by their seeming to lose.
  bool may_hide_saving_move(const Comparison& both) const {
    return may_turn_game() && both.better.share() >= kBeyondSaving &&
           both.better.score - both.worse.score >= kWideGap;
  }

  // Whether more effort would be better spent on other suspects.
  bool is_plain(const Comparison& both) const {
    return !has_effort(kEffortForReview / 2) && both.gap() >= kPlainLoss &&
           both.better.share() >= least_share_to_hold(game_.rules()) + kErrorOfScan;
  }

  // Searches both moves with more and more effort, for as long as the one played stays worse.
  Comparison compared() {
    Comparison both;
    auto& [better, worse] = both;
    for (const double effort : {kEffortToSift, kEffortToConfirm, kEffortIfClose}) {
      better = assessor_.assess(game_, candidates(), effort);
      if (effort < kEffortIfClose || worse.share() > kBeyondSaving)
        worse = assessor_.assess(game_, {played()}, effort);
      if (is_lost_by_book(played())) worse.verdict = Verdict::Loss;
      if ((better.verdict && worse.verdict) || (effort >= kEffortToConfirm && is_plain(both)) ||
          !(is_mistake(both, effort == kEffortToSift) || may_hide_saving_move(both)))
        return both;
    }
    // The best of several bad moves may only be the one whose loss lies furthest off.
    if (better.share() < kNearlyLevel && is_mistake(both)) {
      const Assessment deeper = assessor_.assess(game_, {better.line.front()}, kEffortIfBehind);
      if (deeper.share() < kLost) better = deeper;
    }
    return both;
  }

  std::optional<Mistake> mistake_from(Assessment better, const Assessment& worse) {
    std::optional<Assessment> as_good =
        is_lost_by_book(played()) ? std::nullopt : as_good_as(better);
    auto mistake = as_good ? clearer_of(better, *as_good, worse)
                           : mistake_between(assessor_, game_, better, worse);
    // A quick line may wander, or let the gain slip. A mark that will be shown is worth more tries.
    for (const double pains : kPainsForLaterLines) {
      if (!mistake || mistake->is_explained() ||
          !has_effort(may_turn_game() ? kEffortForTurningPoint : kEffortForReview) ||
          !(mistake->thrown || (may_turn_game() && !unexplained_)))
        break;
      auto again = mistake_between(assessor_, game_, better, worse, pains);
      if (!again || !mistake->consequence || again->is_explained()) mistake = std::move(again);
    }
    if (mistake && as_good) mistake->add_as_good(as_good->line.front());
    return mistake;
  }

  // Of two better moves, puts first the one that shows best what was wrong: one that has a cause to
  // show and goes straight to it, or else the one that differs least from the move played.
  std::optional<Mistake> clearer_of(Assessment& first, Assessment& second,
                                    const Assessment& worse) {
    if (is_start_of(second.line.front(), played())) std::swap(first, second);
    auto mistake = mistake_between(assessor_, game_, first, worse);
    if (!mistake || (mistake->is_explained() && !only_delays(*mistake, second.line.front())))
      return mistake;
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

  // A bare count or a reason that lies far off teaches little, so such a move is marked only if it
  // is proven or may have turned the game. One with no reason at all must also be a plain loss, or
  // the loser's only mark. With no draw to throw away, only a proof or a reason shows that a game
  // has turned.
  void take(Mistake mistake) {
    const bool is_near = mistake.consequence && !mistake.consequence->is_bare_count() &&
                         mistake.consequence->moves_to_see() <=
                             (mistake.is_explained() ? kMovesInSight : kMovesInSight / 2);
    const bool turns = may_turn_game() && (game_.rules().traits().has_draws ||
                                           mistake.is_explained() || mistake.merit);
    if (is_near || mistake.thrown || mistake.loses_by_book ||
        (turns && (mistake.consequence || mistake.loss >= kPlainLoss)))
      return add(std::move(mistake));
    if (turns && !unexplained_) unexplained_ = std::move(mistake);
  }

  void add(Mistake mistake) {
    if (scan_.is_on_way_to_loss(mistake.ply))
      review_.turning_point = std::max(review_.turning_point.value_or(0), mistake.ply);
    review_.mistakes.push_back(std::move(mistake));
    std::ranges::sort(review_.mistakes, {}, &Mistake::ply);
  }

  Assessor assessor_;
  const std::function<void(const Review&)>& progress_;
  const Game& whole_;
  Game game_;  // At the ply that is being judged.
  std::size_t first_ply_;
  Review review_;
  GameScan scan_;  // It reports as it is made.
  std::vector<bool> is_examined_;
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
