// The network that guides the Kōnane solver. It guesses whether a position's mover loses, and how
// many nodes it takes to prove that.
//
//   features (bytes) -> a row of clipped sums -> their products in pairs
//   the products -> a few sums, which depend on the count of stones -> the two guesses
#pragma once

#include <cmath>

#include "ai/eval/network.h"
#include "ai/eval/stones.h"

namespace lele {

// The proofs after a position's moves overlap, so it is not their nodes that add up, but this power
// of their nodes.
inline constexpr float kOverlap = 1.5F;

struct Forecast {
  float log_nodes;  // Of the proof, if there is one.
  float log_odds;   // That the mover loses.

  float chance() const { return 1 / (1 + std::exp(-log_odds)); }
  // The chance of failing makes a try at the proof seem larger by this, as a logarithm.
  float log_risk() const {
    constexpr float kCaution = 3.5F;
    // Near enough to -log(chance()), and much quicker.
    return kCaution * (std::sqrt(log_odds * log_odds + 1.5F) - log_odds) / 2;
  }
  float cost() const { return log_nodes + log_risk(); }
};

// The trainer holds this in floats. In integers it is also what a weights file holds.
template <class Narrow = std::int16_t, class Wide = std::int32_t>
struct alignas(64) ForecastWeights {
  static constexpr int kWidth = 128;
  static constexpr int kPairs = kWidth / 2;
  static constexpr int kBytes = 28;
  static constexpr int kHeads = 8;
  static constexpr int kOutputs = 2;
  static constexpr float kOutputScale = 4;

  using Row = std::array<Narrow, kWidth>;
  using Products = std::array<Narrow, kPairs>;

  // The first two sums are not clipped, so that an output can be large.
  struct Head {
    std::array<Products, kHeadWidth> units;
    std::array<Wide, kHeadWidth> biases;
    std::array<std::array<Wide, kHeadWidth>, kOutputs> outputs;
  };

  std::array<Row, kBytes * 256> inputs;
  std::array<Head, kHeads> heads;

  static NetworkKind kind() { return {"solver", 2, sizeof(ForecastWeights<>)}; }

  const Head& head_of(Stones stones) const {
    return heads[std::clamp((stones.count() - 14) / 4, 0, kHeads - 1)];
  }

  // Each rank and file; the jumpers that cannot be jumped; and some counts for each side.
  std::array<const Row*, kBytes> rows_of(Stones stones) const {
    const Squares cells = stones.cells();
    const Jumps jumps(stones);
    const std::array<std::uint64_t, 4> words{
        cells.bits(), cells.transposed().bits(), jumps.reserve().bits(),
        tally(jumps.jumpers) | tally(jumps.victims) << 8 | tally(jumps.reserve()) << 16 |
            cells.count() << 24};
    std::array<const Row*, kBytes> rows;
#pragma GCC unroll 28
    for (int byte = 0; byte < kBytes; ++byte)
      rows[byte] = &inputs[byte * 256 + (words[byte / 8] >> byte % 8 * 8 & 0xFF)];
    return rows;
  }

 private:
  static std::uint64_t tally(Squares stones) {
    return std::min((stones & Konane::kCells.first).count(), 15) * 16 +
           std::min((stones & Konane::kCells.second).count(), 15);
  }
};

class Forecaster {
 public:
  using Net = ForecastWeights<>;

  // `weights` must be the right size, and outlive the network.
  explicit Forecaster(std::string_view weights)
      : weights_(reinterpret_cast<const Net*>(weights.data())) {
    assert(weights.size() == sizeof(Net));
  }

  Forecast forecast(Stones stones) const {
    alignas(64) Net::Row sums{};
    const auto rows = weights_->rows_of(stones);
    add_rows(sums, rows, {});
    alignas(64) Net::Products products;
    multiply_pairs(sums, products);

    const Net::Head& head = weights_->head_of(stones);
    std::array<std::int32_t, kHeadWidth> hidden = head.biases;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      for (int i = 0; i < Net::kPairs; ++i) hidden[unit] += products[i] * head.units[unit][i];
    }
    std::int32_t nodes = 0;
    std::int32_t odds = 0;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      const std::int32_t sum = std::max(hidden[unit] >> 10, unit < Net::kOutputs ? INT32_MIN : 0);
      nodes += sum * head.outputs[0][unit];
      odds += sum * head.outputs[1][unit];
    }
    constexpr float kScale = Net::kOutputScale / (kHeadScale * kHeadScale);
    return {static_cast<float>(nodes) * kScale, static_cast<float>(odds) * kScale};
  }

 private:
  const Net* weights_;
};

}  // namespace lele
