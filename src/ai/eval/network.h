// The learned evaluation: a small network in 16-bit integers, of one design for both games.
//
//   features (bits) -> a row of clipped sums -> their products in pairs
//   the products -> a few clipped sums, which depend on the game's phase -> a score
//   the products -> a rating for each move (the policy)
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>
#include <string_view>

#include "ai/eval/weights_file.h"
#include "ai/score.h"
#include "base/cpu.h"
#include "engine/position.h"

namespace lele {

inline constexpr int kHeadWidth = 16;
inline constexpr int kPhases = 4;
inline constexpr int kMoveSlots = 256;

// What stands for 1.0 in the first layer, and after it.
inline constexpr int kInputScale = 512;
inline constexpr int kHeadScale = 1024;

// For each of a position's moves, the log-odds that it is the best, on the scale of a Score.
using Ratings = FixedList<int, MoveList::kCapacity>;

// Each bit that is set is an input that is on.
template <std::size_t Words>
using Features = std::array<std::uint64_t, Words>;

// The trainer holds this in floats. In integers it is also what a weights file holds.
template <class Eval, class Narrow = std::int16_t, class Wide = std::int32_t>
struct alignas(sizeof(Narrow) == 2 ? 4 : 64) Weights {
  static constexpr int kPairs = Eval::kWidth / 2;

  using Row = std::array<Narrow, Eval::kWidth>;
  using Products = std::array<Narrow, kPairs>;

  struct Head {
    std::array<Products, kHeadWidth> units;
    std::array<Wide, kHeadWidth> biases;
    std::array<Wide, kHeadWidth> outputs;
  };

  std::array<Row, Eval::kWords * 64> inputs;
  Row biases;
  std::array<Head, kPhases> heads;
  std::array<Products, kMoveSlots> moves;
  std::array<Wide, kPhases> output_biases;

  static NetworkKind kind() { return {Eval::kNetwork, 2, sizeof(Weights<Eval>)}; }
};

static_assert(std::endian::native == std::endian::little, "weights files are little-endian");

template <class Row>
using Rows = std::span<const std::type_identity_t<Row>* const>;

// Most of the network's time is spent here. Plain loops would do, but compilers vectorise them
// unreliably; this way part of a row stays in registers while every other row is applied to it.
template <class Row>
void add_rows(Row& sums, Rows<Row> added, Rows<Row> removed) {
  using Number = typename Row::value_type;
  using Lanes [[gnu::vector_size(32)]] = Number;
  constexpr std::size_t kLanes = sizeof(Lanes) / sizeof(Number);
  constexpr std::size_t kRegisters =
      std::gcd(sizeof(Row) / sizeof(Lanes), sizeof(Row) % 3 == 0 ? 12 : 8);
  for (std::size_t start = 0; start < sums.size(); start += kLanes * kRegisters) {
    Lanes part[kRegisters];  // NOLINT(modernize-avoid-c-arrays): std::array drops the attribute.
    Lanes term;
    for (std::size_t i = 0; i < kRegisters; ++i) {
      std::memcpy(&term, &sums[start + i * kLanes], sizeof term);
      part[i] = term;
    }
    for (const Row* row : added) {
      for (std::size_t i = 0; i < kRegisters; ++i) {
        std::memcpy(&term, row->data() + start + i * kLanes, sizeof term);
        part[i] += term;
      }
    }
    for (const Row* row : removed) {
      for (std::size_t i = 0; i < kRegisters; ++i) {
        std::memcpy(&term, row->data() + start + i * kLanes, sizeof term);
        part[i] -= term;
      }
    }
    for (std::size_t i = 0; i < kRegisters; ++i) {
      term = part[i];
      std::memcpy(&sums[start + i * kLanes], &term, sizeof term);
    }
  }
}

// The first layer's activation: each sum is clipped, and multiplied by its partner in the other
// half.
template <std::size_t Pairs>
void multiply_pairs(const std::array<std::int16_t, 2 * Pairs>& sums,
                    std::array<std::int16_t, Pairs>& products) {
  // Scaled so that a product is the high half of a 16-bit multiplication: one instruction.
  static_assert((kInputScale * 16) * (kInputScale * 16) >> 16 == kHeadScale);
  const auto factor = [](std::int16_t sum) {
    return static_cast<std::int16_t>(
        std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), kInputScale) * 16);
  };
  for (std::size_t i = 0; i < Pairs; ++i)
    products[i] = static_cast<std::int16_t>(factor(sums[i]) * factor(sums[Pairs + i]) >> 16);
}

// Successive positions in a search differ by a few features, so the first layer is updated from
// the last position that had the same side to move: the accumulator of an NNUE.
template <class Eval>
class Network {
 public:
  using Net = Weights<Eval>;

  // `weights` must be the right size, and outlive the network.
  explicit Network(std::string_view weights)
      : weights_(reinterpret_cast<const Net*>(weights.data())) {
    assert(weights.size() == sizeof(Net));
    for (const Side side : kSides) last_[side].sums = weights_->biases;
  }

  // Not inlined, or its long lists of rows would be on a search's stack at every ply.
  [[gnu::noinline]] Score evaluate(const Position& position) {
    return cpu_dispatch([&] { return output(products_of(position), Eval::phase(position)); });
  }

  // No capture may be forced.
  [[gnu::noinline]] void rate(const Position& position, const MoveList& moves, Ratings& ratings) {
    cpu_dispatch([&] {
      const Products& products = products_of(position);
      ratings.clear();
      for (const Move& move : moves) {
        const Products& row = weights_->moves[Eval::move_slot(position, move)];
        std::int32_t total = 0;
        for (int i = 0; i < Net::kPairs; ++i) total += products[i] * row[i];
        ratings.push_back(total / kPerPoint);
      }
    });
  }

 private:
  using Row = typename Net::Row;
  using Products = typename Net::Products;

  static constexpr int kPerPoint = kHeadScale * kHeadScale / Score::kPerLogOdds;

  struct Accumulator {
    alignas(64) Row sums{};
    alignas(64) Products products{};
    Features<Eval::kWords> features{};
    Position position{.own = kAllSquares, .enemy = kAllSquares};  // At first, none that can be.
  };

  const Products& products_of(const Position& position) {
    Accumulator& last = last_[position.turn];
    if (last.position == position) return last.products;
    last.position = position;
    update(last, Eval::features(position));
    multiply_pairs(last.sums, last.products);
    return last.products;
  }

  void update(Accumulator& accumulator, const Features<Eval::kWords>& features) const {
    // The rows to remove fill this from its start, and those to add from its end. That way a loop
    // has no branch but its own, which is costly enough.
    std::array<const Row*, Eval::kWords * 64 + 1> rows;
    const Row** removed = rows.data();
    const Row** added = &rows.back();
    for (std::size_t word = 0; word < features.size(); ++word) {
      const Squares now{features[word]};
      for (const Square bit : now ^ Squares{accumulator.features[word]}) {
        *removed = *added = &weights_->inputs[word * 64 + index_of(bit)];
        const int is_on = now.has(bit) ? 1 : 0;
        added -= is_on;
        removed += 1 - is_on;
      }
    }
    accumulator.features = features;
    add_rows(accumulator.sums, {added + 1, rows.data() + rows.size()}, {rows.data(), removed});
  }

  Score output(const Products& products, int phase) const {
    const typename Net::Head& head = weights_->heads[phase];
    std::array<std::int32_t, kHeadWidth> hidden{};
    for (int first = 0; first < kHeadWidth; first += 8) {
      for (int i = 0; i < Net::kPairs; ++i) {
        for (int unit = first; unit < first + 8; ++unit)
          hidden[unit] += products[i] * head.units[unit][i];
      }
    }
    std::int32_t total = weights_->output_biases[phase];
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      const std::int32_t sum = (hidden[unit] + head.biases[unit]) / kHeadScale;
      total += std::clamp(sum, 0, kHeadScale) * head.outputs[unit];
    }
    const int value = total / kPerPoint;
    return Score{std::clamp(value, -Score::kLargestEstimate, Score::kLargestEstimate)};
  }

  const Net* weights_;
  BySide<Accumulator> last_;
};

}  // namespace lele
