#include "engine/fen.h"

#include "engine/checkers.h"
#include "engine/text.h"

namespace lele {
namespace {

std::optional<Side> side_of(char letter) {
  if (letter == 'b') return Side::First;
  if (letter == 'w') return Side::Second;
  return std::nullopt;
}

// Spaces beside punctuation mean nothing; between two squares they stand for a comma.
std::string tidied(std::string_view text) {
  std::string tidy;
  for (const std::string_view word : words(text)) {
    if (!tidy.empty() && is_digit(tidy.back()) && is_alphanumeric(word.front())) tidy += ',';
    tidy += lower_case(word);
  }
  if (tidy.ends_with('.')) tidy.pop_back();
  return tidy;
}

// One square or a range of them: 9, a1 or 1-12.
Result<Squares> parse_squares(std::string_view item) {
  const std::size_t dash = item.find('-');
  const auto low = checkers().parse_square(item.substr(0, dash));
  const auto high = dash == item.npos ? low : checkers().parse_square(item.substr(dash + 1));
  if (!low || !high || !kEvenSquares.has(*low) || !kEvenSquares.has(*high)) {
    return Error{in_quotes(item) + " is not a square from 1 to 32"};
  }
  Squares squares = kNoSquares;
  for (int n = Checkers::number_of(*low); n <= Checkers::number_of(*high); ++n) {
    squares |= Checkers::numbered(n);
  }
  if (squares.none()) return Error{"the range " + in_quotes(item) + " runs backwards"};
  return squares;
}

Failure add_pieces(std::string_view list, Side side, BySide<Squares>& pieces, Squares& kings) {
  for (std::string_view item : split(list, ',')) {
    if (item.empty()) continue;
    const bool crowned = item.size() > 1 && item.front() == 'k';
    const Result<Squares> squares = parse_squares(item.substr(crowned ? 1 : 0));
    if (!squares) return squares.error();
    if (const Squares twice = *squares & (pieces.first | pieces.second); twice.any()) {
      return Error{"square " + std::to_string(Checkers::number_of(twice.first())) +
                   " is given twice"};
    }
    pieces[side] |= *squares;
    kings |= crowned ? *squares : *squares & Checkers::kCrowningRow[side];
  }
  return std::nullopt;
}

}  // namespace

std::string fen_text(const Position& position) {
  std::string text = position.turn == Side::First ? "B" : "W";
  for (const Side side : {Side::Second, Side::First}) {
    text += side == Side::First ? ":B" : ":W";
    for (int number = 1; number <= 32; ++number) {
      const Square square = Checkers::numbered(number);
      if (!position.pieces(side).has(square)) continue;
      if (is_digit(text.back())) text += ',';
      if (position.kings.has(square)) text += 'K';
      text += std::to_string(number);
    }
  }
  return text;
}

Result<Position> parse_fen(std::string_view text) {
  const std::string tidy = tidied(text);
  auto fields = split(tidy, ':');
  if (fields.size() > 1 && fields.back().empty()) fields.pop_back();
  if (fields.size() != 3) {
    return Error{"a position is the side to move and each side's squares, as in B:W21,22:B1,K9"};
  }
  const auto turn = fields[0].size() == 1 ? side_of(fields[0][0]) : std::nullopt;
  if (!turn) return Error{"the side to move is B or W, not " + in_quotes(fields[0])};

  BySide<Squares> pieces{kNoSquares, kNoSquares};
  Squares kings = kNoSquares;
  BySide<bool> listed;
  for (const std::string_view field : {fields[1], fields[2]}) {
    const auto side = field.empty() ? std::nullopt : side_of(field[0]);
    if (!side || listed[*side]) return Error{"one list of squares starts with W, and one with B"};
    listed[*side] = true;
    if (Failure failure = add_pieces(field.substr(1), *side, pieces, kings)) return *failure;
  }
  return Position::of(pieces, kings, *turn);
}

}  // namespace lele
