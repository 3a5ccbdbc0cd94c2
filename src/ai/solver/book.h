// The top of a Kōnane proof: positions whose mover is proven to lose. The winner's move is one that
// leads to another of them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ai/eval/stones.h"
#include "ai/verdict.h"
#include "base/result.h"
#include "engine/game.h"

namespace lele {

// Each word is a position's canonical Stones.
std::string book_file(std::span<const Stones> lost);

class Book {
 public:
  Book() = default;
  // Reads nothing but the header. `file` must start on a word, and outlive the book.
  static Result<Book> in(std::string_view file);

  bool is_lost(Stones stones) const;
  std::optional<Move> winning_move(const Position& position) const;
  // For the player who makes it, if that is known.
  std::optional<Verdict> verdict(const Position& position, const Move& move) const;
  // Whether the player to move has at some time left the other a position that it holds.
  bool has_won(const Game& game) const;

  std::vector<Stones> positions() const;

 private:
  std::span<const std::uint64_t> words_;
};

// Where the proof starts: Black has taken a corner stone, and White its neighbour.
Position corner_opening();

}  // namespace lele
