// What can be seen to happen in a line of checkers: a piece won for good, a king, or the end.
#include <algorithm>

#include "ai/coach/consequence.h"

namespace lele {
namespace {

using Event = Consequence::Event;
using Cause = Consequence::Cause;

constexpr std::size_t kFarthestKing = 18;  // Later on, both sides get kings whatever they do.
constexpr std::size_t kSoonAfterKing = 4;
constexpr std::size_t kSoonLost = 8;
constexpr std::size_t kFarthestThreat = 6;  // A later one is no reason for the first move.
constexpr std::size_t kFarthestEvent = 60;
constexpr std::size_t kFarthestProvenEvent = 90;
// A gain must last this long after it is made, and the other line must be without it as long.
constexpr std::size_t kLasting = 10;
// The other line may give a piece too, if it gets one back within this.
constexpr std::size_t kLongestLoan = 40;
constexpr std::size_t kFarthestEnd = 30;
constexpr int kSacrifices = 2;
constexpr Squares kDoubleCorners = Squares{Checkers::numbered(1)} | Checkers::numbered(5) |
                                   Checkers::numbered(28) | Checkers::numbered(32);

int lead_of(Side side, const Position& position) {
  return position.pieces(side).count() - position.pieces(other(side)).count();
}

// What the mover wins by forced captures, which each side may also force by so many sacrifices.
int best_shot(const Position& position, int own_sacrifices, int enemy_sacrifices) {
  const bool is_forced = Checkers::must_capture(position);
  if (!is_forced && own_sacrifices == 0) return 0;
  int best = is_forced ? -2 * Checkers::kMostPieces : 0;
  for (const Move& move : checkers().moves(position)) {
    const Position next = position.after(move);
    if (!is_forced && !Checkers::must_capture(next)) continue;
    best = std::max(best, move.taken.count() - best_shot(next, enemy_sacrifices,
                                                         own_sacrifices - (is_forced ? 0 : 1)));
  }
  return best;
}

bool has_safe_move(const Position& position) {
  return std::ranges::any_of(checkers().moves(position), [&](const Move& move) {
    return best_shot(position.after(move), kSacrifices, 0) <= 0;
  });
}

// One line, seen from the side that may gain in it.
class Gains {
 public:
  Gains(BestLine& line, Side gainer) : line_(line), gainer_(gainer) {
    // An exchange that is under way is counted to its quiet end.
    const Position& start = line.at(0);
    usual_lead_ = lead_of(gainer, start) + (start.turn == gainer ? 1 : -1) * best_shot(start, 0, 0);
  }

  // Whether the line is quiet at that ply, with a gain that then lasts.
  bool keeps_piece_at(std::size_t ply, std::size_t lasting = kLasting) {
    if (!line_.reaches(ply) || !is_quiet(ply) || gain_at(ply) <= 0) return false;
    for (std::size_t later = ply + 1; line_.reaches(later); ++later) {
      if (!is_quiet(later)) continue;
      if (gain_at(later) <= 0) return false;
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
    return line_.reaches(ply) && is_quiet(ply) && gain_at(ply) > 0;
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
  bool can_crown_at_once() const {
    const Position& position = line_.at(line_.at(0).turn == gainer_ ? 0 : 1);
    return std::ranges::any_of(checkers().moves(position), &Move::crowns);
  }
  // A capture that follows both moves tells them apart only by what can be done about it.
  Consequence told_apart(Consequence loss, Gains& instead) const {
    if (loss.cause == Cause::Capture && !loss.follows_better_move() && instead.line_.reaches(2) &&
        instead.line_.move(1) == line_.move(1))
      loss.key = instead.line_.move(0);
    return loss;
  }
  int crowns_by(std::size_t last) {
    int count = 0;
    for (std::size_t ply = 1; ply <= last; ++ply) count += crowns_at(ply) ? 1 : 0;
    return count;
  }
  // A king is the whole story only if every exchange on the way to it is even, and finished.
  bool is_level_up_to(std::size_t last) const {
    for (std::size_t ply = 1; ply < last; ++ply) {
      if (is_quiet(ply) && gain_at(ply) != 0) return false;
    }
    return is_quiet(last) && gain_at(last) == 0;
  }
  bool has_traded_at(std::size_t ply) {
    return line_.reaches(ply) && is_quiet(ply) && gain_at(ply) == 0 && usual_lead_ > 0 &&
           line_.at(ply).pieces(gainer_).count() < line_.at(0).pieces(gainer_).count() &&
           !keeps_piece_by(ply + 2);
  }

  Consequence event_at(std::size_t ply, Event event) const {
    return event_in(line_, ply, event, gainer_);
  }
  Consequence king_at(std::size_t ply) const {
    Consequence king = exchange_at(ply, Event::King);
    if (king.cause_ply <= 1 && king.given > 0) king.cause = Cause::Shot;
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
    if (result.gained - result.given == gain_at(ply)) {
      add_cause(result);
    } else {
      // No one exchange accounts for it.
      result = event_at(ply, event);
      result.gained = gain_at(ply);
    }
    return result;
  }

 private:
  bool is_quiet(std::size_t ply) const { return !Checkers::must_capture(line_.at(ply)); }
  int gain_at(std::size_t ply) const { return lead_of(gainer_, line_.at(ply)) - usual_lead_; }
  bool is_losers_free_move(std::size_t ply) const {
    return line_.at(ply).turn != gainer_ && is_quiet(ply);
  }

  void add_cause(Consequence& loss) const {
    const std::size_t first = loss.cause_ply;
    const Cause forcing = is_quiet(first) ? Cause::Shot : Cause::Capture;
    if (first <= 1) {
      loss.cause = forcing;
      return;
    }
    const Position& choice = line_.at(first - 1);
    const Squares fugitive = loss.start.pieces(other(gainer_));
    if (fugitive.count() == 1 && (fugitive & loss.start.kings & kDoubleCorners).any()) {
      loss.cause = Cause::DoubleCorner;
    } else if (best_shot(choice.passed(), kSacrifices, 0) <= 0) {
      if (!has_safe_move(choice)) loss.cause = Cause::NoSafeMove;
    } else if (first <= kFarthestThreat && is_quiet(first - 2)) {
      loss.cause = Cause::Threat;
      loss.cause_ply = first - 2;
      loss.key = line_.move(first - 2);
    }
  }

  BestLine& line_;
  Side gainer_;
  int usual_lead_;
};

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
      instead.crowns_by(ply + kLasting) >= gains.crowns_by(ply))
    return std::nullopt;
  // A later king is no reason, if one is there for the taking after the other move too.
  if (ply > 2 && instead.can_crown_at_once()) return std::nullopt;
  return gains.king_at(ply);
}

// A piece that goes soon in one line and not in the other, even if it is won back in the end.
std::optional<Consequence> early_loss(Gains& gains, Gains& instead) {
  for (std::size_t ply = 1; ply <= kSoonLost; ++ply) {
    if (!gains.is_ahead_at(ply)) continue;
    if (!gains.keeps_piece_at(ply, kSoonAfterKing) || instead.is_ahead_by(ply + kSoonAfterKing))
      break;
    Consequence loss = gains.told_apart(gains.exchange_at(ply, Event::PieceLost), instead);
    loss.may_be_regained = !gains.keeps_piece_at(ply, kLongestLoan);
    return loss;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Consequence> consequence_of(const Checkers& /*rules*/, BestLine& better,
                                          BestLine& worse, Dwell dwell) {
  const Side mover = better.at(0).turn;
  // Each pair is one side's gains in the line that favours it, and then in the other.
  std::array<std::pair<Gains, Gains>, 2> sides{
      std::pair{Gains(worse, other(mover)), Gains(better, other(mover))},
      std::pair{Gains(better, mover), Gains(worse, mover)}};
  std::optional<Consequence> king;
  std::size_t last =
      better.is_proven() || worse.is_proven() ? kFarthestProvenEvent : kFarthestEvent;
  for (std::size_t ply = 1; ply <= last; ++ply) {
    for (const std::size_t i : {0, 1}) {
      auto& [gains, instead] = sides[dwell == Dwell::OnLoss ? i : 1 - i];
      if (auto material = material_at(ply, gains, instead)) {
        if (king && king->gainer == material->gainer && material->cause == Cause::None &&
            material->event == Event::PieceLost)
          material->cause = Cause::KingFirst;
        if (ply <= kSoonLost) return material;
        return early_loss(sides[0].first, sides[0].second).value_or(*material);
      }
      // A piece that falls soon after the king says more.
      if (!king && (king = king_at(ply, gains, instead)) && ply <= kFarthestKing)
        last = ply + kSoonAfterKing;
    }
  }
  return king && king->line.size() <= kFarthestKing ? king
                                                    : early_loss(sides[0].first, sides[0].second);
}

std::optional<Consequence> plan_of(const Checkers& /*rules*/, BestLine& winning) {
  Gains gains(winning, winning.at(0).turn);
  for (std::size_t ply = 1; ply <= kFarthestProvenEvent && winning.reaches(ply); ++ply) {
    if (gains.keeps_piece_at(ply)) return gains.exchange_at(ply, Event::PieceLost);
    if (gains.wins_by(ply)) return gains.event_at(ply, Event::NoMove);
    if (gains.has_traded_at(ply)) return gains.exchange_at(ply, Event::Trade);
  }
  return std::nullopt;
}

}  // namespace lele
