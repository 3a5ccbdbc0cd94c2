#include "engine/checkers/fen.h"

#include <algorithm>

#include "base/text.h"
#include "engine/checkers/checkers.h"
#include "engine/checkers/setting.h"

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

Result<Position> parse_fields(std::string_view text) {
  const std::string tidy = tidied(text);
  auto fields = split(tidy, ':');
  if (fields.size() > 1 && fields.back().empty()) fields.pop_back();
  if (fields.size() < 3) {
    return Error{"a position is the side to move and each side's squares, as in B:W21,22:B1,K9"};
  }
  if (fields.size() > 3 && fields[1].size() == 1 && !fields[3].empty() && side_of(fields[3][0]))
    return Error{"the side to move is given twice"};
  for (const std::string_view field : std::span(fields).subspan(3)) {
    // A number by itself is more likely a square with a colon for its comma.
    if (!is_counter(field) || (fields.size() == 4 && parse_number(field, 1, 32)))
      return Error{in_quotes(field) + " follows the two lists of squares, and is no move counter"};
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

// Up to an ending like chess's: " 0 1", " - - 0 1" or " 0".
std::string_view without_spaced_counters(std::string_view text) {
  std::vector<std::string_view> parts = words(text);
  if (parts.size() > 2 && is_counter(parts.back()) && is_counter(parts[parts.size() - 2])) {
    parts.resize(parts.size() - 2);
  } else if (parts.size() > 1 && parts.back() == "0") {
    parts.pop_back();
  } else {
    return text;
  }
  while (parts.size() > 1 && parts.back() == "-") parts.pop_back();
  if (parts.back().ends_with(',')) return text;
  return text.substr(0, parts.back().data() + parts.back().size() - text.data());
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

bool is_startpos(std::string_view text) { return lower_case(trimmed(text)) == "startpos"; }

bool is_counter(std::string_view field) {
  if (field.size() > 1 && (lower_case(field[0]) == 'h' || lower_case(field[0]) == 'f'))
    field.remove_prefix(1);
  return field == "-" || std::ranges::all_of(field, [](char c) { return is_digit(c) || c == '+'; });
}

std::string_view counters_of(std::string_view fen) {
  if (const auto parts = words(fen); fen.find('/') != fen.npos && parts.size() > 2)
    return fen.substr(parts[2].data() - fen.data() - 1);  // Kōnane's follow the side to move.
  std::size_t end = without_spaced_counters(fen).size();
  // Without them it must be the same position, or they were squares.
  const Result<Position> whole = parse_fen(fen);
  const Result<Position> shorter = parse_fields(fen.substr(0, end));
  if (!whole || !shorter) return {};
  if (*whole != *shorter) end = fen.size();
  if (const auto fields = split(fen, ':'); fields.size() > 3 && !trimmed(fields[3]).empty())
    end = fields[3].data() - fen.data() - 1;
  return fen.substr(end);
}

Result<Position> parse_fen(std::string_view text) {
  if (is_setting_in_words(text)) {
    const Result<std::string> fen = fen_of_setting(text);
    return fen ? parse_fields(*fen) : fen.error();
  }
  Result<Position> whole = parse_fields(text);
  const std::string_view rest = without_spaced_counters(text);
  if (rest.size() == text.size()) return whole;
  Result<Position> shorter = parse_fields(rest);
  if (!shorter) return whole;

  // Spaces may also part squares. Where commas do that, only a bad square tells which is meant.
  const bool has_commas = std::ranges::count(rest, ',') > 0;
  const bool has_spaces = std::ranges::count(tidied(rest), ',') > std::ranges::count(rest, ',');
  const std::string_view ending = trimmed(text.substr(rest.size()));
  if (!whole) return has_spaces && !ending.starts_with('0') ? whole : shorter;
  if (*whole == *shorter || has_spaces || !has_commas) return whole;
  return Error{in_quotes(ending) + " may be squares or move counters: put a comma before each " +
               "square, or a colon before each counter"};
}

}  // namespace lele
