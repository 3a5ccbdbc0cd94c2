// A game with its history: undo and redo step through a list of positions.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/rules.h"

namespace lele {

// Forty moves each with no capture and no man moved.
inline constexpr int kQuietPliesToDraw = 80;

enum class Ending : std::uint8_t {
  NoMove,
  NoPiece,
  Repetition,
  FortyMoves,
  Agreement,
  Resignation,
  Time,
};

struct Outcome {
  std::optional<Side> winner;
  Ending ending;

  bool operator==(const Outcome&) const = default;
};

class Game {
 public:
  explicit Game(const Rules& rules) : Game(rules, rules.start()) {}
  Game(const Rules& rules, const Position& start) : rules_(&rules), positions_{start} {}

  const Rules& rules() const { return *rules_; }
  const Position& start() const { return positions_.front(); }
  const Position& position() const { return positions_[ply_]; }
  Side turn() const { return position().turn; }
  std::size_t ply() const { return ply_; }
  // From the start up to and including the present one.
  std::span<const Position> positions() const { return {positions_.data(), ply_ + 1}; }
  std::span<const Move> played() const { return {moves_.data(), ply_}; }
  std::span<const Move> undone() const { return std::span(moves_).subspan(ply_); }
  MoveList legal_moves() const { return rules_->moves(position()); }
  // The plies since the last capture or move of a man, counted no further than a draw.
  int quiet_plies() const;

  std::optional<Outcome> outcome() const;

  // `move` must be legal. It replaces whatever could have been redone.
  void play(const Move& move);
  // For the endings that the board does not show. Undo takes one back like a move.
  void declare(const Outcome& outcome);
  bool is_declared() const { return declared_ && stands_; }

  bool undo();
  bool redo();

 private:
  const Rules* rules_;
  std::vector<Position> positions_;
  std::vector<Move> moves_;
  std::size_t ply_ = 0;
  std::optional<Outcome> declared_;  // Comes after the last of moves_.
  bool stands_ = false;              // False while declared_ is undone.
};

}  // namespace lele
