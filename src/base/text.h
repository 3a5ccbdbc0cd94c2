// Small text helpers. Strings are UTF-8, and nothing here depends on the locale.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lele {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
// With a capital and a full stop.
std::string sentence(std::string_view clause);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> words(std::string_view text);
// Whether `word` is one of the words of `list`.
bool is_among(std::string_view word, std::string_view list);
// The lines of a built-in table, without its comments, each cut at its tabs.
std::vector<std::vector<std::string_view>> table_rows(std::string_view table);
std::string joined(std::span<const std::string_view> words);
// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");
// "1 stone", "2 stones".
std::string counted(std::size_t count, std::string_view noun);

// The whole of `text` as a number within the bounds.
template <class Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end || number < least || number > most) return std::nullopt;
  return number;
}

// "1.5" as 1500. Takes up to nine digits before the point, and no sign.
std::optional<long long> parse_thousandths(std::string_view text);

inline constexpr char32_t kReplacement = U'\uFFFD';

// Takes one character off the front. Bytes that are not UTF-8 give nothing, and stay.
std::optional<char32_t> take_character(std::string_view& text);
void append(std::string& text, char32_t character);
std::u32string decoded(std::string_view text);
std::string encoded(std::u32string_view text);

std::string base64(std::string_view bytes);
// FNV-1a. Files and locks depend on it, so it must never change.
std::uint32_t checksum(std::string_view bytes);

// True for what a terminal would obey rather than show.
bool is_control(char32_t character);
// Safe to show on one line: tabs and line ends become spaces, other controls U+FFFD.
std::string printable(std::string_view text);
// The same, but it keeps its line feeds and tabs.
std::string printable_lines(std::string_view text);
// Printable, cut short and in quotes, for an error message.
std::string in_quotes(std::string_view text);

}  // namespace lele
