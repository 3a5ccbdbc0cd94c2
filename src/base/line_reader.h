// Lines from a terminal, a pipe, a file or a socket. It never waits unless asked to.
#pragma once

#include <optional>
#include <string>

#include "base/event_loop.h"

namespace lele {

class LineReader {
 public:
  enum class Ends : std::uint8_t {
    Any,       // LF, CR, CR LF, or the end of the input.
    LineFeed,  // For a protocol, in which a line that was cut off must not count.
  };

  // Of a line longer than `longest`, one byte more is kept, so that the caller can tell.
  LineReader(int descriptor, std::size_t longest, Ends ends = Ends::Any)
      : descriptor_(descriptor), longest_(longest), ends_(ends) {}

  std::optional<std::string> next();
  std::optional<std::string> wait_for_next();
  bool has_ended() const { return has_ended_; }
  // Whether the line that is still coming is already too long.
  bool is_overlong() const { return line_.size() > longest_; }
  void add_to(Watch& watch) const;

 private:
  void read_some();
  bool take_into_line();

  int descriptor_;
  std::size_t longest_;
  Ends ends_;
  std::string unread_;
  std::string line_;
  bool after_return_ = false;
  bool has_ended_ = false;
};

}  // namespace lele
