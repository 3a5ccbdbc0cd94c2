#include "base/text_source.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <sstream>
#include <utility>

#include "base/text.h"

namespace lele {
namespace {

constexpr std::size_t kChunk = 1 << 14;
constexpr std::size_t kLongestCharacter = 4;
constexpr const char* kWindowsEncoding = "CP1252";

// UTF-16 shows in its byte order mark, or in the zero half of its first character.
const char* utf16_of(std::string_view start) {
  if (start.size() < 2) return nullptr;
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) return "UTF-16LE";
  if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) return "UTF-16BE";
  return nullptr;
}

}  // namespace

// Turns one encoding into another.
class TextSource::Converter {
 public:
  Converter(const char* from, const char* to, std::size_t unit)
      : iconv_(iconv_open(to, from)), unit_(unit) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (is_open()) iconv_close(iconv_);
  }

  bool is_open() const { return reinterpret_cast<std::intptr_t>(iconv_) != -1; }

  // Empties `bytes`, but for the start of a character whose end may follow.
  std::string take(std::string& bytes, bool more_follows) {
    std::string text(bytes.size() * kLongestCharacter, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    while (iconv(iconv_, &in, &unread, &out, &room) == SIZE_MAX && unread > 0) {
      if (errno == EINVAL && more_follows) break;
      const std::size_t bad = std::min(unit_, unread);
      in += bad;
      unread -= bad;
      *out++ = static_cast<char>(kEnd);  // Which `add` replaces, like any other.
      --room;
    }
    bytes.erase(0, bytes.size() - unread);
    text.resize(text.size() - room);
    return text;
  }

 private:
  iconv_t iconv_;
  std::size_t unit_;  // The bytes to pass over where there is no character.
};

TextSource::TextSource(std::istream& in) : in_(&in) {}
TextSource::TextSource(TextSource&&) noexcept = default;
TextSource::~TextSource() = default;

std::string TextSource::slice(std::size_t begin, std::size_t end) const {
  return encoded(std::u32string_view(text_).substr(begin - first_, end - begin));
}

void TextSource::forget(std::size_t before) {
  // Waiting until half can go keeps the copying in proportion to the text.
  if (before - first_ < text_.size() / 2) return;
  text_.erase(0, before - first_);
  offsets_.erase(offsets_.begin(), offsets_.begin() + static_cast<std::ptrdiff_t>(before - first_));
  first_ = before;
}

Result<std::string> TextSource::in_same_form(std::string_view text,
                                             std::string_view replaced) const {
  const std::string_view line_end = !has_returns_ ? "\n" : has_line_feeds_ ? "\r\n" : "\r";
  std::string utf8;
  for (const char c : text) utf8 += c == '\n' ? line_end : std::string_view(&c, 1);
  if (!converter_) return utf8;

  bool is_utf8 = false;
  bool is_windows = false;
  while (utf16_ == nullptr && !replaced.empty()) {
    const auto character = take_character(replaced);
    if (!character) replaced.remove_prefix(1);
    is_utf8 = is_utf8 || character >= 0x80U;
    is_windows = is_windows || !character;
  }
  if (is_utf8 && is_windows) return Error{"it mixes UTF-8 with another encoding"};
  if (is_utf8 || (has_utf8_ && !is_windows)) return utf8;

  Converter out("UTF-8", utf16_ != nullptr ? utf16_ : kWindowsEncoding, 1);
  Converter back(utf16_ != nullptr ? utf16_ : kWindowsEncoding, "UTF-8", 1);
  if (!out.is_open() || !back.is_open()) return Error{"this host cannot write the file's encoding"};
  // Some C libraries put a * or a ? for a letter that they lack, so only reading it back can tell.
  const std::u32string wanted = decoded(utf8);
  const std::string bytes = out.take(utf8, false);
  std::string unread = bytes;
  const std::u32string found = decoded(back.take(unread, false));
  const auto lost = std::ranges::mismatch(wanted, found).in1;
  if (lost == wanted.end()) return bytes;
  return Error{"the file is in Windows-1252, which has no " + in_quotes(encoded({&*lost, 1}))};
}

bool TextSource::read_more() {
  if (!*in_) return false;
  const std::size_t kept = bytes_.size();
  bytes_.resize(kept + kChunk);
  in_->read(&bytes_[kept], kChunk);
  bytes_.resize(kept + in_->gcount());
  if (!std::exchange(started_, true)) utf16_ = utf16_of(bytes_);

  const bool more_follows = in_->good();
  if (utf16_ != nullptr) {
    add_converted(bytes_, more_follows);
    return true;
  }
  std::string_view rest = bytes_;
  while (rest.size() >= (more_follows ? kLongestCharacter : 1)) {
    const std::size_t size = rest.size();
    if (rest.front() >= ' ' && rest.front() <= '~') {
      // Nearly all of a file is this, and needs no second look.
      text_ += static_cast<char32_t>(rest.front());
      offsets_.push_back(offset_++);
      after_return_ = false;
      rest.remove_prefix(1);
    } else if (const auto character = take_character(rest)) {
      has_utf8_ = has_utf8_ || *character >= 0x80;
      add(*character, size - rest.size());
    } else {
      std::string stray(1, rest.front());
      rest.remove_prefix(1);
      add_converted(stray, false);
    }
  }
  bytes_ = std::string(rest);
  return true;
}

void TextSource::add_converted(std::string& bytes, bool more_follows) {
  // It is opened late, so that UTF-8 does not depend on the tables that the host has.
  if (!converter_) {
    converter_ = utf16_ != nullptr ? std::make_unique<Converter>(utf16_, "UTF-8", 2)
                                   : std::make_unique<Converter>(kWindowsEncoding, "UTF-8", 1);
  }
  if (!converter_->is_open()) {
    errno = EILSEQ;
    return in_->setstate(std::ios::badbit);
  }
  for (const char32_t character : decoded(converter_->take(bytes, more_follows)))
    add(character, utf16_ == nullptr ? 1 : character > 0xFFFF ? 4 : 2);
}

void TextSource::add(char32_t character, std::size_t bytes) {
  constexpr char32_t kByteOrderMark = 0xFEFF;
  constexpr char32_t kDosEndOfFile = 0x1A;
  offset_ += bytes;
  has_returns_ = has_returns_ || character == '\r';
  has_line_feeds_ = has_line_feeds_ || character == '\n';
  if (std::exchange(after_return_, character == '\r') && character == '\n') return;
  if (character == kByteOrderMark || character == kDosEndOfFile) return;
  if (character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029) {
    character = '\n';
  }
  text_ += character == kEnd ? kReplacement : character;
  offsets_.push_back(offset_ - bytes);
}

std::optional<std::string> whole_text(std::string_view bytes) {
  std::istringstream in{std::string(bytes)};
  TextSource source(in);
  std::string text;
  for (std::size_t place = 0; source.at(place) != TextSource::kEnd; source.forget(++place))
    append(text, source.at(place));
  return in.bad() ? std::nullopt : std::optional(std::move(text));
}

}  // namespace lele
