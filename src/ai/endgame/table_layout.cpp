#include "ai/endgame/table_layout.h"

#include <utility>

namespace lele {

std::vector<Squares> placements(int count, Squares squares) {
  if (count == 0) return {kNoSquares};
  std::vector<Squares> all;
  for (Squares below = kNoSquares; const Square highest : squares) {
    for (const Squares rest : placements(count - 1, below)) all.push_back(rest | highest);
    below |= highest;
  }
  return all;
}

TableLayout::TableLayout(const Slice& slice) {
  const auto strength = [](const Slice& s) {
    return std::pair{s.own_men + s.own_kings, s.own_kings};
  };
  upright_ = strength(slice) >= strength(slice.reply()) ? slice : slice.reply();
  const int first = kings(Side::First);
  const int second = kings(Side::Second);
  inner_ = second > 0 && (first == 0 || second < first) ? Side::Second : Side::First;
  men_placements_ = {kChoose[upright_.own_men][kMenSquares],
                     kChoose[upright_.enemy_men][kMenSquares]};
  outer_placements_ = kChoose[kings(other(inner_))][kDarkSquares];
  inner_placements_ = kChoose[kings(inner_)][kDarkSquares];
}

}  // namespace lele
