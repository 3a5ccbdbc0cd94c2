// What the computer knows about Kōnane beyond its rules.
#pragma once

#include <algorithm>

#include "ai/eval/network.h"
#include "ai/eval/stones.h"

namespace lele {

struct KonaneEval {
  using Rules = Konane;

  static constexpr std::string_view kNetwork = "konane";
  static constexpr bool kHasTables = false;
  static constexpr std::size_t kWords = 8;
  static constexpr std::size_t kFirstInputs = kWords * 64;  // Those that version 1 had.
  static constexpr int kWidth = 256;
  static constexpr int kSymmetries = Stones::kSymmetries;
  static constexpr int kMargin = 13;  // The unit of the search's margins for pruning.

  // The stones; who can jump each way; who can jump twice; and the moves in reserve.
  static Features<kWords> features(const Position& position) {
    const Stones stones(position);
    const Jumps jumps(stones);
    const auto& ways = jumps.jumpers_each_way;
    return {stones.cells().bits(),  ways[0].bits(),
            ways[1].bits(),         ways[2].bits(),
            ways[3].bits(),         jumps.chain_jumpers.bits(),
            jumps.reserve().bits(), tally(jumps.jumpers) | tally(jumps.reserve()) << 32};
  }

  static int phase(const Position& position) {
    return std::clamp((position.occupied().count() - 20) / 8, 0, kPhases - 1);
  }

  // A jump's cell and direction on the board of Stones, and whether it takes more than one.
  static int move_slot(const Position& position, const Move& move) {
    const int flip = position.turn == Side::First ? 0 : kSquareCount - kBoardSize;
    const int from = index_of(move.from) ^ flip;
    const int to = index_of(move.to) ^ flip;
    return from / 2 * 8 + (to > from ? 4 : 0) + (to / kBoardSize == from / kBoardSize ? 2 : 0) +
           (move.taken.count() > 1 ? 1 : 0);
  }

  static Squares symmetry(Squares cells, int which) { return Stones::symmetry(cells, which); }

  // What the lower levels see: each side's stones and available captures.
  static Score rule_of_thumb(const Position& position) {
    const auto worth = [&](Squares own, Squares enemy) {
      int captures = 0;
#pragma GCC unroll 4
      for (const Direction way : Konane::kWays) {
        captures += Konane::jumpers(own, enemy, position.empty(), way).count();
      }
      const int able = Konane::jumpers(own, enemy, position.empty()).count();
      return 4 * own.count() + 10 * captures + 30 * able;
    };
    return Score{worth(position.own, position.enemy) - worth(position.enemy, position.own)};
  }

 private:
  // One bit for how many of these stones each side has.
  static std::uint64_t tally(Squares stones) {
    const auto bit = [&](Side side) {
      return std::uint64_t{1} << std::min((stones & Konane::kCells[side]).count(), 15);
    };
    return bit(Side::First) | bit(Side::Second) << 16;
  }
};

extern template class Network<KonaneEval>;

}  // namespace lele
