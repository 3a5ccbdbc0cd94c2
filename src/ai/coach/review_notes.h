// A review in words, and as notes in a record.
#pragma once

#include <string>

#include "ai/coach/review.h"
#include "engine/pdn/record.h"

namespace lele {

struct Wording {
  BySide<PlayerName> sides;
  Naming naming = Naming::Standard;
};

// ??, ? or ?!
std::string_view mark_of(const Mistake& mistake);

// The reason and the refutation, as sentences. `whole` is the game that was reviewed.
std::string explanation(const Mistake& mistake, const Game& whole, const Wording& wording);

// The count of one side's mistakes, the turning point, and what to practise.
std::string summary(const Review& review, const Game& whole, Side side, const Wording& wording);

// Marks the mistakes in the main line, each with a comment and the better line, and ends it with
// the summaries.
void annotate(Record& record, const Review& review, const Wording& wording);

}  // namespace lele
