#include "ui/screens/study/background_review.h"

#include "ai/built_in.h"

namespace lele {

void BackgroundReview::start(const Game& game, OnEnd on_end) {
  stop();
  plies_done_ = 0;
  thinker_.start([this, game, on_end = std::move(on_end)](Thinker& thinker) {
    std::optional<Review> review;
    try {
      // A fresh Master, so that the marks do not depend on what it has thought about before.
      Master master(game.rules(), master_knowledge(game.rules()));
      review = review_game(master, game, {.stop = thinker.stop()}, [&](std::size_t done) {
        thinker.tell([this, done] { plies_done_ = done; });
        if (!thinker.holds_up_keys()) is_paused_.wait(true);
      });
    } catch (const std::bad_alloc&) {
      review.reset();
    }
    thinker.tell([this, on_end, review] {
      report_ = [on_end, review] { on_end(review); };
      if (!is_paused_) report();
    });
  });
}

void BackgroundReview::stop() {
  report_ = nullptr;
  resume();
  thinker_.cancel();
  plies_done_.reset();
}

void BackgroundReview::resume() {
  is_paused_ = false;
  is_paused_.notify_all();
  if (report_) report();
}

void BackgroundReview::report() {
  plies_done_.reset();
  std::exchange(report_, nullptr)();
}

}  // namespace lele
