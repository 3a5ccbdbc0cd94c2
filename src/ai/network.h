// The learned evaluation: a small network in 16-bit integers, with the same shape for both games.
//
//   features (bits) -> 256 clipped sums -> 16 clipped sums -> a score
//
// The last two layers have a copy for each phase of the game.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "ai/score.h"
#include "engine/cpu.h"
#include "engine/position.h"

namespace lele {

inline constexpr int kWidth = 256;
inline constexpr int kHeadWidth = 16;
inline constexpr int kPhases = 4;

// What stands for 1.0 in the first layer, and in the weights of the others.
inline constexpr int kActivationOne = 512;
inline constexpr int kWeightOne = 1024;

// Each bit that is set is an input that is on.
template <std::size_t Words>
using Features = std::array<std::uint64_t, Words>;

// The trainer holds this in floats. In integers it is also the layout of a weights file.
template <std::size_t Words, class Narrow = std::int16_t, class Wide = std::int32_t>
struct Weights {
  using Row = std::array<Narrow, kWidth>;

  struct Head {
    std::array<Row, kHeadWidth> rows;
    std::array<Wide, kHeadWidth> biases;
    std::array<Wide, kHeadWidth> outputs;
    Wide bias;
  };

  std::array<Row, Words * 64> inputs;
  Row biases;
  std::array<Head, kPhases> heads;
};

static_assert(std::endian::native == std::endian::little, "weights files are little-endian");

template <class Number>
using Rows = std::span<const std::array<Number, kWidth>* const>;

// Most of the network's time is spent here. Plain loops would do, but compilers vectorise them
// unreliably; this way half a row stays in registers while every other row is applied to it.
template <class Number>
void add_rows(std::array<Number, kWidth>& sums, Rows<Number> added, Rows<Number> removed) {
  using Lanes [[gnu::vector_size(32)]] = Number;
  constexpr int kLanes = sizeof(Lanes) / sizeof(Number);
  constexpr int kRegisters = 8;
  for (int start = 0; start < kWidth; start += kLanes * kRegisters) {
    Lanes part[kRegisters];  // NOLINT(modernize-avoid-c-arrays): std::array drops the attribute.
    Lanes term;
    for (int i = 0; i < kRegisters; ++i) {
      std::memcpy(&term, &sums[start + i * kLanes], sizeof term);
      part[i] = term;
    }
    for (const auto* row : added) {
      for (int i = 0; i < kRegisters; ++i) {
        std::memcpy(&term, &(*row)[start + i * kLanes], sizeof term);
        part[i] += term;
      }
    }
    for (const auto* row : removed) {
      for (int i = 0; i < kRegisters; ++i) {
        std::memcpy(&term, &(*row)[start + i * kLanes], sizeof term);
        part[i] -= term;
      }
    }
    for (int i = 0; i < kRegisters; ++i) {
      term = part[i];
      std::memcpy(&sums[start + i * kLanes], &term, sizeof term);
    }
  }
}

// Successive positions in a search differ by a few features, so the first layer is updated from
// the last position that had the same side to move.
template <class Eval>
class Network {
 public:
  using Net = Weights<Eval::kWords>;

  // `file` must be the right size, and outlive the network.
  explicit Network(std::string_view file) : weights_(reinterpret_cast<const Net*>(file.data())) {
    assert(file.size() == sizeof(Net));
    for (const Side side : kSides) last_[side].sums = weights_->biases;
  }

  Score evaluate(const Position& position) {
    return fastest([&] {
      Layer& layer = last_[position.turn];
      update(layer, Eval::features(position));
      return output(layer.sums, weights_->heads[Eval::phase(position)]);
    });
  }

 private:
  using Row = typename Net::Row;

  struct Layer {
    alignas(64) Row sums{};
    Features<Eval::kWords> features{};
  };

  void update(Layer& layer, const Features<Eval::kWords>& features) const {
    FixedList<const Row*, Eval::kWords * 64> added;
    FixedList<const Row*, Eval::kWords * 64> removed;
    for (std::size_t word = 0; word < features.size(); ++word) {
      const Row* const rows = &weights_->inputs[word * 64];
      const Squares now{features[word]};
      const Squares before{layer.features[word]};
      for (const Square bit : now - before) added.push_back(rows + index_of(bit));
      for (const Square bit : before - now) removed.push_back(rows + index_of(bit));
    }
    layer.features = features;
    add_rows<std::int16_t>(layer.sums, added, removed);
  }

  static Score output(const Row& sums, const typename Net::Head& head) {
    alignas(64) Row active;
    for (int i = 0; i < kWidth; ++i) {
      active[i] = std::min<std::int16_t>(std::max<std::int16_t>(sums[i], 0), kActivationOne);
    }
    std::array<std::int32_t, kHeadWidth> hidden;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      std::int32_t sum = 0;
      for (int i = 0; i < kWidth; ++i) sum += active[i] * head.rows[unit][i];
      hidden[unit] = sum;
    }
    std::int32_t total = head.bias;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      const std::int32_t sum = (hidden[unit] + head.biases[unit]) / kWeightOne;
      total += std::clamp(sum, 0, kActivationOne) * head.outputs[unit];
    }
    const int value = total / (kActivationOne * kWeightOne / Score::kPerLogOdds);
    return Score{std::clamp(value, -Score::kLargestEstimate, Score::kLargestEstimate)};
  }

  const Net* weights_;
  BySide<Layer> last_;
};

}  // namespace lele
