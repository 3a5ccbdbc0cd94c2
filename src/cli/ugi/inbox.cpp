#include "cli/ugi/inbox.h"

#include "base/text.h"

namespace lele {

void Inbox::check() {
  for (std::size_t room = kMostLines - lines_.size(); room > 0; --room) {
    std::optional<std::string> text = reader_.next();
    if (!text) return;
    add(std::move(*text));
  }
}

bool Inbox::wait() {
  while (lines_.empty() && !has_ended()) {
    if (auto text = reader_.wait_for_next()) add(std::move(*text));
    check();
  }
  return !lines_.empty();
}

Inbox::Line Inbox::take() {
  Line line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

void Inbox::add(std::string text) {
  Line line{std::move(text)};
  if (line.text.size() <= kLongestLine) {
    const std::vector<std::string_view> all = words(line.text);
    if (all.empty()) return;
    line.command = all.front();
  }
  lines_.push_back(std::move(line));
}

}  // namespace lele
