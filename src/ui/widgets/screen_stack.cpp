#include "ui/widgets/screen_stack.h"

#include <utility>

namespace lele {

void ScreenStack::hide() {
  if (std::exchange(is_shown_, false)) top().on_hide();
}

// A screen may open another as it shows.
void ScreenStack::show() {
  while (is_running() && !std::exchange(is_shown_, true)) top().on_show();
}

void ScreenStack::push(std::unique_ptr<Screen> screen) {
  hide();
  screens_.push_back(std::move(screen));
}

void ScreenStack::close() {
  hide();
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
}

void ScreenStack::pass_down(const Key& key) {
  close();
  show();
  if (is_running()) top().on_key(key);
}

void ScreenStack::close_above(const Screen* screen) {
  while (is_running() && &top() != screen) {
    Screen& closing = top();
    close();
    closing.on_interrupt();
  }
}

void ScreenStack::draw_screens(Canvas& canvas) {
  std::size_t first = screens_.size() - 1;
  while (first > 0 && screens_[first]->is_overlay()) --first;
  // Overlays replace each other, and do not pile up.
  canvas.is_covered = first + 1 < screens_.size();
  if (canvas.is_covered) screens_[first]->draw(canvas);
  canvas.is_covered = false;
  canvas.cursor.reset();
  top().draw(canvas);
}

void ScreenStack::add_to(Watch& watch) const {
  if (is_shown_) watch.until(top().deadline());
}

void ScreenStack::on_wake() {
  if (is_shown_) top().on_time();
}

}  // namespace lele
