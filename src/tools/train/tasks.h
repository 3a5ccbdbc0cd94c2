// What the trainer can teach: where each network's samples come from, and how it is fitted.
#pragma once

#include "ai/built_in.h"
#include "tools/train/learner.h"
#include "tools/train/order_learner.h"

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
    const Effort effort{.nodes = 50U + 3U * round, .lambda = std::max(0.9, 1 - round / 250.0)};
    const auto search = Search::create(rules, {weights, &host_endgames()}, 1);
    std::vector<Sample> samples;
    while (samples.size() < count) play_for_samples(rules, *search, effort, random, samples);
    return samples;
  }
};

// The order in which the Kōnane solver tries moves.
struct OrderTask {
  using Sample = Choice;
  using Learner = OrderLearner;

  static Plan plan(int round) {
    return {.samples = std::min<std::size_t>(std::size_t{40'000} * round * round, 3'000'000),
            .first_round_fitted = std::max({1, round / 2, round - 6}),
            .draws_per_new_sample = 25,
            .rate = 0.008};
  }

  static std::vector<Choice> play(std::string_view weights, std::size_t count, int /*round*/,
                                  Random& random) {
    ProofPlayer player(built_in_weights(konane()), weights);
    std::vector<Choice> choices;
    while (choices.size() < count) player.play(random, choices);
    return choices;
  }
};

}  // namespace lele
