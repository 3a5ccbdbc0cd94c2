// Gradient descent for any network that is a plain struct of floats.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>
#include <span>
#include <utility>

#include "base/random.h"

namespace lele {

// AdamW.
template <class Net>
class Optimiser {
 public:
  // Keeps every sum of an integer network inside its type.
  static constexpr float kLargestWeight = 7;

  explicit Optimiser(float decay) : decay_(decay) {}

  Net& net() { return *net_; }
  const Net& net() const { return *net_; }
  Net& gradient() { return *gradient_; }
  // The floats themselves, to carry on from later.
  std::span<char> checkpoint() { return {reinterpret_cast<char*>(net_.get()), sizeof(Net)}; }

  // Moves the weights against the gradient, and clears it.
  void step(float rate) {
    const std::span weights = flat(*net_);
    const std::span gradient = flat(*gradient_);
    const std::span mean = flat(*mean_);
    const std::span square = flat(*square_);
    const float decay = decay_;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      // Or an idle weight's means would decay to subnormal numbers, which are very slow.
      const float slope = std::exchange(gradient[i], 0) + 1e-12F;
      mean[i] += 0.1F * (slope - mean[i]);
      square[i] += 0.005F * (slope * slope - square[i]);
      // The floor is inside the root: under -ffast-math the root of a tiny number is not finite.
      const float change = mean[i] / std::sqrt(square[i] + 1e-4F) + decay * weights[i];
      weights[i] = std::min(std::max(weights[i] - rate * change, -kLargestWeight), kLargestWeight);
    }
  }

 private:
  static std::span<float> flat(Net& net) {
    return {reinterpret_cast<float*>(&net), sizeof(Net) / sizeof(float)};
  }

  float decay_;
  std::unique_ptr<Net> net_ = std::make_unique<Net>();
  std::unique_ptr<Net> gradient_ = std::make_unique<Net>();
  std::unique_ptr<Net> mean_ = std::make_unique<Net>();
  std::unique_ptr<Net> square_ = std::make_unique<Net>();
};

template <std::size_t Size>
using Floats = std::array<float, Size>;

template <std::size_t Size>
void fill_with_noise(Floats<Size>& row, float size, Random& random) {
  for (float& weight : row) weight = size * static_cast<float>(random.between(-1000, 1000)) / 1000;
}

template <std::size_t Size>
void add_scaled(Floats<Size>& __restrict to, const Floats<Size>& __restrict row, float scale) {
#pragma GCC unroll 32
  for (std::size_t i = 0; i < Size; ++i) to[i] += scale * row[i];
}

// Several running sums, so that no addition waits for the one before.
template <std::size_t Size>
float dot(const Floats<Size>& a, const Floats<Size>& b) {
  Floats<32> sums{};
  for (std::size_t start = 0; start < Size; start += sums.size()) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += a[start + i] * b[start + i];
  }
  return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

// The first layer of both networks. It clips the sums in place, and multiplies them in pairs.
template <std::size_t Width>
Floats<Width / 2> clip_and_multiply(Floats<Width>& factors) {
  for (float& sum : factors) sum = std::min(std::max(sum, 0.0F), 1.0F);
  Floats<Width / 2> products;
  for (std::size_t i = 0; i < Width / 2; ++i) products[i] = factors[i] * factors[Width / 2 + i];
  return products;
}

// Back through that layer.
template <std::size_t Width>
Floats<Width> gradient_of_sums(const Floats<Width>& factors,
                               const Floats<Width / 2>& product_gradient) {
  Floats<Width> gradient;
  for (std::size_t i = 0; i < Width / 2; ++i) {
    gradient[i] = product_gradient[i] * factors[Width / 2 + i];
    gradient[Width / 2 + i] = product_gradient[i] * factors[i];
  }
  for (std::size_t i = 0; i < Width; ++i)
    gradient[i] = factors[i] * (1 - factors[i]) > 0 ? gradient[i] : 0;
  return gradient;
}

// `one` is the integer that stands for 1.0.
template <std::size_t Size, class Integer>
void round_into(std::array<Integer, Size>& to, const Floats<Size>& from, float one) {
  for (std::size_t i = 0; i < Size; ++i) to[i] = static_cast<Integer>(std::lround(from[i] * one));
}

template <std::size_t Size, class Integer>
void divide_into(Floats<Size>& to, const std::array<Integer, Size>& from, float one) {
  for (std::size_t i = 0; i < Size; ++i) to[i] = static_cast<float>(from[i]) / one;
}

}  // namespace lele
