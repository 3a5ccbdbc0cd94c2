// How one move of Kōnane spoils or opens a jump, in words.
#pragma once

#include "ai/coach/jumps.h"
#include "ai/coach/wording.h"

namespace lele {

// `lost` is what `spoiler` leaves a jump without: "by taking c4", or "by filling the hole on d2".
std::string spoiling_words(const Need& lost, const Move& spoiler);
// `met` is what a jump was waiting for: "into the hole left on b4", or "over the stone on c4".
std::string opening_words(const Need& met);
// "spoils White's d7-d3" or "opens h1-h3 too", or nothing if the move does neither.
// A spoiled jump must be one that the player can find on the board, which is `seen`.
std::string effect_words(const Move& move, const Position& position, const Position& seen,
                         const Wording& wording);
// Of a reply that spoils a jump of `jumper`'s: "White's c1-a1 takes b1 before it can jump".
std::string forestalling_words(const Move& reply, const Move& jump, const Wording& wording,
                               Side jumper);

}  // namespace lele
