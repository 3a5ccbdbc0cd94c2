#include "engine/checkers/setting.h"

#include <algorithm>
#include <vector>

#include "base/text.h"

namespace lele {
namespace {

constexpr std::string_view kFillers = "on at to and first win wins draw draws none , :";

// Words and numbers in lower case, a comma for each stop, and a colon for each colon.
std::vector<std::string> parts_of(std::string_view text) {
  std::string spaced;
  for (const char c : text) {
    const bool is_stop = std::string_view(",;.()").find(c) != std::string_view::npos;
    spaced += is_stop ? " , " : c == ':' ? " : " : std::string(1, lower_case(c));
  }
  const std::vector<std::string_view> parts = words(spaced);
  return {parts.begin(), parts.end()};
}

}  // namespace

std::optional<Side> side_called(std::string_view word) {
  if (is_among(word, "black red dark")) return Side::First;
  if (is_among(word, "white light")) return Side::Second;
  return std::nullopt;
}

bool is_setting_in_words(std::string_view text) {
  text = trimmed(text);
  return side_called(lower_case({text.begin(), std::ranges::find_if_not(text, is_letter)}))
      .has_value();
}

Result<std::string> fen_of_setting(std::string_view text) {
  BySide<std::string> squares;
  std::optional<Side> turn;
  Side side = Side::First;
  std::string kind;  // "king" holds for one square, and "kings" until another kind is named.
  for (const std::string& part : parts_of(text)) {
    if (const auto named = side_called(part)) {
      side = *named;
      kind.clear();
    } else if (is_among(part, "move moves play plays")) {
      if (std::exchange(turn, side)) return Error{"the side to move is given twice"};
    } else if (is_among(part, "king kings man men piece pieces")) {
      kind = part;
    } else if (parse_number(part.substr(part.starts_with('k') ? 1 : 0), 0, 99)) {
      squares[side] += (kind.starts_with('k') && is_digit(part[0]) ? ",k" : ",") + part;
      if (kind == "king") kind.clear();
    } else if (part == "," && kind == "king") {
      return Error{"a king goes before its square, as in K9"};
    } else if (!is_among(part, kFillers)) {
      return Error{in_quotes(part) + " has no place in a position"};
    }
  }
  if (kind == "king") return Error{"a king goes before its square, as in K9"};
  if (!turn) return Error{"it does not say who is to move: add Black to move, or White to move"};
  return (turn == Side::First ? "b:w" : "w:w") + squares.second + ":b" + squares.first;
}

}  // namespace lele
