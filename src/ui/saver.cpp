#include "ui/saver.h"

namespace lele {

Saver::~Saver() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void Saver::add(std::string name, Write write) {
  const std::lock_guard lock(mutex_);
  if (!name.empty() && !waiting_.empty() && waiting_.back().first == name) waiting_.pop_back();
  waiting_.emplace_back(std::move(name), std::move(write));
  if (!thread_.joinable()) thread_ = std::thread(&Saver::run, this);
  changed_.notify_all();
}

void Saver::wait(std::optional<Milliseconds> longest) {
  std::unique_lock lock(mutex_);
  const auto is_idle = [&] { return waiting_.empty() && !writing_; };
  if (longest) {
    changed_.wait_for(lock, *longest, is_idle);
  } else {
    changed_.wait(lock, is_idle);
  }
}

Failure Saver::failure() {
  const std::lock_guard lock(mutex_);
  return failure_;
}

void Saver::run() {
  for (std::unique_lock lock(mutex_);;) {
    changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const Write write = std::move(waiting_.front().second);
    waiting_.pop_front();
    writing_ = true;
    lock.unlock();
    Failure failure = write();
    lock.lock();
    if (failure || failure_) pipe_.wake();
    failure_ = std::move(failure);
    writing_ = false;
    changed_.notify_all();
  }
}

}  // namespace lele
