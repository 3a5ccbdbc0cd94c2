// The characters of a text file, whatever its encoding and line ends.
#pragma once

#include <cstddef>
#include <istream>
#include <string>
#include <string_view>

namespace lele {

// Reads UTF-16 if the file starts that way, and otherwise UTF-8, taking any byte that is not
// UTF-8 as Windows-1252. Every line ends in '\n'.
class TextSource {
 public:
  static constexpr char32_t kEnd = 0;

  explicit TextSource(std::istream& in) : in_(&in) {}

  // By its place in the whole text. That must not be before the last place given to `forget`.
  char32_t at(std::size_t place) {
    while (place - first_ >= text_.size()) {
      if (!read_more()) return kEnd;
    }
    return text_[place - first_];
  }

  // As UTF-8. All of it must have been reached by `at`.
  std::string slice(std::size_t begin, std::size_t end) const;
  void forget(std::size_t before);

 private:
  enum class Encoding : unsigned char { Unknown, Bytes, Utf16Little, Utf16Big };

  bool read_more();
  Encoding detect() const;
  char32_t take(std::string_view& bytes) const;
  void add(char32_t character);

  std::istream* in_;
  Encoding encoding_ = Encoding::Unknown;
  std::string bytes_;  // Read, but perhaps only part of a character.
  std::u32string text_;
  std::size_t first_ = 0;  // The place of text_[0].
  bool after_return_ = false;
};

}  // namespace lele
