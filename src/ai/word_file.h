// The form of both kinds of book: a line of 16 bytes that gives the version, and then little-endian
// words in rising order. So a book is searched where it lies, and costs nothing at the start.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/result.h"

namespace lele {

using Words = std::span<const std::uint64_t>;

inline std::string word_file(std::string_view header, Words words) {
  return std::string(header).append(reinterpret_cast<const char*>(words.data()),
                                    words.size_bytes());
}

// `file` must start on a word, and outlive the result.
inline Result<Words> words_in(std::string_view file, std::string_view header) {
  if (!file.starts_with(header)) return Error{"it is not a book of this kind and version"};
  file.remove_prefix(header.size());
  if (file.size() % sizeof(std::uint64_t) != 0) return Error{"the book is cut short"};
  return Words{reinterpret_cast<const std::uint64_t*>(file.data()),
               file.size() / sizeof(std::uint64_t)};
}

}  // namespace lele
