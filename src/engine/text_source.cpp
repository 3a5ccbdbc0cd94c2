#include "engine/text_source.h"

#include <utility>

#include "engine/text.h"

namespace lele {
namespace {

constexpr std::size_t kChunk = 1 << 14;
constexpr std::size_t kLongestCharacter = 4;

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u32string_view kFrom0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

char32_t take_unit(std::string_view& bytes, bool big_endian) {
  if (bytes.size() < 2) {
    bytes = {};
    return kReplacement;
  }
  const auto high = static_cast<unsigned char>(bytes[big_endian ? 0 : 1]);
  const auto low = static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
  bytes.remove_prefix(2);
  return high << 8 | low;
}

char32_t take_utf16(std::string_view& bytes, bool big_endian) {
  const char32_t first = take_unit(bytes, big_endian);
  if (first < 0xD800 || first > 0xDFFF) return first;
  std::string_view rest = bytes;
  const char32_t second = take_unit(rest, big_endian);
  if (first > 0xDBFF || second < 0xDC00 || second > 0xDFFF) return kReplacement;
  bytes = rest;
  return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

}  // namespace

std::string TextSource::slice(std::size_t begin, std::size_t end) const {
  return encoded(std::u32string_view(text_).substr(begin - first_, end - begin));
}

void TextSource::forget(std::size_t before) {
  // Waiting until half can go keeps the copying in proportion to the text.
  if (before - first_ < text_.size() / 2) return;
  text_.erase(0, before - first_);
  first_ = before;
}

bool TextSource::read_more() {
  if (!*in_) return false;
  const std::size_t kept = bytes_.size();
  bytes_.resize(kept + kChunk);
  in_->read(&bytes_[kept], kChunk);
  bytes_.resize(kept + in_->gcount());
  if (encoding_ == Encoding::Unknown) encoding_ = detect();

  std::string_view rest = bytes_;
  while (rest.size() >= (*in_ ? kLongestCharacter : 1)) add(take(rest));
  bytes_ = std::string(rest);
  return true;
}

TextSource::Encoding TextSource::detect() const {
  if (bytes_.size() < 2) return Encoding::Bytes;
  if (bytes_.starts_with("\xFF\xFE") || (bytes_[0] != 0 && bytes_[1] == 0))
    return Encoding::Utf16Little;
  if (bytes_.starts_with("\xFE\xFF") || (bytes_[0] == 0 && bytes_[1] != 0))
    return Encoding::Utf16Big;
  return Encoding::Bytes;
}

char32_t TextSource::take(std::string_view& bytes) const {
  if (encoding_ != Encoding::Bytes) return take_utf16(bytes, encoding_ == Encoding::Utf16Big);
  const auto byte = static_cast<unsigned char>(bytes.front());
  if (byte >= 0x80) {
    if (const auto character = take_character(bytes)) return *character;
  }
  bytes.remove_prefix(1);
  return byte < 0x80 ? byte : from_windows_1252(byte);
}

void TextSource::add(char32_t character) {
  constexpr char32_t kByteOrderMark = 0xFEFF;
  constexpr char32_t kDosEndOfFile = 0x1A;
  if (std::exchange(after_return_, character == '\r') && character == '\n') return;
  if (character == kByteOrderMark || character == kDosEndOfFile) return;
  if (character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029) {
    character = '\n';
  }
  text_ += character == kEnd ? kReplacement : character;
}

}  // namespace lele
