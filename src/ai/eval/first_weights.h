// Version 1 of an evaluation's weights, which had one head and no policy.
#pragma once

#include <memory>
#include <string>

#include "ai/eval/network.h"

namespace lele {

template <class Eval>
struct FirstWeights {
  static constexpr int kPairs = 128;
  static constexpr int kUnits = 8;

  using Row = std::array<std::int16_t, 2 * std::size_t{kPairs}>;

  std::array<Row, Eval::kWords * 64> inputs;
  Row biases;
  std::array<std::array<std::int16_t, kPairs>, kUnits> units;
  std::array<std::int32_t, kUnits> unit_biases;
  std::array<std::int32_t, kUnits> outputs;
  std::int32_t output_bias;

  static NetworkKind kind() { return {Eval::kNetwork, 1, sizeof(FirstWeights)}; }

  // Today's weights that give the same scores, and rate all moves alike.
  static std::string upgraded(std::string_view weights) {
    using Net = Weights<Eval>;
    const auto from = std::make_unique<FirstWeights>();
    std::memcpy(from.get(), weights.data(), sizeof(*from));
    const auto to = std::make_unique<Net>();
    const auto widen = [](const Row& row, typename Net::Row& wider) {
      std::copy_n(row.begin(), kPairs, wider.begin());
      std::copy_n(row.begin() + kPairs, kPairs, wider.begin() + Net::kPairs);
    };
    // The inputs that are new were never on, so their rows hold only noise.
    for (std::size_t i = 0; i < Eval::kFirstInputs; ++i) widen(from->inputs[i], to->inputs[i]);
    widen(from->biases, to->biases);
    for (typename Net::Head& head : to->heads) {
      for (int unit = 0; unit < kUnits; ++unit)
        std::ranges::copy(from->units[unit], head.units[unit].begin());
      std::ranges::copy(from->unit_biases, head.biases.begin());
      std::ranges::copy(from->outputs, head.outputs.begin());
    }
    to->output_biases.fill(from->output_bias);
    return {reinterpret_cast<const char*>(to.get()), sizeof(Net)};
  }
};

}  // namespace lele
