#include "ai/solver/book.h"

#include <algorithm>

#include "ai/word_file.h"

namespace lele {
namespace {

constexpr std::string_view kBookHeader = "lele-book 1    \n";

}  // namespace

std::string book_file(std::span<const Stones> lost) {
  std::vector<std::uint64_t> words(lost.size());
  std::ranges::transform(lost, words.begin(), &Stones::canonical_word);
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return word_file(kBookHeader, words);
}

Result<Book> Book::in(std::string_view file) {
  const Result<Words> words = words_in(file, kBookHeader);
  if (!words) return words.error();
  Book book;
  book.words_ = *words;
  return book;
}

bool Book::is_lost(Stones stones) const {
  return std::ranges::binary_search(words_, stones.canonical_word());
}

std::optional<Move> Book::winning_move(const Position& position) const {
  for (const Move& move : konane().moves(position)) {
    if (is_lost(Stones(position.after(move)))) return move;
  }
  return std::nullopt;
}

std::optional<Verdict> Book::verdict(const Position& position, const Move& move) const {
  const Position next = position.after(move);
  if (is_lost(Stones(next))) return Verdict::Win;
  if (is_lost(Stones(position)) || winning_move(next)) return Verdict::Loss;
  return std::nullopt;
}

bool Book::has_won(const Game& game) const {
  return std::ranges::any_of(game.positions(), [&](const Position& position) {
    return position.turn != game.turn() && is_lost(Stones(position));
  });
}

std::vector<Stones> Book::positions() const {
  std::vector<Stones> all;
  all.reserve(words_.size());
  for (const std::uint64_t word : words_) all.emplace_back(Squares{word});
  return all;
}

Position corner_opening() {
  Position position = konane().start();
  for (const Square stone : {square_at(0, 7), square_at(1, 7)})
    position = position.after({stone, 0, stone, stone, false});
  return position;
}

}  // namespace lele
