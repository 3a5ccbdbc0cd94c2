#include "engine/pdn/spelling.h"

#include <algorithm>
#include <array>
#include <chrono>

#include "base/text.h"
#include "engine/checkers/setting.h"

namespace lele {

namespace {

// "BW", "Drawn", "Red wins" or "White resigned", in lower case and with no spaces.
std::optional<std::string_view> result_in_words(std::string text) {
  std::erase_if(text, [](char c) { return c == '.' || c == ',' || c == '!'; });
  if (is_among(text, "draw drawn adraw drawngame gamedrawn drawagreed")) return "1/2-1/2";
  if (is_among(text, "bw rw ww")) return text == "ww" ? "0-1" : "1-0";
  for (const std::string_view verb : words("wins win won resigns resigned loses lost")) {
    if (!text.ends_with(verb)) continue;
    if (const auto side = side_called(text.substr(0, text.size() - verb.size())))
      return (side == Side::First) == verb.starts_with('w') ? "1-0" : "0-1";
  }
  return std::nullopt;
}

// From 1, or 0 if `word` is not the start of a month's name.
int month_called(std::string_view word) {
  const auto months = words(
      "january february march april may june july august september october november december");
  for (int number = 1; const std::string_view month : months) {
    if (word.size() >= 3 && month.starts_with(word)) return number;
    ++number;
  }
  return 0;
}

std::string date_field(int number, std::size_t digits) {
  return number == 0 ? std::string(digits, '?')
                     : std::to_string(10'000 + number).substr(5 - digits);
}

}  // namespace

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
  std::string result = lower_case(plain_text(text));
  std::erase(result, ' ');
  std::ranges::replace(result, ':', '-');
  if (result == "1-0" || result == "2-0") return "1-0";
  if (result == "0-1" || result == "0-2") return "0-1";
  if (result == "1/2-1/2" || is_among(result, "1-1 1/2 0.5-0.5 .5-.5")) return "1/2-1/2";
  if (result == "0-0") return "0-0";
  return result_in_words(result);
}

Result<std::string> standard_date(std::string_view text) {
  const Error unknown{"type a date with its whole year, as in 2026.03.14 or 14 March 2026"};
  std::string spaced = lower_case(plain_text(text));
  std::ranges::replace_if(
      spaced, [](char c) { return c == '.' || c == '-' || c == '/' || c == ','; }, ' ');
  std::optional<int> year;
  int month = 0;
  std::vector<int> others;  // With 0 for ??.
  for (std::string_view word : words(spaced)) {
    if (is_digit(word[0]) && word.size() > 2 &&
        is_among(word.substr(word.size() - 2), "st nd rd th"))
      word.remove_suffix(2);
    const auto number = word.find_first_not_of('?') == word.npos ? 0 : parse_number(word, 0, 9999);
    if (number && word.size() == 4 && !year) {
      year = number;
    } else if (number && word.size() <= 2) {
      others.push_back(*number);
    } else if (month != 0 || (month = month_called(word)) == 0) {
      return unknown;
    }
  }
  if (!year || others.size() > (month == 0 ? 2 : 1)) return unknown;
  if (month != 0) {
    others.insert(others.begin(), month);
  } else if (others.size() == 2 && words(spaced).front().size() != 4) {
    if (others[0] != others[1] && std::max(others[0], others[1]) <= 12)
      return Error{"the day or the month could come first; type it as in 2026.03.14"};
    std::ranges::sort(others);
  }
  others.resize(2);
  // What is not known may be anything, so a leap year's January stands in for it.
  const std::chrono::year_month_day day{std::chrono::year(*year == 0 ? 2000 : *year),
                                        std::chrono::month(std::max(others[0], 1)),
                                        std::chrono::day(std::max(others[1], 1))};
  if (!day.ok()) return Error{"there is no such day"};
  return date_field(*year, 4) + '.' + date_field(others[0], 2) + '.' + date_field(others[1], 2);
}

}  // namespace lele
