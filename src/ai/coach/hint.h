// A good move, and why.
#pragma once

#include <variant>

#include "ai/coach/aim.h"
#include "ai/coach/commentary.h"

namespace lele {

// What a tempting reply would cost the opponent.
struct Trap {
  Consequence slip;
  // In a lost game where every reply is proven: how many there are, and how many let the win go.
  int replies = 0;
  int slips = 0;
  bool is_set = false;  // In checkers: the slip would lose nothing without the hint's move.
};

// A consequence is what the move brings about, what a tempting one would, or how the game is lost
// even so.
using Reason = std::variant<std::monostate, Consequence, Trap, Aim>;

struct Hint {
  Position start;
  Move move;
  bool is_only_move = false;
  std::optional<Verdict> verdict;  // If it is proven.
  int moves_to_end = 0;            // At most, in a proven win or loss. 0 if that is not known.
  bool is_hopeless = false;        // It loses, and no other move is found to be worse.
  bool is_close = false;           // No other move is found to be clearly worse.
  bool is_far_behind = false;
  bool is_book_move = false;
  std::vector<Move> equals;  // The other moves that are as good.
  Reason reason;
  std::optional<Aim> deed;  // What the move itself does, if the reason is about another.

  // The moves that its words speak of, if any.
  Illustration line() const;
};

// The side to move must have a move.
Hint hint_for(const Game& game, const CoachMeans& means);
// "Hint: 15-19. Then you give one and take two: 24x15 10x19x26."
std::string hint_words(const Hint& hint, const Wording& wording);

}  // namespace lele
