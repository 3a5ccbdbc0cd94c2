#include "ai/eval/checkers_eval.h"

namespace lele {
namespace {

constexpr int kMan = 100;
constexpr int kKing = 140;
constexpr Squares kCentre{0x00003C3C3C3C0000};
constexpr Squares kEdges = Squares::file(0) | Squares::file(7);

// `men` and `kings` belong to a side that plays up the board.
int worth(Squares men, Squares kings, bool enemy_has_men) {
  int value = kMan * men.count() + kKing * kings.count();
  value += 5 * ((men | kings) & kCentre).count() - 3 * ((men | kings) & kEdges).count();
  // The back row keeps enemy men from crowning. With none left, ours should go and crown.
  if (enemy_has_men) value += 9 * (men & Squares::rank(0)).count();
  const Squares backed = men.shifted(Direction::UpLeft) | men.shifted(Direction::UpRight);
  value += 2 * (men & backed).count();
  if (men.count() <= 5) {
    for (const Square man : men) value += 2 * rank_of(man);
  }
  return value;
}

// How far the hunters are from their nearest prey, added up.
int distance(Squares hunters, Squares prey) {
  int total = 0;
  for (const Square hunter : hunters) {
    int nearest = kBoardSize;
    for (const Square piece : prey) {
      nearest = std::min(nearest, distance(hunter, piece));
    }
    total += nearest;
  }
  return total;
}

// A side that is ahead should trade pieces and close in.
int pressure(Squares own, Squares enemy, Squares kings) {
  if (own.count() <= enemy.count()) return 0;
  return 6 * (2 * Checkers::kMostPieces - (own | enemy).count()) - 3 * distance(own & kings, enemy);
}

}  // namespace

Score CheckersEval::rule_of_thumb(const Position& position) {
  BySide<int> value;
  for (const Side side : kSides) {
    const auto upright = [&](Squares set) { return side == Side::First ? set : set.turned(); };
    const Squares own = position.pieces(side);
    const Squares enemy = position.pieces(other(side));
    value[side] = worth(upright(own - position.kings), upright(own & position.kings),
                        (enemy - position.kings).any()) +
                  pressure(own, enemy, position.kings);
  }
  return Score{value[position.turn] - value[other(position.turn)]};
}

}  // namespace lele
