// Output that never waits for its reader: what cannot be written now goes when the loop says so.
#pragma once

#include <string>

#include "base/event_loop.h"

namespace lele {

class QueuedOutput final : EventLoop::Source {
 public:
  static constexpr std::size_t kMostQueued = 1 << 20;  // Bytes.

  QueuedOutput(EventLoop& loop, int descriptor) : Source(loop), descriptor_(descriptor) {}

  void write(std::string_view text);
  // Since when the reader has taken nothing, if something is waiting for it.
  std::optional<Timer::time_point> blocked_since() const { return blocked_since_; }
  // The reader has gone, or has left too much unread.
  bool has_failed() const { return has_failed_; }

 private:
  void add_to(Watch& watch) const override;
  void on_wake() override { write(""); }

  int descriptor_;
  std::string queued_;
  std::optional<Timer::time_point> blocked_since_;
  bool has_failed_ = false;
};

}  // namespace lele
