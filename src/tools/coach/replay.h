// Checks what the coach says, with a search that shares nothing with the coach's.
#pragma once

#include "ai/coach/consequence.h"

namespace lele {

// Plays a consequence's first move, and then the best moves that `master` finds in `nodes`, for
// both sides. True if its event comes, in at most half as many plies again as its line and 6 more.
inline bool comes_true(const Consequence& told, Game game, Master& master, std::uint64_t nodes) {
  const Rules& rules = game.rules();
  const auto lead = [&](const Position& position) {
    return position.pieces(told.gainer).count() - position.pieces(other(told.gainer)).count();
  };
  Position promised = told.start;
  for (const Move& move : told.line) promised = promised.after(move);
  const std::size_t start = game.ply();
  const std::size_t last = start + told.line.size() * 3 / 2 + 6;
  game.play(told.line.front());
  for (;; game.play(master.think(game, {.nodes = nodes}).line.front())) {
    if (const auto outcome = game.outcome()) return outcome->winner == told.gainer;
    const Position& now = game.position();
    const bool is_quiet = !rules.is_capture_forced(now);
    const auto jumps = [&](Side side) {
      return std::ssize(rules.moves(now.turn == side ? now : now.passed()));
    };
    switch (told.event) {
      case Consequence::Event::PieceLost:
        if (is_quiet && lead(now) > lead(promised) - std::max(1, told.gained - told.given))
          return true;
        break;
      case Consequence::Event::King:
        if (now.turn != told.gainer && game.played().back().crowns) return true;
        break;
      case Consequence::Event::Trade:
        if (is_quiet && now.occupied().count() < told.start.occupied().count() &&
            lead(now) >= lead(promised))
          return true;
        break;
      case Consequence::Event::FewerJumps:
        if (game.ply() == start + told.line.size()) return jumps(told.gainer) > jumps(now.turn);
        break;
      case Consequence::Event::NoMove: break;
    }
    if (game.ply() >= last) return false;
  }
}

}  // namespace lele
