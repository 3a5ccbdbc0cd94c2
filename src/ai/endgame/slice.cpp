#include "ai/endgame/slice.h"

#include "base/cpu.h"
#include "engine/checkers/checkers.h"

namespace lele {
namespace {

constexpr Squares kOwnMenSquares = kEvenSquares - Checkers::kCrowningRow.first;
constexpr Squares kEnemyMenSquares = kEvenSquares - Checkers::kCrowningRow.second;

// The place of `pieces` among all ways to put that many on `squares`.
std::uint64_t rank_among(Squares pieces, Squares squares) {
  std::uint64_t rank = 0;
  for (int k = 1; const Square piece : pieces) {
    const Squares below{Squares{piece}.bits() - 1};
    rank += kChoose[k++][(squares & below).count()];
  }
  return rank;
}

// Takes the placement of `count` pieces on `squares` off the low end of `index`.
Squares take_placement(std::uint64_t& index, int count, Squares squares) {
  if (count == 0) return kNoSquares;
  int n = squares.count();
  std::uint64_t rank = index % kChoose[count][n];
  index /= kChoose[count][n];

  Squares pieces = kNoSquares;
  for (std::uint64_t rest = squares.bits(); count > 0;) {
    const Squares highest{std::bit_floor(rest)};
    rest ^= highest.bits();
    if (kChoose[count][--n] > rank) continue;
    rank -= kChoose[count--][n];
    pieces |= highest;
  }
  return pieces;
}

}  // namespace

bool Slice::can_reach(const Slice& later) const {
  const auto shrinks_to = [&](const Slice& s) {
    return s.own_men <= own_men && s.own_men + s.own_kings <= own_men + own_kings &&
           s.enemy_men <= enemy_men && s.enemy_men + s.enemy_kings <= enemy_men + enemy_kings;
  };
  return shrinks_to(later) || shrinks_to(later.reply());
}

std::string Slice::name() const {
  std::string digits;
  for (const int count : {own_men, own_kings, enemy_men, enemy_kings}) {
    digits += std::to_string(count);
  }
  return digits;
}

std::uint64_t Slice::size() const {
  const int free = kDarkSquares - own_men - enemy_men;
  return std::uint64_t{kChoose[own_men][kMenSquares]} * kChoose[enemy_men][kMenSquares] *
         kChoose[own_kings][free] * kChoose[enemy_kings][free - own_kings];
}

std::uint64_t Slice::positions() const {
  // Own men on their first rank are out of the enemy men's way. The others each take a square.
  constexpr int kRank = 4;
  std::uint64_t placements = 0;
  for (int home = 0; home <= own_men; ++home) {
    placements += std::uint64_t{kChoose[home][kRank]} *
                  kChoose[own_men - home][kMenSquares - kRank] *
                  kChoose[enemy_men][kMenSquares - (own_men - home)];
  }
  return size() / kChoose[own_men][kMenSquares] / kChoose[enemy_men][kMenSquares] * placements;
}

std::uint64_t Slice::index(const Position& position) const {
  return cpu_dispatch([&] {
    const bool turn = position.turn == Side::Second;
    const Squares own = turn ? position.own.turned() : position.own;
    const Squares enemy = turn ? position.enemy.turned() : position.enemy;
    const Squares kings = turn ? position.kings.turned() : position.kings;
    const Squares free = kEvenSquares - ((own | enemy) - kings);
    const int free_count = kDarkSquares - own_men - enemy_men;

    std::uint64_t index = rank_among(enemy & kings, free - own);
    index = index * kChoose[own_kings][free_count] + rank_among(own & kings, free);
    index = index * kChoose[enemy_men][kMenSquares] + rank_among(enemy - kings, kEnemyMenSquares);
    return index * kChoose[own_men][kMenSquares] + rank_among(own - kings, kOwnMenSquares);
  });
}

std::optional<Position> Slice::position(std::uint64_t index) const {
  return cpu_dispatch([&]() -> std::optional<Position> {
    const Squares own = take_placement(index, own_men, kOwnMenSquares);
    const Squares enemy = take_placement(index, enemy_men, kEnemyMenSquares);
    if ((own & enemy).any()) return std::nullopt;
    const Squares free = kEvenSquares - own - enemy;
    const Squares own_crowns = take_placement(index, own_kings, free);
    const Squares enemy_crowns = take_placement(index, enemy_kings, free - own_crowns);
    return Position{own | own_crowns, enemy | enemy_crowns, own_crowns | enemy_crowns, Side::First};
  });
}

std::vector<Slice> slices_up_to(int pieces) {
  std::vector<Slice> slices;
  for (int total = 2; total <= pieces; ++total) {
    for (int men = 0; men <= total; ++men) {
      for (int own_men = 0; own_men <= men; ++own_men) {
        for (int own_kings = 0; own_kings <= total - men; ++own_kings) {
          const int own = own_men + own_kings;
          if (own == 0 || own == total) continue;
          slices.push_back({own_men, own_kings, men - own_men, total - men - own_kings});
        }
      }
    }
  }
  return slices;
}

}  // namespace lele
