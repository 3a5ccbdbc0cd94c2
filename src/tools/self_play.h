// Games that the search plays against itself, for the trainer and the puzzle miner.
#pragma once

#include <vector>

#include "ai/search/search.h"
#include "base/random.h"

namespace lele {

// A position, the share of the point that its mover can expect, and the ends of the best move.
struct Sample {
  Position position;
  float target;
  Square from;
  Square to;
};

struct Effort {
  std::uint64_t nodes;  // For each move.
  // TD(lambda): a target is this much the next position's target, and the rest its own search's
  // value. With less, results reach the opening so slowly that the network stays far too timid.
  double lambda;
};

// A game after a few random moves from the start, and not over.
Game random_opening(const Rules& rules, int plies, Random& random);

// Plays one game, and adds its calm positions to `samples`.
void play_for_samples(const Rules& rules, Search& search, Effort effort, Random& random,
                      std::vector<Sample>& samples);

}  // namespace lele
