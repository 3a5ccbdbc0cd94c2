// The characters of a text file, whatever its encoding and line ends.
#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace lele {

// Reads UTF-16 if the file starts that way, and otherwise UTF-8, taking any byte that is not
// UTF-8 as Windows-1252. Every line ends in '\n'. If the host cannot convert the text, the stream
// goes bad.
class TextSource {
 public:
  static constexpr char32_t kEnd = 0;

  explicit TextSource(std::istream& in);
  TextSource(TextSource&&) noexcept;
  ~TextSource();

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
  // Where a place that has been reached, or the one after it, lies in the file.
  std::size_t byte_of(std::size_t place) const {
    return place - first_ < offsets_.size() ? offsets_[place - first_] : offset_;
  }
  // Bytes for `text` to stand in place of `replaced`, which are some of those that have been read:
  // in their encoding, or else the file's, and with the file's line ends.
  Result<std::string> in_same_form(std::string_view text, std::string_view replaced = {}) const;

 private:
  class Converter;

  bool read_more();
  void add_converted(std::string& bytes, bool more_follows);
  void add(char32_t character, std::size_t bytes);

  std::istream* in_;
  bool started_ = false;
  const char* utf16_ = nullptr;  // Its name for iconv, if the text is UTF-16.
  std::unique_ptr<Converter> converter_;
  std::string bytes_;  // Read, but perhaps only part of a character.
  std::u32string text_;
  std::size_t first_ = 0;             // The place of text_[0].
  std::vector<std::size_t> offsets_;  // In the file, of each character of text_.
  std::size_t offset_ = 0;            // Of the next.
  bool after_return_ = false;
  bool has_returns_ = false;
  bool has_line_feeds_ = false;
  bool has_utf8_ = false;  // Beyond ASCII.
};

// All of a file's text as UTF-8. Nothing if the host cannot convert it.
std::optional<std::string> whole_text(std::string_view bytes);

}  // namespace lele
