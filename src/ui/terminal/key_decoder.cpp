#include "ui/terminal/key_decoder.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace lele {
namespace {

using Kind = Key::Kind;

constexpr char kEscape = '\x1B';
constexpr Milliseconds kEscapeDelay{100};
// On a slow link the rest of an arrow can come long after its Esc, and is still an arrow.
constexpr Milliseconds kLongestPause{1500};
constexpr std::size_t kLongestSequence = 32;
constexpr std::string_view kPasteStart = "\x1B[200~";
constexpr std::string_view kPasteEnd = "\x1B[201~";
// If its end is lost, a paste must not swallow the keyboard for ever.
constexpr Milliseconds kLongestPauseInPaste{10'000};

void add_mouse(int button, Point where, std::vector<Key>& keys) {
  constexpr int kWheel = 64;
  if (button == 0) keys.push_back({Kind::Click, 0, where});
  if (button == kWheel || button == kWheel + 1)
    keys.push_back({button == kWheel ? Kind::Up : Kind::Down});
}

std::optional<Kind> named_key(std::string_view parameters, char last) {
  switch (last) {
    case 'A': return Kind::Up;
    case 'B': return Kind::Down;
    case 'C': return Kind::Right;
    case 'D': return Kind::Left;
    case 'H': return Kind::Home;
    case 'F': return Kind::End;
    case 'M': return Kind::Enter;
    case 'Z': return Kind::BackTab;
    case '~':
    case '$':  // This and the next two are rxvt's, with Shift, Ctrl or both.
    case '^':
    case '@': break;
    default: return std::nullopt;
  }
  if (parameters == "1" || parameters == "7") return Kind::Home;
  if (parameters == "4" || parameters == "8") return Kind::End;
  if (parameters == "3") return Kind::Delete;
  if (parameters == "5") return Kind::PageUp;
  if (parameters == "6") return Kind::PageDown;
  return std::nullopt;
}

// Or may become one. Its last letter must never be taken for a command, however late it comes.
bool is_arrow(std::string_view bytes) {
  const bool has_start = bytes.starts_with("\x1B[") || bytes.starts_with("\x1BO");
  return bytes == "\x1B[" || (has_start && bytes.size() > 2 && bytes[2] >= 'A' && bytes[2] <= 'D');
}

Key plain_key(char32_t character) {
  if (character == '\r' || character == '\n') return {Kind::Enter};
  if (character == '\b' || character == 0x7F) return {Kind::Backspace};
  return character == '\t' ? Key{Kind::Tab} : Key::of(character);
}

}  // namespace

std::vector<Key> KeyDecoder::feed(std::string_view bytes, Timer::time_point now) {
  std::vector<Key> keys;
  if (const auto due = deadline(); due && now >= *due) {
    keys.push_back({Kind::Escape});
    escape_sent_ = true;
  }
  if (bytes.empty()) return keys;
  const auto pause = now - std::exchange(last_byte_, now);
  if (pasted_ ? pause > kLongestPauseInPaste
              : pause > kLongestPause && !is_arrow(waiting_ + std::string(bytes.substr(0, 2)))) {
    pasted_.reset();
    waiting_.clear();
    escape_sent_ = false;
  }

  waiting_ += bytes;
  std::string_view rest = waiting_;
  while (!rest.empty() && take_key(rest, keys)) escape_sent_ = false;
  waiting_ = std::string(rest);
  return keys;
}

std::optional<Timer::time_point> KeyDecoder::deadline() const {
  if (pasted_ || waiting_.size() != 1 || waiting_[0] != kEscape || escape_sent_)
    return std::nullopt;
  return last_byte_ + kEscapeDelay;
}

bool KeyDecoder::take_key(std::string_view& bytes, std::vector<Key>& keys) {
  if (pasted_) return take_paste(bytes, keys);
  if (bytes.starts_with(kPasteStart)) {
    bytes.remove_prefix(kPasteStart.size());
    pasted_.emplace();
    return true;
  }
  if (bytes.front() == kEscape) {
    if (bytes.size() == 1) return false;
    if (bytes[1] == '[' || bytes[1] == 'O') return take_sequence(bytes, keys);
    const bool back_tab = bytes[1] == '\t' && !escape_sent_;  // The Linux console's.
    if (!escape_sent_) keys.push_back({back_tab ? Kind::BackTab : Kind::Escape});
    bytes.remove_prefix(back_tab ? 2 : 1);
    return true;
  }
  if (bytes.starts_with("\r\n")) bytes.remove_prefix(1);
  if (const auto character = take_character(bytes)) {
    keys.push_back(plain_key(*character));
    return true;
  }
  const bool may_be_cut =
      bytes.size() < 4 && std::ranges::all_of(bytes, [](char c) { return (c & 0x80) != 0; });
  if (!may_be_cut) bytes.remove_prefix(1);
  return !may_be_cut;
}

bool KeyDecoder::take_paste(std::string_view& bytes, std::vector<Key>& keys) {
  std::string& text = pasted_.value();
  const std::size_t end = bytes.find(kPasteEnd);
  // The last few bytes may be the start of its end.
  const std::size_t length =
      end != bytes.npos ? end : bytes.size() - std::min(bytes.size(), kPasteEnd.size() - 1);
  text += bytes.substr(0, std::min(length, kLongestPaste - text.size()));
  bytes.remove_prefix(length);
  if (end == bytes.npos) return false;
  bytes.remove_prefix(kPasteEnd.size());
  keys.push_back({.kind = Kind::Paste, .text = std::move(text)});
  pasted_.reset();
  return true;
}

bool KeyDecoder::take_sequence(std::string_view& bytes, std::vector<Key>& keys) const {
  // The old mouse report has three raw bytes, and the Linux console's function keys have one.
  if (const bool mouse = bytes.starts_with("\x1B[M"); mouse || bytes.starts_with("\x1B[[")) {
    const std::size_t length = mouse ? 6 : 4;
    if (bytes.size() < length) return false;
    const auto field = [&](int i) { return static_cast<unsigned char>(bytes[i]) - ' '; };
    if (mouse) add_mouse(field(3), {field(4) - 1, field(5) - 1}, keys);
    bytes.remove_prefix(length);
    return true;
  }

  std::size_t end = 2;
  while (end < bytes.size() && is_digit(bytes[end])) ++end;
  // By the standard a $ cannot end a sequence, but after a plain number rxvt's does.
  const bool ends_early = end > 2 && end < bytes.size() && bytes[end] == '$';
  while (!ends_early && end < bytes.size() && bytes[end] >= ' ' && bytes[end] < '@') ++end;
  if (end == bytes.size() && end < kLongestSequence) return false;
  const std::string_view parameters = bytes.substr(2, end - 2);
  const char last = end < bytes.size() ? bytes[end] : '\0';
  bytes.remove_prefix(last >= '@' || ends_early ? end + 1 : end);

  if (!parameters.starts_with('<')) {
    if (const auto kind = named_key(parameters, last))
      keys.push_back({.kind = *kind, .is_late = escape_sent_});
  } else if (const auto fields = split(parameters.substr(1), ';');
             fields.size() == 3 && last == 'M') {
    const auto field = [&](int i) { return parse_number(fields[i], 0, 9999).value_or(-1); };
    add_mouse(field(0), {field(1) - 1, field(2) - 1}, keys);
  }
  return true;
}

}  // namespace lele
