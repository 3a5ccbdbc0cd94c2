// Checks what the coach says, with a search that shares nothing with the coach's.
#pragma once

#include "ai/coach/squeeze.h"

namespace lele {

// The gainer's lead in the moves that `told` counts, over the three moves after the end of its
// line, with best play from `first`.
inline int lasting_lead(const Move& first, const Consequence& told, Game game, Master& master,
                        std::uint64_t nodes) {
  const Side gainer = told.gainer;
  const std::size_t end = game.ply() + told.line.size();
  int total = 0;
  int count = 0;
  for (game.play(first); game.ply() < end + 6 && !game.outcome();) {
    game.play(master.think(game, {.nodes = nodes}).line.front());
    const auto moves = usable_moves(game.rules(), game.position(), told.counted);
    if (game.ply() <= end || !moves) continue;
    total += lead_in_moves(gainer, *moves);
    ++count;
  }
  return count == 0 ? 0 : 6 * total / count;
}

// Plays a consequence's first move, and then the best moves that `master` finds in `nodes`, for
// both sides. True if its event comes, in at most half as many plies again as its line and 6 more.
inline bool comes_true(const Consequence& told, Game game, Master& master, std::uint64_t nodes) {
  const Rules& rules = game.rules();
  if (told.event == Consequence::Event::FewerMoves) {
    const auto lead_after = [&](const Move& first) {
      return lasting_lead(first, told, game, master, nodes);
    };
    return lead_after(told.line.front()) - lead_after(told.instead.value()) >= 6;
  }
  const auto lead = [&](const Position& position) {
    return position.pieces(told.gainer).count() - position.pieces(other(told.gainer)).count();
  };
  const Position promised = after(told.start, told.line);
  const std::size_t start = game.ply();
  const std::size_t last = start + told.line.size() * 3 / 2 + 6;
  game.play(told.line.front());
  for (;; game.play(master.think(game, {.nodes = nodes}).line.front())) {
    if (const auto outcome = game.outcome()) return outcome->winner == told.gainer;
    const Position& now = game.position();
    const bool is_quiet = !rules.is_capture_forced(now);
    switch (told.event) {
      case Consequence::Event::PieceLost:
        if (is_quiet && lead(now) > lead(promised) - std::max(1, told.gained - told.given))
          return true;
        break;
      case Consequence::Event::King:
        if (game.played().back().crowns &&
            (now.turn != told.gainer || told.cause == Consequence::Cause::Race))
          return now.turn != told.gainer;
        break;
      case Consequence::Event::Trade:
        if (is_quiet && now.occupied().count() < told.start.occupied().count() &&
            lead(now) >= lead(promised))
          return true;
        break;
      case Consequence::Event::FewerMoves:
      case Consequence::Event::NoMove: break;
    }
    if (game.ply() >= last) return false;
  }
}

}  // namespace lele
