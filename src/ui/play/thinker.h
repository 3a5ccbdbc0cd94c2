// The thread on which the computer thinks. It runs one job at a time, in the order in which they
// were started, and no key ever waits for it.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

#include "ai/computer.h"
#include "base/event_loop.h"
#include "base/thread.h"

namespace lele {

class Thinker;

// Whoever starts a job owns it through this. Dropping or replacing it cancels the job, and nothing
// more is heard from that. It must not outlive its Thinker.
class [[nodiscard]] Job {
 public:
  Job() = default;
  Job(Job&& other) noexcept : thinker_(std::exchange(other.thinker_, nullptr)), id_(other.id_) {}
  Job& operator=(Job other) noexcept {
    std::swap(thinker_, other.thinker_);
    std::swap(id_, other.id_);
    return *this;
  }
  ~Job() { cancel(); }

  void cancel();

 private:
  friend Thinker;
  Job(Thinker& thinker, std::uint64_t id) : thinker_(&thinker), id_(id) {}

  Thinker* thinker_ = nullptr;
  std::uint64_t id_ = 0;
};

class Thinker final : EventLoop::Source {
 public:
  // It owns copies of what it reads, and changes nothing but through `tell`.
  using Work = std::function<void(Thinker&)>;

  explicit Thinker(EventLoop& loop) : Source(loop), loop_(loop) {}

  // For the event loop.
  Job start(Work work);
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
  friend Job;

  void run_first();
  void drop(std::uint64_t id);
  void on_wake() override;

  const EventLoop& loop_;
  std::map<const Rules*, Computer> computers_;
  std::map<std::uint64_t, Work> jobs_;  // The first is running.
  std::uint64_t last_id_ = 0;
  Thread thread_;
  std::atomic<bool> stop_ = false;
  bool holds_up_keys_ = false;
  bool lacked_memory_ = false;
  std::mutex mutex_;
  std::deque<std::function<void()>> news_;
};

}  // namespace lele
