// A Kōnane position in one word, for the solver. A stone never changes cell colour, so with the
// board turned to put the mover on Black's cells, where the stones are is the whole position.
#pragma once

#include <algorithm>

#include "engine/konane/konane.h"

namespace lele {

class Stones {
 public:
  using Successors = FixedList<Stones, MoveList::kCapacity>;

  static constexpr int kSymmetries = 4;

  explicit Stones(Squares cells) : cells_(cells) {}
  explicit Stones(const Position& position)
      : cells_(position.turn == Side::First ? position.occupied()
                                            : position.occupied().upside_down()) {}

  Squares cells() const { return cells_; }
  int count() const { return cells_.count(); }
  Squares own() const { return cells_ & Konane::kCells[Side::First]; }
  Squares enemy() const { return cells_ & Konane::kCells[Side::Second]; }
  Position position() const { return {own(), enemy(), kNoSquares, Side::First}; }

  // The four ways to move the board that keep each cell's colour.
  static Squares symmetry(Squares cells, int which) {
    const Squares turned = (which & 1) != 0 ? cells.turned() : cells;
    return (which & 2) != 0 ? turned.transposed() : turned;
  }
  Stones symmetry(int which) const { return Stones{symmetry(cells_, which)}; }
  // The same one of those four, whichever of them this is.
  Stones canonical() const {
    std::uint64_t least = cells_.bits();
    for (int which = 1; which < kSymmetries; ++which)
      least = std::min(least, symmetry(cells_, which).bits());
    return Stones{Squares{least}};
  }

  // How a book stores it.
  std::uint64_t canonical_word() const { return canonical().cells().bits(); }

  bool operator==(const Stones&) const = default;

  // What follows holds only once the opening is over.

  bool can_move() const { return (jumps(Direction::Up) | jumps(Direction::Right)).any(); }
  int single_jumps() const {
    return jumps(Direction::Up).count() + jumps(Direction::Right).count();
  }

  // The same moves as Konane::generate, with half the loops and no Move to fill in.
  Successors successors() const {
    Successors all;
    add_jumps<Direction::Up>(all);
    add_jumps<Direction::Right>(all);
#pragma GCC unroll 4
    for (const Direction way : Konane::kWays) add_chains(way, all);
    return all;
  }

 private:
  Stones after_flipping(Squares changed) const { return Stones{(cells_ ^ changed).upside_down()}; }

  // A single jump, that way or back, flips three cells in a row. These are the first of each three.
  [[gnu::always_inline]] Squares jumps(Direction way) const {
    const Squares one_end = cells_.behind(way) ^ cells_.shifted(way);
    const Squares inner = kAllSquares.behind(way) & kAllSquares.shifted(way);
    return (enemy() & one_end & inner).behind(way);
  }

  template <Direction Way>
  void add_jumps(Successors& all) const {
    constexpr Squares kFirst{square_at(0, 0)};
    constexpr Squares kThree = kFirst | kFirst.shifted(Way) | kFirst.shifted(Way).shifted(Way);
    for (const Square first : jumps(Way))
      all.push_back(after_flipping(Squares{kThree.bits() << index_of(first)}));
  }

  // The moves of two jumps or more.
  [[gnu::always_inline]] void add_chains(Direction way, Successors& all) const {
    const Squares springboards = Konane::jumpers(kAllSquares, enemy(), ~cells_, way);
    for (const Square from : own() & springboards & springboards.behind(way).behind(way)) {
      Squares changed = Squares{from} | step(from, way);
      for (Square at = step(from, way, 2); springboards.has(at); at = step(at, way, 2)) {
        changed |= step(at, way);
        all.push_back(after_flipping(changed | step(at, way, 2)));
      }
    }
  }

  Squares cells_;
};

// The single jumps of both sides, which the evaluation and the solver's forecasts both look at.
struct Jumps {
  std::array<Squares, Konane::kWays.size()> jumpers_each_way;
  Squares jumpers = kNoSquares;
  Squares chain_jumpers = kNoSquares;  // They can jump twice or more.
  Squares victims = kNoSquares;

  [[gnu::always_inline]] explicit Jumps(Stones stones) {
    const Squares cells = stones.cells();
#pragma GCC unroll 4
    for (std::size_t i = 0; const Direction way : Konane::kWays) {
      // Neighbours are always enemies, so this finds both sides' jumps at once.
      const Squares springboards = Konane::jumpers(kAllSquares, cells, ~cells, way);
      const Squares these = jumpers_each_way[i++] = cells & springboards;
      jumpers |= these;
      chain_jumpers |= these & springboards.behind(way).behind(way);
      victims |= these.shifted(way);
    }
  }

  // The jumpers that cannot themselves be jumped.
  Squares reserve() const { return jumpers - victims; }
};

}  // namespace lele
