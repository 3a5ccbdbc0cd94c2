#include "ui/board/move_picker.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::array<Point, 4> kArrows{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

// How much a step counts in the arrow's direction, and how much across it.
struct Metric {
  int along = 1;
  int across = 1;
};
constexpr Metric kStraightAhead{1, 3};

// With a `way`, only squares that lie that way count.
Square nearest(Squares squares, Square from, Point way = {}, Metric metric = {}) {
  Square best = from;
  int least = std::numeric_limits<int>::max();
  for (const Square square : squares) {
    int along = file_of(square) - file_of(from);
    int across = rank_of(square) - rank_of(from);
    if (way.y != 0) std::swap(along, across);
    if (way != Point{} && along * (way.x + way.y) <= 0) continue;
    const int distance = metric.along * along * along + metric.across * across * across;
    if (distance >= least) continue;
    least = distance;
    best = square;
  }
  return best;
}

bool arrows_reach_all(Squares stops, Square from) {
  Squares reached = from;
  for (Squares before = kNoSquares; before != reached;) {
    before = reached;
    for (const Square square : before) {
      for (const Point way : kArrows) reached |= nearest(stops, square, way, kStraightAhead);
    }
  }
  return (stops - reached).none();
}

}  // namespace

// The arrow goes to what lies most nearly straight ahead. Now and then that hides a stop behind
// others, and then the arrows go as in text: up and down rank by rank, and sideways within the
// rank.
Square next_stop(Squares stops, Square from, Point way) {
  bool hides_one = false;
  for (const Square stop : stops) hides_one = hides_one || !arrows_reach_all(stops, stop);
  const Metric by_ranks = way.y != 0 ? Metric{64, 1} : Metric{1, 64};
  return nearest(stops, from, way, hides_one ? by_ranks : kStraightAhead);
}

MovePicker::MovePicker(const Rules& rules, const Position& position, Square near)
    : rules_(&rules),
      position_(position),
      moves_(rules.moves(position)),
      cursor_(nearest(movable(), near)) {}

Squares MovePicker::movable() const {
  Squares pieces = kNoSquares;
  for (const Move& move : moves_) pieces |= move.from;
  return pieces;
}

Squares MovePicker::targets() const {
  Squares squares = kNoSquares;
  for (const Move& move : moves_) {
    if (move.from == piece_) squares |= move.to;
  }
  return squares;
}

MoveList MovePicker::routes() const { return moves_fitting(*rules_, position_, {piece_, cursor_}); }

std::optional<Move> MovePicker::candidate() const {
  if (stage_ == Stage::Piece) return std::nullopt;
  const MoveList moves = routes();
  return stage_ == Stage::Route || moves.size() == 1 ? std::optional(moves[route_]) : std::nullopt;
}

void MovePicker::move_cursor(Point way) {
  refusal_.clear();
  if (stage_ == Stage::Route) return tab(way.x - way.y, false);
  cursor_ = next_stop(stops(), cursor_, way);
}

void MovePicker::tab(int way, bool flipped) {
  refusal_.clear();
  if (stage_ == Stage::Route) {
    route_ = (route_ + routes().size() + way) % routes().size();
    return;
  }
  // In reading order: this turns a square's index into its place on the screen, and back.
  const int order = flipped ? 7 : 56;
  for (int steps = 1; steps <= kSquareCount; ++steps) {
    const int place = ((index_of(cursor_) ^ order) + kSquareCount + way * steps) % kSquareCount;
    if (const auto square = static_cast<Square>(place ^ order); stops().has(square)) {
      cursor_ = square;
      return;
    }
  }
}

std::optional<Move> MovePicker::choose() {
  refusal_.clear();
  if (stage_ != Stage::Piece) {
    const auto move = candidate();
    if (!move) stage_ = Stage::Route;
    return move;
  }
  const Move* const first = std::ranges::find(moves_, cursor_, &Move::from);
  if (first == moves_.end()) return std::nullopt;
  if (first->is_removal()) return *first;
  piece_ = cursor_;
  stage_ = Stage::Destination;
  cursor_ = nearest(targets(), piece_);
  return std::nullopt;
}

std::optional<Move> MovePicker::click(Square square) {
  if (stage_ == Stage::Route && square != cursor_) {
    // A click on a piece shows a route that takes it.
    for (std::size_t tries = routes().size(); tries > 0; --tries) {
      tab(1, false);
      if (routes()[route_].taken.has(square)) return std::nullopt;
    }
    cancel();
  }
  if (stage_ != Stage::Piece && !targets().has(square)) {
    if (!position_.own.has(square)) {
      refusal_ = rules_->why_not(position_, piece_, square);
      return std::nullopt;
    }
    cancel();
    if (square == piece_) return std::nullopt;
  }
  if (!stops().has(square)) {
    refusal_ = why_no_move(*rules_, position_, square);
    return std::nullopt;
  }
  cursor_ = square;
  return choose();
}

bool MovePicker::cancel() {
  refusal_.clear();
  route_ = 0;
  if (stage_ == Stage::Piece) return false;
  stage_ = stage_ == Stage::Route ? Stage::Destination : Stage::Piece;
  if (stage_ == Stage::Piece) cursor_ = piece_;
  return true;
}

void MovePicker::point_at(const Move& move, bool whole) {
  while (cancel()) {
  }
  piece_ = cursor_ = move.from;
  if (!whole || move.is_removal()) return;
  cursor_ = move.to;
  const MoveList moves = routes();
  stage_ = moves.size() > 1 ? Stage::Route : Stage::Destination;
  route_ = std::ranges::find(moves, move.taken, &Move::taken) - moves.begin();
}

void MovePicker::mark(BoardView& view) const {
  view.cursor = cursor_;
  if (stage_ == Stage::Piece) {
    view.movable = movable();
    return;
  }
  view.chosen = piece_;
  view.targets = targets();
  view.doomed = routes()[route_].taken;
}

}  // namespace lele
