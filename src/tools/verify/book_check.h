// Reads a book with nothing of the prover's but the rules. A position is lost if each of its moves
// has an answer in the book that is lost. Stones only ever leave the board, so the whole book is
// true if its leaves are: the positions with a move that it does not answer.
#pragma once

#include <algorithm>
#include <cstring>
#include <unordered_set>
#include <vector>

#include "engine/konane/konane.h"

namespace lele {

class BookCheck {
 public:
  static Result<BookCheck> of(std::string_view file) {
    constexpr std::string_view kHeader = "lele-book 1    \n";
    if (!file.starts_with(kHeader)) return Error{"it is not a book of this version"};
    BookCheck book;
    for (file.remove_prefix(kHeader.size()); !file.empty();) {
      std::uint64_t word = 0;
      if (file.size() < sizeof word) return Error{"the book is cut short"};
      std::memcpy(&word, file.data(), sizeof word);
      file.remove_prefix(sizeof word);
      book.add(Squares{word});
    }
    return book;
  }

  // Black is to move in each.
  const std::vector<Position>& positions() const { return positions_; }

  std::vector<Position> leaves() const {
    std::vector<Position> leaves = positions_;
    std::erase_if(leaves, [&](const Position& position) { return answers_every_move(position); });
    return leaves;
  }

  // Black's first moves that it answers.
  std::vector<Move> lost_openings() const {
    std::vector<Move> lost;
    for (const Move& move : konane().moves(konane().start())) {
      if (has_answer(konane().start().after(move))) lost.push_back(move);
    }
    return lost;
  }

 private:
  // With its mirror images in the two long diagonals, which keep each cell's colour.
  void add(Squares stones) {
    positions_.push_back({stones & Konane::kCells.first, stones & Konane::kCells.second});
    constexpr int kLast = kBoardSize - 1;
    std::array<Squares, 4> images{stones, kNoSquares, kNoSquares, kNoSquares};
    for (const Square stone : stones) {
      const int x = index_of(stone) % kBoardSize;
      const int y = index_of(stone) / kBoardSize;
      images[1] |= square_at(y, x);
      images[2] |= square_at(kLast - y, kLast - x);
      images[3] |= square_at(kLast - x, kLast - y);
    }
    for (const Squares image : images) lost_.insert(image.bits());
  }

  bool has_answer(const Position& position) const {
    return std::ranges::any_of(konane().moves(position), [&](const Move& reply) {
      return lost_.contains(position.after(reply).occupied().bits());
    });
  }

  bool answers_every_move(const Position& position) const {
    return std::ranges::all_of(konane().moves(position),
                               [&](const Move& move) { return has_answer(position.after(move)); });
  }

  std::vector<Position> positions_;
  std::unordered_set<std::uint64_t> lost_;
};

}  // namespace lele
