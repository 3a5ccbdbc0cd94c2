#include "engine/pdn/spelling.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace lele {

char plain_beyond_ascii(char32_t c) {
  const auto among = [c](std::u32string_view set) { return set.find(c) != set.npos; };
  if ((c >= 0x2010 && c <= 0x2015) || among(U"\u2212\u00AD\uFE58\uFE63")) return '-';
  if ((c >= 0x2000 && c <= 0x200F) || among(U"\u00A0\u202F\u205F\u2060\u3000")) return ' ';
  if (among(U"×✕⨯хХ")) return 'x';
  if (among(U"“”„‟″«»")) return '"';
  if (among(U"‘’")) return '\'';
  if (c >= 0xFF01 && c <= 0xFF5E) return static_cast<char>(c - 0xFF01 + '!');  // Full-width forms.
  return c == U'…' ? '.' : c == U'½' ? kHalf : c == 0x2044 ? '/' : kOtherLetter;
}

std::string plain_text(std::string_view text) {
  std::string simple;
  for (const char32_t c : decoded(text)) {
    if (plain(c) == kOtherLetter) {
      append(simple, c);
    } else {
      simple += plain(c) == kHalf ? "1/2" : std::string(1, plain(c));
    }
  }
  return simple;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  if (text.size() <= count) return text;
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) {
    if (!take_character(rest)) rest.remove_prefix(1);
  }
  return text.substr(0, text.size() - rest.size());
}

std::string standard_tag_name(std::string_view name) {
  constexpr std::array<std::string_view, 15> kKnown{
      "Event", "Site",     "Date",    "Round",     "White",       "Black",       "Result",  "FEN",
      "SetUp", "GameType", "Variant", "Annotator", "TimeControl", "Termination", "PlyCount"};
  const auto* const known = std::ranges::find_if(kKnown, [&](std::string_view spelling) {
    return std::ranges::equal(spelling, name,
                              [](char a, char b) { return lower_case(a) == lower_case(b); });
  });
  return known == kKnown.end() ? capitalised(name) : std::string(*known);
}

std::optional<std::string_view> standard_result(std::string_view text) {
  std::string result = plain_text(text);
  std::erase(result, ' ');
  std::ranges::replace(result, ':', '-');
  if (result == "1-0" || result == "2-0") return "1-0";
  if (result == "0-1" || result == "0-2") return "0-1";
  if (result == "1/2-1/2" || result == "1-1" || result == "1/2") return "1/2-1/2";
  if (result == "0-0") return "0-0";
  return std::nullopt;
}

}  // namespace lele
