// One thing that the player can be looking at. A key goes in, state changes, and the picture is
// drawn from the state. No screen knows of curses, so all can be tested without a terminal.
#pragma once

#include <optional>

#include "base/time.h"
#include "ui/terminal/canvas.h"

namespace lele {

inline constexpr Point kSmallestScreen{32, 18};

class Screen {
 public:
  virtual ~Screen() = default;

  virtual void draw(Canvas& canvas) = 0;
  virtual void on_key(const Key& key) = 0;

  // A screen thinks, animates and runs its clock only between these two.
  virtual void on_show() {}
  virtual void on_hide() {}

  // It has been closed from outside, as when the line drops, and must not lose any work.
  virtual void on_interrupt() {}

  // on_time is called whenever the program wakes, and no later than the deadline.
  virtual std::optional<Timer::time_point> deadline() const { return std::nullopt; }
  virtual void on_time() {}

  // While the player is typing, q is only a letter.
  virtual bool takes_text() const { return false; }
  virtual bool takes_moves() const { return false; }
  // Whether a position or a game that is pasted may be opened over this screen.
  virtual bool may_be_covered() const { return !takes_text() && !is_overlay(); }
  // A friend who is there is to move, so a player who presses no key is not idle.
  virtual bool awaits_friend() const { return false; }
  // Drawn on top of the screen before it.
  virtual bool is_overlay() const { return false; }
};

}  // namespace lele
