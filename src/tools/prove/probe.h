// Estimates the size of a proof that is too large to try, by following one line of it at random
// (Knuth). Each of the loser's moves is drawn as often as its proof is forecast to be large, and
// what is found at the end counts as many times over as that line was unlikely.
#pragma once

#include "ai/master.h"
#include "ai/openings/opening_book.h"
#include "base/random.h"
#include "tools/prove/parts.h"

namespace lele {

struct Probe {
  Position end;
  double lines = 1;  // Its mean over many probes is the number of lines in the proof that far.
};

// From a position whose mover is taken to lose, to one with no more than `stones`.
inline Probe probe(const Position& root, int stones, const OpeningBook& book, Master& master,
                   std::uint64_t nodes_for_reply, Random& random) {
  constexpr std::size_t kLots = 1'000'000;
  Probe probe{root};
  while (probe.end.occupied().count() > stones && Konane::can_move(probe.end)) {
    Position drawn = probe.end;
    double total = 0;
    double drawn_size = 0;
    for (const Move& move : konane().moves(probe.end)) {
      const double size = forecast_nodes(probe.end.after(move));
      total += size;
      if (static_cast<double>(random.below(kLots)) * total >= size * kLots) continue;
      drawn = probe.end.after(move);
      drawn_size = size;
    }
    probe = {drawn, probe.lines * total / drawn_size};
    if (!Konane::can_move(drawn)) break;
    const std::vector<BookMove> known = book.moves(drawn);
    probe.end = drawn.after(
        known.empty() ? master.think(Game(konane(), drawn), {.nodes = nodes_for_reply}).line.front()
                      : known.front().move);
  }
  return probe;
}

}  // namespace lele
