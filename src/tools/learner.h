// The network of ai/network.h in floating point, fitted to samples by gradient descent.
#pragma once

#include <cmath>
#include <memory>
#include <numeric>
#include <span>
#include <string>

#include "ai/network.h"
#include "engine/random.h"
#include "tools/self_play.h"

namespace lele {

template <class Eval, int Batch = 2048>
class Learner {
 public:
  explicit Learner(Random& random) {
    const auto noise = [&](float size) {
      return size * static_cast<float>(random.between(-1000, 1000)) / 1000;
    };
    for (auto& row : net_->inputs) std::ranges::generate(row, [&] { return noise(0.08F); });
    net_->biases.fill(0.2F);
    for (auto& row : net_->heads[0].rows) std::ranges::generate(row, [&] { return noise(0.06F); });
    net_->heads[0].biases.fill(0.4F);
    for (int unit = 0; unit < kHeadWidth; ++unit)
      net_->heads[0].outputs[unit] = unit % 2 == 0 ? 1 : -1;
    net_->heads.fill(net_->heads[0]);
  }

  // The floats themselves, to carry on from later.
  std::span<char> checkpoint() { return {reinterpret_cast<char*>(net_.get()), sizeof(Net)}; }

  // One step of AdamW on a batch drawn from `samples`. Returns the batch's mean squared error.
  double step(std::span<const Sample> samples, float rate, Random& random) {
    std::array<Sample, kBatch> batch;
    for (Sample& sample : batch) sample = random.pick(samples);
    for (Sample& sample : batch) {
      sample.position = Eval::symmetry(sample.position, random.between(0, Eval::kSymmetries - 1));
    }
    return fastest([&] {
      double error = 0;
      for (const Sample& sample : batch) error += add_gradient(sample);
      descend(rate);
      return error / kBatch;
    });
  }

  std::string weights_file() const {
    const auto rounded = std::make_unique<Weights<Eval::kWords>>();
    const auto round = [](const auto& from, auto& to, float one) {
      for (std::size_t i = 0; i < from.size(); ++i) to[i] = std::lround(from[i] * one);
    };
    for (std::size_t i = 0; i < net_->inputs.size(); ++i) {
      round(net_->inputs[i], rounded->inputs[i], kActivationOne);
    }
    round(net_->biases, rounded->biases, kActivationOne);
    for (int phase = 0; phase < kPhases; ++phase) {
      const auto& from = net_->heads[phase];
      auto& to = rounded->heads[phase];
      for (int unit = 0; unit < kHeadWidth; ++unit)
        round(from.rows[unit], to.rows[unit], kWeightOne);
      round(from.biases, to.biases, kActivationOne * kWeightOne);
      round(from.outputs, to.outputs, kWeightOne);
      to.bias = std::lround(from.bias * kActivationOne * kWeightOne);
    }
    return {reinterpret_cast<const char*>(rounded.get()), sizeof(*rounded)};
  }

  static constexpr int kBatch = Batch;

 private:
  using Net = Weights<Eval::kWords, float, float>;
  using Row = typename Net::Row;

  static std::span<float> flat(Net& net) {
    return {reinterpret_cast<float*>(&net), sizeof(Net) / sizeof(float)};
  }

  static void add_scaled(Row& __restrict to, const Row& __restrict row, float scale) {
#pragma GCC unroll 32
    for (int i = 0; i < kWidth; ++i) to[i] += scale * row[i];
  }

  // Several running sums, so that no addition waits for the one before.
  static float dot(const Row& a, const Row& b) {
    std::array<float, 32> sums{};
    for (std::size_t start = 0; start < kWidth; start += sums.size()) {
      for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += a[start + i] * b[start + i];
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
  }

  static float clipped(float sum) { return std::min(std::max(sum, 0.0F), 1.0F); }

  // Back-propagates the cross-entropy of one sample. Returns its squared error.
  float add_gradient(const Sample& sample) {
    FixedList<int, Eval::kWords * 64> inputs;
    FixedList<const Row*, Eval::kWords * 64> rows;
    for (int base = 0; const std::uint64_t word : Eval::features(sample.position)) {
      for (const Square bit : Squares{word}) inputs.push_back(base + index_of(bit));
      base += 64;
    }
    const auto& head = net_->heads[Eval::phase(sample.position)];
    auto& head_gradient = gradient_->heads[Eval::phase(sample.position)];

    Row active = net_->biases;
    for (const int input : inputs) rows.push_back(&net_->inputs[input]);
    add_rows<float>(active, rows, {});
    for (float& sum : active) sum = clipped(sum);
    std::array<float, kHeadWidth> hidden = head.biases;
    float output = head.bias;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      hidden[unit] += dot(active, head.rows[unit]);
      output += clipped(hidden[unit]) * head.outputs[unit];
    }
    const float error = 1 / (1 + std::exp(-output)) - sample.target;

    Row blame{};
    head_gradient.bias += error;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      head_gradient.outputs[unit] += error * clipped(hidden[unit]);
      if (hidden[unit] <= 0 || hidden[unit] >= 1) continue;
      const float share = error * head.outputs[unit];
      head_gradient.biases[unit] += share;
      add_scaled(head_gradient.rows[unit], active, share);
      add_scaled(blame, head.rows[unit], share);
    }
    for (int i = 0; i < kWidth; ++i) blame[i] = active[i] * (1 - active[i]) > 0 ? blame[i] : 0;
    add_scaled(gradient_->biases, blame, 1);
    for (const int input : inputs) add_scaled(gradient_->inputs[input], blame, 1);
    return error * error;
  }

  void descend(float rate) {
    constexpr float kDecay = 0.02F;
    // Keeps every sum of the integer network inside its type.
    constexpr float kLargestWeight = 7;
    const std::span weights = flat(*net_);
    const std::span gradient = flat(*gradient_);
    const std::span mean = flat(*mean_);
    const std::span square = flat(*square_);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const float slope = std::exchange(gradient[i], 0);
      mean[i] += 0.1F * (slope - mean[i]);
      square[i] += 0.005F * (slope * slope - square[i]);
      // The floor is inside the root: under -ffast-math the root of a tiny number is not finite.
      const float change = mean[i] / std::sqrt(square[i] + 1e-8F) + kDecay * weights[i];
      weights[i] = std::min(std::max(weights[i] - rate * change, -kLargestWeight), kLargestWeight);
    }
  }

  std::unique_ptr<Net> net_ = std::make_unique<Net>();
  std::unique_ptr<Net> gradient_ = std::make_unique<Net>();
  std::unique_ptr<Net> mean_ = std::make_unique<Net>();
  std::unique_ptr<Net> square_ = std::make_unique<Net>();
};

}  // namespace lele
