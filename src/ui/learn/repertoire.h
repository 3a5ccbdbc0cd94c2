// The lines of an opening that someone wants to know: the moves that are played from each position.
#pragma once

#include <map>

#include "ai/openings/opening_book.h"
#include "engine/pdn/record.h"

namespace lele {

class Repertoire {
 public:
  Repertoire(const Rules& rules, const Position& start, Side player)
      : rules_(&rules), start_(start), player_(player) {}

  // The main lines and the variations. A move of the player's that is marked as a mistake is left
  // out, with what follows it.
  void add(const Line& line) { add(line, start_); }
  // The opening's own moves, and then the player's sound ones against each likely reply.
  void add(const OpeningBook& book, const Game& opening);

  const Rules& rules() const { return *rules_; }
  const Position& start() const { return start_; }
  Side player() const { return player_; }
  // In the order in which they were added. There are none where a line ends.
  std::span<const Move> moves(const Position& position) const;
  // Those in which the player has a move to know.
  std::vector<Position> questions() const;

 private:
  struct Node {
    Position position;
    std::vector<Move> moves;
  };

  void add(const Line& line, Position position);
  void add(const OpeningBook& book, const Position& position, int plies);
  // False if it was there already.
  bool add(const Position& position, const Move& move);

  const Rules* rules_;
  Position start_;
  Side player_;
  std::map<std::uint64_t, Node> nodes_;
};

}  // namespace lele
