#include "ai/coach/aim.h"

#include "ai/coach/tactics.h"

namespace lele {

std::optional<Attack> attack_after(const Aim& trade) {
  const Position end = after(trade.start, trade.line);
  const std::optional<Attack> attack = attack_in(end);
  return attack && attack->is_decisive && end.turn != trade.start.turn ? attack : std::nullopt;
}

int gain_in(const Aim& aim) {
  return lead_of(aim.start.turn, after(aim.start, aim.line)) - lead_of(aim.start.turn, aim.start);
}

bool simplifies(const Aim& trade) {
  return lead_of(trade.start.turn, trade.start) > 0 && !trade.is_fleeting;
}

bool meets_threat(const Aim& trade) { return threat_in(trade.start) == trade.line[1]; }

bool crowns_in(const Aim& trade) { return trade.line.size() % 2 == 1 && trade.line.back().crowns; }

bool is_plain(const Aim& aim) {
  const bool is_at_once = aim.line.front() == aim.key;
  switch (aim.kind) {
    case Aim::Kind::Threatens:
      return aim.shot.front().taken.any() &&
             (!is_at_once ||
              (aim.line.size() == 1 &&
               attack_in(aim.start.after(aim.key)).value().kind == Attack::Kind::Plain));
    case Aim::Kind::Trades:
      return !is_at_once ||
             (!attack_after(aim) && !crowns_in(aim) && !meets_threat(aim) &&
              kings_won(aim.start, aim.line) <= 0 && !simplifies(aim) && gain_in(aim) == 0);
    case Aim::Kind::Parries: return !aim.shot.empty() && aim.key.taken.any();
    case Aim::Kind::FewSafe: return aim.shot.front().taken.any();
    case Aim::Kind::Stops:
      return aim.shot.empty() || (aim.shot.front().taken.has(aim.key.to) &&
                                  !threat_in(aim.start.passed().after(aim.key)));
    case Aim::Kind::Guards:
      return !attack_in(aim.start.passed().after(aim.key)).value().is_decisive;
    case Aim::Kind::TakesMore:
    case Aim::Kind::Gives:
    case Aim::Kind::Crowns:
    case Aim::Kind::Policy:
    case Aim::Kind::Opens: return true;
    default: return false;
  }
}

std::optional<Aim> arrival_in(BestLine& line, Aim::Kind kind,
                              const std::function<bool(std::size_t)>& arrives) {
  Square piece = line.move(0).from;
  for (std::size_t ply = 0; ply <= kFarthestArrival && line.reaches(ply + 1); ++ply) {
    const Move step = line.move(ply);
    if (step.taken.any()) break;
    if (step.from != piece || ply % 2 == 1) continue;
    if (arrives(ply)) return Aim{kind, line.at(0), step, {}, line.moves(ply + 1)};
    piece = step.to;
  }
  return std::nullopt;
}

std::optional<Aim> aim_of(const Rules& rules, BestLine& line, const std::vector<Assessment>& rivals,
                          const std::vector<Move>& equals) {
  return with_game(rules, [&](const auto& game) { return aim_of(game, line, rivals, equals); });
}

std::optional<Aim> merit_of(const Rules& rules, BestLine& better, BestLine& worse) {
  return with_game(rules, [&](const auto& game) { return merit_of(game, better, worse); });
}

}  // namespace lele
