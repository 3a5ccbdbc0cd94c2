// The one place where the program waits: for any number of descriptors and timers, for signals,
// and for other threads.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "base/time.h"
#include "base/wake_pipe.h"

namespace lele {

// What is worth waking for.
struct Watch {
  std::vector<int> to_read;
  std::vector<int> to_write;
  std::optional<Timer::time_point> deadline;

  void until(std::optional<Timer::time_point> time) { deadline = earliest(deadline, time); }
  // True if a descriptor is ready, or has ended. False at the deadline, or after a signal.
  bool wait() const;
};

// Whether a read would return at once.
bool can_read(int descriptor);
// Whether a write could start, now or within that time.
bool can_write(int descriptor, Milliseconds patience = {});

class EventLoop {
 public:
  // Part of the loop for as long as it lives.
  class Source {
   public:
    explicit Source(EventLoop& loop);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source();

    virtual void add_to(Watch& /*watch*/) const {}
    // Called whenever the loop wakes, for whatever reason.
    virtual void on_wake() {}
    // The process is about to stop, for who knows how long.
    virtual void on_suspend() {}

   private:
    EventLoop& loop_;
  };

  EventLoop() = default;
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

  // From now on these wake the loop, and do nothing else.
  void catch_signals(std::initializer_list<int> signals);
  // Safe on any thread.
  void wake() const { pipe_.wake(); }

  void announce_suspend();
  // What the sources are waiting for now.
  Watch watched() const;
  // Waits once, no later than `latest`, and tells every source. Returns the signals that came.
  std::vector<int> run_once(std::optional<Timer::time_point> latest = std::nullopt);

 private:
  WakePipe pipe_;
  std::vector<Source*> sources_;  // Null where one has gone, since it may go while they are told.
};

}  // namespace lele
