// The clock between two logins. Each program times its own player, and only it can say that their
// time is up. It checks what the other says against its own view of the other's clock.
#pragma once

#include "ui/play/match.h"
#include "ui/play/presence.h"

namespace lele {

class Timekeeper {
 public:
  // A running clock wakes the program each second, so a longer gap is a stall.
  static constexpr Milliseconds kStall{3000};
  // For a terminal to answer, once its player's time is up.
  static constexpr Milliseconds kTimeForSign{2000};
  // For the other program to admit that its player's time is up.
  static constexpr Milliseconds kTimeForFlag{5000};
  static constexpr Milliseconds kBetweenSaves{5000};

  Timekeeper(Match& match, Presence& presence) : match_(match), presence_(presence) {}

  enum class Finding : std::uint8_t {
    Nothing,
    Flag,      // Our player is there, and out of time.
    DeadLine,  // Our player is out of time, and may not be there.
    Silence,   // The friend is out of time, and their program says nothing.
  };
  // The first of these starts each wake, and the second ends it.
  bool has_stalled(Timer::time_point now) const;
  Finding look(Timer::time_point now);
  std::optional<Timer::time_point> deadline() const;

  // The moment up to which the mover is charged, if the two part now.
  Timer::time_point last_fair_moment(Timer::time_point now) const;
  // The friend's word for their own time, as far as it can be true.
  void hear_time(Side side, Milliseconds claimed, Timer::time_point now);

 private:
  std::optional<Seat> running() const;

  Match& match_;
  Presence& presence_;
  std::optional<Timer::time_point> last_wake_;  // Nothing unless the clock was then running.
  Timer::time_point last_save_;
  bool awaits_sign_ = false;
};

// When two meet again, with level games.
Clock agreed_clock(const MatchState& ours, const Clock& theirs);

}  // namespace lele
