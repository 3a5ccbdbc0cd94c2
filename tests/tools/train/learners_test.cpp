#include "ai/built_in.h"
#include "ai/eval/checkers_eval.h"
#include "support.h"
#include "tools/train/learner.h"
#include "tools/train/order_learner.h"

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

TEST_CASE("the solver's network learns to put the move without regret first") {
  Random random(20);
  const Stones stones(random_game(konane(), random, 36).position());
  const Stones::Successors successors = stones.successors();
  REQUIRE(successors.size() >= 3);
  for (const std::size_t best : {std::size_t{0}, successors.size() - 1}) {
    Choice choice{stones, {}};
    choice.regrets.fill(1);
    choice.regrets[best] = 0;
    OrderLearner learner(random);
    for (int step = 0; step < 4; ++step) learner.step(std::vector(16, choice), 0.02F, random);
    const std::string file = learner.file();
    CHECK(file.starts_with("lele-weights solver 1 "));
    const ProofOrder order(must(weights_in(file, OrderWeights<>::kind())));
    const auto cost = [&](Stones next) { return order.cost(next); };
    CHECK(std::ranges::min_element(successors, {}, cost) == &successors[best]);
  }
}

}  // namespace lele::test
