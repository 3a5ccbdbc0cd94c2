// Text to read and scroll: the help, a long comment, a position to copy.
#pragma once

#include <string>

#include "ui/widgets/actions.h"
#include "ui/widgets/screen_stack.h"

namespace lele {

// A line that starts with "# " is a heading. One with a tab is a key and what it does.
class TextScreen final : public Screen {
 public:
  TextScreen(ScreenStack& screens, std::string title, std::string text)
      : screens_(screens), title_(std::move(title)), text_(std::move(text)) {}

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;

 private:
  Actions actions();

  ScreenStack& screens_;
  std::string title_;
  std::string text_;
  int top_ = 0;
  int page_ = 1;
  int lines_ = 0;
};

}  // namespace lele
