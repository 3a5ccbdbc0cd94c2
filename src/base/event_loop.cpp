#include "base/event_loop.h"

#include <sys/select.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <stdexcept>

namespace lele {
namespace {

std::atomic<const WakePipe*> signal_pipe = nullptr;

extern "C" void pass_signal_on(int signal) {
  if (const WakePipe* const pipe = signal_pipe) pipe->wake(signal);
}

// `count` grows to one more than the highest.
fd_set set_of(const std::vector<int>& descriptors, int& count) {
  fd_set set;
  FD_ZERO(&set);
  for (const int descriptor : descriptors) {
    if (descriptor >= FD_SETSIZE) throw std::runtime_error("too many files are open");
    FD_SET(descriptor, &set);
    count = std::max(count, descriptor + 1);
  }
  return set;
}

}  // namespace

// Not poll, which on macOS does not work on /dev/tty.
bool Watch::wait() const {
  int count = 0;
  fd_set readable = set_of(to_read, count);
  fd_set writable = set_of(to_write, count);
  timeval timeout{};
  if (const auto now = Timer::now(); deadline > now) {
    const auto milliseconds = std::chrono::ceil<Milliseconds>(*deadline - now).count();
    timeout.tv_sec = static_cast<time_t>(milliseconds / 1000);
    timeout.tv_usec = static_cast<suseconds_t>(milliseconds % 1000 * 1000);
  }
  return select(count, &readable, &writable, nullptr, deadline ? &timeout : nullptr) > 0;
}

bool can_read(int descriptor) {
  return Watch{.to_read = {descriptor}, .deadline = Timer::time_point{}}.wait();
}

bool can_write(int descriptor, Milliseconds patience) {
  return Watch{.to_write = {descriptor}, .deadline = Timer::now() + patience}.wait();
}

EventLoop::Source::Source(EventLoop& loop) : loop_(loop) { loop.sources_.push_back(this); }

EventLoop::Source::~Source() { *std::ranges::find(loop_.sources_, this) = nullptr; }

EventLoop::~EventLoop() {
  if (signal_pipe == &pipe_) signal_pipe = nullptr;
}

void EventLoop::catch_signals(std::initializer_list<int> signals) {
  signal_pipe = &pipe_;
  struct sigaction action {};
  action.sa_handler = pass_signal_on;
  action.sa_flags = SA_RESTART;
  for (const int signal : signals) sigaction(signal, &action, nullptr);
}

void EventLoop::announce_suspend() {
  for (Source* const source : sources_) {
    if (source != nullptr) source->on_suspend();
  }
}

Watch EventLoop::watched() const {
  Watch watch{.to_read = {pipe_.descriptor()}};
  for (const Source* const source : sources_) {
    if (source != nullptr) source->add_to(watch);
  }
  return watch;
}

std::vector<int> EventLoop::run_once(std::optional<Timer::time_point> latest) {
  std::erase(sources_, nullptr);
  Watch watch = watched();
  watch.until(latest);
  watch.wait();

  std::vector<int> signals;
  for (const char signal : pipe_.drain()) {
    if (signal != 0) signals.push_back(signal);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): a source that wakes may add another.
  for (std::size_t i = 0, count = sources_.size(); i < count; ++i) {
    if (sources_[i] != nullptr) sources_[i]->on_wake();
  }
  return signals;
}

}  // namespace lele
