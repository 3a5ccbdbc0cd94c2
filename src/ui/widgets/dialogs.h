// Boxes over another screen: a menu, a line to type, and a question.
#pragma once

#include "ui/widgets/menu.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/screen_stack.h"

namespace lele {

// A titled box in the middle of the screen. Returns the space inside it.
Rect draw_dialog(Canvas& canvas, const DisplayStyle& display, std::string_view title, int width,
                 int height);
int dialog_width(const Canvas& canvas, int wanted);

class MenuBox final : public Screen {
 public:
  MenuBox(ScreenStack& screens, std::string title, std::string text,
          std::function<MenuItems()> items, std::function<void()> on_cancel = {})
      : screens_(screens),
        title_(std::move(title)),
        text_(std::move(text)),
        items_(std::move(items)),
        on_cancel_(std::move(on_cancel)) {}

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  bool is_overlay() const override { return true; }

 private:
  ScreenStack& screens_;
  std::string title_;
  std::string text_;
  std::function<MenuItems()> items_;
  std::function<void()> on_cancel_;
  Menu menu_;
  bool has_had_key_ = false;
};

// Asks for a line of text, and stays open while `accept` finds fault with it.
class QuestionBox final : public Screen {
 public:
  using Accept = std::function<Failure(const std::string&)>;

  // A long text has no limit, and its box is at the bottom, clear of the board that it is about.
  // It is accepted as it stands if the program ends.
  enum class Length : std::uint8_t { Short, Long };

  QuestionBox(ScreenStack& screens, std::string title, std::string_view text, Accept accept,
              Length length = Length::Short)
      : screens_(screens),
        title_(std::move(title)),
        prompt_("", text, length == Length::Long ? SIZE_MAX : Prompt::kUsualLongest),
        accept_(std::move(accept)),
        length_(length) {}

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_interrupt() override;
  // For a question that leads to another. It is called once this one has been answered and closed.
  void then(std::function<void()> next) { next_ = std::move(next); }
  bool takes_text() const override { return true; }
  bool is_overlay() const override { return true; }

 private:
  ScreenStack& screens_;
  std::string title_;
  Prompt prompt_;
  Accept accept_;
  std::function<void()> next_;
  Length length_;
  Failure failure_;
};

// A job for any thread. It gives what is to be done on this one afterwards, if it has got far
// enough.
using SlowJob = std::function<std::function<void()>(const std::atomic<bool>& stop)>;

// For a job on so many bytes of games. If it is long, it runs behind a box that Esc closes.
void run_slow_job(ScreenStack& screens, std::size_t bytes, std::string text, SlowJob job);

// A menu whose items close it.
void offer(ScreenStack& screens, std::string title, std::string text, MenuItems items,
           std::function<void()> on_cancel = {});

void tell(ScreenStack& screens, std::string text);

// A question whose safe answer comes first. `y` says yes, and Esc no.
void confirm(ScreenStack& screens, std::string question, std::string no, std::string yes,
             std::function<void()> act, const std::function<void()>& refuse = {});

// Wraps an item's action so that its box closes first.
std::function<void()> after_closing(ScreenStack& screens, std::function<void()> act);

}  // namespace lele
