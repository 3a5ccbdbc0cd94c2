// Writes files on a thread of its own, so that a slow disk never holds up a key.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "ai/limits.h"
#include "engine/result.h"
#include "ui/wake_pipe.h"

namespace lele {

class Saver {
 public:
  using Write = std::function<Failure()>;

  explicit Saver(const WakePipe& pipe) : pipe_(pipe) {}
  Saver(const Saver&) = delete;
  Saver& operator=(const Saver&) = delete;
  ~Saver();

  // A write that is still waiting is dropped when the next has the same name, unless that is empty.
  void add(std::string name, Write write);
  // Until everything is written, or for at most that long.
  void wait(std::optional<Milliseconds> longest = std::nullopt);
  // Why the latest write failed.
  Failure failure();

 private:
  void run();

  const WakePipe& pipe_;
  std::thread thread_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::pair<std::string, Write>> waiting_;
  bool writing_ = false;
  bool closing_ = false;
  Failure failure_;
};

}  // namespace lele
