// Lines from another program, which can be looked at before their turn comes.
#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "base/line_reader.h"

namespace lele {

class Inbox {
 public:
  static constexpr std::size_t kLongestLine = 1 << 20;
  // With this many waiting, no more are read.
  static constexpr std::size_t kMostLines = 1000;

  struct Line {
    std::string text;
    std::string command;  // Its first word.
  };

  explicit Inbox(int descriptor) : reader_(descriptor, kLongestLine) {}

  // Takes in some of what has been sent, without waiting.
  void check();
  // Waits until there is a line, and is false if there will be none.
  bool wait();
  bool has_ended() const { return reader_.has_ended(); }

  // Oldest first, without the blank ones.
  std::deque<Line>& lines() { return lines_; }
  Line take();

 private:
  void add(std::string text);

  LineReader reader_;
  std::deque<Line> lines_;
};

}  // namespace lele
