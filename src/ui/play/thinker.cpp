#include "ui/play/thinker.h"

namespace lele {

void Thinker::start(Job job) {
  cancel();
  stop_ = false;
  holds_up_keys_ = false;
  const auto work = [this, job = std::move(job)] {
    try {
      job(*this);
    } catch (const std::bad_alloc&) {
      tell([this] { lacked_memory_ = true; });
    } catch (...) {
      tell([thrown = std::current_exception()] { std::rethrow_exception(thrown); });
    }
  };
  if (thread_.start(work).succeeded()) return;
  holds_up_keys_ = true;
  tell(work);
}

void Thinker::cancel() {
  stop_ = true;
  thread_.join();
  news_.clear();
}

// One at a time, because any piece of news may cancel the rest.
void Thinker::on_wake() {
  for (;;) {
    std::unique_lock lock(mutex_);
    if (news_.empty()) return;
    const std::function<void()> news = std::move(news_.front());
    news_.erase(news_.begin());
    lock.unlock();
    news();
  }
}

void Thinker::tell(std::function<void()> news) {
  const std::lock_guard lock(mutex_);
  news_.push_back(std::move(news));
  loop_.wake();
}

}  // namespace lele
