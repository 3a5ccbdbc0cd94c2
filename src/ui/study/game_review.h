// The coach's review of one game. It runs in the background, and can wait where it is.
#pragma once

#include "ai/coach/review.h"
#include "ui/play/thinker.h"

namespace lele {

// Those of this run, by the start and the moves of their games.
using FinishedReviews = std::map<std::string, Review>;

class GameReview {
 public:
  // `on_end` is called on the event loop, and never during a pause.
  GameReview(EventLoop& loop, FinishedReviews& finished, Game game, std::function<void()> on_end);
  ~GameReview();

  const Game& game() const { return game_; }
  bool is_running() const { return is_running_; }
  std::size_t plies_done() const { return plies_done_; }
  // Null while it runs, and afterwards if memory ran out.
  const Review* result() const { return result_; }

  void start();
  void pause() { is_paused_ = true; }
  void resume();

 private:
  void set_going();

  FinishedReviews& finished_;
  Game game_;
  std::string key_;
  std::function<void()> on_end_;
  const Review* result_ = nullptr;
  bool is_running_ = true;
  bool has_ended_ = false;
  std::size_t plies_done_ = 0;
  std::atomic<bool> is_paused_ = false;
  Thinker thinker_;  // Its own, since a job that waits would hold up any that came after it.
  Job job_;
};

}  // namespace lele
