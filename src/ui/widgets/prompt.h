// One line of typing, which can be edited anywhere.
#pragma once

#include <string>

#include "base/text.h"
#include "ui/terminal/canvas.h"

namespace lele {

class Prompt {
 public:
  enum class State : std::uint8_t { Typing, Entered, Cancelled };

  static constexpr std::size_t kUsualLongest = 300;

  // No more than `longest` characters can be typed, but a longer `text` is kept whole.
  explicit Prompt(std::string label, std::string_view text = "",
                  std::size_t longest = kUsualLongest)
      : label_(std::move(label)), text_(decoded(text)), place_(text_.size()), longest_(longest) {}

  std::string text() const { return encoded(text_); }
  State on_key(const Key& key);

  // Text that is too long scrolls, so that the cursor stays in sight.
  void draw(Canvas& canvas, Point where, int width) const;
  // The same, wrapped over several rows. Up and down then go by a row's width.
  void draw(Canvas& canvas, const Rect& rect);

 private:
  void insert(std::u32string_view text);
  void erase_word();

  std::string label_;
  std::u32string text_;
  std::size_t place_;
  std::size_t longest_;
  std::size_t row_width_ = 0;
};

}  // namespace lele
