// The moves of a line that the coach shows, with a remark on each one that matters. A threat or a
// spoiled jump is told here, when the pieces that it concerns are on the board.
#pragma once

#include "ai/coach/aim.h"

namespace lele {

struct Illustration {
  std::vector<Move> moves;
  bool favours_mover = true;
  std::vector<Move> named;  // Other moves that the coach's words speak of.
  // What they show, if it is a consequence. Its own line is the last of them.
  std::optional<Consequence> point;
};

Illustration illustration_of(const Consequence& told);
Illustration illustration_of(const Aim& aim, const Move& move);

struct RemarkedMove {
  Move move;
  std::string remark;  // What the move does, as in "threatens 15x8". Often it is empty.
};

using Commentary = std::vector<RemarkedMove>;

Commentary commentary_on(const Illustration& line, const Position& start, const Wording& wording);

}  // namespace lele
