// Searches and tables prove wins without regard to repetition and the forty-move rule. This finds
// out whether such a win stands in a given game. A proven draw always does.
#pragma once

#include <optional>

#include "ai/master.h"

namespace lele {

// Whether a win within `plies` plainly comes before any draw by the rules.
bool outruns_draw_rules(const Game& game, int plies);

// The rules that may draw a game before it is won.
struct NearDraw {
  bool by_repetition = false;
  std::optional<int> moves_left;  // Under the forty-move rule.
};

// For a win that would take so many plies.
NearDraw draw_before(const Game& game, int plies);

// What becomes of a proven win or loss under the draw rules: the same, or a draw. Nothing if a
// limit comes first. The game must not be over.
std::optional<Proof> under_draw_rules(Master& master, const Game& game, const Proof& proof,
                                      const Limits& limits);

}  // namespace lele
