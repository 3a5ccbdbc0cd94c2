#include "base/text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace lele {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = lower_case(c);
  return lower;
}

std::string capitalised(std::string_view text) {
  std::string capital(text);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') capital[0] -= 'a' - 'A';
  return capital;
}

std::string sentence(std::string_view clause) {
  if (clause.empty()) return "";
  // A square's name keeps its small letter.
  const bool starts_with_square = clause.size() > 1 && is_digit(clause[1]);
  return (starts_with_square ? std::string(clause) : capitalised(clause)) + '.';
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != text.npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  for (text = trimmed(text); !text.empty();) {
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if(text, is_space) - text.begin());
    found.push_back(text.substr(0, length));
    text = trimmed(text.substr(length));
  }
  return found;
}

bool is_among(std::string_view word, std::string_view list) {
  return std::ranges::count(words(list), word) > 0;
}

std::vector<std::vector<std::string_view>> table_rows(std::string_view table) {
  std::vector<std::vector<std::string_view>> rows;
  for (const std::string_view line : split(table, '\n')) {
    if (!line.empty() && !line.starts_with('#')) rows.push_back(split(line, '\t'));
  }
  return rows;
}

std::string joined(std::span<const std::string_view> words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string list;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) list += i + 1 < items.size() ? ", " : " " + std::string(conjunction) + " ";
    list += items[i];
  }
  return list;
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::optional<long long> parse_thousandths(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string whole(text.substr(0, point));
  std::string fraction(text.substr(std::min(point + 1, text.size())));
  const std::string digits = whole + fraction;
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  fraction.resize(3, '0');
  return parse_number(whole + fraction, 0LL, 999'999'999'999LL);
}

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = lead < 0x80 ? 1 : std::countl_one(lead);
  if ((lead >= 0x80 && length < 2) || length > 4 || length > text.size()) return std::nullopt;

  char32_t character = length == 1 ? lead : lead & (0x7FU >> length);
  for (const char c : text.substr(1, length - 1)) {
    if ((c & 0xC0) != 0x80) return std::nullopt;
    character = character << 6 | (c & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kLeast[length] || character > 0x10FFFF || surrogate) return std::nullopt;
  text.remove_prefix(length);
  return character;
}

void append(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  int rest = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> rest) | character >> (6 * rest));
  while (rest-- > 0) text += static_cast<char>(0x80 | ((character >> (6 * rest)) & 0x3F));
}

std::u32string decoded(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    const auto character = take_character(text);
    if (!character) text.remove_prefix(1);
    characters += character.value_or(kReplacement);
  }
  return characters;
}

std::string encoded(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) append(bytes, character);
  return bytes;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

std::uint32_t checksum(std::string_view bytes) {
  std::uint32_t hash = 2'166'136'261;
  for (const char c : bytes) hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619;
  return hash;
}

bool is_control(char32_t c) {
  const bool reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || reorders;
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
    return std::string(text);
  }
  std::u32string characters = decoded(text);
  for (char32_t& c : characters) {
    if (is_control(c)) c = c >= '\t' && c <= '\r' ? U' ' : kReplacement;
  }
  return encoded(characters);
}

std::string printable_lines(std::string_view text) {
  std::string safe;
  for (std::size_t end = 0; (end = text.find_first_of("\n\t")) != text.npos;) {
    safe += printable(text.substr(0, end)) + text[end];
    text.remove_prefix(end + 1);
  }
  return safe + printable(text);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  return "'" + printable(text.substr(0, kLongest)) + (text.size() > kLongest ? "...'" : "'");
}

}  // namespace lele
