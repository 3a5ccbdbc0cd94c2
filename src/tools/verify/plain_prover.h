// Plays Kōnane out to the last move, by the rules alone: it has none of the solver's cut-off,
// symmetry, tables or way of making moves. The forecasts only put the moves in order.
#pragma once

#include <algorithm>
#include <vector>

#include "ai/built_in.h"
#include "ai/solver/forecast.h"

namespace lele {

class PlainProver {
 public:
  explicit PlainProver(int table_bits) : table_bits_(table_bits), table_(1U << table_bits) {}

  bool mover_wins(const Position& position) {
    std::vector<Child> children;
    for (const Move& move : konane().moves(position)) {
      const Position next = position.after(move);
      if (!Konane::can_move(next) || find(next) == false) return true;
      children.push_back({next, 0});
    }
    cpu_dispatch([&] {
      for (Child& child : children) child.cost = network_.forecast(Stones(child.position)).cost();
    });
    std::ranges::sort(children, {}, &Child::cost);
    return std::ranges::any_of(children, [&](const Child& child) {
      if (const std::optional<bool> wins = find(child.position)) return !*wins;
      const bool wins = mover_wins(child.position);
      slot(child.position) = {child.position.own, child.position.enemy, wins};
      return !wins;
    });
  }

 private:
  struct Child {
    Position position;
    float cost;
  };

  // As it starts, it is true too: with no stones, the mover loses.
  struct Entry {
    Squares own = kNoSquares;
    Squares enemy = kNoSquares;
    bool mover_wins = false;
  };

  Entry& slot(const Position& position) {
    const std::uint64_t word = position.own.bits() + 3 * position.enemy.bits();
    return table_[(word ^ word >> 29) * 0x9E3779B97F4A7C15 >> (64 - table_bits_)];
  }

  std::optional<bool> find(const Position& position) {
    const Entry& entry = slot(position);
    if (entry.own != position.own || entry.enemy != position.enemy) return std::nullopt;
    return entry.mover_wins;
  }

  int table_bits_;
  std::vector<Entry> table_;
  Forecaster network_{built_in_forecasts()};
};

}  // namespace lele
