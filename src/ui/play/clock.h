// A game clock with an increment.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/time.h"
#include "engine/square.h"

namespace lele {

// A day's increment for each move of the longest game is far less.
inline constexpr long long kMostMilliseconds = 1'000'000'000'000'000;

struct TimeControl {
  Milliseconds start;
  Milliseconds increment;

  // MINUTES+SECONDS, or MINUTES alone. Either may have a fraction, and neither may pass a day.
  static std::optional<TimeControl> parse(std::string_view text);
  std::string text() const;
  bool operator==(const TimeControl&) const = default;
};

class Clock {
 public:
  explicit Clock(TimeControl control) : Clock(control, {control.start, control.start}) {}
  Clock(TimeControl control, BySide<Milliseconds> left) : control_(control), left_(left) {}

  const TimeControl& control() const { return control_; }
  Milliseconds left(Side side, Timer::time_point now) const;
  std::optional<Side> running() const { return running_; }
  // When the running side's time is up, or was.
  std::optional<Timer::time_point> end() const;
  // When the running side's display next changes.
  std::optional<Timer::time_point> next_tick(Timer::time_point now) const;

  // Runs that side's time, or nobody's. With a moment in the past, the time since is given back.
  void run(std::optional<Side> side, Timer::time_point now);
  void set(Side side, Milliseconds left, Timer::time_point now) {
    if (running_ == side) since_ = now;
    left_[side] = left;
  }
  void add(Side side, Milliseconds time) {
    left_[side] = std::min(left_[side] + time, Milliseconds{kMostMilliseconds});
  }
  // For a move that is taken back. It leaves a moment to move in, and the clock must be stopped.
  void take_back_increment(Side side);

 private:
  TimeControl control_;
  BySide<Milliseconds> left_;
  std::optional<Side> running_;
  Timer::time_point since_;
};

// "4:07", rounded up so that 0:00 means the end.
std::string clock_text(Milliseconds left);

}  // namespace lele
