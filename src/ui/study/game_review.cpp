#include "ui/study/game_review.h"

#include "ai/built_in.h"
#include "engine/notation.h"
#include "ui/store/save_format.h"

namespace lele {

GameReview::GameReview(EventLoop& loop, FinishedReviews& finished, const Record& record,
                       std::function<void()> on_news)
    : finished_(finished),
      game_(game_to_review(record)),
      chosen_plies_(opening_plies_in(record)),
      key_(key_now()),
      on_news_(std::move(on_news)),
      thinker_(loop) {}

GameReview::~GameReview() { set_going(); }

std::string GameReview::key_now() const {
  return std::to_string(host_endgames().pieces()) + ' ' + std::to_string(chosen_plies_) + ' ' +
         game_.rules().position_text(game_.start()) + ' ' +
         line_text(game_.rules(), game_.played()).append(result_text(game_.outcome()));
}

const Review* GameReview::result() const {
  const bool is_known = is_running_ ? !review_.mistakes.empty() : review_.percent_done == 100;
  return is_known ? &review_ : nullptr;
}

void GameReview::start() {
  if (const auto found = finished_.find(key_); found != finished_.end()) return hear(found->second);
  job_ = thinker_.start([this](Thinker& thinker) {
    const auto tell = [&](const std::optional<Review>& review) {
      thinker.tell([this, review] { hear(review); });
    };
    try {
      tell(review_game(game_, chosen_plies_, coach_means(game_.rules(), thinker.stop()),
                       [&](const Review& so_far) {
                         tell(so_far);
                         if (!thinker.holds_up_keys()) is_paused_.wait(true);
                       }));
    } catch (const std::bad_alloc&) {
      tell(std::nullopt);
    }
  });
}

void GameReview::hear(std::optional<Review> review) {
  has_ended_ = !review || review->percent_done == 100;
  if (review && has_ended_) finished_.emplace(key_, *review);
  news_ = std::move(review).value_or(Review{});
  if (!is_paused_) resume();
}

void GameReview::set_going() {
  is_paused_ = false;
  is_paused_.notify_all();
}

void GameReview::resume() {
  set_going();
  if (!news_) return;
  review_ = *std::exchange(news_, std::nullopt);
  is_running_ = !has_ended_;
  on_news_();
}

}  // namespace lele
