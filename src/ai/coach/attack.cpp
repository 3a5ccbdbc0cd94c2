#include "ai/coach/attack.h"

#include <algorithm>

#include "ai/coach/tactics.h"
#include "base/text.h"

namespace lele {
namespace {

// The first victim of each jump that would win a piece.
Squares victims_of(const Position& attacker) {
  Squares victims = kNoSquares;
  for (const Move& jump : checkers().moves(attacker)) {
    if (jump.taken.count() > gain_by_exchange(attacker.after(jump)))
      victims |= between(jump.from, checkers().path(jump)[1]);
  }
  return victims;
}

bool is_trapped(const Position& position, Square victim, Square landing) {
  return std::ranges::none_of(checkers().moves(position), [&](const Move& move) {
    return move.from == victim ? !can_take(position.after(move), move.to) : move.to == landing;
  });
}

// The attacker's piece without which the victim could jump first.
std::optional<Square> backer_of(const Position& position, Square attacker, Square victim) {
  for (const Square piece : position.enemy - attacker) {
    Position without = position;
    without.enemy = without.enemy - piece;
    without.kings = without.kings - piece;
    for (const Move& move : checkers().moves(without)) {
      if (move.from == victim && move.taken.has(attacker)) return piece;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Attack> attack_in(const Position& position) {
  const std::optional<Move> jump = threat_in(position);
  if (!jump) return std::nullopt;
  Attack attack{Attack::Kind::Plain, *jump, kNoSquares, jump->from};
  if (jump->taken.none()) return attack;
  const Square landing = checkers().path(*jump)[1];
  const Square victim = between(jump->from, landing);
  attack.victims = victims_of(position.passed()) | victim;
  if (attack.victims.count() > 1) {
    attack.kind = Attack::Kind::Fork;
  } else if (is_trapped(position, victim, landing)) {
    attack.kind = Attack::Kind::Trapped;
  } else if (const auto backer = backer_of(position, jump->from, victim)) {
    attack.kind = Attack::Kind::Backed;
    attack.backer = *backer;
  }
  return attack;
}

std::string attack_words(const Attack& attack, const Wording& wording) {
  if (attack.kind != Attack::Kind::Fork) return tactic_words(attack.jump, wording);
  std::vector<std::string> squares;
  for (const Square victim : attack.victims) squares.push_back(wording(victim));
  std::ranges::sort(squares, {},
                    [](const std::string& name) { return std::pair(name.size(), name); });
  return pieces_words(attack.victims.count()) + " at once, on " + listed(squares);
}

std::string threat_words(const Attack& attack, const Wording& wording) {
  std::string what = attack_words(attack, wording);
  if (attack.kind == Attack::Kind::Plain || attack.kind == Attack::Kind::Fork) return what;
  return what + ", and the piece on " + wording(attack.victims.first()) +
         (attack.kind == Attack::Kind::Trapped
              ? " can neither get away nor be backed up"
              : " cannot jump first because of the one on " + wording(attack.backer));
}

}  // namespace lele
