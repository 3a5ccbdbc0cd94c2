#include "ui/link/timekeeper.h"

namespace lele {
namespace {

constexpr Milliseconds kBetweenSigns{1000};
constexpr Milliseconds kLongSilence{4000};
// For a line to cross the socket on a busy host.
constexpr Milliseconds kGrace{500};

}  // namespace

std::optional<Seat> Timekeeper::running() const {
  const auto& clock = match_.state().clock;
  const auto side = clock ? clock->running() : std::nullopt;
  if (!side || match_.state().is_watched()) return std::nullopt;
  return match_.state().choices.seats[*side];
}

bool Timekeeper::has_stalled(Timer::time_point now) const {
  return running() == Seat::Here && last_wake_ && now - *last_wake_ > kStall;
}

Timekeeper::Finding Timekeeper::look(Timer::time_point now) {
  const auto seat = running();
  last_wake_ = seat ? std::optional(now) : std::nullopt;
  if (seat != Seat::Here) {
    last_save_ = now;
    awaits_sign_ = false;
  }
  if (!seat) return Finding::Nothing;
  const Timer::time_point end = match_.state().clock.value().end().value();
  if (seat != Seat::Here) return now >= end + kTimeForFlag ? Finding::Silence : Finding::Nothing;

  // So that a kill gives little of it back.
  if (now - last_save_ >= kBetweenSaves) match_.save(last_save_ = now);
  const Timer::time_point sign = presence_.last_sign.value_or(now);
  if (now < end) {
    presence_.is_doubted = presence_.is_doubted || now - sign >= kBetweenSigns;
    return Finding::Nothing;
  }
  if (sign >= end) return Finding::Flag;
  if (!std::exchange(awaits_sign_, true)) presence_.is_doubted = true;
  return now >= end + kTimeForSign ? Finding::DeadLine : Finding::Nothing;
}

std::optional<Timer::time_point> Timekeeper::deadline() const {
  const auto seat = running();
  if (!seat) return std::nullopt;
  return match_.state().clock.value().end().value() +
         (seat == Seat::Here ? kTimeForSign : kTimeForFlag);
}

Timer::time_point Timekeeper::last_fair_moment(Timer::time_point now) const {
  const Timer::time_point awake = last_wake_ && now - *last_wake_ > kStall ? *last_wake_ : now;
  const Timer::time_point sign = presence_.last_sign.value_or(now);
  const bool is_silent = now - sign > kLongSilence || match_.is_out_of_time(now);
  return running() == Seat::Here && is_silent ? std::min(awake, sign) : awake;
}

// The line had not come when we last woke, so the friend had used at least that much by then.
void Timekeeper::hear_time(Side side, Milliseconds claimed, Timer::time_point now) {
  const MatchState& state = match_.state();
  if (!state.clock) return;
  const Milliseconds seen = state.clock->left(side, last_wake_.value_or(now) - kGrace);
  match_.set_time_left(side, std::min(claimed, seen), now);
}

Clock agreed_clock(const MatchState& ours, const Clock& theirs) {
  Clock clock = ours.clock.value();
  const Side mover = ours.game.turn();
  for (const Side side : kSides) {
    const Milliseconds left = clock.left(side, {});
    const Milliseconds claimed = theirs.left(side, {});
    if (ours.choices.seats[side] != Seat::Here) {
      // They may have given back what a dead line cost them in this turn, and no more.
      clock.set(side, std::min(claimed, side == mover ? ours.turn_began_with : left), {});
    } else if (side == mover && ours.clock_was_running) {
      const Milliseconds least =
          std::max(left - Timekeeper::kBetweenSaves - kBetweenSigns, std::min(left, kBetweenSigns));
      clock.set(side, std::clamp(claimed, least, left), {});
    }
  }
  return clock;
}

}  // namespace lele
