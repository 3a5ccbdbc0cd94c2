#include "emulator.h"

#include <algorithm>

#include "base/text.h"

namespace lele::test {

void Emulator::resize(int columns, int rows) {
  rows_.assign(rows, std::u32string(columns, ' '));
  x_ = y_ = top_ = 0;
  bottom_ = rows - 1;
}

std::string Emulator::text() const {
  std::string all;
  for (const std::u32string& row : rows_) all += encoded(row) + '\n';
  return all;
}

void Emulator::feed(std::string_view bytes) {
  waiting_ += bytes;
  std::string_view rest = waiting_;
  while (!rest.empty()) {
    if (rest[0] == '\x1B') {
      if (!take_escape(rest)) break;
    } else if (const auto character = take_character(rest)) {
      put(*character);
    } else if (rest.size() >= 4) {
      rest.remove_prefix(1);
    } else {
      break;
    }
  }
  waiting_ = std::string(rest);
}

void Emulator::put(char32_t character) {
  const int columns = static_cast<int>(rows_[0].size());
  if (character == '\r') x_ = 0;
  if (character == '\b') x_ = std::max(0, std::min(x_, columns - 1) - 1);
  if (character == '\t') x_ = std::min(columns - 1, x_ / 8 * 8 + 8);
  if (character == '\n' || (character >= ' ' && x_ >= columns)) {
    if (character != '\n') x_ = 0;
    if (y_ == bottom_) scroll(top_, 1);
    y_ = std::min(y_ + 1, y_ == bottom_ ? bottom_ : static_cast<int>(rows_.size()) - 1);
  }
  if (character >= ' ') rows_[y_][x_++] = last_ = character;
}

// Moves the rows from `top` to the bottom margin up, or down for a negative count.
void Emulator::scroll(int top, int count) {
  const std::u32string blank(rows_[0].size(), ' ');
  for (int i = 0; i < std::abs(count); ++i) {
    rows_.erase(rows_.begin() + (count > 0 ? top : bottom_));
    rows_.insert(rows_.begin() + (count > 0 ? bottom_ : top), blank);
  }
}

bool Emulator::take_escape(std::string_view& bytes) {
  if (bytes.size() < 2) return false;
  std::size_t end = std::string_view("()]").find(bytes[1]) != bytes.npos ? 2 : 1;
  if (bytes.starts_with("\x1B]52;")) end = bytes.find('\a');
  if (bytes[1] == '[') {
    for (end = 2; end < bytes.size() && bytes[end] < '@';) ++end;
  }
  if (end >= bytes.size()) return false;
  if (bytes[1] == '[') obey(bytes.substr(2, end - 2), bytes[end]);
  if (bytes[1] == 'D') put('\n');
  if (bytes[1] == 'M' && y_ == top_) scroll(top_, -1);
  if (bytes[1] == 'M' && y_ != top_) y_ = std::max(0, y_ - 1);
  bytes.remove_prefix(end + 1);
  return true;
}

void Emulator::obey(std::string_view parameters, char command) {
  const bool is_private = parameters.starts_with('?');
  std::vector<int> numbers;
  for (const std::string_view part : split(parameters.substr(is_private ? 1 : 0), ';')) {
    numbers.push_back(parse_number(part, 0, 9999).value_or(0));
    if (is_private && command == 'h') modes_.insert(numbers.back());
    if (is_private && command == 'l') modes_.erase(numbers.back());
  }
  numbers.push_back(0);
  const int count = std::max(1, numbers[0]);
  const int last_row = static_cast<int>(rows_.size()) - 1;
  std::u32string& row = rows_[y_];
  const auto columns = static_cast<int>(row.size());
  const auto blank = [&](int from, int to) {
    std::fill(row.begin() + from, row.begin() + std::min(to, columns), ' ');
  };
  switch (is_private ? 0 : command) {
    case 'A': y_ -= count; break;
    case 'B': y_ += count; break;
    case 'C': x_ += count; break;
    case 'D': x_ -= count; break;
    case 'G': x_ = count - 1; break;
    case 'd': y_ = count - 1; break;
    case 'H': y_ = count - 1, x_ = std::max(1, numbers[1]) - 1; break;
    case 'X': return blank(x_, x_ + count);
    case 'K': return blank(numbers[0] == 0 ? x_ : 0, numbers[0] == 1 ? x_ + 1 : columns);
    case 'J':
      blank(x_, columns);
      return std::fill(rows_.begin() + (numbers[0] == 0 ? y_ + 1 : 0), rows_.end(),
                       std::u32string(columns, ' '));
    case 'P': return row.erase(x_, count).resize(columns, ' ');
    case '@': return row.insert(x_, count, ' ').resize(columns);
    case 'b':
      for (int i = 0; i < count; ++i) put(last_);
      return;
    case 'L': return scroll(y_, -count);
    case 'M': return scroll(y_, count);
    case 'S': return scroll(top_, count);
    case 'T': return scroll(top_, -count);
    case 'r':
      top_ = std::min(count - 1, last_row),
      bottom_ = numbers[1] == 0 ? last_row : std::min(numbers[1] - 1, last_row);
      return;
    default: return;
  }
  x_ = std::clamp(x_, 0, columns - 1);
  y_ = std::clamp(y_, 0, last_row);
}

}  // namespace lele::test
