// What a review has to say to the player, and in which order: the summary, and then the mistakes.
#pragma once

#include "ai/coach/advice.h"
#include "ai/coach/wording.h"
#include "ui/store/puzzle_progress.h"

namespace lele {

// It is made for one question, and holds nothing.
class ReviewTour {
 public:
  // `whole` is the game of `record` that was reviewed.
  ReviewTour(const Review& review, const Game& whole, const Record& record, bool shows_all);

  // In a game of the player's own, only their most instructive ones, unless all are asked for.
  const std::vector<const Mistake*>& mistakes() const { return mistakes_; }
  bool leaves_some_out() const { return mistakes_.size() < review_.mistakes.size(); }
  std::size_t summary_ply() const { return review_.turning_point.value_or(whole_.ply()); }
  // For the player, or else for the loser.
  std::optional<Topic> topic() const;

  std::string summary(const Wording& wording) const;
  // "Your mistake 1 of 3: you played h1-h3, at move 26."
  std::string heading(const Mistake& mistake, const Wording& wording) const;
  PastMistake as_puzzle(const Mistake& mistake) const {
    return {whole_.positions()[mistake.ply], mistake.played(), mistake.better.front(),
            first_colour_};
  }

 private:
  std::optional<Side> pupil() const;

  const Review& review_;
  const Game& whole_;
  Colour first_colour_;
  std::optional<Side> own_side_;
  bool is_own_;  // Only the player's mistakes are shown.
  std::vector<const Mistake*> mistakes_;
};

}  // namespace lele
