// The network of ai/eval/network.h in floating point, fitted to the samples of self-play.
#pragma once

#include <string>

#include "ai/eval/network.h"
#include "tools/self_play.h"
#include "tools/train/optimiser.h"

namespace lele {

template <class Eval>
class Learner {
 public:
  explicit Learner(Random& random) {
    Net& net = optimiser_.net();
    for (auto& row : net.inputs) fill_with_noise(row, 0.08F, random);
    net.biases.fill(0.4F);
    for (auto& row : net.head) fill_with_noise(row, 0.06F, random);
    net.head_biases.fill(0.4F);
    for (int unit = 0; unit < kHeadWidth; ++unit) net.outputs[unit] = unit % 2 == 0 ? 1 : -1;
  }

  // From the integers that `weights` gives.
  void start_from(std::string_view weights) {
    const auto from = std::make_unique<Weights<Eval>>();
    std::memcpy(from.get(), weights.data(), sizeof(*from));
    Net& to = optimiser_.net();
    for (std::size_t i = 0; i < to.inputs.size(); ++i)
      divide_into(to.inputs[i], from->inputs[i], kInputScale);
    divide_into(to.biases, from->biases, kInputScale);
    for (int unit = 0; unit < kHeadWidth; ++unit)
      divide_into(to.head[unit], from->head[unit], kHeadScale);
    divide_into(to.head_biases, from->head_biases, kHeadScale * kHeadScale);
    divide_into(to.outputs, from->outputs, kHeadScale);
    to.output_bias = static_cast<float>(from->output_bias) / (kHeadScale * kHeadScale);
  }

  std::span<char> checkpoint() { return optimiser_.checkpoint(); }

  // One step of descent. Returns the batch's mean squared error.
  double step(std::span<const Sample> batch, float rate, Random& random) {
    return cpu_dispatch([&] {
      double error = 0;
      for (const auto& [position, target] : batch) {
        const int which = random.between(0, Eval::kSymmetries - 1);
        error += add_gradient(Eval::symmetry(position, which), target);
      }
      optimiser_.step(rate);
      return error / static_cast<double>(batch.size());
    });
  }

  std::string file() const { return weights_file(Net::kind(), weights()); }

  // In integers.
  std::string weights() const {
    const Net& from = optimiser_.net();
    const auto to = std::make_unique<Weights<Eval>>();
    for (std::size_t i = 0; i < from.inputs.size(); ++i)
      round_into(to->inputs[i], from.inputs[i], kInputScale);
    round_into(to->biases, from.biases, kInputScale);
    for (int unit = 0; unit < kHeadWidth; ++unit)
      round_into(to->head[unit], from.head[unit], kHeadScale);
    round_into(to->head_biases, from.head_biases, kHeadScale * kHeadScale);
    round_into(to->outputs, from.outputs, kHeadScale);
    to->output_bias = std::lround(from.output_bias * kHeadScale * kHeadScale);
    return {reinterpret_cast<const char*>(to.get()), sizeof(*to)};
  }

 private:
  using Net = Weights<Eval, float, float>;
  using Row = typename Net::Row;
  using Products = typename Net::Products;
  static constexpr int kPairs = Net::kPairs;

  static float clipped(float sum) { return std::min(std::max(sum, 0.0F), 1.0F); }

  // Back-propagates the cross-entropy of one sample. Returns its squared error.
  float add_gradient(const Position& position, float target) {
    const Net& net = optimiser_.net();
    Net& gradient = optimiser_.gradient();
    FixedList<const Row*, Eval::kWords * 64> rows;
    for (int base = 0; const std::uint64_t word : Eval::features(position)) {
      for (const Square bit : Squares{word}) rows.push_back(&net.inputs[base + index_of(bit)]);
      base += 64;
    }

    alignas(64) Row factors = net.biases;
    add_rows(factors, rows, {});
    for (float& sum : factors) sum = clipped(sum);
    alignas(64) Products products;
    for (int i = 0; i < kPairs; ++i) products[i] = factors[i] * factors[kPairs + i];
    Floats<kHeadWidth> hidden = net.head_biases;
    float output = net.output_bias;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      hidden[unit] += dot(products, net.head[unit]);
      output += clipped(hidden[unit]) * net.outputs[unit];
    }
    const float error = 1 / (1 + std::exp(-output)) - target;

    alignas(64) Products product_gradient{};
    gradient.output_bias += error;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      gradient.outputs[unit] += error * clipped(hidden[unit]);
      if (hidden[unit] <= 0 || hidden[unit] >= 1) continue;
      const float share = error * net.outputs[unit];
      gradient.head_biases[unit] += share;
      add_scaled(gradient.head[unit], products, share);
      add_scaled(product_gradient, net.head[unit], share);
    }
    alignas(64) Row sum_gradient;
    for (int i = 0; i < kPairs; ++i) {
      sum_gradient[i] = product_gradient[i] * factors[kPairs + i];
      sum_gradient[kPairs + i] = product_gradient[i] * factors[i];
    }
    for (int i = 0; i < Eval::kWidth; ++i)
      sum_gradient[i] = factors[i] * (1 - factors[i]) > 0 ? sum_gradient[i] : 0;
    add_scaled(gradient.biases, sum_gradient, 1);
    for (const Row* row : rows)
      add_scaled(gradient.inputs[row - net.inputs.data()], sum_gradient, 1);
    return error * error;
  }

  Optimiser<Net> optimiser_{0.1F};
};

}  // namespace lele
