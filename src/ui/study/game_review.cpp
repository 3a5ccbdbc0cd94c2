#include "ui/study/game_review.h"

#include "ai/built_in.h"
#include "engine/notation.h"

namespace lele {

GameReview::GameReview(EventLoop& loop, FinishedReviews& finished, Game game,
                       std::function<void()> on_end)
    : finished_(finished),
      game_(std::move(game)),
      key_(game_.rules().position_text(game_.start()) + ' ' +
           line_text(game_.rules(), game_.played())),
      on_end_(std::move(on_end)),
      thinker_(loop) {}

GameReview::~GameReview() { set_going(); }

void GameReview::start() {
  has_ended_ = finished_.contains(key_);
  if (has_ended_) return resume();
  job_ = thinker_.start([this](Thinker& thinker) {
    std::optional<Review> review;
    try {
      // A fresh Master, so that the marks do not depend on what it has thought about before.
      Master master(game_.rules(), master_knowledge(game_.rules()));
      review = review_game(master, game_, {.stop = thinker.stop()}, [&](std::size_t done) {
        thinker.tell([this, done] { plies_done_ = done; });
        if (!thinker.holds_up_keys()) is_paused_.wait(true);
      });
    } catch (const std::bad_alloc&) {
      review.reset();
    }
    thinker.tell([this, review] {
      if (review) finished_.emplace(key_, *review);
      has_ended_ = true;
      if (!is_paused_) resume();
    });
  });
}

void GameReview::set_going() {
  is_paused_ = false;
  is_paused_.notify_all();
}

void GameReview::resume() {
  set_going();
  if (!has_ended_ || !std::exchange(is_running_, false)) return;
  if (const auto found = finished_.find(key_); found != finished_.end()) result_ = &found->second;
  on_end_();
}

}  // namespace lele
