// The screens that are open, of which the top one shows and takes the keys. This is all that a
// widget knows of the program.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "base/event_loop.h"
#include "ui/terminal/display_style.h"
#include "ui/widgets/screen.h"

namespace lele {

class ScreenStack : EventLoop::Source {
 public:
  explicit ScreenStack(EventLoop& loop) : Source(loop), loop_(loop) {}

  virtual DisplayStyle display() const = 0;
  EventLoop& loop() const { return loop_; }

  void push(std::unique_ptr<Screen> screen);
  template <class Kind, class... Arguments>
  void open(Arguments&&... arguments) {
    push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
  }
  void close();
  // Closes the top screen, and gives the key to the one beneath.
  void pass_down(const Key& key);
  void close_all() { close_above(nullptr); }
  void close_above(const Screen* screen);
  // Until this, a screen that has closed may still be running the code that closed it.
  void drop_closed() { closed_.clear(); }
  bool is_running() const { return !screens_.empty(); }
  std::size_t depth() const { return screens_.size(); }
  bool awaits_friend() const { return std::ranges::any_of(screens_, &Screen::awaits_friend); }
  // Stops the clock and the thinking, as when the program is suspended.
  void hide();

 protected:
  Screen& top() const { return *screens_.back(); }
  void show();
  void draw_screens(Canvas& canvas);

 private:
  void add_to(Watch& watch) const override;
  void on_wake() override;

  EventLoop& loop_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
  bool is_shown_ = false;
};

}  // namespace lele
