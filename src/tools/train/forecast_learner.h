// The network of ai/solver/forecast.h in floating point.
#pragma once

#include <string>

#include "tools/train/optimiser.h"
#include "tools/train/proof_walk.h"

namespace lele {

class ForecastLearner {
 public:
  explicit ForecastLearner(Random& random) {
    Net& net = optimiser_.net();
    for (Row& row : net.inputs) {
      fill_with_noise(row, 0.03F, random);
      for (float& weight : row) weight += 0.4F / Net::kBytes;
    }
    for (Head& head : net.heads) {
      for (Products& row : head.units) fill_with_noise(row, 0.1F, random);
      head.biases.fill(0.2F);
      for (int output = 0; output < Net::kOutputs; ++output) {
        fill_with_noise(head.outputs[output], 0.3F, random);
        head.outputs[output][output] = 1;
      }
    }
  }

  std::span<char> checkpoint() { return optimiser_.checkpoint(); }

  // One step of descent. Returns the batch's mean squared error.
  double step(std::span<const ForecastSample> batch, float rate, Random& random) {
    return cpu_dispatch([&] {
      double error = 0;
      for (const ForecastSample& sample : batch)
        error += add_gradient(sample, random.between(0, Stones::kSymmetries - 1));
      optimiser_.step(rate);
      return error / static_cast<double>(batch.size());
    });
  }

  static NetworkKind kind() { return Net::kind(); }
  std::string file() const { return weights_file(kind(), weights()); }

  // In integers.
  std::string weights() const {
    const Net& from = optimiser_.net();
    const auto to = std::make_unique<ForecastWeights<>>();
    for (std::size_t i = 0; i < from.inputs.size(); ++i)
      round_into(to->inputs[i], from.inputs[i], kInputScale);
    for (int n = 0; n < Net::kHeads; ++n) {
      for (int unit = 0; unit < kHeadWidth; ++unit)
        round_into(to->heads[n].units[unit], from.heads[n].units[unit], kHeadScale);
      round_into(to->heads[n].biases, from.heads[n].biases, kHeadScale * kHeadScale);
      for (int output = 0; output < Net::kOutputs; ++output)
        round_into(to->heads[n].outputs[output], from.heads[n].outputs[output], kHeadScale);
    }
    return {reinterpret_cast<const char*>(to.get()), sizeof(*to)};
  }

 private:
  using Net = ForecastWeights<float, float>;
  using Row = Net::Row;
  using Products = Net::Products;
  using Head = Net::Head;

  // Returns the squared error.
  float add_gradient(const ForecastSample& sample, int symmetry) {
    const Net& net = optimiser_.net();
    const auto rows = net.rows_of(sample.stones.symmetry(symmetry));
    alignas(64) Row factors{};
    add_rows(factors, rows, {});
    alignas(64) const Products products = clip_and_multiply(factors);

    alignas(64) Products product_gradient{};
    const float error = add_head_gradient(sample, products, product_gradient);

    alignas(64) const Row sum_gradient = gradient_of_sums(factors, product_gradient);
    for (const Row* row : rows)
      add_scaled(optimiser_.gradient().inputs[row - net.inputs.data()], sum_gradient, 1);
    return error;
  }

  float add_head_gradient(const ForecastSample& sample, const Products& products,
                          Products& product_gradient) {
    const Head& head = optimiser_.net().head_of(sample.stones);
    Floats<kHeadWidth> hidden = head.biases;
    Forecast forecast{0, 0};
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      hidden[unit] += dot(products, head.units[unit]);
      if (unit >= Net::kOutputs) hidden[unit] = std::max(hidden[unit], 0.0F);
      forecast.log_nodes += Net::kOutputScale * hidden[unit] * head.outputs[0][unit];
      forecast.log_odds += Net::kOutputScale * hidden[unit] * head.outputs[1][unit];
    }
    // This slope leads to the mean of the nodes, not of their logarithm: large proofs count more.
    const float shortfall = sample.log_nodes - forecast.log_nodes;
    const float nodes_slope =
        std::clamp(sample.chance, 0.0F, 1.0F) * (1 - std::exp(std::min(shortfall, 1.5F)));
    const float odds_slope = 2 * (forecast.chance() - sample.chance);

    Head& gradient = optimiser_.gradient().heads[&head - optimiser_.net().heads.data()];
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      if (hidden[unit] == 0) continue;
      gradient.outputs[0][unit] += nodes_slope * hidden[unit];
      gradient.outputs[1][unit] += odds_slope * hidden[unit];
      const float share = nodes_slope * head.outputs[0][unit] + odds_slope * head.outputs[1][unit];
      gradient.biases[unit] += share;
      add_scaled(gradient.units[unit], products, share);
      add_scaled(product_gradient, head.units[unit], share);
    }
    return sample.chance * shortfall * shortfall;
  }

  Optimiser<Net> optimiser_{0.02F};
};

}  // namespace lele
