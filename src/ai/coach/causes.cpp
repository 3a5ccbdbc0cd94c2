#include "ai/coach/causes.h"

#include <algorithm>

#include "ai/coach/attack.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

using Event = Consequence::Event;
using Cause = Consequence::Cause;

constexpr std::size_t kFarthestStranding = 16;  // Later on, it is chance which piece falls.
constexpr std::size_t kFarthestTrapping = 20;
constexpr std::size_t kFarthestLanding = 10;  // A later jump needs many other moves too.
constexpr std::size_t kFarthestSacrifice = 7;
constexpr std::size_t kFarthestThreat = 6;  // A later one is no reason for the first move.
constexpr std::size_t kFarthestFirstThreat = 3;
constexpr std::size_t kFarthestFirstKing = 20;
constexpr std::size_t kFarthestSqueeze = 30;

bool lacks_cause(const Consequence& loss) {
  return loss.cause == Cause::None && loss.event == Event::PieceLost;
}

// Whether the line comes back to a position. The loser could then have gone on repeating.
bool goes_round(const Consequence& loss) {
  std::vector<Position> seen{loss.start};
  for (const Move& move : loss.line) {
    const Position next = seen.back().after(move);
    if (std::ranges::count(seen, next) > 0) return true;
    seen.push_back(next);
  }
  return false;
}

// Whether the first move is only a wait, which the next one takes back.
bool is_undone(const Consequence& gain) {
  return gain.line.size() > 2 && gain.line[2].from == gain.line[0].to &&
         gain.line[2].to == gain.line[0].from;
}

// The gainer's lead once the captures that start at that ply are over.
int lead_after_captures(const Consequence& gain, std::size_t ply) {
  return lead_of(gain.gainer, gain.position_at(gain.end_of_captures(ply)));
}

// Whether the gainer has won a piece by that ply, if only for a while.
bool gains_before(std::size_t last, const Consequence& gain) {
  for (std::size_t ply = 1; ply <= last; ++ply) {
    if (lead_after_captures(gain, ply) > lead_after_captures(gain, 0)) return true;
  }
  return false;
}

// The gainer must have no king at the start.
bool crowns_before_gain(const Consequence& gain) {
  const std::optional<std::size_t> ply = gain.first_crowning();
  return !gains_before(ply ? *ply + 1 : gain.line.size(), gain);
}

// Whether the gainer has a king from that ply until the last captures begin.
bool keeps_king_from(std::size_t ply, const Consequence& gain) {
  for (const std::size_t last = last_choice_in(gain).value_or(0); ply <= last; ++ply) {
    const Position position = gain.position_at(ply);
    if ((position.kings & position.pieces(gain.gainer)).none()) return false;
  }
  return true;
}

// Whether a king of the gainer's moves in the last attack or the captures that end the line.
bool has_king_at_work(const Consequence& gain) {
  for (std::size_t ply = last_choice_in(gain).value_or(1) - 1; ply < gain.line.size(); ++ply) {
    const Position position = gain.position_at(ply);
    if (position.turn == gain.gainer && position.kings.has(gain.line[ply].from)) return true;
  }
  return false;
}

// The jump that would win the piece that takes that step.
std::optional<Move> guard_against(const Move& step, const Position& position) {
  if (!is_legal(position, step)) return std::nullopt;
  const std::optional<Move> jump = winning_shot(position.after(step));
  return jump && jump->taken.has(step.to) ? jump : std::nullopt;
}

struct LastThreat {
  Move move;
  std::size_t ply;  // Of the loser's answer.
};

// What the gainer threatened then.
std::optional<LastThreat> last_threat_in(const Consequence& loss) {
  const std::optional<std::size_t> ply = last_choice_in(loss);
  const std::optional<Move> threat = ply ? threat_in(loss.position_at(*ply)) : std::nullopt;
  return threat ? std::optional(LastThreat{*threat, *ply}) : std::nullopt;
}

// Whether the piece that is on `square` at that ply has stood there since the first move or the
// trade that it starts, or has only stepped there out of an attack.
bool has_hardly_moved(Square square, std::size_t ply, const Consequence& loss) {
  while (--ply > 0 && loss.line[ply].to != square) {
  }
  if (ply == 0 || loss.takes_back_on(square, ply)) return true;
  const Move& arrival = loss.line[ply];
  return arrival.taken.none() && loss.origin_of(arrival.from, ply) == arrival.from &&
         checkers().can_take(loss.position_at(ply).passed(), arrival.from);
}

// The first ply by which the loser has filled the square that its first move left, or has left it
// in the other line too. That line must have reached `last`.
std::size_t end_of_gap(const Consequence& loss, const BestLine& instead, std::size_t last) {
  const Square left = loss.line.front().from;
  std::size_t ply = 1;
  while (ply < last && instead.at(ply).pieces(loss.start.turn).has(left) &&
         (ply % 2 == 1 || loss.line[ply].to != left))
    ++ply;
  return ply;
}

// The jump onto that square that ends a short line, or is threatened at its end.
std::optional<Move> last_jump_onto(Square square, const Consequence& loss) {
  std::optional<Move> jump;
  if (const std::optional<LastThreat> threat = last_threat_in(loss);
      threat && lands_on(threat->move, square) && loss.start.occupied().has(threat->move.from))
    jump = threat->move;
  // A jump that is made must not depend on a piece that the loser gives by choice.
  if (is_given_by_choice(loss)) return jump;
  for (std::size_t ply = 1; ply < loss.line.size(); ply += 2) {
    const Move& made = loss.line[ply];
    const bool is_in_sight = ply <= kFarthestThreat || loss.start.occupied().has(made.from);
    if (ply >= loss.cause_ply && is_in_sight && lands_on(made, square)) jump = made;
  }
  return jump;
}

// Long before the end of a line, only a chain that gains can be what decides it.
std::optional<Move> first_chain_onto(Square square, const Consequence& loss, std::size_t last) {
  for (std::size_t ply = 1; ply < last; ply += 2) {
    const Move& chain = loss.line[ply];
    if (chain.taken.count() > 1 && lands_on(chain, square) &&
        lead_after_captures(loss, ply) > lead_after_captures(loss, 0))
      return chain;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::size_t> last_choice_in(const Consequence& loss) {
  for (std::size_t ply = loss.line.size(); ply-- > 1;) {
    const Position position = loss.position_at(ply);
    if (position.turn != loss.gainer && !Checkers::must_capture(position)) return ply;
  }
  return std::nullopt;
}

bool is_given_by_choice(const Consequence& loss) {
  const std::optional<std::size_t> ply = last_choice_in(loss);
  if (!ply) return false;
  const Position choice = loss.position_at(*ply);
  const Position next = loss.position_at(*ply + 1);
  return !safe_moves(choice).empty() &&
         (Checkers::must_capture(next) || (winning_shot(next) && !threat_in(choice)));
}

bool could_hold_on(const Consequence& loss) {
  constexpr int kSoon = 4;  // In plies, apart from captures.
  for (std::size_t ply = loss.follows_better_move() ? 1 : 2; ply < loss.cause_ply; ply += 2) {
    const Position choice = loss.position_at(ply);
    const Siege siege(loss.gainer, lead_after_captures(loss, ply) + 1);
    if (siege.plies_needed(loss.position_at(ply + 1)).value_or(kSoon) < kSoon &&
        !siege.plies_needed(choice))
      return true;
  }
  return false;
}

void add_pressure(Consequence& loss) {
  const Position choice = loss.position_at(loss.cause_ply - 1);
  loss.key = winning_shot(choice.passed());
  const bool is_hopeless = safe_moves(choice).empty();
  if (!loss.key && !is_hopeless) return;
  if (is_hopeless) loss.defence = Consequence::Defence::Hopeless;
  loss.cause_ply -= 2;
  if (!loss.key)
    loss.cause = Cause::NoSafeMove;
  else if (loss.has_near_cause())
    loss.cause = Cause::Threat;
}

void add_near_pressure(Consequence& loss) {
  if (loss.event == Event::PieceLost && loss.cause_ply > 1 && loss.cause_ply <= kFarthestThreat)
    add_pressure(loss);
}

void add_squeeze(Consequence& loss) {
  if (loss.cause_ply <= 1 || loss.line.size() > kFarthestSqueeze) return;
  const Position choice = loss.position_at(loss.cause_ply - 1);
  if (safe_moves(choice).empty() && !winning_shot(choice.passed())) add_pressure(loss);
}

void add_stranding(Consequence& loss) {
  if (loss.cause != Cause::None || loss.gained - loss.given != 1 || goes_round(loss)) return;
  const std::optional<LastThreat> threat = last_threat_in(loss);
  if (!threat || threat->ply + 2 > loss.line.size()) return;
  const Attack attack = attack_in(loss.position_at(threat->ply)).value();
  const bool is_trapped = attack.kind == Attack::Kind::Trapped;
  const Move& capture = loss.line[threat->ply + 1];
  if (capture.taken.count() != 1 || (!is_trapped && threat->ply + 2 != loss.line.size()) ||
      loss.line.size() > (is_trapped ? kFarthestTrapping : kFarthestStranding))
    return;
  const Square victim = loss.before_move(threat->ply, capture.taken.first());
  if (!attack.victims.has(victim) || !has_hardly_moved(victim, threat->ply, loss) ||
      gains_before(threat->ply, loss))
    return;
  loss.cause = Cause::Stranded;
  loss.cause_ply = threat->ply - 1;
  loss.key = threat->move;
}

void add_first_threat(Consequence& loss, const BestLine* instead) {
  // It may come after an even trade that the first move starts.
  const std::size_t traded = loss.end_of_captures(1);
  const bool is_trade = traded > 1 && lead_of(loss.gainer, loss.position_at(traded)) ==
                                          lead_of(loss.gainer, loss.start);
  for (std::size_t ply = loss.follows_better_move() ? 0 : 1;
       lacks_cause(loss) && ply <= std::max(kFarthestFirstThreat, traded) &&
       ply + 1 < loss.line.size();
       ply += 2) {
    if (is_trade && ply < traded) continue;
    if (loss.line[ply].taken.any()) return;
    const Position next = loss.position_at(ply + 1);
    const std::optional<Move> threat = threat_in(next);
    if (!threat || !safe_moves(next).empty()) continue;
    if (instead != nullptr && ply == 1 && is_safe(instead->at(1), loss.line[1]) &&
        must_give_piece(instead->at(1).after(loss.line[1])))
      return;
    loss.cause = Cause::Threat;
    loss.cause_ply = ply;
    loss.key = threat;
    loss.defence = Consequence::Defence::Hopeless;
  }
}

void add_open_square(Consequence& loss, BestLine& instead) {
  const std::size_t plies = std::min(loss.line.size(), kFarthestLanding);
  const Square left = loss.line.front().from;
  const bool gives_later = loss.cause == Cause::Sacrifice && loss.cause_ply > 2;
  if (loss.event != Event::PieceLost || (loss.cause != Cause::None && !gives_later) ||
      loss.follows_better_move() || !instead.reaches(plies))
    return;
  const std::size_t end = end_of_gap(loss, instead, plies);
  const bool is_far = plies < loss.line.size();
  if (!is_far && end < plies) return;
  const std::optional<Move> jump =
      is_far ? first_chain_onto(left, loss, end) : last_jump_onto(left, loss);
  // A man that is simply taken lands its taker there too.
  if (!jump || (jump == loss.line[1] && jump->taken == Squares{loss.line.front().to})) return;
  loss.cause = Cause::LeftOpen;
  loss.key = jump;
}

void add_attacks(Consequence& loss) {
  // A piece that is taken at once needs no attack, even if it is lent back.
  if (!lacks_cause(loss) || loss.line.size() > kFarthestStranding ||
      (!loss.follows_better_move() && gain_by_exchange(loss.position_at(1)) > 0))
    return;
  std::vector<std::size_t> attacks;
  for (std::size_t ply = loss.follows_better_move() ? 0 : 1; ply + 1 < loss.line.size(); ply += 2) {
    if (loss.line[ply].taken.any() || !threat_in(loss.position_at(ply + 1))) continue;
    // They must not get the credit for a piece that has gone already.
    if (attacks.empty() &&
        lead_of(loss.gainer, loss.position_at(ply)) > lead_of(loss.gainer, loss.start))
      return;
    attacks.push_back(ply);
  }
  if (attacks.size() < 2 || !safe_moves(loss.position_at(attacks.back() + 1)).empty()) return;
  // A sacrifice between them would be the real point.
  if (lead_after_captures(loss, attacks.back()) < lead_after_captures(loss, attacks.front()))
    return;
  loss.cause = Cause::Attacks;
  // Of two pieces, the first may go long before the last attack.
  loss.attacks = {loss.gained - loss.given > 1 ? attacks.front() : attacks.end()[-2],
                  attacks.back()};
}

void add_overtaking(Consequence& loss) {
  const bool has_king = (loss.start.kings & loss.start.pieces(loss.gainer)).any();
  if (!lacks_cause(loss) || !(has_king || crowns_before_gain(loss)) || goes_round(loss) ||
      is_undone(loss))
    return;
  const std::optional<LastThreat> threat = last_threat_in(loss);
  if (!threat || (has_king && gains_before(threat->ply - 1, loss))) return;
  if (!safe_moves(loss.position_at(threat->ply)).empty()) return;
  const Move& jump = threat->move;
  const Squares kings = loss.position_at(threat->ply).kings;
  const bool goes_up = rank_of(checkers().path(jump)[1]) > rank_of(jump.from);
  if (kings.has(jump.from) && (jump.taken - kings).any() &&
      goes_up == (loss.gainer == Side::Second))
    loss.cause = Cause::Overtaken;
}

void add_first_king(Consequence& loss) {
  if (!lacks_cause(loss) || loss.start.kings.any()) return;
  const auto first = std::ranges::find_if(loss.line, &Move::crowns);
  const auto ply = static_cast<std::size_t>(first - loss.line.begin());
  if (ply <= kFarthestFirstKing && ply + 2 < loss.line.size() &&
      loss.position_at(ply).turn == loss.gainer && !loss.line[ply + 1].crowns &&
      crowns_before_gain(loss) && keeps_king_from(ply + 1, loss) && has_king_at_work(loss))
    loss.cause = Cause::Race;
}

void add_unguarding(Consequence& king, BestLine& instead) {
  if (king.follows_better_move() || Checkers::must_capture(king.start.passed())) return;
  const Square man = king.origin_of(king.line.back().from);
  const auto step = std::ranges::find(king.line.begin() + 1, king.line.end(), man, &Move::from);
  const auto ply = static_cast<std::size_t>(step - king.line.begin());
  if (ply > kFarthestSacrifice || step->taken.any() || king.start.occupied().has(step->to)) return;
  // What would take the man there, once the captures that follow the first move are over.
  const auto guard_after = [&](const std::vector<Move>& moves) {
    Position position = king.start;
    for (const Move& move : moves) {
      if (!Checkers::must_capture(position = position.after(move))) break;
    }
    if (position.turn != king.gainer) position = position.passed();
    return guard_against(*step, position);
  };
  const std::optional<Move> guard = guard_against(*step, king.start.passed());
  if (!guard || guard_after(king.line) || !guard_after(instead.moves_up_to(kFarthestThreat)))
    return;
  king.cause = Cause::Unguarded;
  king.cause_ply = ply;
  king.key = guard;
}

void add_sacrifice(Consequence& gain, BestLine& instead) {
  const int usual_lead = lead_after_captures(gain, 0);
  for (std::size_t ply = gain.follows_better_move() ? 0 : 1;
       ply <= kFarthestSacrifice && ply + 1 < gain.line.size(); ply += 2) {
    const Position before = gain.position_at(ply);
    const Move& gift = gain.line[ply];
    if (Checkers::must_capture(before) || gain_by_exchange(before.after(gift)) <= 0) continue;
    // It may be declined, by way of an even trade, or only give back what was won.
    if (lead_after_captures(gain, ply + 1) >= std::min(usual_lead, lead_of(gain.gainer, before)))
      continue;
    if (instead.reaches(ply + 1) && instead.move(ply) == gift) return;
    gain.cause = Cause::Sacrifice;
    gain.cause_ply = ply;
    gain.key = gift;
    return;
  }
}

}  // namespace lele
