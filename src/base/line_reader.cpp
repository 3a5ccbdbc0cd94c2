#include "base/line_reader.h"

#include <unistd.h>

#include <array>

namespace lele {

// True at the end of a line.
bool LineReader::take_into_line() {
  std::size_t taken = 0;
  bool is_whole = false;
  while (taken < unread_.size() && !is_whole) {
    const char c = unread_[taken++];
    if (std::exchange(after_return_, c == '\r' && ends_ == Ends::Any) && c == '\n') continue;
    is_whole = after_return_ || c == '\n';
    if (!is_whole && !is_overlong()) line_ += c;
  }
  unread_.erase(0, taken);
  return is_whole;
}

void LineReader::read_some() {
  if (has_ended_ || !can_read(descriptor_)) return;
  std::array<char, 4096> bytes{};
  const ssize_t count = read(descriptor_, bytes.data(), bytes.size());
  if (count > 0) unread_.assign(bytes.data(), count);
  has_ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
}

std::optional<std::string> LineReader::next() {
  if (!take_into_line()) {
    read_some();
    const bool is_last = has_ended_ && ends_ == Ends::Any && !line_.empty();
    if (!take_into_line() && !is_last) return std::nullopt;
  }
  if (line_.starts_with("\xEF\xBB\xBF")) line_.erase(0, 3);
  return std::exchange(line_, "");
}

std::optional<std::string> LineReader::wait_for_next() {
  for (;;) {
    if (auto line = next(); line || has_ended_) return line;
    Watch watch;
    add_to(watch);
    watch.wait();
  }
}

void LineReader::add_to(Watch& watch) const {
  if (unread_.empty() && !has_ended_) {
    watch.to_read.push_back(descriptor_);
  } else {
    watch.until(Timer::time_point{});
  }
}

}  // namespace lele
