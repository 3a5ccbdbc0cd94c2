// The one thread on which the computer thinks. No key ever waits for it.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <vector>

#include "ai/computer.h"
#include "base/event_loop.h"
#include "base/thread.h"

namespace lele {

class Thinker final : EventLoop::Source {
 public:
  // A job owns copies of what it reads, and changes nothing but through `tell`.
  using Job = std::function<void(Thinker&)>;

  explicit Thinker(EventLoop& loop) : Source(loop), loop_(loop) {}
  ~Thinker() override { cancel(); }

  // For the event loop. A new job replaces the one that is running.
  void start(Job job);
  // Nothing more is heard from the job.
  void cancel();
  // True once for each job that has run out of memory. Whatever else one throws, the loop throws.
  bool take_lack_of_memory() { return std::exchange(lacked_memory_, false); }

  // For the job. `news` is run by the event loop.
  void tell(std::function<void()> news);
  Computer& computer(const Rules& rules) {
    return computers_.try_emplace(&rules, rules).first->second;
  }
  // So that the next ones are made with what the host has by then.
  void forget_computers() { computers_.clear(); }
  const std::atomic<bool>* stop() const { return &stop_; }
  // On a host that allows no thread the loop itself runs the job, and then nothing can stop it.
  bool holds_up_keys() const { return holds_up_keys_; }

 private:
  void on_wake() override;

  const EventLoop& loop_;
  std::map<const Rules*, Computer> computers_;
  Thread thread_;
  std::atomic<bool> stop_ = false;
  bool holds_up_keys_ = false;
  bool lacked_memory_ = false;
  std::mutex mutex_;
  std::vector<std::function<void()>> news_;
};

}  // namespace lele
