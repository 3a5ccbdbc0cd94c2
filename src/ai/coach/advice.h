// What a player can learn from a review: which mistakes to look at, and what to practise.
#pragma once

#include <string>

#include "ai/coach/review.h"
#include "ai/level.h"

namespace lele {

struct Topic {
  std::string_view words;   // "counting each side's jumps".
  std::string_view lesson;  // The title of a lesson on playing well, or of a drill.
  std::string_view idea;    // That of the puzzles.
};

std::span<const Topic> all_topics(const Rules& rules);
// By the cause that cost that side the most. Nothing if no mistake has a known consequence.
std::optional<Topic> topic_to_practise(const Review& review, const Game& whole, Side side);
// "Practise counting each side's jumps."
std::string advice_words(const Topic& topic);

// At most three of that side's, in the order of the game: the turning point, and those that a
// player of about that level could have seen.
std::vector<const Mistake*> most_instructive(const Review& review, const Game& whole, Side side,
                                             Level level);

}  // namespace lele
