// What the trainer can teach: where each network's samples come from, and how it is fitted.
#pragma once

#include "ai/built_in.h"
#include "tools/train/forecast_learner.h"
#include "tools/train/learner.h"

namespace lele {

// What a round plays and fits.
struct Plan {
  std::size_t samples;
  int first_round_fitted;
  std::size_t draws_per_new_sample;
  double rate;
};

// A game's evaluation.
template <class Eval>
struct EvaluationTask {
  using Sample = lele::Sample;
  using Learner = lele::Learner<Eval>;

  const Rules& rules;

  // A result passes back only some plies in a round, so there are many rounds. They start small and
  // hasty, since early networks are soon outgrown.
  static Plan plan(int round) {
    return {.samples = std::size_t{25'000} * round,
            .first_round_fitted = round - round / 4,
            .draws_per_new_sample = 5,
            .rate = 0.003 * std::min(1.0, 15.0 / round)};
  }

  std::vector<Sample> play(std::string_view weights, std::size_t count, int round,
                           Random& random) const {
    return play_with({.nodes = 50U + 3U * round, .lambda = std::max(0.9, 1 - round / 250.0)},
                     weights, count, random);
  }

  std::vector<Sample> play_with(const Effort& effort, std::string_view weights, std::size_t count,
                                Random& random) const {
    const auto search = Search::create(rules, {weights, &host_endgames()}, 1);
    std::vector<Sample> samples;
    while (samples.size() < count) play_for_samples(rules, *search, effort, random, samples);
    return samples;
  }
};

// The same, for a network that has learnt what hasty games can teach.
template <class Eval>
struct RefiningTask : EvaluationTask<Eval> {
  static Plan plan(int round) {
    return {.samples = 500'000,
            .first_round_fitted = 1,
            .draws_per_new_sample = std::size_t{4} * round,
            .rate = 0.001};
  }

  std::vector<Sample> play(std::string_view weights, std::size_t count, int /*round*/,
                           Random& random) const {
    return this->play_with({.nodes = 2500, .lambda = 0.85}, weights, count, random);
  }
};

// The Kōnane solver's forecasts.
struct ForecastTask {
  using Sample = ForecastSample;
  using Learner = ForecastLearner;

  static Plan plan(int round) {
    return {.samples = std::size_t{2'500} * (round + 10),
            .first_round_fitted = round - round / 10,
            .draws_per_new_sample = 3,
            .rate = 0.003 * std::min(1.0, 40.0 / round)};
  }

  static std::vector<Sample> play(std::string_view weights, std::size_t count, int round,
                                  Random& random) {
    const Forecaster network(weights);
    Network<KonaneEval> evaluation(built_in_weights(konane()));
    const float lambda = std::max(0.3F, 1 - static_cast<float>(round) / 60);
    std::vector<Sample> samples;
    while (samples.size() < count) walk_proof(network, evaluation, lambda, random, samples);
    return samples;
  }
};

}  // namespace lele
