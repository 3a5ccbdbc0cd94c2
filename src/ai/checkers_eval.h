// What the computer knows about checkers beyond its rules.
#pragma once

#include <algorithm>

#include "ai/network.h"
#include "engine/checkers.h"

namespace lele {

struct CheckersEval {
  using Rules = Checkers;

  static constexpr bool kHasTables = true;
  static constexpr std::size_t kWords = 3;
  static constexpr int kSymmetries = 1;

  // Men, kings and some totals, with the board turned so that the mover plays up it.
  static Features<kWords> features(const Position& position) {
    // Upside down, the enemy's pieces fall on the light squares, and both sides fit one word.
    const auto packed = [&](Squares own, Squares enemy) {
      const Squares both = own | enemy.upside_down();
      return (position.turn == Side::First ? both : both.turned()).bits();
    };
    const Squares kings = position.kings;
    return {packed(position.own - kings, position.enemy - kings),
            packed(position.own & kings, position.enemy & kings), totals(position)};
  }

  static int phase(const Position& position) {
    const int pieces = position.occupied().count();
    return pieces > 16 ? 0 : pieces > 11 ? 1 : pieces > 7 ? 2 : 3;
  }

  static Position symmetry(const Position& position, int /*which*/) { return position; }

  // What the lower levels see: men, kings and the opening principles. A man is 100.
  static Score rule_of_thumb(const Position& position);

 private:
  static std::uint64_t totals(const Position& position) {
    constexpr Squares kAlternateRanks{0x00FF00FF00FF00FF};
    const int own = position.own.count();
    const int enemy = position.enemy.count();
    const int lead = std::clamp(own - enemy, -4, 4);
    // With even material, this parity says who has "the move": the opposition of checkers.
    const int parity = (position.occupied() & kAlternateRanks).count() % 2;
    const auto bit = [](int place) { return std::uint64_t{1} << place; };
    return bit(own) | bit(13 + enemy) | bit(30 + lead) | (lead == 0 ? bit(35 + parity) : 0) |
           (Checkers::must_capture(position.passed()) ? bit(37) : 0);
  }
};

}  // namespace lele
