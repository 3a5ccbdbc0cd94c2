#include "ai/coach/pitfalls.h"

#include <algorithm>

#include "ai/coach/causes.h"
#include "ai/coach/dullness.h"
#include "ai/coach/jumps.h"

namespace lele {
namespace {

constexpr double kMostEffortForHint = 36;
constexpr double kEffortForTactics = 24;

// The best line can hide this, as the opponent may have better things to do than to take a piece.
bool loses_piece_too(const Choice& choice, const Consequence& loss) {
  const Position next = choice.game.position().after(choice.move());
  const bool is_told_apart =
      !only_hangs(loss) &&
      (loss.cause == Consequence::Cause::Shot || loss.cause == Consequence::Cause::Capture ||
       loss.is_lent_instead || loss.gained - loss.given > 1);
  return (choice.best.verdict == Verdict::Loss || !is_told_apart) &&
         choice.siege_after_move().plies_needed(next);
}

// Whether a move that is as good opens or spoils most of the jumps that a worse one is blamed
// for.
bool is_shared_fault(const Choice& choice, const Consequence& told) {
  const bool opens = told.cause == Consequence::Cause::Opened;
  if ((!opens && told.cause != Consequence::Cause::Spoiled) || told.follows_better_move() ||
      told.cause_ply > 0)
    return false;
  return std::ranges::any_of(choice.others.equals, [&](const Move& move) {
    const auto is_changed = [&](const Move& jump) {
      return has_jump(told.start.after(move), opens ? told.gainer : choice.game.turn(), jump) ==
             opens;
    };
    return 2 * std::ranges::count_if(told.changed, is_changed) > std::ssize(told.changed);
  });
}

bool is_reason(const Choice& choice, const Consequence& consequence) {
  if (only_hangs(consequence) && consequence.may_be_regained) return false;
  // Nothing is really gained in a lost game.
  if (choice.best.verdict == Verdict::Loss &&
      (consequence.follows_better_move() || consequence.may_be_regained ||
       consequence.event == Consequence::Event::FewerMoves ||
       consequence.event == Consequence::Event::King))
    return false;
  // Nor in one that is all but lost, unless it comes at once.
  if (choice.best.share() < kFarBehind && consequence.follows_better_move() &&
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
      loses_piece_too(choice, consequence))
    return false;
  // Nor is it to spoil a jump, if another move wins that does not.
  if (!choice.has_material() && consequence.cause == Consequence::Cause::Spoiled &&
      consequence.follows_better_move() &&
      std::ranges::any_of(choice.others.winners, [&](const Move& move) {
        return has_jump(choice.game.position().after(move), other(choice.game.turn()),
                        consequence.changed[0]);
      }))
    return false;
  if (!choice.has_material() && is_shared_fault(choice, consequence)) return false;
  // To keep a jump for later is no reason, if it may as well be played now.
  return consequence.cause != Consequence::Cause::Reserve ||
         std::ranges::count(choice.others.equals, consequence.key) == 0;
}

// Such a move is quickly found and explained, however many others look better at a glance.
bool loses_to_tactic(const Choice& choice, const Assessment& rival) {
  const Move& move = rival.line.front();
  const Position next = choice.game.position().after(move);
  const auto shot = choice.has_material() ? winning_shot(next) : std::nullopt;
  if (shot) return shot->taken.none() || shot->taken.count() > 1;
  return choice.has_material() && choice.siege_after_move().plies_needed(next);
}

std::optional<Consequence> most_telling(const Choice& choice, BestLine& line, Dwell dwell,
                                        const auto& will_do) {
  std::optional<Consequence> best;
  for (const Assessment& glanced : choice.others.rivals) {
    const bool is_needed = !best || dullness_of(*best) > kDull;
    const double effort = (is_needed && dwell == Dwell::OnGain ? 2 : 1) * kMostEffortForHint;
    if (!choice.has_effort(effort) &&
        !(is_needed && choice.has_effort(effort + kEffortForTactics) &&
          loses_to_tactic(choice, glanced)))
      continue;
    const Assessment rival =
        choice.assessor.assess(choice.game, {glanced.line.front()}, kEffortForRival);
    if (!is_worse(rival, choice.best)) continue;
    BestLine worse(choice.assessor, choice.game, rival);
    auto found = consequence_of(choice.game.rules(), line, worse, dwell);
    if (!found || !will_do(*found)) continue;
    if (!best || dullness_of(*found) < dullness_of(*best)) best = std::move(found);
    if (dullness_of(*best) <= kTellingEnough) break;
  }
  return best;
}

// A near loss that awaits a move which does not simply give a piece away.
// Where the mover has a proven win to throw away, it may lie further off.
std::optional<Trap> trap_in(const Game& game, Assessor& assessor, bool has_won) {
  Choice choice{game, assessor};
  choice.best = best_assessment(choice.assessor, choice.game);
  BestLine line(choice.assessor, choice.game, choice.best);
  choice.others = other_moves(choice.assessor, choice.game, choice.best);
  std::vector<Assessment>& slips = choice.others.rivals;
  // Far from level, to lose a piece makes little difference to the share.
  std::erase_if(slips, [&](const auto& slip) {
    return choice.best.share() - slip.share() < kWorse &&
           (choice.best.verdict || choice.best.score - slip.score < kScoreOfPiece ||
            !loses_to_tactic(choice, slip));
  });
  auto slip = most_telling(choice, line, Dwell::OnLoss, [&](const Consequence& each) {
    return !each.follows_better_move() && each.event != Consequence::Event::FewerMoves &&
           each.defence != Consequence::Defence::Clinging &&
           (each.event != Consequence::Event::King || each.cause != Consequence::Cause::None) &&
           (each.cause != Consequence::Cause::Capture || each.was_threatened) &&
           dullness_of(each) <= (has_won ? kDullInLostGame : kDullTrap);
  });
  if (!slip) return std::nullopt;
  if (!has_won || !choice.others.is_all_proven) return Trap{*slip};
  return Trap{*slip, static_cast<int>(choice.game.legal_moves().size()),
              static_cast<int>(slips.size())};
}

}  // namespace

std::optional<Consequence> telling_difference(const Choice& choice, BestLine& line) {
  return most_telling(choice, line, Dwell::OnGain,
                      [&](const Consequence& each) { return is_reason(choice, each); });
}

std::optional<Trap> trap_after(const Choice& choice) {
  Game next = choice.game;
  next.play(choice.move());
  if (next.outcome()) return std::nullopt;
  std::optional<Trap> trap = trap_in(next, choice.assessor, choice.is_lost_race());
  if (!trap || !choice.has_material() || trap->slip.event != Consequence::Event::PieceLost)
    return trap;
  const Position passed = choice.game.position().passed();
  const Move& slip = trap->slip.line.front();
  trap->is_set = is_legal(passed, slip) &&
                 !Siege::for_piece(choice.game.turn(), passed).plies_needed(passed.after(slip));
  return trap;
}

}  // namespace lele
