#include "ai/coach/hint_reason.h"

#include "ai/coach/dullness.h"
#include "ai/coach/ending_aims.h"
#include "ai/coach/pitfalls.h"

namespace lele {
namespace {

constexpr std::size_t kPliesOfRival = 6;
constexpr double kOneSided = 0.25;  // Of the point, from a half.

Reason or_none(const std::optional<Consequence>& told) { return told ? Reason(*told) : Reason(); }

// A search may leave a line of one move, and an aim depends on the replies.
std::vector<Assessment> played_on(const Choice& choice, std::vector<Assessment> rivals) {
  for (Assessment& rival : rivals)
    rival.line = BestLine(choice.assessor, choice.game, rival)
                     .moves_up_to(choice.has_material() ? 2 : kPliesOfRival);
  return rivals;
}

// What the move holds off is of more use than an end with no cause.
Reason how_lost(const Choice& choice, BestLine& line) {
  const auto plan = plan_of(choice.game.rules(), line, other(choice.game.turn()));
  if (plan && plan->is_explained() && !is_drawn_out(*plan)) return *plan;
  const std::optional<Aim> aim =
      aim_of(choice.game.rules(), line, choice.others.rivals, choice.others.equals);
  if (plan && (plan->is_explained() || plan->is_hunt()) && (!aim || is_plain(*aim))) return *plan;
  return aim ? *aim : or_none(plan);
}

// What the side that is well ahead brings about. An aim says more than a plan with no cause, and
// is of more use to a player who is behind, unless the blow is about to fall.
std::optional<Consequence> one_sided_plan(const Choice& choice, BestLine& line, bool has_aim) {
  const bool is_ahead = choice.best.share() > 0.5;
  if (std::abs(choice.best.share() - 0.5) <= kOneSided) return std::nullopt;
  auto plan =
      plan_of(choice.game.rules(), line, is_ahead ? choice.game.turn() : other(choice.game.turn()));
  if (plan && has_aim && !is_ahead && plan->moves_to_see() > kTellingEnough) return std::nullopt;
  if (!plan || (!is_ahead && (plan->event == Consequence::Event::Trade || is_dull(*plan))))
    return std::nullopt;
  const bool is_trade = plan->event == Consequence::Event::Trade;
  return plan->is_explained() || (is_trade && !has_aim && plan->moves_to_see() <= kDull)
             ? plan
             : std::nullopt;
}

// Every line of Kōnane comes to an end, but a far one says less than what the move does now.
Reason far_reason(const Choice& choice, const std::optional<Consequence>& told, BestLine& line) {
  const bool is_close = choice.others.rivals.empty() && !choice.best.verdict;
  const std::vector<Assessment> rivals =
      played_on(choice, is_close ? choice.others.nearly_as_good : choice.others.rivals);
  const auto aim = aim_of(konane(), line, rivals, choice.others.equals);
  if (aim && !is_plain(*aim)) return *aim;
  if (told && told->is_explained() &&
      (choice.best.verdict == Verdict::Win || dullness_of(*told) <= kDull))
    return *told;
  if (choice.best.verdict != Verdict::Win) {
    if (auto trap = trap_after(choice)) return *trap;
  }
  // For want of a merit over most of the other moves, one over a single move will do.
  for (const Assessment& rival : rivals) {
    const auto merit = aim_of(konane(), line, {rival}, choice.others.equals);
    if (merit && !is_plain(*merit)) return *merit;
  }
  if (aim) return *aim;
  return or_none(choice.best.verdict == Verdict::Loss
                     ? plan_of(konane(), line, other(choice.game.turn()))
                     : told);
}

// In checkers, where no other move soon goes wrong in a way that is worth telling.
Reason quiet_reason(const Choice& choice, const std::optional<Consequence>& told, BestLine& line) {
  if (choice.best.verdict == Verdict::Win) {
    const bool has_plan = told && !told->is_rout() &&
                          (told->is_explained() || told->event != Consequence::Event::PieceLost);
    if (auto hold = has_plan && !is_dull(*told) ? std::nullopt : hold_in(line)) return *hold;
    const std::optional<Aim> policy = has_plan ? std::nullopt : policy_in(line);
    return policy ? *policy : or_none(told);
  }
  if (std::optional<Aim> blow = blow_in(line, choice.others.equals)) return *blow;
  const std::optional<Trap> trap = trap_after(choice);
  if (trap && dullness_of(trap->slip) <= kDull && !is_dull(*trap)) return *trap;
  if (choice.best.verdict == Verdict::Loss) return how_lost(choice, line);
  if (is_worth_telling(told) && !is_dull(*told)) return or_none(told);

  const std::optional<Aim> aim =
      aim_of(checkers(), line, played_on(choice, choice.others.rivals), choice.others.equals);
  if (auto plan = one_sided_plan(choice, line, aim && !is_plain(*aim))) return *plan;
  if (aim && !is_plain(*aim)) return *aim;
  if (trap) return *trap;
  if (is_worth_telling(told) && !(aim && (is_weak_count(*told) || only_crowns(*told))))
    return or_none(told);
  if (aim) return *aim;
  if (auto policy = policy_in(line)) return *policy;
  // So far on, one line says little about the move that it starts with.
  return told && told->moves_to_see() <= kDull ? Reason(*told) : Reason();
}

Reason best_reason(const Choice& choice, BestLine& line) {
  const Rules& rules = choice.game.rules();
  // A win in checkers has a plan of its own. In Kōnane that is always to have the last jump.
  const bool is_won = choice.best.verdict == Verdict::Win;
  auto told =
      is_won && choice.has_material() ? plan_of(rules, line, choice.game.turn()) : std::nullopt;
  if (!told) told = telling_difference(choice, line);
  if (is_won && !told) told = plan_of(rules, line, choice.game.turn());
  const bool is_telling = told && dullness_of(*told) <= kDull;
  if (is_telling && !only_crowns(*told) &&
      !(choice.has_material() ? told->event == Consequence::Event::FewerMoves : is_dull(*told)))
    return *told;
  return choice.has_material() ? quiet_reason(choice, told, line) : far_reason(choice, told, line);
}

}  // namespace

Reason reason_for(const Choice& choice, BestLine& line) {
  Reason reason = best_reason(choice, line);
  // A move that gives a piece away must not pass for a safe one.
  const auto* const told = std::get_if<Consequence>(&reason);
  const bool pays = told != nullptr && told->follows_better_move() && told->is_explained() &&
                    told->has_near_cause();
  if (auto gift = choice.has_material() && !pays ? gift_in(line) : std::nullopt) return *gift;
  return reason;
}

std::optional<Aim> deed_beside(const Choice& choice, const Reason& reason, BestLine& line) {
  const auto* const told = std::get_if<Consequence>(&reason);
  const auto* const trap = std::get_if<Trap>(&reason);
  if (!choice.has_material() || (told != nullptr ? told->line.front() == line.move(0)
                                                 : trap == nullptr || trap->slip.was_threatened))
    return std::nullopt;
  if (auto offer = offer_in(line)) return offer;
  const auto aim =
      aim_of(checkers(), line, played_on(choice, choice.others.rivals), choice.others.equals);
  const bool is_told = aim && trap != nullptr && aim->key == trap->slip.line.front();
  return aim && !is_plain(*aim) && aim->kind != Aim::Kind::FewSafe &&
                 aim->kind != Aim::Kind::Hunts && !is_told
             ? aim
             : std::nullopt;
}

bool is_dull(const Reason& reason) {
  if (const auto* const aim = std::get_if<Aim>(&reason)) return is_plain(*aim);
  if (const auto* const told = std::get_if<Consequence>(&reason))
    return only_hangs(*told) || only_crowns(*told) || ignores_jump(*told) || is_weak_count(*told) ||
           is_drawn_out(*told) || !(speaks_for_itself(*told) || is_near_king(*told));
  const auto* const trap = std::get_if<Trap>(&reason);
  return trap == nullptr || ignores_jump(trap->slip);
}

}  // namespace lele
