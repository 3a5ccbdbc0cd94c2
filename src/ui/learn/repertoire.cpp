#include "ui/learn/repertoire.h"
#include "ai/search/transposition_table.h"

#include <algorithm>

namespace lele {
namespace {

// Of a Score, below the book's best move.
constexpr int kOwnDrop = 10;
constexpr int kLikelyDrop = 30;
constexpr int kPliesFromBook = 12;

}  // namespace

bool Repertoire::add(const Position& position, const Move& move) {
  std::vector<Move>& moves =
      nodes_.try_emplace(key_of(position), Node{position}).first->second.moves;
  const bool is_new =
      std::ranges::none_of(moves, [&](const Move& each) { return each.same_result(move); });
  if (is_new) moves.push_back(move);
  return is_new;
}

void Repertoire::add(const Line& line, Position position) {
  for (const Ply& ply : line.plies) {
    const bool is_mistake = position.turn == player_ && ply.shown_mark().starts_with('?');
    if (!is_mistake) add(position, ply.move);
    for (const Note& note : ply.notes) {
      if (note.kind == Note::Kind::Variation) add(note.variation, position);
    }
    if (is_mistake) return;
    position = position.after(ply.move);
  }
}

void Repertoire::add(const OpeningBook& book, const Game& opening) {
  for (std::size_t ply = 0; ply < opening.ply(); ++ply)
    add(opening.positions()[ply], opening.played()[ply]);
  add(book, opening.position(), kPliesFromBook);
}

void Repertoire::add(const OpeningBook& book, const Position& position, int plies) {
  const std::vector<BookMove> known = book.moves(position);
  for (const BookMove& each : plies > 0 ? known : std::vector<BookMove>()) {
    const bool is_played =
        known.front().score - each.score <= (position.turn == player_ ? kOwnDrop : kLikelyDrop);
    if (is_played && add(position, each.move)) add(book, position.after(each.move), plies - 1);
  }
}

std::span<const Move> Repertoire::moves(const Position& position) const {
  const auto found = nodes_.find(key_of(position));
  return found == nodes_.end() ? std::span<const Move>() : found->second.moves;
}

std::vector<Position> Repertoire::questions() const {
  std::vector<Position> all;
  for (const auto& [key, node] : nodes_) {
    if (node.position.turn == player_) all.push_back(node.position);
  }
  return all;
}

}  // namespace lele
