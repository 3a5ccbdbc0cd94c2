// Bytes from the terminal, into keys. Curses is not used for this: it knows only the sequences
// that terminfo lists, passes the rest on as letters, and blocks while it waits for one to end.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.h"
#include "ui/terminal/key.h"

namespace lele {

class KeyDecoder {
 public:
  static constexpr std::size_t kLongestPaste = 1 << 20;  // Bytes. The rest is dropped.

  // Call it with no bytes, too, once the deadline has passed.
  std::vector<Key> feed(std::string_view bytes, Timer::time_point now);
  // When a lone Esc stops being the possible start of a sequence.
  std::optional<Timer::time_point> deadline() const;

 private:
  // Each takes one key's bytes off the front, and says false if they have not all come.
  bool take_key(std::string_view& bytes, std::vector<Key>& keys);
  bool take_paste(std::string_view& bytes, std::vector<Key>& keys);
  bool take_sequence(std::string_view& bytes, std::vector<Key>& keys) const;

  std::string waiting_;
  std::optional<std::string> pasted_;  // So far, while a paste is coming.
  Timer::time_point last_byte_;
  bool escape_sent_ = false;  // The Esc that starts waiting_ has already been given as a key.
};

}  // namespace lele
