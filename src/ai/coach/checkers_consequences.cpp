// What can be seen to happen in a line of checkers: a piece won for good, a king, or the end.
#include <algorithm>

#include "ai/coach/squeeze.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

using Event = Consequence::Event;
using Cause = Consequence::Cause;

constexpr std::size_t kFarthestKing = 18;  // Later on, both sides get kings whatever they do.
constexpr int kLeastHeadStart = 7;
constexpr int kLongestRace = 34;
constexpr std::size_t kSoonAfterKing = 4;
constexpr std::size_t kSoonLost = 8;
constexpr std::size_t kFarthestStranding = 24;
constexpr std::size_t kLongestClinging = 14;
constexpr std::size_t kFarthestThreat = 6;  // A later one is no reason for the first move.
constexpr std::size_t kFarthestEvent = 60;
constexpr std::size_t kFarthestProvenEvent = 90;
// A gain must last this long after it is made, and the other line must be without it as long.
constexpr std::size_t kLasting = 10;
// The other line may give a piece too, if it gets one back within this.
constexpr std::size_t kLongestLoan = 40;
constexpr std::size_t kFarthestEnd = 30;
constexpr Squares kDoubleCorners = Squares{Checkers::numbered(1)} | Checkers::numbered(5) |
                                   Checkers::numbered(28) | Checkers::numbered(32);

Position position_at(const Consequence& told, std::size_t ply) {
  Position position = told.start;
  for (const Move& move : std::span(told.line).first(ply)) position = position.after(move);
  return position;
}

// What the loser faced at the last choice before the captures: a threat, or no safe move.
void add_pressure(Consequence& loss) {
  const Position choice = position_at(loss, loss.cause_ply - 1);
  loss.key = winning_shot(choice.passed());
  if (!loss.key && !safe_moves(choice).empty()) return;
  loss.cause = loss.key ? Cause::Threat : Cause::NoSafeMove;
  loss.cause_ply -= 2;
}

// However late it comes, a lack of safe moves is the work of the whole line, as a threat is not.
bool add_squeeze(Consequence& loss) {
  if (loss.cause_ply <= 1 || loss.line.size() > kFarthestEnd) return false;
  const Position choice = position_at(loss, loss.cause_ply - 1);
  if (!safe_moves(choice).empty() || winning_shot(choice.passed())) return false;
  add_pressure(loss);
  return true;
}

// The mover's lead once an exchange that is under way has come to its quiet end. What `worse` fails
// to take is not part of it, since that is a gain missed and not a piece lost.
int settled_lead(const BestLine& worse) {
  const Position& start = worse.at(0);
  return lead_of(start.turn, start) +
         std::min(gain_by_exchange(start), worse.move(0).taken.count());
}

// One line, seen from the side that may gain in it.
class Gains {
 public:
  // Fewer pieces than `least` are no gain.
  Gains(BestLine& line, Side gainer, int movers_lead, int least = 1)
      : line_(line),
        gainer_(gainer),
        usual_lead_(line.at(0).turn == gainer ? movers_lead : -movers_lead),
        least_(least) {}

  // Whether the line is quiet at that ply, with a gain that then lasts.
  bool keeps_piece_at(std::size_t ply, std::size_t lasting = kLasting) {
    if (!is_ahead_at(ply)) return false;
    for (std::size_t later = ply + 1; line_.reaches(later); ++later) {
      if (!is_quiet(later)) continue;
      if (gain_at(later) < least_) return false;
      if (later >= ply + lasting) break;
    }
    return true;
  }
  bool keeps_piece_by(std::size_t last) {
    for (std::size_t ply = 1; ply <= last; ++ply) {
      if (keeps_piece_at(ply, kLongestLoan)) return true;
    }
    return wins_by(last);
  }
  bool is_ahead_by(std::size_t last) {
    for (std::size_t ply = 1; ply <= last; ++ply) {
      if (is_ahead_at(ply)) return true;
    }
    return false;
  }
  bool is_ahead_at(std::size_t ply) {
    return line_.reaches(ply) && is_quiet(ply) && gain_at(ply) >= least_;
  }
  // One more king among several is no news, and neither is one that the other side matches at once.
  bool crowns_first_at(std::size_t ply) {
    return crowns_at(ply) && (line_.at(0).kings & line_.at(0).pieces(gainer_)).none() &&
           !(line_.reaches(ply + 1) && line_.move(ply).crowns);
  }
  bool wins_by(std::size_t ply) { return line_.loser_by(ply) == other(gainer_); }
  bool crowns_at(std::size_t ply) {
    return line_.reaches(ply) && line_.at(ply).turn != gainer_ && line_.move(ply - 1).crowns;
  }
  // A later king is no reason, if one is there for the taking in this line too.
  bool allows_too(const Consequence& king) const {
    const Position& first = line_.at(1);
    const Position position = first.turn == gainer_ ? first : first.passed();
    return king.line.size() > 2 && (has_free_run(position, king.runner()) ||
                                    std::ranges::any_of(checkers().moves(position), &Move::crowns));
  }
  // A capture that follows both moves tells them apart only by what can be done about it.
  Consequence told_apart(Consequence loss, Gains& instead) const {
    if (loss.cause == Cause::Capture && !loss.follows_better_move() && instead.line_.reaches(2) &&
        instead.line_.move(1) == line_.move(1)) {
      loss.key = instead.line_.move(0);
      loss.was_threatened = false;
    }
    return loss;
  }
  int crowns_by(std::size_t last) {
    int count = 0;
    for (std::size_t ply = 1; ply <= last; ++ply) count += crowns_at(ply) ? 1 : 0;
    return count;
  }
  // Before the first, or kLongestRace if it comes no sooner.
  int plies_to_king() {
    if ((line_.at(0).kings & line_.at(0).pieces(gainer_)).any()) return 0;
    int ply = 1;
    while (ply < kLongestRace && !crowns_at(static_cast<std::size_t>(ply))) ++ply;
    return ply;
  }
  bool is_level_at(std::size_t ply) const { return is_quiet(ply) && gain_at(ply) == 0; }
  // A king is the whole story only if every exchange on the way to it is even, and finished.
  bool is_level_up_to(std::size_t last) const {
    for (std::size_t ply = 1; ply < last; ++ply) {
      if (is_quiet(ply) && gain_at(ply) != 0) return false;
    }
    return is_level_at(last);
  }
  bool has_traded_at(std::size_t ply) {
    return line_.reaches(ply) && is_level_at(ply) && usual_lead_ > 0 &&
           line_.at(ply).pieces(gainer_).count() < line_.at(0).pieces(gainer_).count() &&
           !keeps_piece_by(ply + 2);
  }

  Consequence event_at(std::size_t ply, Event event) const {
    return event_in(line_, ply, event, gainer_);
  }
  // The best defence may give a piece early, to get something for it. What shows why it must go is
  // the line in which it is held for as long as it can be.
  std::optional<Consequence> by_force() const {
    const Siege siege(gainer_, usual_lead_ + least_);
    if (!siege.plies_needed(line_.at(1))) return std::nullopt;
    BestLine line =
        line_.among([&](const Position& position) { return siege.best_moves(position); });
    const Gains forced(line, *this);
    for (std::size_t ply = 1; line.reaches(ply); ++ply) {
      if (forced.is_quiet(ply) && siege.plies_needed(line.at(ply)) == 0) {
        Consequence loss = forced.exchange_at(ply, Event::PieceLost);
        loss.defence = Consequence::Defence::Hopeless;
        if (loss.cause == Cause::None && loss.cause_ply > 1 &&
            safe_moves(line.at(loss.cause_ply - 1)).empty())
          add_pressure(loss);
        return loss;
      }
    }
    return std::nullopt;
  }
  // The same where there is no proof: the loser makes only safe moves, until there are none.
  std::optional<Consequence> by_clinging() const {
    std::size_t plies = 1;
    BestLine line = line_.among([&](const Position& position) {
      const bool is_over = !Checkers::must_capture(position) &&
                           (lead_of(gainer_, position) != usual_lead_ || plies >= kLongestClinging);
      if (is_over) return MoveList();
      ++plies;
      const MoveList safe = position.turn == gainer_ || Checkers::must_capture(position)
                                ? MoveList()
                                : safe_moves(position);
      return safe.empty() ? checkers().moves(position) : safe;
    });
    Gains clung(line, *this);
    if (!clung.keeps_piece_at(plies)) return std::nullopt;
    Consequence loss = clung.exchange_at(plies, Event::PieceLost);
    if (loss.cause_ply <= 1 || !safe_moves(line.at(loss.cause_ply - 1)).empty())
      return std::nullopt;
    add_pressure(loss);
    loss.defence = Consequence::Defence::Clinging;
    return loss;
  }
  Consequence king_at(std::size_t ply) const {
    Consequence king = exchange_at(ply, Event::King);
    if (king.cause_ply <= 1 && king.given > 0 && is_quiet(king.cause_ply)) king.cause = Cause::Shot;
    const Move& first = line_.move(0);
    if (king.cause == Cause::None && !king.follows_better_move() &&
        first.from == king.line.back().to && !king.start.kings.has(first.from))
      king.cause = Cause::BackRow;
    return king;
  }
  // With how the captures that end at that ply came about.
  Consequence exchange_at(std::size_t ply, Event event) const {
    Consequence result = event_at(ply, event);
    std::size_t first = ply;
    while (first > 0 && !is_losers_free_move(first - 1)) --first;
    if (line_.at(first).turn != gainer_) ++first;
    result.cause_ply = first;
    for (std::size_t i = first; i < ply; ++i)
      (line_.at(i).turn == gainer_ ? result.gained : result.given) += line_.move(i).taken.count();
    if (event != Event::PieceLost) return result;
    const int net = result.gained - result.given;
    if (net == gain_at(ply) || (first == 0 && net > gain_at(ply))) {
      add_cause(result);
    } else {
      // No one exchange accounts for it.
      result = event_at(ply, event);
      result.gained = gain_at(ply);
    }
    return result;
  }

 private:
  Gains(BestLine& line, const Gains& like)
      : line_(line), gainer_(like.gainer_), usual_lead_(like.usual_lead_), least_(like.least_) {}

  bool is_quiet(std::size_t ply) const { return !Checkers::must_capture(line_.at(ply)); }
  int gain_at(std::size_t ply) const { return lead_of(gainer_, line_.at(ply)) - usual_lead_; }
  bool is_losers_free_move(std::size_t ply) const {
    return line_.at(ply).turn != gainer_ && is_quiet(ply);
  }

  void add_cause(Consequence& loss) const {
    const std::size_t first = loss.cause_ply;
    const Squares fugitive = loss.start.pieces(other(gainer_));
    if (first <= 1) {
      loss.cause = is_quiet(first) ? Cause::Shot : Cause::Capture;
      loss.was_threatened =
          first == 1 && is_quiet(0) && winning_shot(loss.start.passed()) == line_.move(1);
    } else if (fugitive.count() == 1 && (fugitive & loss.start.kings & kDoubleCorners).any()) {
      loss.cause = Cause::DoubleCorner;
    }
  }

  BestLine& line_;
  Side gainer_;
  int usual_lead_;
  int least_;
};

// The piece that is lost never gets away.
void add_stranding(Consequence& loss) {
  if (loss.cause != Cause::None || loss.gained != 1 || loss.line.size() > kFarthestStranding)
    return;
  const Move& capture = loss.line.back();
  if (capture.taken.count() != 1) return;
  const Square victim = capture.taken.first();
  if (std::ranges::none_of(loss.line.begin() + 1, loss.line.end(),
                           [&](const Move& move) { return move.to == victim; })) {
    loss.cause = Cause::Stranded;
    loss.key = capture;
  }
}

// What `gains` has at that ply, if `instead`, which is the other line for the same side, has not.
std::optional<Consequence> material_at(std::size_t ply, Gains& gains, Gains& instead) {
  const bool keeps_piece = gains.keeps_piece_at(ply);
  if (!keeps_piece && !gains.wins_by(ply)) return std::nullopt;
  if (ply <= kFarthestEnd && gains.wins_by(ply) && !instead.wins_by(ply + kLasting))
    return gains.event_at(ply, Event::NoMove);
  if (!keeps_piece || instead.keeps_piece_by(ply + kLasting)) return std::nullopt;
  // Where both lines give a piece, this one must be the one that never gets it back.
  if (instead.is_ahead_by(ply + kLasting) && !gains.keeps_piece_at(ply, kLongestLoan))
    return std::nullopt;
  return gains.told_apart(gains.exchange_at(ply, Event::PieceLost), instead);
}

std::optional<Consequence> king_at(std::size_t ply, Gains& gains, Gains& instead) {
  if (!gains.crowns_first_at(ply) || !gains.is_level_up_to(ply) ||
      instead.crowns_by(ply + (ply <= kSoonLost ? kSoonAfterKing + 2 : kLasting)) >=
          gains.crowns_by(ply))
    return std::nullopt;
  const Consequence king = gains.king_at(ply);
  return instead.allows_too(king) ? std::nullopt : std::optional(king);
}

// The gainer's reply would be impossible after the other move, or would lose a piece.
void add_opening(Consequence& loss, BestLine& better) {
  const Position& instead = better.at(1);
  if (loss.follows_better_move() || loss.line[1].taken.any() || Checkers::must_capture(instead) ||
      std::ranges::count(safe_moves(instead), loss.line[1]) > 0 ||
      std::ranges::count(safe_moves(position_at(loss, 1)), loss.line[1]) == 0)
    return;
  loss.cause = Cause::Opened;
  // Otherwise it is the move that was played that lets it in.
  if (std::ranges::count(safe_moves(loss.start.passed()), loss.line[1]) > 0)
    loss.key = better.move(0);
}

// A king that comes well before the other side's first, where the other line's race is close.
std::optional<Consequence> lead_in_race(BestLine& line, BestLine& instead, Side gainer, int lead) {
  const auto head_start = [&](BestLine& each) {
    return Gains(each, other(gainer), lead).plies_to_king() -
           Gains(each, gainer, lead).plies_to_king();
  };
  Gains gains(line, gainer, lead);
  const auto ply = static_cast<std::size_t>(gains.plies_to_king());
  if (ply == 0 || ply > kFarthestKing || !gains.is_level_at(ply) ||
      head_start(line) < kLeastHeadStart ||
      head_start(line) - head_start(instead) < kLeastHeadStart)
    return std::nullopt;
  Consequence king = gains.event_at(ply, Event::King);
  king.cause = Cause::Race;
  return Gains(instead, gainer, lead).allows_too(king) ? std::nullopt : std::optional(king);
}

// A piece that goes soon in one line and not in the other, even if it is won back in the end.
std::optional<Consequence> early_loss(Gains& gains, Gains& instead) {
  for (std::size_t ply = 1; ply <= kSoonLost; ++ply) {
    if (!gains.is_ahead_at(ply)) continue;
    if (!gains.keeps_piece_at(ply, kSoonAfterKing) || instead.is_ahead_by(ply + kSoonAfterKing))
      break;
    Consequence loss = gains.told_apart(gains.exchange_at(ply, Event::PieceLost), instead);
    if (loss.cause == Cause::None) return gains.by_force();
    loss.may_be_regained = !gains.keeps_piece_at(ply, kLongestLoan);
    return loss;
  }
  return std::nullopt;
}

// Where either move costs a piece, the worse may soon cost a second.
std::optional<Consequence> second_loss(BestLine& better, BestLine& worse) {
  const Side gainer = other(better.at(0).turn);
  Gains gains(worse, gainer, settled_lead(worse), 2);
  Gains instead(better, gainer, settled_lead(worse), 2);
  for (std::size_t ply = 1; ply <= kFarthestStranding; ++ply) {
    if (gains.keeps_piece_at(ply)) return material_at(ply, gains, instead);
  }
  return std::nullopt;
}

// The first piece and the first king that one line has and the other lacks.
struct Differences {
  std::optional<Consequence> material;
  std::optional<Consequence> king;
};

Differences differences_of(BestLine& better, BestLine& worse, Dwell dwell) {
  const Side mover = better.at(0).turn;
  const int lead = settled_lead(worse);
  // Each pair is one side's gains in the line that favours it, and then in the other.
  std::array<std::pair<Gains, Gains>, 2> sides{
      std::pair{Gains(worse, other(mover), lead), Gains(better, other(mover), lead)},
      std::pair{Gains(better, mover, lead), Gains(worse, mover, lead)}};
  Differences found;
  std::size_t last =
      better.is_proven() || worse.is_proven() ? kFarthestProvenEvent : kFarthestEvent;
  for (std::size_t ply = 1; ply <= last && !found.material; ++ply) {
    for (const std::size_t i : {0, 1}) {
      auto& [gains, instead] = sides[dwell == Dwell::OnLoss ? i : 1 - i];
      if ((found.material = material_at(ply, gains, instead))) break;
      // A piece that falls soon after the king says more.
      if (!found.king && ply <= kFarthestKing && (found.king = king_at(ply, gains, instead)))
        last = ply + kSoonAfterKing;
    }
  }
  if (!found.material || found.material->line.size() > kSoonLost) {
    if (auto early = early_loss(sides[0].first, sides[0].second)) found.material = early;
  }
  return found;
}

}  // namespace

// What is nearest and surest teaches most: a piece that is won by force, then a king, then a piece
// that is cut off, and then a lack of moves. A piece that falls in the end is the last resort.
std::optional<Consequence> consequence_of(const Checkers& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell) {
  auto [material, king] = differences_of(better, worse, dwell);
  if (material && material->cause != Cause::None) return material;
  const std::optional<Consequence> second = second_loss(better, worse);
  if (second && second->cause != Cause::None &&
      (!material || second->line.size() < material->line.size()))
    return second;
  if (material && material->event == Event::NoMove) return material;
  const int lead = settled_lead(worse);
  if (material) {
    Gains gains(material->follows_better_move() ? better : worse, material->gainer, lead);
    if (auto forced = gains.by_force()) return forced;
    if (auto clinging = gains.by_clinging()) return clinging;
    if (material->cause_ply > 1 && material->cause_ply <= kFarthestThreat) add_pressure(*material);
    if (material->cause != Cause::None) return material;
    add_stranding(*material);
  }
  const bool is_stranded = material && material->cause == Cause::Stranded;
  if (king && (!is_stranded || king->line.size() < material->line.size())) return king;
  if (is_stranded || (material && material->line.size() <= kSoonLost)) return material;
  if (auto squeeze = squeeze_of(rules, better, worse, dwell)) return squeeze;
  const Side mover = better.at(0).turn;
  if (auto race = lead_in_race(worse, better, other(mover), lead)) return race;
  if (auto race = lead_in_race(better, worse, mover, lead)) return race;
  if (!material) return second;
  if (!add_squeeze(*material)) add_opening(*material, better);
  return material;
}

std::optional<Consequence> plan_of(const Checkers& /*rules*/, BestLine& line, Side winner) {
  Gains gains(line, winner, settled_lead(line));
  for (std::size_t ply = 1; ply <= kFarthestProvenEvent && line.reaches(ply); ++ply) {
    if (gains.keeps_piece_at(ply)) {
      const Consequence gain = gains.exchange_at(ply, Event::PieceLost);
      return gain.cause == Cause::None ? gains.by_force().value_or(gain) : gain;
    }
    if (gains.wins_by(ply)) return gains.event_at(ply, Event::NoMove);
    if (gains.has_traded_at(ply)) return gains.exchange_at(ply, Event::Trade);
  }
  return std::nullopt;
}

}  // namespace lele
