// The coach's review of one game. It runs in the background, and can wait where it is.
#pragma once

#include <map>

#include "ai/coach/review.h"
#include "ui/play/thinker.h"

namespace lele {

// Those of this run, by their games and the tables that there were.
using FinishedReviews = std::map<std::string, Review>;

class GameReview {
 public:
  // `on_news` is called on the event loop whenever more is known, and never during a pause.
  GameReview(EventLoop& loop, FinishedReviews& finished, const Record& record,
             std::function<void()> on_news);
  ~GameReview();

  const Game& game() const { return game_; }
  bool is_running() const { return is_running_; }
  int percent_done() const { return review_.percent_done; }
  // Null until it has ended or has found a mistake, and also if memory ran out.
  const Review* result() const;
  // Whether tables have been built since it began.
  bool is_outdated() const { return key_ != key_now(); }

  void start();
  void pause() { is_paused_ = true; }
  void resume();

 private:
  std::string key_now() const;
  void set_going();
  void hear(std::optional<Review> review);

  FinishedReviews& finished_;
  Game game_;
  std::size_t chosen_plies_;
  std::string key_;
  std::function<void()> on_news_;
  Review review_;
  std::optional<Review> news_;  // Not passed on yet.
  bool has_ended_ = false;
  bool is_running_ = true;
  std::atomic<bool> is_paused_ = false;
  Thinker thinker_;  // Its own, since a job that waits would hold up any that came after it.
  Job job_;
};

}  // namespace lele
