// A review that runs while its screen shows, and waits where it is while another does.
#pragma once

#include <atomic>
#include <functional>

#include "ai/coach/review.h"
#include "ui/play/thinker.h"

namespace lele {

class BackgroundReview {
 public:
  // Hears nothing if memory ran out.
  using OnEnd = std::function<void(const std::optional<Review>&)>;

  explicit BackgroundReview(EventLoop& loop) : thinker_(loop) {}
  ~BackgroundReview() { stop(); }

  void start(const Game& game, OnEnd on_end);
  void stop();
  void pause() { is_paused_ = true; }
  void resume();

  bool is_running() const { return plies_done_.has_value(); }
  std::size_t plies_done() const { return plies_done_.value_or(0); }

 private:
  void report();

  std::atomic<bool> is_paused_ = false;
  std::optional<std::size_t> plies_done_;
  std::function<void()> report_;  // Held back during a pause.
  // Its own, because the App's drops its job whenever the screen changes.
  Thinker thinker_;
};

}  // namespace lele
