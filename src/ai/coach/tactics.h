// What can be forced in checkers by counting pieces alone. A player can check these on the board,
// which is not so of the network's judgement.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "ai/search/transposition_table.h"
#include "engine/checkers/checkers.h"

namespace lele {

inline constexpr std::array kEachDoubleCorner{
    Squares{Checkers::numbered(1)} | Checkers::numbered(5),
    Squares{Checkers::numbered(28)} | Checkers::numbered(32)};
inline constexpr Squares kDoubleCorners = kEachDoubleCorner[0] | kEachDoubleCorner[1];
inline constexpr Squares kCentre = Squares{Checkers::numbered(14)} | Checkers::numbered(15) |
                                   Checkers::numbered(18) | Checkers::numbered(19);

inline Squares back_row_of(Side side) {
  const int first = side == Side::First ? 1 : 29;
  return Squares{Checkers::numbered(first)} | Checkers::numbered(first + 1) |
         Checkers::numbered(first + 2) | Checkers::numbered(first + 3);
}

inline int lead_of(Side side, const Position& position) {
  return position.pieces(side).count() - position.pieces(other(side)).count();
}

// The kings that the mover takes in those moves, less those that it loses.
int kings_won(Position position, std::span<const Move> moves);

bool is_legal(const Position& position, const Move& move);
// Nothing unless each of the moves is legal in its turn.
std::optional<Position> after_if_legal(Position position, std::span<const Move> moves);
// Whether the move is a jump that lands there, on its way or at its end.
bool lands_on(const Move& move, Square square);
// The piece that a jump takes first.
Square first_victim(const Move& jump);
// What the mover gains by the captures that are already forced.
int gain_by_exchange(const Position& position);
// Those captures.
std::vector<Move> exchange_line(Position position);
// The capture, or the first sacrifice of the shot, by which the mover wins a piece at once.
std::optional<Move> winning_shot(const Position& position);
// The same for the side that has just moved, if it could move again.
std::optional<Move> threat_in(const Position& position);
// A winning shot to its quiet end, against the best defence. It is empty if there is none.
std::vector<Move> shot_line(Position position);
// The moves that leave the opponent no way to win a piece at once.
MoveList safe_moves(const Position& position);
// Whether it is one of those.
bool is_safe(const Position& position, const Move& move);
// Whether it is the only one.
inline bool is_only_safe(const Position& position, const Move& move) {
  const MoveList safe = safe_moves(position);
  return safe.size() == 1 && safe.front() == move;
}
// Whether there is none. A capture that is taken back is not safe either, but gives nothing away.
inline bool must_give_piece(const Position& position) {
  return !Checkers::must_capture(position) && safe_moves(position).empty();
}

// Whether that man of the mover's has a way to a king, of at most so many steps, on which it could
// not now be taken.
bool has_free_run(const Position& position, Square man, int steps = kBoardSize);

// A side's attempt to reach a lead in pieces against any defence, and to keep it for a while.
class Siege {
 public:
  static constexpr int kUsualPlies = 8;

  Siege(Side gainer, int lead) : gainer_(gainer), lead_(lead) {}
  // To have one piece more than in that position.
  static Siege for_piece(Side gainer, const Position& position) {
    return {gainer, lead_of(gainer, position) + 1};
  }
  // To have that, or else one king more at no cost.
  static Siege for_king(Side gainer, const Position& position);

  // The plies that it takes, apart from captures. Nothing if that is more than `most`.
  std::optional<int> plies_needed(const Position& position, int most = kUsualPlies) const;
  // The gainer's quickest moves, or the defender's most stubborn. None once the aim is reached.
  MoveList best_moves(const Position& position, int most = kUsualPlies) const;

 private:
  // What is known of the plies that a position needs.
  struct Bounds {
    int least = 0;
    int most = std::numeric_limits<int>::max();
  };

  bool is_reached(const Position& position) const;
  bool succeeds(const Position& position, int plies) const;
  bool succeeds_by_a_move(const Position& position, int plies_after) const;

  Side gainer_;
  int lead_;
  std::optional<int> kings_;  // With so many, a piece less will do.
  bool must_last_ = true;
  // Steps can be made in any order, so most positions are met many times.
  mutable std::unordered_map<Position, Bounds, PositionHash> known_;
};

}  // namespace lele
