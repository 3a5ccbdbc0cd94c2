// The index of the checkers endgame tables. A slice is every position with the same material.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/position.h"

namespace lele {

// The index is good for this many pieces, whatever tables exist.
inline constexpr int kMostIndexedPieces = 8;
inline constexpr int kDarkSquares = 32;
inline constexpr int kMenSquares = 28;

// kChoose[k][n] ways to pick k of n.
inline constexpr auto kChoose = [] {
  std::array<std::array<std::uint32_t, kDarkSquares + 1>, kMostIndexedPieces + 1> choose{};
  choose[0].fill(1);
  for (int k = 1; k <= kMostIndexedPieces; ++k) {
    for (int n = 1; n <= kDarkSquares; ++n) choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
  }
  return choose;
}();

struct Slice {
  int own_men = 0;
  int own_kings = 0;
  int enemy_men = 0;
  int enemy_kings = 0;

  static Slice of(const Position& position) {
    return {(position.own - position.kings).count(), (position.own & position.kings).count(),
            (position.enemy - position.kings).count(), (position.enemy & position.kings).count()};
  }

  int pieces() const { return own_men + own_kings + enemy_men + enemy_kings; }
  int men() const { return own_men + enemy_men; }
  // Where a plain move leads.
  Slice reply() const { return {enemy_men, enemy_kings, own_men, own_kings}; }
  // Whether play from here can come to `later`, with either side to move.
  bool can_reach(const Slice& later) const;
  // The four counts as digits.
  std::string name() const;

  // One more than the largest index. A few indexes put two men on a square, and are unused.
  std::uint64_t size() const;
  std::uint64_t positions() const;
  std::uint64_t index(const Position& position) const;
  // Always with the first mover to move: the other's positions are these, turned round.
  std::optional<Position> position(std::uint64_t index) const;

  auto operator<=>(const Slice&) const = default;
};

inline constexpr int kMostTablePieces = 6;

// One value for each slice of up to kMostTablePieces.
template <class T>
class BySlice {
 public:
  T& operator[](const Slice& slice) { return values_[slot(slice)]; }
  const T& operator[](const Slice& slice) const { return values_[slot(slice)]; }

 private:
  static constexpr std::size_t kCounts = kMostTablePieces + 1;

  static std::size_t slot(const Slice& slice) {
    return ((slice.own_men * kCounts + slice.own_kings) * kCounts + slice.enemy_men) * kCounts +
           slice.enemy_kings;
  }

  std::array<T, kCounts * kCounts * kCounts * kCounts> values_{};
};

// Every slice of up to `pieces`, each after those that its captures and crownings lead to.
std::vector<Slice> slices_up_to(int pieces);

}  // namespace lele
