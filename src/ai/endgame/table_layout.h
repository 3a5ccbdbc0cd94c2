// The index of the WDL tables. It leaves in the placements that put two pieces on one square,
// which makes it quick to compute, and lets one word hold every square of a king.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/endgame/slice.h"

namespace lele {

// The place of `pieces` among all ways to put that many on the dark squares, lowest first.
inline std::uint32_t placement_rank(Squares pieces) {
  std::uint32_t rank = 0;
  for (int k = 1; const Square piece : pieces) rank += kChoose[k++][index_of(piece) / 2];
  return rank;
}

// Every way to put `count` pieces on `squares`, in order of rank.
std::vector<Squares> placements(int count, Squares squares = kEvenSquares);

// A slice and its reply share a layout, in which the stronger side plays up the board. The men
// change slowest, from the most advanced back, and the lowest of the inner kings fastest.
class TableLayout {
 public:
  TableLayout() = default;
  explicit TableLayout(const Slice& slice);

  // With the side that plays up the board to move.
  const Slice& upright() const { return upright_; }
  // The side to move in `slice`, which is this layout's.
  Side mover_in(const Slice& slice) const { return slice == upright_ ? Side::First : Side::Second; }
  int kings(Side side) const {
    return side == Side::First ? upright_.own_kings : upright_.enemy_kings;
  }
  // Whose kings are the inner ones: the side that has fewer, but some.
  Side inner() const { return inner_; }

  // Where a position of either slice lies, once it is turned so that `mover` is to move.
  struct Place {
    std::uint32_t outer;  // Of the men and the outer kings.
    Squares inner_kings;
  };

  Place place(const Position& position, Side mover) const {
    const auto upright = [&](Squares set) { return position.turn == mover ? set : set.turned(); };
    const Position turned{upright(position.own), upright(position.enemy), upright(position.kings),
                          mover};
    const std::uint32_t men = men_index(
        {turned.pieces(Side::First) - turned.kings, turned.pieces(Side::Second) - turned.kings});
    return {men * outer_placements_ + placement_rank(turned.pieces(other(inner_)) & turned.kings),
            turned.pieces(inner_) & turned.kings};
  }

  std::uint32_t men_index(BySide<Squares> men) const {
    return (men_placements_.first - 1 - placement_rank(men.first)) * men_placements_.second +
           placement_rank(Squares{men.second.bits() >> kBoardSize});
  }

  std::uint32_t index(const Position& position, Side mover) const {
    const auto [outer, inner_kings] = place(position, mover);
    return outer * inner_placements_ + placement_rank(inner_kings);
  }

  // One more than the largest index.
  std::uint32_t size() const {
    return men_placements_.first * men_placements_.second * outer_placements_ * inner_placements_;
  }

 private:
  Slice upright_;
  Side inner_ = Side::First;
  BySide<std::uint32_t> men_placements_;
  std::uint32_t outer_placements_ = 0;
  std::uint32_t inner_placements_ = 0;
};

}  // namespace lele
