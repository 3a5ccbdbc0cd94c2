// What the computer knows about checkers beyond its rules.
#pragma once

#include <algorithm>

#include "ai/eval/network.h"
#include "engine/checkers/checkers.h"

namespace lele {

struct CheckersEval {
  using Rules = Checkers;

  static constexpr std::string_view kNetwork = "checkers";
  static constexpr bool kHasTables = true;  // Those of ai/endgame, which hold only this game.
  static constexpr std::size_t kWords = 4;
  static constexpr std::size_t kFirstInputs = 3 * 64 + 38;  // Those that version 1 had.
  static constexpr int kWidth = 384;
  static constexpr int kSymmetries = 1;
  static constexpr int kMargin = 26;  // The unit of the search's margins for pruning.

  // Men, kings, safe steps and some totals, with the board turned so that the mover plays up it.
  static Features<kWords> features(const Position& position) {
    // Upside down, the enemy's pieces fall on the light squares, and both sides fit one word.
    const auto packed = [&](Squares own, Squares enemy) {
      const Squares both = own | enemy.upside_down();
      return (position.turn == Side::First ? both : both.turned()).bits();
    };
    const Squares kings = position.kings;
    const Squares steps = safe_steps(position);
    const Squares replies = safe_steps(position.passed());
    return {packed(position.own - kings, position.enemy - kings),
            packed(position.own & kings, position.enemy & kings), packed(steps, replies),
            totals(position) | bit(38 + std::min(steps.count(), 7)) |
                bit(46 + std::min(replies.count(), 7))};
  }

  static int phase(const Position& position) {
    return std::clamp((position.occupied().count() - 5) / 4, 0, kPhases - 1);
  }

  // A step's square and direction as its mover sees them, and whether it forces a capture.
  static int move_slot(const Position& position, const Move& move) {
    const int flip = position.turn == Side::First ? 0 : kSquareCount - 1;
    const int from = index_of(move.from) ^ flip;
    const int to = index_of(move.to) ^ flip;
    return from / 2 * 8 + (to > from ? 4 : 0) + (to % kBoardSize > from % kBoardSize ? 2 : 0) +
           (Checkers::must_capture(position.after(move)) ? 1 : 0);
  }

  static Squares symmetry(Squares squares, int /*which*/) { return squares; }

  // What the lower levels see: men, kings and the opening principles. A man is 100.
  static Score rule_of_thumb(const Position& position);

  // Where the mover can step without being jumped at once.
  static Squares safe_steps(const Position& position) {
    const Squares empty = position.empty();
    const auto reached = [](const Position& mover, Direction way) {
      return Checkers::facing(mover, way).shifted(way);
    };
    const auto safe = [&](Direction way, Direction across) {
      const Position reply = position.passed();
      const Squares head_on = reached(reply, opposite(way));
      const Squares from_the_side = (reached(reply, across) & empty.behind(across)) |
                                    (reached(reply, opposite(across)) & empty.shifted(across));
      return (reached(position, way) & empty) - head_on - from_the_side;
    };
    using enum Direction;
    return safe(UpLeft, UpRight) | safe(UpRight, UpLeft) | safe(DownLeft, DownRight) |
           safe(DownRight, DownLeft);
  }

 private:
  static std::uint64_t bit(int place) { return std::uint64_t{1} << place; }

  static std::uint64_t totals(const Position& position) {
    constexpr Squares kAlternateRanks{0x00FF00FF00FF00FF};
    const int own = position.own.count();
    const int enemy = position.enemy.count();
    const int lead = std::clamp(own - enemy, -4, 4);
    // With even material, this parity says who has "the move": the opposition of checkers.
    const int parity = (position.occupied() & kAlternateRanks).count() % 2;
    return bit(own) | bit(13 + enemy) | bit(30 + lead) | (lead == 0 ? bit(35 + parity) : 0) |
           (Checkers::must_capture(position.passed()) ? bit(37) : 0);
  }
};

extern template class Network<CheckersEval>;

}  // namespace lele
