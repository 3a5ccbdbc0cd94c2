#include "ui/store/saver.h"

#include <algorithm>

namespace lele {
namespace {

constexpr std::chrono::seconds kRetryAfter{3};

Failure attempt(const Saver::Write& write) {
  try {
    return write();
  } catch (const std::bad_alloc&) {
    return Error{"out of memory"};
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

}  // namespace

Saver::~Saver() {
  const Lock lock(mutex_);
  closing_ = true;
  changed_.notify_all();
}

void Saver::add(std::string name, Write write) {
  Lock lock(mutex_);
  Failure earlier;
  for (Job& job : jobs_) {
    if (name.empty() || job.name != name) continue;
    job.is_replaced = true;
    earlier = job.failure;
  }
  jobs_.push_back({std::move(name), std::move(write), earlier});
  ask_for_pass(lock);
}

void Saver::wait(std::optional<Milliseconds> longest) {
  Lock lock(mutex_);
  const auto is_idle = [&] { return !pass_wanted_ && !writing_; };
  if (longest) {
    changed_.wait_for(lock, *longest, is_idle);
  } else {
    changed_.wait(lock, is_idle);
  }
}

void Saver::flush() {
  if (Lock lock(mutex_); !jobs_.empty()) ask_for_pass(lock);
  wait();
}

std::vector<Error> Saver::failures() {
  const Lock lock(mutex_);
  std::vector<Error> errors;
  for (const Job& job : jobs_) {
    if (job.failure && std::ranges::count(errors, job.failure->message, &Error::message) == 0)
      errors.push_back(*job.failure);
  }
  return errors;
}

// On a host that allows no thread, a key that waits is better than a move that is lost.
void Saver::ask_for_pass(Lock& lock) {
  pass_wanted_ = true;
  changed_.notify_all();
  if (!thread_.is_started() && thread_.start([this] { run(); }, kSmallStack).failed())
    try_all(lock);
}

void Saver::try_all(Lock& lock) {
  pass_wanted_ = false;
  writing_ = true;
  for (auto job = jobs_.begin(); job != jobs_.end();) {
    Failure failure;
    if (!job->is_replaced) {
      lock.unlock();
      failure = attempt(job->write);
      lock.lock();
    }
    if (failure.has_value() != job->failure.has_value()) loop_.wake();
    job->failure = std::move(failure);
    job = job->failure ? std::next(job) : jobs_.erase(job);
  }
  writing_ = false;
  changed_.notify_all();
}

void Saver::run() {
  const auto is_called = [&] { return closing_ || pass_wanted_; };
  for (Lock lock(mutex_);; try_all(lock)) {
    if (jobs_.empty()) {
      changed_.wait(lock, is_called);
    } else {
      changed_.wait_for(lock, kRetryAfter, is_called);
    }
    if (closing_ && !pass_wanted_) return;
  }
}

}  // namespace lele
