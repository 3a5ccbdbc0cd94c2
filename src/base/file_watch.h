// Wakes the event loop when a file is removed, or one is moved into a folder.
#pragma once

#include "base/event_loop.h"

namespace lele {

// Only Linux tells of this, and to so many programs of an account. Elsewhere it is taken to have
// happened every few seconds.
class FileWatch {
 public:
  void add(const fs::path& path);
  void add_to(Watch& watch) const;
  // Whether something may have changed since the last call.
  bool take_change();

 private:
  Descriptor events_;
  std::optional<Timer::time_point> next_look_;
};

}  // namespace lele
