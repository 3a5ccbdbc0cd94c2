// Master's search, for either game.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "ai/endgame/endgames.h"
#include "ai/limits.h"
#include "ai/score.h"
#include "engine/game.h"

namespace lele {

struct SearchResult {
  std::vector<Move> line;  // The principal variation, which starts with the move to play.
  Score score;
  int depth = 0;
  std::uint64_t nodes = 0;

  bool is_proven() const { return score.is_forced(); }
};

// Hears the result of each depth.
using Listener = std::function<void(const SearchResult&)>;

class Book;
class OpeningBook;

// What a player draws on. All of it must outlive the player.
struct Knowledge {
  std::string_view weights;  // Without a file's header.
  const Endgames* endgames;
  // A search reads neither of these.
  const Book* book = nullptr;  // Only Kōnane has a book of proofs.
  const OpeningBook* openings = nullptr;
};

class Search {
 public:
  static std::unique_ptr<Search> create(const Rules& rules, const Knowledge& knowledge,
                                        std::size_t megabytes);
  virtual ~Search() = default;

  // The best of `candidates`, which are legal and at least one.
  virtual SearchResult best_of(const Game& game, const MoveList& candidates, const Limits& limits,
                               const Listener& listener) = 0;
  virtual void forget() = 0;
  // What its table was given, which is less than was asked for if memory is short.
  virtual std::size_t megabytes() const = 0;

  SearchResult best(const Game& game, const Limits& limits, const Listener& listener = {}) {
    return best_of(game, game.legal_moves(), limits, listener);
  }
};

}  // namespace lele
