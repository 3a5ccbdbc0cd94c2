// Choosing a move with a cursor: a piece, then its destination, then the route if that is in doubt.
#pragma once

#include <optional>
#include <string>

#include "ui/board/board_drawing.h"

namespace lele {

class MovePicker {
 public:
  // The cursor starts on the piece nearest to `near` that can move.
  MovePicker(const Rules& rules, const Position& position, Square near);

  enum class Stage : std::uint8_t { Piece, Destination, Route };
  Stage stage() const { return stage_; }
  Square cursor() const { return cursor_; }
  // The move that choosing now would play, if it would play one.
  std::optional<Move> candidate() const;
  // Among the routes that end on the cursor's square: which this is, from 1, and of how many.
  std::pair<std::size_t, std::size_t> route() const { return {route_ + 1, routes().size()}; }
  // Why the last choice did nothing.
  const std::string& refusal() const { return refusal_; }

  // `way` is in files and ranks.
  void move_cursor(Point way);
  void tab(int way, bool flipped);
  std::optional<Move> choose();
  std::optional<Move> click(Square square);
  // False if there was nothing to put back.
  bool cancel();
  // Puts the cursor on a move's piece, or goes on to its destination.
  void point_at(const Move& move, bool whole);

  void mark(BoardView& view) const;

 private:
  Squares movable() const;
  Squares targets() const;
  // Where the cursor may rest.
  Squares stops() const { return stage_ == Stage::Piece ? movable() : targets(); }
  MoveList routes() const;

  const Rules* rules_;
  Position position_;
  MoveList moves_;
  Stage stage_ = Stage::Piece;
  Square cursor_;
  Square piece_{};
  std::size_t route_ = 0;
  std::string refusal_;
};

// Where an arrow takes the cursor, among the squares on which it may rest. `way` is in files and
// ranks. The arrows can reach all of them.
Square next_stop(Squares stops, Square from, Point way);

}  // namespace lele
