#pragma once

#include "base/time.h"

namespace lele {

// A limit on a rate that allows a burst: the generic cell rate algorithm.
class RateLimiter {
 public:
  RateLimiter(Milliseconds interval, int burst)
      : interval_(interval), slack_(interval * (burst - 1)) {}

  Timer::time_point next_allowed() const { return due_ - slack_; }
  bool allows(Timer::time_point now) const { return now >= next_allowed(); }
  void count(Timer::time_point now) { due_ = std::max(due_, now) + interval_; }

 private:
  Milliseconds interval_;
  Milliseconds slack_;
  Timer::time_point due_;
};

}  // namespace lele
