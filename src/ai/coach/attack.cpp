#include "ai/coach/attack.h"

#include <algorithm>

#include "ai/coach/tactics.h"
#include "base/text.h"
#include "engine/notation.h"

namespace lele {
namespace {

// The first victim of each jump that would win a piece.
Squares victims_of(const Position& attacker) {
  Squares victims = kNoSquares;
  for (const Move& jump : checkers().moves(attacker)) {
    if (jump.taken.count() > gain_by_exchange(attacker.after(jump))) victims |= first_victim(jump);
  }
  return victims;
}

// A piece is backed up if the jump is blocked, or if the jumper is then taken in return.
bool is_trapped(const Position& position, Square victim) {
  return std::ranges::all_of(checkers().moves(position), [&](const Move& move) {
    const Position next = position.after(move);
    if (move.from == victim) return checkers().can_take(next, move.to);
    return std::ranges::any_of(checkers().moves(next), [&](const Move& jump) {
      return jump.taken.has(victim) &&
             (jump.taken.count() > 1 || !checkers().can_take(next.after(jump), jump.to));
    });
  });
}

// A step that fails only to a shot is a way out for all that a player can see.
bool can_run(const Position& position, Square victim) {
  return std::ranges::any_of(checkers().moves(position), [&](const Move& step) {
    return step.from == victim && gain_by_exchange(position.after(step)) <= 0;
  });
}

// The attacker's piece without which the victim could jump first.
std::optional<Square> backer_of(const Position& position, Square attacker, Square victim) {
  Position without = position;
  without.enemy = Squares{attacker};
  without.kings = position.kings & (position.own | attacker);
  for (const Move& move : checkers().moves(without)) {
    if (move.from == victim && move.taken.any()) return move.to;
  }
  return std::nullopt;
}

std::string shot_words(std::span<const Move> shot, const Wording& wording) {
  if (shot.size() <= kMostMovesSpelled)
    return "the shot " + line_text(checkers(), shot, wording.naming);
  std::array<int, 2> taken{};
  for (std::size_t ply = 0; ply < shot.size(); ++ply) taken[ply % 2] += shot[ply].taken.count();
  return "to give " + number_words(taken[1]) + " and take " + number_words(taken[0]) +
         ", starting with " + wording(shot.front());
}

}  // namespace

std::optional<Attack> attack_in(const Position& position) {
  const std::optional<Move> jump = threat_in(position);
  if (!jump) return std::nullopt;
  Attack attack{Attack::Kind::Plain, shot_line(position.passed()), kNoSquares, jump->from,
                safe_moves(position).empty()};
  if (jump->taken.none()) return attack;
  const Square victim = first_victim(*jump);
  attack.victims = victims_of(position.passed()) | victim;
  if (attack.victims.count() > 1) {
    attack.kind = Attack::Kind::Fork;
  } else if (attack.is_decisive && is_trapped(position, victim)) {
    attack.kind = Attack::Kind::Trapped;
  } else if (!attack.is_decisive && !can_run(position, victim)) {
    attack.kind = Attack::Kind::Pinned;
  } else if (const auto backer = backer_of(position, jump->from, victim)) {
    attack.kind = Attack::Kind::Backed;
    attack.backer = *backer;
  }
  return attack;
}

std::string attack_words(const Attack& attack, const Wording& wording) {
  if (attack.kind != Attack::Kind::Fork) return tactic_words(attack.shot, wording);
  return pieces_words(attack.victims.count()) + " at once, on " +
         squares_words(attack.victims, wording);
}

std::string threat_words(const Attack& attack, const Wording& wording, bool is_there) {
  if (attack.shot.front().taken.none()) return shot_words(attack.shot, wording);
  std::string what = attack_words(attack, wording);
  if (attack.kind == Attack::Kind::Plain || attack.kind == Attack::Kind::Fork) return what;
  what += (is_there ? ", and the piece on " : ", and the piece that comes to ") +
          wording(attack.victims.first());
  if (attack.kind == Attack::Kind::Backed)
    return what + " cannot jump first because of the one on " + wording(attack.backer);
  return what + (attack.kind == Attack::Kind::Trapped
                     ? " can neither get away nor be backed up"
                     : " cannot get away, so another must come to its aid");
}

std::string defence_words(const Position& position, const Move& move, Square victim,
                          const Wording& wording) {
  const std::string square = wording(victim);
  if (move.from == victim && checkers().can_take(position.after(move), move.to))
    return "meets the attack on " + square + " with an exchange";
  if (move.from == victim) return "steps away from the attack on " + square;
  const bool blocks =
      std::ranges::any_of(checkers().moves(position.passed()), [&](const Move& jump) {
        return jump.taken.has(victim) && checkers().path(jump)[1] == move.to;
      });
  if (blocks) return "backs up the attacked piece on " + square;
  return checkers().can_take(position.after(move), victim)
             ? "lets the piece on " + square + " go, but gets one in return"
             : "meets the attack on " + square;
}

bool foils_shot(const Position& position, const Move& move) {
  const std::optional<Move> threat = threat_in(position);
  return threat && threat->taken.none() && is_safe(position, move) &&
         Siege::for_piece(other(position.turn), position).plies_needed(position.passed());
}

std::string foiling_words(const Position& position, const Move& move, std::span<const Move> shot,
                          const Wording& wording) {
  const Position next = position.after(move);
  if (Checkers::must_capture(next)) return " by trading first";
  if (const auto end = after_if_legal(next, shot); end && Checkers::must_capture(*end))
    return ", as " + wording(exchange_line(*end).front()) + " would now take back";
  for (const Move& each : shot) {
    if (each.to == move.to || lands_on(each, move.to)) return " by filling " + wording(move.to);
  }
  const bool is_part = std::ranges::any_of(
      shot, [&](const Move& each) { return each.from == move.from || each.taken.has(move.from); });
  return is_part ? " by leaving " + wording(move.from) : "";
}

std::string parry_words(const Position& position, const Move& move, const Wording& wording) {
  const std::optional<Attack> attack =
      wording.rules->traits().material_counts ? attack_in(position) : std::nullopt;
  const Position next = position.after(move);
  if (attack && foils_shot(position, move))
    return "meets the threat of " + tactic_words(attack->shot, wording) +
           foiling_words(position, move, attack->shot, wording);
  // Of two pieces that are attacked, one may still hang.
  for (const Square victim : attack ? attack->victims : kNoSquares) {
    if (!checkers().can_take(next, victim == move.from ? move.to : victim) ||
        (attack->victims.count() == 1 && !winning_shot(next)))
      return defence_words(position, move, victim, wording);
  }
  return "";
}

std::string target_words(const Position& position, const Wording& wording) {
  const std::optional<Attack> attack = attack_in(position);
  if (!attack || attack->victims.none()) return "";
  return (attack->kind == Attack::Kind::Trapped ? ", trapping " : ", attacking ") +
         wording(attack->victims.first());
}

}  // namespace lele
