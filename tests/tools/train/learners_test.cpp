#include "ai/built_in.h"
#include "ai/eval/checkers_eval.h"
#include "base/zeroed_array.h"
#include "support.h"
#include "tools/train/forecast_learner.h"
#include "tools/train/learner.h"

namespace lele::test {

TEST_CASE("what the learner fits, the integer network repeats") {
  Random random(14);
  const auto sample_of = [](std::string_view position, float target, std::string_view best) {
    const Game game = game_at(position);
    const Move move = must(parse_move(checkers(), game.position(), best));
    return Sample{game.position(), target, move.from, move.to};
  };
  const std::vector samples{sample_of("B:W21:B1,2,3", 0.9F, "2-7"),
                            sample_of("W:W22,23:B1,2,3", 0.2F, "23-18")};
  Learner<CheckersEval> learner(random);
  for (int step = 0; step < 60; ++step) learner.step(samples, step < 40 ? 0.001F : 0.0002F, random);
  const std::string file = learner.file();
  CHECK(file.starts_with("lele-weights checkers 2 "));
  Network<CheckersEval> network(must(weights_in(file, network_of(checkers()))));
  for (const Sample& sample : samples) {
    CHECK(std::abs(expectation(network.evaluate(sample.position)) - sample.target) < 0.04);
    const MoveList moves = checkers().moves(sample.position);
    Ratings ratings;
    network.rate(sample.position, moves, ratings);
    const Move& best = moves[std::ranges::max_element(ratings) - ratings.begin()];
    CHECK((best.from == sample.from && best.to == sample.to));
  }
}

TEST_CASE("a learner that starts from some weights has exactly those") {
  Random random(15);
  Learner<CheckersEval> learner(random);
  learner.start_from(built_in_weights(checkers()));
  CHECK((learner.weights() == built_in_weights(checkers())));
}

TEST_CASE("the solver's learner comes nearer to its sample, and the integer network agrees") {
  Random random(20);
  // It is its own mirror image, so the learner sees the same whichever image it draws.
  const Stones stones(Squares{0x81C3'E7DB'DBE7'C381});
  ForecastLearner learner(random);
  const auto forecast = [&] {
    const std::string weights = learner.weights();
    ZeroedArray<char> aligned(2);
    std::ranges::copy(weights, aligned.begin());
    return Forecaster({aligned.begin(), weights.size()}).forecast(stones);
  };
  const Forecast first = forecast();
  const ForecastSample sample{stones, first.log_nodes + 3, 1};
  for (int step = 0; step < 4; ++step) learner.step({&sample, 1}, 0.001F, random);
  const Forecast last = forecast();
  CHECK(std::abs(last.log_nodes - sample.log_nodes) < 2.5);
  CHECK(last.log_odds > first.log_odds);
  // A step at no rate only measures the squared error.
  const ForecastSample same{stones, last.log_nodes, 1};
  CHECK(learner.step({&same, 1}, 0, random) < 0.02);
  CHECK(learner.file().starts_with("lele-weights solver 2 "));
}

}  // namespace lele::test
