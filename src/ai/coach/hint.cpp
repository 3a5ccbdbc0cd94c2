#include "ai/coach/hint.h"

#include <algorithm>

#include "ai/coach/causes.h"
#include "ai/coach/dullness.h"
#include "ai/coach/ending_aims.h"
#include "ai/coach/jumps.h"
#include "ai/coach/ranking.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

constexpr double kEffortForRival = 2;
constexpr double kEffortForReply = 0.5;
constexpr double kMostEffortForHint = 36;
constexpr double kEffortForTactics = 24;
constexpr double kMostEffortForEquals = 100;
constexpr std::size_t kPliesOfRival = 6;
constexpr int kScoreOfPiece = 100;
constexpr double kOneSided = 0.25;  // Of the point, from a half.

Reason or_none(const std::optional<Consequence>& told) { return told ? Reason(*told) : Reason(); }

bool is_dull(const Reason& reason) {
  if (const auto* const aim = std::get_if<Aim>(&reason)) return is_plain(*aim);
  if (const auto* const told = std::get_if<Consequence>(&reason))
    return only_hangs(*told) || only_crowns(*told) || ignores_jump(*told) || is_weak_count(*told) ||
           is_drawn_out(*told) || !(speaks_for_itself(*told) || is_near_king(*told));
  const auto* const trap = std::get_if<Trap>(&reason);
  return trap == nullptr || ignores_jump(trap->slip);
}

// Whether it tells only how the move fails, or gives away more than it need.
bool is_discouraging(const Reason& reason, const Move& move) {
  if (const auto* const aim = std::get_if<Aim>(&reason))
    return aim->kind == Aim::Kind::Finishes && aim->line.size() != kMostMovesSpelled;
  const auto* const told = std::get_if<Consequence>(&reason);
  return told != nullptr && !told->follows_better_move() && told->line.front() == move;
}

class Adviser {
 public:
  Adviser(const Game& game, Assessor& assessor)
      : game_(game), assessor_(assessor), effort_before_(assessor.effort_spent()) {}

  Hint hint() {
    const MoveList moves = game_.legal_moves();
    const bool is_only_move = moves_other_than(game_, {moves.front()}).empty();
    best_ = is_only_move ? assessor_.assess(game_, moves, 0.1) : best_assessment(assessor_, game_);
    const bool lasts_longest = is_only_move || !choose_best_try();
    Hint hint{game_.position(), best_.line.front(), is_only_move, best_.verdict};
    if (best_.verdict && best_.score.has_length() && lasts_longest)
      hint.moves_to_end = (best_.score.plies() + 1) / 2;
    hint.is_far_behind = best_.share() < kFarBehind;
    hint.is_book_move = assessor_.book_choice(game_.position(), moves) == hint.move;
    BestLine line(assessor_, game_, best_);
    if (line.loser_by(1)) {
      hint.reason = or_none(plan_of(game_.rules(), line, game_.turn()));
    } else if (!is_only_move) {
      others_ = other_moves(assessor_, game_, best_);
      hint.equals = others_.equals;
      hint.is_close = others_.rivals.empty();
      hint.is_hopeless = best_.verdict == Verdict::Loss && hint.is_close && lasts_longest;
      hint.reason = with_gift(reason_for(line), line);
      if (teaches(hint.reason) || !(try_equals(hint) || try_long_shots(hint)))
        hint.deed = deed_beside(hint.reason, line);
    }
    return hint;
  }

 private:
  bool has_material() const { return game_.rules().traits().material_counts; }

  bool is_lost_race() const { return !has_material() && best_.verdict == Verdict::Loss; }

  // To last longer is no use in Kōnane, if another move gives the opponent more ways to go wrong.
  // True if one does.
  bool choose_best_try() {
    if (!is_lost_race()) return false;
    const Move move = assessor_.best_try(game_, best_.line.front(), kEffortForReply);
    // Nobody misses a jump that ends the game.
    const Position next = game_.position().after(move);
    const auto ends_game = [&](const Move& reply) {
      return konane().moves(next.after(reply)).empty();
    };
    if (move == best_.line.front() || std::ranges::any_of(konane().moves(next), ends_game))
      return false;
    best_ = assessor_.assess(game_, {move}, 1);
    best_.verdict = Verdict::Loss;
    return true;
  }

  bool teaches(const Reason& reason) const {
    return !is_dull(reason) && !(has_material() && is_discouraging(reason, best_.line.front()));
  }

  // Makes the first move of `best_` the hint's, if it has something to teach or that is not needed.
  bool adopt(Hint& hint, bool may_be_dull = false) {
    BestLine line(assessor_, game_, best_);
    const Reason reason = with_gift(reason_for(line), line);
    if (!may_be_dull && !teaches(reason)) return false;
    hint.move = line.move(0);
    hint.equals = others_.equals;
    hint.is_book_move = false;
    hint.reason = reason;
    hint.deed = deed_beside(reason, line);
    return true;
  }

  // Of moves that are as good, the one with something to teach makes the better hint. True if one
  // does.
  bool try_equals(Hint& hint) {
    const Assessment first = best_;
    for (std::size_t i = 0; i < hint.equals.size() && has_effort(kMostEffortForEquals); ++i) {
      others_.equals = hint.equals;
      const Move move = std::exchange(others_.equals[i], hint.move);
      if (hint.is_book_move && !assessor_.is_sound_by_book(game_.position(), move, kAsGoodScore))
        continue;
      best_ = assessor_.assess(game_, {move}, kEffortForRival);
      if (is_as_good(best_, first) && adopt(hint)) return true;
    }
    best_ = first;
    others_.equals = hint.equals;
    return false;
  }

  // Far behind in checkers, a move that poses a problem is a better try than one that only loses
  // more slowly. It must hold every piece. True if there is one.
  bool try_long_shots(Hint& hint) {
    if (!has_material() || !hint.is_far_behind) return false;
    const bool gives_needlessly =
        is_discouraging(hint.reason, hint.move) &&
        siege_after_move().plies_needed(game_.position().after(hint.move));
    const Assessment first = best_;
    for (const Move& move : moves_other_than(game_, {hint.move})) {
      if (!has_effort(kMostEffortForEquals)) break;
      if (siege_after_move().plies_needed(game_.position().after(move))) continue;
      best_ = assessor_.assess(game_, {move}, kEffortForRival);
      if (first.verdict)
        best_.verdict = first.verdict;
      else if (best_.verdict || first.score - best_.score > kScoreOfPiece / 2)
        continue;
      if (!adopt(hint, gives_needlessly)) continue;
      hint.moves_to_end = 0;
      hint.is_hopeless = false;
      return true;
    }
    best_ = first;
    return false;
  }

  bool has_effort(double most) const { return assessor_.effort_spent() - effort_before_ <= most; }

  std::optional<Trap> trap_after(const Move& move) {
    Game next = game_;
    next.play(move);
    if (next.outcome()) return std::nullopt;
    std::optional<Trap> trap = Adviser(next, assessor_).trap(is_lost_race());
    if (!trap || !has_material() || trap->slip.event != Consequence::Event::PieceLost) return trap;
    const Position passed = game_.position().passed();
    const Move& slip = trap->slip.line.front();
    trap->is_set = is_legal(passed, slip) &&
                   !Siege::for_piece(game_.turn(), passed).plies_needed(passed.after(slip));
    return trap;
  }

  Reason reason_for(BestLine& line) {
    const Rules& rules = game_.rules();
    // A win in checkers has a plan of its own. In Kōnane that is always to have the last jump.
    const bool is_won = best_.verdict == Verdict::Win;
    auto told = is_won && has_material() ? plan_of(rules, line, game_.turn()) : std::nullopt;
    if (!told) {
      told = most_telling(line, Dwell::OnGain,
                          [&](const Consequence& each) { return is_reason(each); });
    }
    if (is_won && !told) told = plan_of(rules, line, game_.turn());
    const bool is_telling = told && dullness_of(*told) <= kDull;
    if (is_telling && !only_crowns(*told) &&
        !(has_material() ? told->event == Consequence::Event::FewerMoves : is_dull(*told)))
      return *told;
    return has_material() ? quiet_reason(told, line) : far_reason(told, line);
  }

  // Every line of Kōnane comes to an end, but a far one says less than what the move does now.
  Reason far_reason(const std::optional<Consequence>& told, BestLine& line) {
    const bool is_close = others_.rivals.empty() && !best_.verdict;
    const std::vector<Assessment> rivals =
        played_on(is_close ? others_.nearly_as_good : others_.rivals);
    const auto aim = aim_of(konane(), line, rivals, others_.equals);
    if (aim && !is_plain(*aim)) return *aim;
    if (told && told->is_explained() &&
        (best_.verdict == Verdict::Win || dullness_of(*told) <= kDull))
      return *told;
    if (best_.verdict != Verdict::Win) {
      if (auto trap = trap_after(line.move(0))) return *trap;
    }
    // For want of a merit over most of the other moves, one over a single move will do.
    for (const Assessment& rival : rivals) {
      const auto merit = aim_of(konane(), line, {rival}, others_.equals);
      if (merit && !is_plain(*merit)) return *merit;
    }
    if (aim) return *aim;
    return or_none(best_.verdict == Verdict::Loss ? plan_of(konane(), line, other(game_.turn()))
                                                  : told);
  }

  // In checkers, where no other move soon goes wrong in a way that is worth telling.
  Reason quiet_reason(const std::optional<Consequence>& told, BestLine& line) {
    if (best_.verdict == Verdict::Win) {
      const bool has_plan = told && !told->is_rout() &&
                            (told->is_explained() || told->event != Consequence::Event::PieceLost);
      if (auto hold = has_plan && !is_dull(*told) ? std::nullopt : hold_in(line)) return *hold;
      const std::optional<Aim> policy = has_plan ? std::nullopt : policy_in(line);
      return policy ? *policy : or_none(told);
    }
    if (std::optional<Aim> blow = blow_in(line, others_.equals)) return *blow;
    const std::optional<Trap> trap = trap_after(line.move(0));
    if (trap && dullness_of(trap->slip) <= kDull && !is_dull(*trap)) return *trap;
    if (best_.verdict == Verdict::Loss) return how_lost(line);
    if (is_worth_telling(told) && !is_dull(*told)) return or_none(told);

    const std::optional<Aim> aim =
        aim_of(checkers(), line, played_on(others_.rivals), others_.equals);
    if (auto plan = one_sided_plan(line, aim && !is_plain(*aim))) return *plan;
    if (aim && !is_plain(*aim)) return *aim;
    if (trap) return *trap;
    if (is_worth_telling(told) && !(aim && (is_weak_count(*told) || only_crowns(*told))))
      return or_none(told);
    if (aim) return *aim;
    if (auto policy = policy_in(line)) return *policy;
    // So far on, one line says little about the move that it starts with.
    return told && told->moves_to_see() <= kDull ? Reason(*told) : Reason();
  }

  // A search may leave a line of one move, and an aim depends on the replies.
  std::vector<Assessment> played_on(std::vector<Assessment> rivals) {
    for (Assessment& rival : rivals)
      rival.line =
          BestLine(assessor_, game_, rival).moves_up_to(has_material() ? 2 : kPliesOfRival);
    return rivals;
  }

  // What the move holds off is of more use than an end with no cause.
  Reason how_lost(BestLine& line) const {
    const auto plan = plan_of(game_.rules(), line, other(game_.turn()));
    if (plan && plan->is_explained() && !is_drawn_out(*plan)) return *plan;
    const std::optional<Aim> aim = aim_of(game_.rules(), line, others_.rivals, others_.equals);
    if (plan && (plan->is_explained() || plan->is_hunt()) && (!aim || is_plain(*aim))) return *plan;
    return aim ? *aim : or_none(plan);
  }

  // What the side that is well ahead brings about. An aim says more than a plan with no cause, and
  // is of more use to a player who is behind, unless the blow is about to fall.
  std::optional<Consequence> one_sided_plan(BestLine& line, bool has_aim) const {
    const bool is_ahead = best_.share() > 0.5;
    if (std::abs(best_.share() - 0.5) <= kOneSided) return std::nullopt;
    auto plan = plan_of(game_.rules(), line, is_ahead ? game_.turn() : other(game_.turn()));
    if (plan && has_aim && !is_ahead && plan->moves_to_see() > kTellingEnough) return std::nullopt;
    if (!plan || (!is_ahead && (plan->event == Consequence::Event::Trade || is_dull(*plan))))
      return std::nullopt;
    const bool is_trade = plan->event == Consequence::Event::Trade;
    return plan->is_explained() || (is_trade && !has_aim && plan->moves_to_see() <= kDull)
               ? plan
               : std::nullopt;
  }

  // A move that gives a piece away must not pass for a safe one.
  Reason with_gift(Reason reason, BestLine& line) const {
    const auto* const told = std::get_if<Consequence>(&reason);
    const bool pays = told != nullptr && told->follows_better_move() && told->is_explained() &&
                      told->has_near_cause();
    if (auto gift = has_material() && !pays ? gift_in(line) : std::nullopt) return *gift;
    return reason;
  }

  std::optional<Aim> deed_beside(const Reason& reason, BestLine& line) {
    const auto* const told = std::get_if<Consequence>(&reason);
    const auto* const trap = std::get_if<Trap>(&reason);
    if (!has_material() || (told != nullptr ? told->line.front() == line.move(0)
                                            : trap == nullptr || trap->slip.was_threatened))
      return std::nullopt;
    if (auto offer = offer_in(line)) return offer;
    const auto aim = aim_of(checkers(), line, played_on(others_.rivals), others_.equals);
    const bool is_told = aim && trap != nullptr && aim->key == trap->slip.line.front();
    return aim && !is_plain(*aim) && aim->kind != Aim::Kind::FewSafe &&
                   aim->kind != Aim::Kind::Hunts && !is_told
               ? aim
               : std::nullopt;
  }

  // A near loss that awaits a move which does not simply give a piece away.
  // Where the mover has a proven win to throw away, it may lie further off.
  std::optional<Trap> trap(bool has_won) {
    best_ = best_assessment(assessor_, game_);
    BestLine line(assessor_, game_, best_);
    others_ = other_moves(assessor_, game_, best_);
    std::vector<Assessment>& slips = others_.rivals;
    // Far from level, to lose a piece makes little difference to the share.
    std::erase_if(slips, [&](const auto& slip) {
      return best_.share() - slip.share() < kWorse &&
             (best_.verdict || best_.score - slip.score < kScoreOfPiece || !loses_to_tactic(slip));
    });
    auto slip = most_telling(line, Dwell::OnLoss, [&](const Consequence& each) {
      return !each.follows_better_move() && each.event != Consequence::Event::FewerMoves &&
             each.defence != Consequence::Defence::Clinging &&
             (each.event != Consequence::Event::King || each.cause != Consequence::Cause::None) &&
             (each.cause != Consequence::Cause::Capture || each.was_threatened) &&
             dullness_of(each) <= (has_won ? kDullInLostGame : kDullTrap);
    });
    if (!slip) return std::nullopt;
    if (!has_won || !others_.is_all_proven) return Trap{*slip};
    return Trap{*slip, static_cast<int>(game_.legal_moves().size()),
                static_cast<int>(slips.size())};
  }

  // The best line can hide this, as the opponent may have better things to do than to take a piece.
  bool loses_piece_too(const Consequence& loss) const {
    const Position next = game_.position().after(best_.line.front());
    const bool is_told_apart =
        !only_hangs(loss) &&
        (loss.cause == Consequence::Cause::Shot || loss.cause == Consequence::Cause::Capture ||
         loss.is_lent_instead || loss.gained - loss.given > 1);
    return (best_.verdict == Verdict::Loss || !is_told_apart) &&
           siege_after_move().plies_needed(next);
  }

  // Whether a move that is as good opens or spoils most of the jumps that a worse one is blamed
  // for.
  bool is_shared_fault(const Consequence& told) const {
    const bool opens = told.cause == Consequence::Cause::Opened;
    if ((!opens && told.cause != Consequence::Cause::Spoiled) || told.follows_better_move() ||
        told.cause_ply > 0)
      return false;
    return std::ranges::any_of(others_.equals, [&](const Move& move) {
      const auto is_changed = [&](const Move& jump) {
        return has_jump(told.start.after(move), opens ? told.gainer : game_.turn(), jump) == opens;
      };
      return 2 * std::ranges::count_if(told.changed, is_changed) > std::ssize(told.changed);
    });
  }

  bool is_reason(const Consequence& consequence) const {
    if (only_hangs(consequence) && consequence.may_be_regained) return false;
    // Nothing is really gained in a lost game.
    if (best_.verdict == Verdict::Loss &&
        (consequence.follows_better_move() || consequence.may_be_regained ||
         consequence.event == Consequence::Event::FewerMoves ||
         consequence.event == Consequence::Event::King))
      return false;
    // Nor in one that is all but lost, unless it comes at once.
    if (best_.share() < kFarBehind && consequence.follows_better_move() &&
        is_drawn_out(consequence))
      return false;
    // A player cannot see why a piece is given that need not be.
    if (consequence.event == Consequence::Event::PieceLost &&
        (consequence.cause == Consequence::Cause::None ||
         consequence.cause == Consequence::Cause::Threat ||
         consequence.cause == Consequence::Cause::Sacrifice) &&
        is_given_by_choice(consequence))
      return false;
    if (consequence.event == Consequence::Event::PieceLost && !consequence.follows_better_move() &&
        loses_piece_too(consequence))
      return false;
    // Nor is it to spoil a jump, if another move wins that does not.
    if (!has_material() && consequence.cause == Consequence::Cause::Spoiled &&
        consequence.follows_better_move() &&
        std::ranges::any_of(others_.winners, [&](const Move& move) {
          return has_jump(game_.position().after(move), other(game_.turn()),
                          consequence.changed[0]);
        }))
      return false;
    if (!has_material() && is_shared_fault(consequence)) return false;
    // To keep a jump for later is no reason, if it may as well be played now.
    return consequence.cause != Consequence::Cause::Reserve ||
           std::ranges::count(others_.equals, consequence.key) == 0;
  }

  // Such a move is quickly found and explained, however many others look better at a glance.
  bool loses_to_tactic(const Assessment& rival) const {
    const Move& move = rival.line.front();
    const Position next = game_.position().after(move);
    const auto shot = has_material() ? winning_shot(next) : std::nullopt;
    if (shot) return shot->taken.none() || shot->taken.count() > 1;
    return has_material() && siege_after_move().plies_needed(next);
  }

  Siege siege_after_move() const { return Siege::for_piece(other(game_.turn()), game_.position()); }

  std::optional<Consequence> most_telling(BestLine& line, Dwell dwell, const auto& will_do) {
    std::optional<Consequence> best;
    for (const Assessment& glanced : others_.rivals) {
      const bool is_needed = !best || dullness_of(*best) > kDull;
      const double effort = (is_needed && dwell == Dwell::OnGain ? 2 : 1) * kMostEffortForHint;
      if (!has_effort(effort) &&
          !(is_needed && has_effort(effort + kEffortForTactics) && loses_to_tactic(glanced)))
        continue;
      const Assessment rival = assessor_.assess(game_, {glanced.line.front()}, kEffortForRival);
      if (!is_worse(rival, best_)) continue;
      BestLine worse(assessor_, game_, rival);
      auto found = consequence_of(game_.rules(), line, worse, dwell);
      if (!found || !will_do(*found)) continue;
      if (!best || dullness_of(*found) < dullness_of(*best)) best = std::move(found);
      if (dullness_of(*best) <= kTellingEnough) break;
    }
    return best;
  }

  const Game& game_;
  Assessor& assessor_;
  double effort_before_;
  Assessment best_;
  OtherMoves others_;
};

}  // namespace

Illustration Hint::line() const {
  if (const auto* const told = std::get_if<Consequence>(&reason)) return illustration_of(*told);
  if (const auto* const aim = std::get_if<Aim>(&reason)) return illustration_of(*aim, move);
  const auto* const trap = std::get_if<Trap>(&reason);
  if (trap == nullptr) return {};
  Illustration shown = illustration_of(trap->slip);
  shown.moves.insert(shown.moves.begin(), move);
  shown.favours_mover = true;
  return shown;
}

Hint hint_for(const Game& game, const CoachMeans& means) {
  Assessor assessor(game.rules(), means);
  // A record may play on past a draw, and its players then count afresh.
  const Game live = game.outcome() ? Game(game.rules(), game.position()) : game;
  return Adviser(live, assessor).hint();
}

}  // namespace lele
