#include "ai/coach/gains.h"

#include <algorithm>

#include "ai/coach/causes.h"

namespace lele {
namespace {

using Event = Consequence::Event;
using Cause = Consequence::Cause;

constexpr std::size_t kUsualClinging = 18;
constexpr std::size_t kLongestClinging = 36;
constexpr int kLongestRace = 34;

// Whether all that follows the line's first move could have been played without it.
bool was_on(const Consequence& loss) {
  const Position position = loss.start.passed();
  return winning_shot(position) == loss.line[1] &&
         after_if_legal(position, std::span(loss.line).subspan(1));
}

// Whether the gainer could make all of that line's steps from here, if the loser stood still.
bool can_repeat(const Consequence& king, Position position) {
  for (std::size_t ply = 1; ply < king.line.size(); ply += 2) {
    if (!is_safe(position, king.line[ply])) return false;
    position = position.after(king.line[ply]).passed();
  }
  return true;
}

}  // namespace

bool Gains::keeps_piece_at(std::size_t ply, std::size_t lasting) {
  if (!is_ahead_at(ply)) return false;
  for (std::size_t later = ply + 1; line_.reaches(later); ++later) {
    if (!is_quiet(later)) continue;
    if (gain_at(later) < least_) return false;
    if (later >= ply + lasting) break;
  }
  return true;
}

bool Gains::keeps_piece_by(std::size_t last) {
  for (std::size_t ply = 1; ply <= last; ++ply) {
    if (keeps_piece_at(ply, kLongestLoan)) return true;
  }
  return wins_by(last);
}

bool Gains::is_ahead_by(std::size_t last) {
  for (std::size_t ply = 1; ply <= last; ++ply) {
    if (is_ahead_at(ply)) return true;
  }
  return false;
}

bool Gains::is_ahead_at(std::size_t ply) {
  return line_.reaches(ply) && is_quiet(ply) && gain_at(ply) >= least_;
}

std::optional<Move> Gains::regaining_move() {
  if (line_.reaches(3) && line_.move(1).taken.any() && gain_by_exchange(line_.at(1)) <= 0)
    return line_.move(2);
  std::optional<Move> step;
  bool has_lost = false;
  for (std::size_t ply = 1; ply <= kLasting && line_.reaches(ply + 1); ++ply) {
    if (has_lost && is_quiet(ply) && !is_ahead_at(ply)) return step;
    has_lost = has_lost || is_ahead_at(ply);
    // A step that follows up a sacrifice makes no sense without it.
    const bool follows_up = step && line_.move(ply - 1).taken.any();
    if (has_lost && is_losers_free_move(ply) && !follows_up) step = line_.move(ply);
  }
  return std::nullopt;
}

bool Gains::crowns_first_at(std::size_t ply) {
  return crowns_at(ply) && (line_.at(0).kings & line_.at(0).pieces(gainer_)).none() &&
         Gains(line_, other(gainer_), 0).crowns_by(ply) == 0 &&
         !(line_.reaches(ply + 1) && line_.move(ply).crowns);
}

bool Gains::crowns_at(std::size_t ply) {
  return line_.reaches(ply) && line_.at(ply).turn != gainer_ && line_.move(ply - 1).crowns;
}

bool Gains::allows_too(const Consequence& king) const {
  // To force an exchange only puts the king off.
  std::size_t ply = 1;
  while (!is_quiet(ply) && line_.reaches(ply + 1)) ++ply;
  const Position first = line_.at(ply);
  const Position position = first.turn == gainer_ ? first : first.passed();
  const Square man = king.origin_of(king.line.back().from);
  const Move& step = king.line.front();
  return king.line.size() > 1 && (has_free_run(position, man == step.to ? step.from : man) ||
                                  (!king.follows_better_move() && can_repeat(king, position)) ||
                                  std::ranges::any_of(checkers().moves(position), &Move::crowns));
}

int Gains::crowns_by(std::size_t last) {
  int count = 0;
  for (std::size_t ply = 1; ply <= last; ++ply) count += crowns_at(ply) ? 1 : 0;
  return count;
}

int Gains::plies_to_king() {
  if ((line_.at(0).kings & line_.at(0).pieces(gainer_)).any()) return 0;
  int ply = 1;
  while (ply < kLongestRace && !crowns_at(static_cast<std::size_t>(ply))) ++ply;
  return ply;
}

bool Gains::is_level_up_to(std::size_t last) const {
  for (std::size_t ply = 1; ply < last; ++ply) {
    if (is_quiet(ply) && gain_at(ply) != 0) return false;
  }
  return is_quiet(last) && gain_at(last) == 0;
}

bool Gains::is_level_at(std::size_t ply) const {
  const Position& position = line_.at(ply);
  return gain_at(ply) + (position.turn == gainer_ ? 1 : -1) * gain_by_exchange(position) == 0;
}

bool Gains::has_traded_at(std::size_t ply) {
  return line_.reaches(ply) && is_level_up_to(ply) && usual_lead_ > 0 &&
         line_.at(ply).pieces(gainer_).count() < line_.at(0).pieces(gainer_).count() &&
         !keeps_piece_by(ply + 2);
}

Consequence Gains::event_at(std::size_t ply, Event event) const {
  return event_in(line_, ply, event, gainer_);
}

std::optional<Consequence> Gains::by_force() const {
  const Siege siege(gainer_, usual_lead_ + least_);
  if (!siege.plies_needed(line_.at(1))) return std::nullopt;
  BestLine line = line_.among([&](const Position& position) { return siege.best_moves(position); });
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

std::optional<Consequence> Gains::king_by_force() const {
  const Siege siege = Siege::for_king(gainer_, line_.at(0));
  if (!siege.plies_needed(line_.at(1), kLongestRunToKing)) return std::nullopt;
  BestLine line = line_.among([&](const Position& position) {
    const MoveList moves = siege.best_moves(position, kLongestRunToKing);
    // To give a piece would hide the king.
    MoveList safe;
    for (const Move& move : moves) {
      if (is_safe(position, move)) safe.push_back(move);
    }
    return position.turn == gainer_ || safe.empty() ? moves : safe;
  });
  Gains forced(line, *this);
  for (std::size_t ply = 1; line.reaches(ply); ++ply) {
    if (!forced.crowns_at(ply)) continue;
    if (!forced.is_level_up_to(ply)) break;
    Consequence king = forced.king_at(ply);
    king.defence = Consequence::Defence::Hopeless;
    return king;
  }
  return std::nullopt;
}

std::optional<Consequence> Gains::by_clinging(std::size_t plies_to_give) const {
  const std::size_t last = std::clamp(plies_to_give + kLasting, kUsualClinging, kLongestClinging);
  std::size_t plies = 1;
  BestLine line = line_.among([&](const Position& position) {
    const bool is_over = !Checkers::must_capture(position) &&
                         (lead_of(gainer_, position) != usual_lead_ || plies >= last);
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
  if (loss.cause_ply <= 1 || !safe_moves(line.at(loss.cause_ply - 1)).empty()) return std::nullopt;
  add_pressure(loss);
  loss.defence = Consequence::Defence::Clinging;
  return loss;
}

Consequence Gains::king_at(std::size_t ply) const {
  Consequence king = exchange_at(ply, Event::King);
  if (king.cause_ply <= 1 && king.given > 0 && is_quiet(king.cause_ply)) king.cause = Cause::Shot;
  const Move& first = line_.move(0);
  if (king.cause == Cause::None && !king.follows_better_move() &&
      first.from == king.line.back().to && !king.start.kings.has(first.from))
    king.cause = Cause::BackRow;
  return king;
}

Consequence Gains::exchange_at(std::size_t ply, Event event) const {
  Consequence result = event_at(ply, event);
  std::size_t first = ply;
  while (first > 0 && !is_losers_free_move(first - 1)) --first;
  if (line_.at(first).turn != gainer_) ++first;
  result.cause_ply = first;
  for (std::size_t i = first; i < ply; ++i)
    (line_.at(i).turn == gainer_ ? result.gained : result.given) += line_.move(i).taken.count();
  if (event != Event::PieceLost) return result;
  // The loser's first move may be a capture that is part of the exchange.
  if (first == 1)
    result.given +=
        std::clamp(result.gained - result.given - gain_at(ply), 0, line_.move(0).taken.count());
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

bool Gains::is_losers_free_move(std::size_t ply) const {
  return line_.at(ply).turn != gainer_ && is_quiet(ply);
}

void Gains::add_cause(Consequence& loss) const {
  const std::size_t first = loss.cause_ply;
  const Squares fugitive = loss.start.pieces(other(gainer_));
  if (first <= 1) {
    loss.cause = is_quiet(first) ? Cause::Shot : Cause::Capture;
    loss.was_threatened =
        first == 1 && is_quiet(0) && was_on(loss) && !safe_moves(loss.start).empty();
  } else if (fugitive.count() == 1 && (fugitive & loss.start.kings).any()) {
    for (std::size_t ply = 0; ply < loss.line.size(); ++ply) {
      if ((line_.at(ply).pieces(other(gainer_)) & kDoubleCorners).any())
        loss.cause = Cause::DoubleCorner;
    }
  }
}

bool lets_piece_go(BestLine& line) {
  constexpr std::size_t kSoon = 8;  // A ply.
  const Position start = line.at(0);
  return !Checkers::must_capture(start) &&
         (gain_by_exchange(line.at(1)) > 0 ||
          Gains(line, other(start.turn), lead_of(start.turn, start)).is_ahead_by(kSoon));
}

}  // namespace lele
