// Walks down Kōnane proofs without making them. At each step it looks two plies ahead, which gives
// a better forecast than the network's own: a target to learn from.
#pragma once

#include <vector>

#include "ai/eval/konane_eval.h"
#include "ai/solver/forecast.h"
#include "base/random.h"

namespace lele {

struct ForecastSample {
  Stones stones{kNoSquares};
  float log_nodes;
  float chance;  // That the mover loses.
};

// Walks down from one opening, and adds what it meets to `samples`.
void walk_proof(const Forecaster& network, Network<KonaneEval>& evaluation, float lambda,
                Random& random, std::vector<ForecastSample>& samples);

}  // namespace lele
