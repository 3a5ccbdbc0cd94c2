// The network of ai/solver/proof_order.h in floating point. It learns only how a position's moves
// rank, which works far better than learning the size of each proof.
#pragma once

#include <string>

#include "ai/solver/proof_order.h"
#include "tools/train/optimiser.h"
#include "tools/train/proof_play.h"

namespace lele {

class OrderLearner {
 public:
  explicit OrderLearner(Random& random) {
    for (Row& row : optimiser_.net().patterns) {
      fill_with_noise(row, 0.01F, random);
      for (float& weight : row) weight += 0.005F;
    }
    fill_with_noise(optimiser_.net().outputs, 0.3F, random);
  }

  std::span<char> checkpoint() { return optimiser_.checkpoint(); }

  // One step of descent. Returns the mean regret of the moves that it would have tried first.
  double step(std::span<const Choice> batch, float rate, Random& random) {
    return cpu_dispatch([&] {
      double regret = 0;
      for (const Choice& choice : batch)
        regret += add_gradient(choice, random.between(0, Stones::kSymmetries - 1));
      optimiser_.step(rate);
      return regret / static_cast<double>(batch.size());
    });
  }

  static NetworkKind kind() { return Net::kind(); }
  std::string file() const { return weights_file(kind(), weights()); }

  // In integers.
  std::string weights() const {
    const Net& from = optimiser_.net();
    const auto to = std::make_unique<OrderWeights<>>();
    for (std::size_t i = 0; i < from.patterns.size(); ++i)
      round_into(to->patterns[i], from.patterns[i], Net::kScale);
    round_into(to->outputs, from.outputs, Net::kScale);
    return {reinterpret_cast<const char*>(to.get()), sizeof(*to)};
  }

 private:
  using Net = OrderWeights<float>;
  using Row = Net::Row;

  struct Option {
    Row active;
    std::array<const Row*, Net::kLines> rows;
    float cost;
    float regret;
    float chance;  // Of being tried first, if costs were taken as odds.
    float merit;   // What that chance ought to be.
  };

  // Lowers the expected regret, and a little of the cross-entropy so that no option is forgotten.
  float add_gradient(const Choice& choice, int symmetry) {
    const Net& net = optimiser_.net();
    const Stones::Successors successors = choice.stones.successors();
    std::array<Option, Choice::kMostMoves> all;
    const std::span options(all.data(), successors.size());
    for (std::size_t i = 0; Option & option : options) {
      option.rows = net.rows_of(successors[i].symmetry(symmetry).cells());
      option.active = {};
      add_rows(option.active, option.rows, {});
      for (float& sum : option.active) sum = std::max(sum, 0.0F);
      option.cost = dot(option.active, net.outputs);
      option.regret = choice.regrets[i++];
    }

    const Option& first = *std::ranges::min_element(options, {}, &Option::cost);
    float chances = 0;
    float merits = 0;
    float regrets = 0;
    for (Option& option : options) {
      chances += option.chance = std::exp(first.cost - option.cost);
      merits += option.merit = std::exp(-2 * option.regret);
      regrets += option.chance * option.regret;
    }
    for (const Option& option : options) {
      const float chance = option.chance / chances;
      back_propagate(option, chance * (regrets / chances - option.regret) +
                                 0.2F * (option.merit / merits - chance));
    }
    return first.regret;
  }

  void back_propagate(const Option& option, float slope) {
    const Net& net = optimiser_.net();
    Net& gradient = optimiser_.gradient();
    add_scaled(gradient.outputs, option.active, slope);
    Row shares = net.outputs;
    for (int i = 0; i < Net::kWidth; ++i) shares[i] = option.active[i] > 0 ? shares[i] : 0;
    for (const Row* row : option.rows)
      add_scaled(gradient.patterns[row - net.patterns.data()], shares, slope);
  }

  Optimiser<Net> optimiser_{0.03F};
};

}  // namespace lele
