// The standard's spelling of what people spell in many ways.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"

namespace lele {

inline constexpr char kHalf = '\x01';
inline constexpr char kOtherLetter = '\x02';

// What a character means to the syntax. Word processors and web pages have many dashes and spaces.
char plain_beyond_ascii(char32_t c);
inline char plain(char32_t c) {
  if (c >= 0x80) return plain_beyond_ascii(c);
  return c != 0 && c < '\t' ? kOtherLetter : static_cast<char>(c);
}
std::string plain_text(std::string_view text);

// The limits count characters, not bytes.
std::string_view first_characters(std::string_view text, std::size_t count);

std::string standard_tag_name(std::string_view name);
// Nothing, unless `text` is a result, in figures or in words.
std::optional<std::string_view> standard_result(std::string_view text);

// 2026.03.14, with question marks for what is not given. A date that could be two days is refused.
Result<std::string> standard_date(std::string_view text);

}  // namespace lele
