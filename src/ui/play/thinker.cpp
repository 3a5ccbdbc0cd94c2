#include "ui/play/thinker.h"

namespace lele {

void Job::cancel() {
  if (thinker_ != nullptr) std::exchange(thinker_, nullptr)->drop(id_);
}

Job Thinker::start(Work work) {
  jobs_.emplace(++last_id_, std::move(work));
  if (jobs_.size() == 1) run_first();
  return {*this, last_id_};
}

void Thinker::run_first() {
  stop_ = false;
  holds_up_keys_ = false;
  const auto work = [this, id = jobs_.begin()->first, job = std::move(jobs_.begin()->second)] {
    try {
      job(*this);
    } catch (const Stopped&) {
      return;
    } catch (const std::bad_alloc&) {
      tell([this] { lacked_memory_ = true; });
    } catch (...) {
      tell([thrown = std::current_exception()] { std::rethrow_exception(thrown); });
    }
    tell([this, id] { drop(id); });
  };
  if (thread_.start(work).succeeded()) return;
  holds_up_keys_ = true;
  tell(work);
}

void Thinker::drop(std::uint64_t id) {
  const bool is_running = !jobs_.empty() && jobs_.begin()->first == id;
  jobs_.erase(id);
  if (!is_running) return;
  stop_ = true;
  thread_.join();
  news_.clear();
  if (!jobs_.empty()) run_first();
}

// One at a time, because any piece of news may cancel the rest.
void Thinker::on_wake() {
  for (;;) {
    std::unique_lock lock(mutex_);
    if (news_.empty()) return;
    const std::function<void()> news = std::move(news_.front());
    news_.pop_front();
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
