// A review in words, and as notes in a record.
#pragma once

#include <string>

#include "ai/coach/review.h"
#include "ai/coach/wording.h"
#include "engine/pdn/record.h"

namespace lele {

// ??, ? or ?!
std::string_view mark_of(const Mistake& mistake);
// What the move leads to or misses, and which move is better.
std::string explanation(const Mistake& mistake, const Wording& wording);
// "move 14". `whole` is the game that was reviewed.
std::string move_number_words(const Game& whole, std::size_t ply);
// "The game turned at move 14, when you played h1-h3." For a loser with no mark it says when they
// fell behind, and otherwise it is empty if there was no turning point.
std::string turning_words(const Review& review, const Game& whole, const Wording& wording);
// "Out of the book at move 7." It is empty if the game was never in it.
std::string book_words(const Review& review, const Game& whole);
// "You: 3 mistakes found."
std::string count_words(const Review& review, const Game& whole, Side side, const Wording& wording);

// Marks the mistakes in the main line, each with a comment and its lines, and ends it with a
// summary.
void annotate(Record& record, const Review& review, const Wording& wording);
// Takes out what that has added.
void remove_annotations(Record& record, const Review& review, const Wording& wording);

}  // namespace lele
