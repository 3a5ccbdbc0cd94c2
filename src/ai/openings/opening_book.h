// Scores for the positions of the opening, from deep searches. Only a forced score is proven.
#pragma once

#include <map>
#include <span>
#include <string>

#include "ai/score.h"
#include "base/random.h"
#include "base/result.h"
#include "engine/game.h"

namespace lele {

struct BookMove {
  Move move;
  Score score;  // For the player who makes it.
};

// The score of each position for its mover, by a key that its mirror images share.
using BookScores = std::map<std::uint64_t, Score>;
std::uint64_t opening_key(const Rules& rules, const Position& position);

// Each word is 48 bits of a position's key, above 16 of its score.
std::string opening_book_file(const BookScores& scores);

class OpeningBook {
 public:
  explicit OpeningBook(const Rules& rules) : rules_(&rules) {}
  // Reads nothing but the header. `file` must start on a word, and outlive the book.
  static Result<OpeningBook> in(const Rules& rules, std::string_view file);

  std::optional<Score> score(const Position& position) const;
  // The best first. There are none unless it knows them all, so the first really is its best.
  std::vector<BookMove> moves(const Position& position) const;
  BookScores scores() const;

 private:
  const Rules* rules_;
  std::span<const std::uint64_t> words_;
};

// One of the sound moves. The more ways it leaves the opponent to go wrong, the likelier it is.
std::optional<BookMove> testing_move(const OpeningBook& book, const Game& game, Random& random);
// As people open: mostly with the best moves, and now and then with a poorer one.
std::optional<BookMove> popular_move(const OpeningBook& book, const Game& game, Random& random);

struct BookExit {
  std::size_t ply;     // Of the first move that the book does not follow.
  bool is_known_loss;  // The book has that move, and knows it to lose where another does not.
};

// Nothing if the game never was in the book, or never left it. The first `chosen_plies` are not
// the players' own.
std::optional<BookExit> book_exit(const OpeningBook& book, const Game& game,
                                  std::size_t chosen_plies);

}  // namespace lele
