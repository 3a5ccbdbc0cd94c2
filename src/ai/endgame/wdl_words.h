// The results of a slice and its reply while the tables are being built: two bits a position.
#pragma once

#include <vector>

#include "ai/endgame/table_layout.h"
#include "ai/verdict.h"

namespace lele {

// The results of positions that differ only in the square of one inner king, the free king. A
// square where it cannot stand is in neither set, so the union of the words that some moves lead
// to says at once where one of those moves wins, and where one does not lose.
class ResultWord {
 public:
  ResultWord() = default;
  // Upside down, the second set falls on the light squares.
  ResultWord(Squares lost, Squares not_won) : both_(lost | not_won.upside_down()) {}

  Squares lost() const { return both_ & kEvenSquares; }
  Squares not_won() const { return both_.upside_down() & kEvenSquares; }
  Verdict at(Square king) const {
    return static_cast<Verdict>(1 - lost().has(king) - not_won().has(king));
  }

  void operator|=(ResultWord word) { both_ |= word.both_; }
  void add(Square king, Verdict verdict) {
    *this |=
        {verdict == Verdict::Loss ? king : kNoSquares, verdict != Verdict::Win ? king : kNoSquares};
  }

 private:
  Squares both_ = kNoSquares;
};

// With several inner kings a position is here once for each of them. With none, a word holds one
// position, at kNoKing.
struct ResultWords {
  static constexpr Square kNoKing{0};

  explicit ResultWords(const Slice& slice)
      : layout(slice),
        columns(kChoose[std::max(layout.kings(layout.inner()) - 1, 0)][kDarkSquares]) {}

  Verdict at(const Position& position, Side mover) const {
    const auto [outer, kings] = layout.place(position, mover);
    const Square free = kings.any() ? kings.first() : kNoKing;
    return words[mover][outer * columns + placement_rank(kings - free)].at(free);
  }

  TableLayout layout;
  std::uint32_t columns;  // The placements of the inner kings other than the free one.
  BySide<std::vector<ResultWord>> words;
};

}  // namespace lele
