#include "engine/notation.h"

#include <algorithm>

#include "base/text.h"

namespace lele {
namespace {

bool is_separator(char c) { return c == '-' || c == ':' || lower_case(c) == 'x' || is_space(c); }

bool passes(const Path& path, const Path& written) {
  if (written.size() == 1) return path == written;
  if (path.size() == 1 || path.back() != written.back()) return false;
  std::size_t found = 0;
  for (const Square square : path) {
    if (found < written.size() && square == written[found]) ++found;
  }
  return found == written.size();
}

}  // namespace

Result<Path> parse_path(const Rules& rules, std::string_view text) {
  Path path;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at++;
    if (is_separator(text[start])) continue;
    while (at < text.size() && is_digit(text[at])) ++at;
    const std::string_view name = text.substr(start, at - start);
    if (!is_digit(name.back())) return Error{in_quotes(text) + " is not a move"};
    const auto square = rules.parse_square(name);
    if (!square) return Error{"there is no square " + in_quotes(name)};
    if (path.full()) return Error{in_quotes(text) + " has too many squares to be a move"};
    path.push_back(*square);
  }
  if (path.empty()) return Error{in_quotes(text) + " is not a move"};
  return path;
}

MoveList moves_fitting(const Rules& rules, const Position& position, const Path& written) {
  MoveList fitting;
  for (const Move& move : rules.moves(position)) {
    if (move.from != written.front() || move.to != written.back()) continue;
    const Path path = rules.path(move);
    if (!passes(path, written)) continue;
    Move* twin = std::ranges::find_if(fitting, [&](const Move& m) { return m.same_result(move); });
    if (twin == fitting.end()) fitting.push_back(move);
    if (path == written) {
      *twin = fitting.front();
      fitting[0] = move;
    }
  }
  return fitting;
}

Result<Move> parse_move(const Rules& rules, const Position& position, std::string_view text) {
  const Result<Path> written = parse_path(rules, text);
  if (!written) return written.error();
  const MoveList moves = moves_fitting(rules, position, *written);
  if (moves.empty()) {
    return Error{printable(trimmed(text)) +
                 " is illegal: " + why_illegal(rules, position, *written)};
  }
  if (moves.size() > 1 && rules.path(moves.front()) != *written) {
    return Error{printable(trimmed(text)) + " is ambiguous: " + why_ambiguous(rules, moves)};
  }
  return moves.front();
}

Result<std::vector<Move>> parse_line(const Rules& rules, Position position, std::string_view text) {
  std::vector<Move> line;
  for (const std::string_view word : words(text)) {
    const Result<Move> move = parse_move(rules, position, word);
    if (!move)
      return Error{"move " + std::to_string(line.size() + 1) + ": " + move.error().message};
    line.push_back(*move);
    position = position.after(*move);
  }
  return line;
}

std::string why_no_move(const Rules& rules, const Position& position, Square square) {
  const std::string piece(rules.traits().piece);
  if (position.enemy.has(square)) return "that " + piece + " belongs to the other side";
  if (!position.own.has(square)) return "there is no " + piece + " on that square";
  return rules.why_stuck(position, square);
}

std::string why_illegal(const Rules& rules, const Position& position, const Path& written) {
  const MoveList moves = rules.moves(position);
  if (moves.empty()) return "the game is over";
  if (std::ranges::count(moves, written.front(), &Move::from) == 0) {
    return why_no_move(rules, position, written.front());
  }
  if (written.size() > 2 &&
      !moves_fitting(rules, position, {written.front(), written.back()}).empty()) {
    return "the way there does not pass those squares";
  }
  return rules.why_not(position, written.front(), written.back());
}

std::string why_ambiguous(const Rules& rules, const MoveList& moves) {
  std::vector<std::string> routes;
  for (const Move& move : moves) routes.push_back(rules.move_text(move, Naming::Standard));
  return "it may be " + listed(routes, "or");
}

std::string line_text(const Rules& rules, std::span<const Move> line, Naming naming) {
  std::string text;
  for (const Move& move : line) text += (text.empty() ? "" : " ") + rules.move_text(move, naming);
  return text;
}

Naming naming_of_typed(std::string_view text) {
  return is_digit(trimmed(text).front()) ? Naming::Standard : Naming::Coordinates;
}

}  // namespace lele
