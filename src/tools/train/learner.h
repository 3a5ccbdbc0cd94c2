// The network of ai/eval/network.h in floating point, fitted to the samples of self-play.
#pragma once

#include <string>

#include "ai/games.h"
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
    for (Head& head : net.heads) {
      for (auto& row : head.units) fill_with_noise(row, 0.06F, random);
      head.biases.fill(0.4F);
      for (int unit = 0; unit < kHeadWidth; ++unit) head.outputs[unit] = unit % 2 == 0 ? 1 : -1;
    }
  }

  // From the integers that `weights` gives.
  void start_from(std::string_view weights) {
    const auto from = std::make_unique<Weights<Eval>>();
    std::memcpy(from.get(), weights.data(), sizeof(*from));
    for_each_row(optimiser_.net(), *from,
                 [](auto& to, const auto& row, float one) { divide_into(to, row, one); });
  }

  std::span<char> checkpoint() { return optimiser_.checkpoint(); }

  // One step of descent. Returns the batch's mean squared error.
  double step(std::span<const Sample> batch, float rate, Random& random) {
    return cpu_dispatch([&] {
      double error = 0;
      for (const Sample& sample : batch)
        error += add_gradient(reflected(sample, random.between(0, Eval::kSymmetries - 1)));
      optimiser_.step(rate);
      return error / static_cast<double>(batch.size());
    });
  }

  static NetworkKind kind() { return Net::kind(); }
  std::string file() const { return weights_file(kind(), weights()); }

  // In integers.
  std::string weights() const {
    const auto to = std::make_unique<Weights<Eval>>();
    for_each_row(*to, optimiser_.net(),
                 [](auto& row, const auto& from, float one) { round_into(row, from, one); });
    return {reinterpret_cast<const char*>(to.get()), sizeof(*to)};
  }

 private:
  using Net = Weights<Eval, float, float>;
  using Row = typename Net::Row;
  using Products = typename Net::Products;
  using Head = typename Net::Head;

  // How much the policy's loss counts beside the score's.
  static constexpr float kPolicyShare = 0.04F;

  static float clipped(float sum) { return std::min(std::max(sum, 0.0F), 1.0F); }

  // Pairs the rows of two layouts, with the integer that stands for 1.0 in each.
  template <class To, class From, class Convert>
  static void for_each_row(To& to, const From& from, const Convert& convert) {
    for (std::size_t i = 0; i < to.inputs.size(); ++i)
      convert(to.inputs[i], from.inputs[i], kInputScale);
    convert(to.biases, from.biases, kInputScale);
    for (int phase = 0; phase < kPhases; ++phase) {
      auto& head = to.heads[phase];
      for (int unit = 0; unit < kHeadWidth; ++unit)
        convert(head.units[unit], from.heads[phase].units[unit], kHeadScale);
      convert(head.biases, from.heads[phase].biases, kHeadScale * kHeadScale);
      convert(head.outputs, from.heads[phase].outputs, kHeadScale);
    }
    for (int slot = 0; slot < kMoveSlots; ++slot)
      convert(to.moves[slot], from.moves[slot], kHeadScale);
    convert(to.output_biases, from.output_biases, kHeadScale * kHeadScale);
  }

  static Sample reflected(Sample sample, int which) {
    sample.position = mirror_image<Eval>(sample.position, which);
    for (Square* end : {&sample.from, &sample.to}) *end = Eval::symmetry(*end, which).first();
    return sample;
  }

  // Back-propagates the cross-entropies of one sample. Returns its score's squared error.
  float add_gradient(const Sample& sample) {
    const Net& net = optimiser_.net();
    Net& gradient = optimiser_.gradient();
    FixedList<const Row*, Eval::kWords * 64> rows;
    for (int base = 0; const std::uint64_t word : Eval::features(sample.position)) {
      for (const Square bit : Squares{word}) rows.push_back(&net.inputs[base + index_of(bit)]);
      base += 64;
    }

    alignas(64) Row factors = net.biases;
    add_rows(factors, rows, {});
    alignas(64) const Products products = clip_and_multiply(factors);

    alignas(64) Products product_gradient{};
    const float error = add_score_gradient(sample, products, product_gradient);
    add_policy_gradient(sample, products, product_gradient);

    alignas(64) const Row sum_gradient = gradient_of_sums(factors, product_gradient);
    add_scaled(gradient.biases, sum_gradient, 1);
    for (const Row* row : rows)
      add_scaled(gradient.inputs[row - net.inputs.data()], sum_gradient, 1);
    return error * error;
  }

  // Returns the error.
  float add_score_gradient(const Sample& sample, const Products& products,
                           Products& product_gradient) {
    const int phase = Eval::phase(sample.position);
    const Head& head = optimiser_.net().heads[phase];
    Floats<kHeadWidth> hidden = head.biases;
    float output = optimiser_.net().output_biases[phase];
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      hidden[unit] += dot(products, head.units[unit]);
      output += clipped(hidden[unit]) * head.outputs[unit];
    }
    const float error = 1 / (1 + std::exp(-output)) - sample.target;

    Head& gradient = optimiser_.gradient().heads[phase];
    optimiser_.gradient().output_biases[phase] += error;
    for (int unit = 0; unit < kHeadWidth; ++unit) {
      gradient.outputs[unit] += error * clipped(hidden[unit]);
      if (hidden[unit] <= 0 || hidden[unit] >= 1) continue;
      const float share = error * head.outputs[unit];
      gradient.biases[unit] += share;
      add_scaled(gradient.units[unit], products, share);
      add_scaled(product_gradient, head.units[unit], share);
    }
    return error;
  }

  void add_policy_gradient(const Sample& sample, const Products& products,
                           Products& product_gradient) {
    const auto& rows = optimiser_.net().moves;
    MoveList moves;
    Eval::Rules::generate(sample.position, moves);
    FixedList<int, MoveList::kCapacity> slots;
    FixedList<float, MoveList::kCapacity> odds;
    float most = std::numeric_limits<float>::lowest();
    for (const Move& move : moves) {
      slots.push_back(Eval::move_slot(sample.position, move));
      odds.push_back(dot(products, rows[slots.back()]));
      most = std::max(most, odds.back());
    }
    float total = 0;
    for (float& each : odds) total += each = std::exp(each - most);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const bool is_best = moves[i].from == sample.from && moves[i].to == sample.to;
      const float share = kPolicyShare * (odds[i] / total - (is_best ? 1.0F : 0.0F));
      add_scaled(optimiser_.gradient().moves[slots[i]], products, share);
      add_scaled(product_gradient, rows[slots[i]], share);
    }
  }

  Optimiser<Net> optimiser_{0.05F};
};

}  // namespace lele
