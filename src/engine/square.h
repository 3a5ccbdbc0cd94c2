// Sides, squares and sets of squares on the 8x8 board that both games share.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace lele {

// The rules know only who moves first. Black, White, Dark and Light are paint.
enum class Side : std::uint8_t { First, Second };

inline constexpr std::array kSides{Side::First, Side::Second};

constexpr Side other(Side side) { return side == Side::First ? Side::Second : Side::First; }

// One value for each side.
template <class T>
struct BySide {
  T first{};
  T second{};

  constexpr T& operator[](Side side) { return side == Side::First ? first : second; }
  constexpr const T& operator[](Side side) const { return side == Side::First ? first : second; }
  bool operator==(const BySide&) const = default;
};

inline constexpr int kBoardSize = 8;
inline constexpr int kSquareCount = kBoardSize * kBoardSize;

// a1 is 0, h1 is 7 and h8 is 63.
enum class Square : std::uint8_t {};

constexpr int index_of(Square square) { return static_cast<int>(square); }
constexpr int file_of(Square square) { return index_of(square) % kBoardSize; }
constexpr int rank_of(Square square) { return index_of(square) / kBoardSize; }
constexpr Square square_at(int file, int rank) {
  return static_cast<Square>(rank * kBoardSize + file);
}
// The one that a single jump passes over.
constexpr Square between(Square from, Square to) {
  return static_cast<Square>((index_of(from) + index_of(to)) / 2);
}
constexpr bool on_board(int file, int rank) {
  return file >= 0 && file < kBoardSize && rank >= 0 && rank < kBoardSize;
}

// The value is what a step that way adds to a square's index.
enum class Direction : std::int8_t {
  Up = 8,
  Down = -8,
  Left = -1,
  Right = 1,
  UpLeft = 7,
  UpRight = 9,
  DownLeft = -9,
  DownRight = -7,
};

constexpr Direction opposite(Direction way) {
  return static_cast<Direction>(-static_cast<int>(way));
}

// The caller knows that the result is on the board.
constexpr Square step(Square from, Direction way, int distance = 1) {
  return static_cast<Square>(index_of(from) + static_cast<int>(way) * distance);
}

// The steps that a king of checkers takes from one to the other, on an empty board.
constexpr int distance(Square one, Square another) {
  const int across = file_of(one) - file_of(another);
  const int along = rank_of(one) - rank_of(another);
  return std::max({across, -across, along, -along});
}

class Squares {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
    constexpr Square operator*() const { return static_cast<Square>(std::countr_zero(rest_)); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t rest_;
  };

  Squares() = default;
  constexpr explicit Squares(std::uint64_t bits) : bits_(bits) {}
  // NOLINTNEXTLINE(google-explicit-constructor): a square is a set of one.
  constexpr Squares(Square square) : bits_(std::uint64_t{1} << index_of(square)) {}

  static constexpr Squares rank(int rank) { return Squares{0xFFULL << (rank * kBoardSize)}; }
  static constexpr Squares file(int file) { return Squares{0x0101010101010101ULL << file}; }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr bool none() const { return bits_ == 0; }
  constexpr bool has(Square square) const { return ((bits_ >> index_of(square)) & 1) != 0; }
  // In a portable build std::popcount is a library call. This is quicker, and compilers still
  // turn it into the one instruction where they may.
  constexpr int count() const {
    std::uint64_t sums = bits_ - ((bits_ >> 1) & 0x5555555555555555);
    sums = (sums & 0x3333333333333333) + ((sums >> 2) & 0x3333333333333333);
    return static_cast<int>((((sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >>
                            56);
  }
  constexpr Square first() const { return *begin(); }
  constexpr Iterator begin() const { return Iterator{bits_}; }
  static constexpr Iterator end() { return Iterator{0}; }

  // Every square moved one step. Those that would leave the board are dropped. It is quick only
  // when `way` is a constant, which is why hot loops over directions ask to be unrolled.
  [[gnu::always_inline]] constexpr Squares shifted(Direction way) const {
    const int offset = static_cast<int>(way);
    const int sideways = (offset + 2 * kBoardSize + 1) % kBoardSize - 1;
    const std::uint64_t edge = sideways == 0 ? 0 : file(sideways < 0 ? 0 : kBoardSize - 1).bits_;
    return Squares{offset > 0 ? (bits_ & ~edge) << offset : (bits_ & ~edge) >> -offset};
  }

  // The squares whose neighbour that way is in this set.
  [[gnu::always_inline]] constexpr Squares behind(Direction way) const {
    return shifted(opposite(way));
  }

  constexpr Squares upside_down() const { return Squares{__builtin_bswap64(bits_)}; }
  constexpr Squares mirrored() const {
    return swapped(0x5555555555555555, 1)
        .swapped(0x3333333333333333, 2)
        .swapped(0x0F0F0F0F0F0F0F0F, 4);
  }
  // As seen from the other side of the table.
  constexpr Squares turned() const { return upside_down().mirrored(); }
  // Files become ranks.
  constexpr Squares transposed() const {
    return swapped(0x00AA00AA00AA00AA, 7)
        .swapped(0x0000CCCC0000CCCC, 14)
        .swapped(0x00000000F0F0F0F0, 28);
  }

  bool operator==(const Squares&) const = default;

 private:
  // Exchanges the bits of `low` with those `distance` above them.
  constexpr Squares swapped(std::uint64_t low, int distance) const {
    const std::uint64_t differing = (bits_ ^ (bits_ >> distance)) & low;
    return Squares{bits_ ^ differing ^ (differing << distance)};
  }

  std::uint64_t bits_;
};

constexpr Squares operator|(Squares a, Squares b) { return Squares{a.bits() | b.bits()}; }
constexpr Squares operator&(Squares a, Squares b) { return Squares{a.bits() & b.bits()}; }
constexpr Squares operator^(Squares a, Squares b) { return Squares{a.bits() ^ b.bits()}; }
constexpr Squares operator-(Squares a, Squares b) { return Squares{a.bits() & ~b.bits()}; }
constexpr Squares operator~(Squares a) { return Squares{~a.bits()}; }
constexpr Squares& operator|=(Squares& a, Squares b) { return a = a | b; }
constexpr Squares& operator-=(Squares& a, Squares b) { return a = a - b; }

inline constexpr Squares kNoSquares{0};
inline constexpr Squares kAllSquares = ~kNoSquares;
// The colour of a1: where checkers is played, and where Kōnane's white stones stand.
inline constexpr Squares kEvenSquares{0xAA55AA55AA55AA55};

}  // namespace lele
