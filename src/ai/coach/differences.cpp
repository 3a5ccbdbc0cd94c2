#include "ai/coach/differences.h"

#include <algorithm>

#include "ai/coach/gains.h"

namespace lele {
namespace {

using Event = Consequence::Event;
using Cause = Consequence::Cause;

// In plies.
constexpr std::size_t kFarthestKing = 18;  // Later on, both sides get kings whatever they do.
constexpr int kLeastHeadStart = 7;
constexpr std::size_t kFarthestSecondLoss = 24;
constexpr std::size_t kFarthestEventInHint = 28;
constexpr std::size_t kFarthestEvent = 60;
constexpr std::size_t kFarthestEnd = 30;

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
  return gains.exchange_at(ply, Event::PieceLost);
}

std::optional<Consequence> king_at(std::size_t ply, Gains& gains, Gains& instead) {
  if (!gains.crowns_first_at(ply) || !gains.is_level_up_to(ply) ||
      instead.crowns_by(ply + (ply <= kSoonLost ? kSoonAfterKing + 2 : kLasting)) >=
          gains.crowns_by(ply))
    return std::nullopt;
  const Consequence king = gains.king_at(ply);
  return instead.allows_too(king) ? std::nullopt : std::optional(king);
}

// A piece that goes soon in one line and not in the other, even if it is won back in the end.
// If one goes for good later on, the gainer may lend this one back on the way.
std::optional<Consequence> early_loss(Gains& gains, Gains& instead, bool goes_for_good) {
  for (std::size_t ply = 1; ply <= kSoonLost; ++ply) {
    if (!gains.is_ahead_at(ply)) continue;
    Consequence loss = gains.exchange_at(ply, Event::PieceLost);
    const std::size_t lasting = goes_for_good && loss.cause == Cause::Capture ? 0 : kSoonAfterKing;
    if ((lasting > 0 && !gains.keeps_piece_at(ply, lasting)) || instead.is_ahead_by(ply + lasting))
      break;
    if (loss.cause == Cause::None) {
      const std::optional<Consequence> forced = gains.by_force();
      return !forced && goes_for_good && gains.keeps_piece_at(ply, kSoonLost) ? loss : forced;
    }
    loss.may_be_regained = !goes_for_good && !gains.keeps_piece_at(ply, kLongestLoan);
    if (loss.may_be_regained) loss.regain = gains.regaining_move();
    return loss;
  }
  return std::nullopt;
}

}  // namespace

int settled_lead(const BestLine& worse) {
  const Position& start = worse.at(0);
  return lead_of(start.turn, start) +
         std::min(gain_by_exchange(start), worse.move(0).taken.count());
}

Differences differences_of(BestLine& better, BestLine& worse, Dwell dwell) {
  const Side mover = better.at(0).turn;
  const int lead = settled_lead(worse);
  // Each pair is one side's gains in the line that favours it, and then in the other.
  std::array<std::pair<Gains, Gains>, 2> sides{
      std::pair{Gains(worse, other(mover), lead), Gains(better, other(mover), lead)},
      std::pair{Gains(better, mover, lead), Gains(worse, mover, lead)}};
  Differences found;
  std::size_t last = better.is_proven() || worse.is_proven() ? kFarthestProvenEvent
                     : dwell == Dwell::OnGain                ? kFarthestEventInHint
                                                             : kFarthestEvent;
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
    const bool goes_for_good = found.material && !found.material->follows_better_move();
    if (auto early = early_loss(sides[0].first, sides[0].second, goes_for_good))
      found.material = early;
  }
  return found;
}

std::optional<Consequence> second_loss(BestLine& better, BestLine& worse, int lead) {
  const Side gainer = other(better.at(0).turn);
  Gains gains(worse, gainer, lead, 2);
  Gains instead(better, gainer, lead, 2);
  for (std::size_t ply = 1; ply <= kFarthestSecondLoss; ++ply) {
    if (!gains.keeps_piece_at(ply)) continue;
    auto second = material_at(ply, gains, instead);
    if (!second || second->cause != Cause::None) return second;
    // The piece that makes the difference may be the first to go.
    if (winning_shot(better.at(1))) return second;
    Gains first(worse, gainer, lead);
    for (std::size_t soon = 1; soon <= std::min(ply, kSoonLost); ++soon) {
      if (!first.is_ahead_at(soon)) continue;
      const Consequence early = first.exchange_at(soon, Event::PieceLost);
      return early.cause == Cause::None ? second : early;
    }
    return second;
  }
  return std::nullopt;
}

std::optional<Consequence> lead_in_race(BestLine& line, BestLine& instead, Side gainer, int lead) {
  const auto head_start = [&](BestLine& each) {
    return Gains(each, other(gainer), lead).plies_to_king() -
           Gains(each, gainer, lead).plies_to_king();
  };
  Gains gains(line, gainer, lead);
  const auto ply = static_cast<std::size_t>(gains.plies_to_king());
  // A man that is one step from a king has won the race whatever is played.
  if (ply <= 2 || ply > kFarthestKing || !gains.is_level_up_to(ply) ||
      head_start(line) < kLeastHeadStart ||
      head_start(line) - head_start(instead) < kLeastHeadStart ||
      Gains(instead, gainer, lead).plies_to_king() <= gains.plies_to_king())
    return std::nullopt;
  // The loser may have found something better to do than to crown.
  const Position end = line.at(ply);
  for (const Square man : end.own) {
    if (has_free_run(end, man, kLeastHeadStart / 2)) return std::nullopt;
  }
  Consequence king = gains.event_at(ply, Event::King);
  king.cause = Cause::Race;
  return Gains(instead, gainer, lead).allows_too(king) ? std::nullopt : std::optional(king);
}

}  // namespace lele
