#include "ui/widgets/prompt.h"

#include <algorithm>
#include <utility>

namespace lele {
namespace {

int cells_of(std::u32string_view text) { return width_of(encoded(text)); }

// How much of the text goes on one row: whole words, if there is a space to break at.
std::size_t row_length(std::u32string_view text, int width) {
  std::size_t length = std::min<std::size_t>(text.size(), width);
  while (cells_of(text.substr(0, length)) > width) --length;
  if (const std::size_t end = text.substr(0, length).find(U'\n'); end != text.npos) return end + 1;
  const std::size_t space = text.substr(0, length).rfind(U' ');
  return length == text.size() || space == text.npos ? length : space + 1;
}

}  // namespace

void Prompt::insert(std::u32string_view text) {
  text = text.substr(0, longest_ - std::min(longest_, text_.size()));
  text_.insert(place_, text);
  place_ += text.size();
}

void Prompt::erase_word() {
  const std::u32string_view before = std::u32string_view(text_).substr(0, place_);
  const std::size_t end = before.find_last_not_of(U" \n") + 1;
  const std::size_t start = before.substr(0, end).find_last_of(U" \n") + 1;
  text_.erase(start, place_ - start);
  place_ = start;
}

Prompt::State Prompt::on_key(const Key& key) {
  if (key.is(Key::Kind::Enter)) return State::Entered;
  // A label can be rubbed out, but a box should not close under a key that is held down.
  if (key.is(Key::Kind::Escape) ||
      (key.is(Key::Kind::Backspace) && text_.empty() && !label_.empty()))
    return State::Cancelled;
  if (key.is(Key::Kind::Backspace) && place_ > 0) text_.erase(--place_, 1);
  if (key.is(Key::Kind::Delete)) text_.erase(place_, 1);
  if (key.is(control('k'))) text_.erase(place_);
  if (key.is(control('w'))) erase_word();
  if (key.is(control('u'))) text_.erase(0, std::exchange(place_, 0));
  if (key.is(Key::Kind::Character) && !is_control(key.character)) insert({&key.character, 1});
  if (key.is(Key::Kind::Paste)) insert(decoded(joined(words(printable(key.text)))));

  if (key.is(Key::Kind::Left) || key.is(Key::Kind::Up))
    place_ -= std::min(place_, key.is(Key::Kind::Up) ? row_width_ : 1);
  if (key.is(Key::Kind::Right) || key.is(Key::Kind::Down))
    place_ = std::min(text_.size(), place_ + (key.is(Key::Kind::Down) ? row_width_ : 1));
  if (key.is(Key::Kind::Home) || key.is(control('a'))) place_ = 0;
  if (key.is(Key::Kind::End) || key.is(control('e'))) place_ = text_.size();
  return State::Typing;
}

void Prompt::draw(Canvas& canvas, Point where, int width) const {
  const Point after = canvas.write(where, label_, kBold);
  const int room = width - (after.x - where.x) - 1;
  std::u32string_view before = std::u32string_view(text_).substr(0, place_);
  while (!before.empty() && (std::ssize(before) > room || cells_of(before) > room))
    before.remove_prefix(1);
  const Point cursor = canvas.write(after, encoded(before));
  canvas.write(cursor, clipped(encoded(text_.substr(place_, width)), where.x + width - cursor.x));
  canvas.cursor = cursor;
}

void Prompt::draw(Canvas& canvas, const Rect& rect) {
  if (rect.height == 1) return draw(canvas, {rect.x, rect.y}, rect.width);
  row_width_ = rect.width - 1;
  const std::u32string_view text = text_;
  std::vector<std::size_t> starts{0};
  do {
    starts.push_back(starts.back() + row_length(text.substr(starts.back()), rect.width - 1));
  } while (starts.back() < text.size());

  const auto rows = static_cast<int>(starts.size()) - 1;
  const auto row = static_cast<int>(std::upper_bound(starts.begin(), starts.end() - 1, place_) -
                                    starts.begin() - 1);
  const int top = std::clamp(row - rect.height / 2, 0, std::max(0, rows - rect.height));
  for (int i = top; i < std::min(rows, top + rect.height); ++i)
    canvas.write({rect.x, rect.y + i - top},
                 encoded(text.substr(starts[i], starts[i + 1] - starts[i])));
  canvas.cursor =
      Point{rect.x + cells_of(text.substr(starts[row], place_ - starts[row])), rect.y + row - top};
}

}  // namespace lele
