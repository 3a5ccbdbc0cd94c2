// What a quiet move of checkers is for, where nothing that can be seen is won or lost by it.
#pragma once

#include "ai/coach/wording.h"

namespace lele {

struct Aim {
  enum class Kind : std::uint8_t {
    Gives,      // It lets a piece be taken, with `key`.
    MustGive,   // The same, where every move loses one.
    FewSafe,    // Every other move loses a piece, but for `key` if that is another.
    Stops,      // The opponent would like to play `key`, and now it is blocked or loses a piece.
    Guards,     // The same, and now it no longer threatens `capture`.
    Protects,   // `key` comes soon in the best line, and without this move it would lose a piece.
    Threatens,  // `key` is this move, or comes soon and needs it. It makes a threat.
    Trades,     // The same, but it starts an even exchange.
    Crowns,     // The same man goes on to a king, with `key`.
  };

  Kind kind;
  Side mover;
  Move key;
  // The capture that would follow `key` too soon, or that `key` threatens.
  std::optional<Move> capture;
  std::vector<Move> line;  // It starts with the move, and shows the aim.
};

// Nothing unless the first move of `line` lets a piece be taken at once, for no return.
std::optional<Aim> gift_in(BestLine& line);
// `rivals` are the moves that are worse than the first of `line`, and `equals` those as good.
std::optional<Aim> aim_of(BestLine& line, const std::vector<Assessment>& rivals,
                          const std::vector<Move>& equals);
// "It prepares 11-15, which would lose a piece to 18x11 if you played it now."
std::string aim_words(const Aim& aim, const Wording& wording);

}  // namespace lele
