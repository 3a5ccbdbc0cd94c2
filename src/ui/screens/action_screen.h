// A screen that is driven by its list of actions, with or without a board to move on.
#pragma once

#include "ui/app/app.h"
#include "ui/board/board_control.h"
#include "ui/widgets/choice_row.h"

namespace lele {

class ActionScreen : public Screen {
 public:
  void on_key(const Key& key) override;

 protected:
  explicit ActionScreen(App& app) : app_(app) {}

  // It is made afresh for each key and each picture, so it never goes stale.
  virtual Actions actions() = 0;

  // The actions that every such screen has, to be placed in its list.
  // On a screen where Esc has no step to go back, it opens the menu too.
  Action menu_action(std::string keys = "m");
  Action help_action(const Rules& rules);
  Action settings_action();
  Action quit_action();
  Action back_action();

  // Shows its message, if there is one, until the next key.
  void report(const Failure& failure);

  App& app_;
  std::string message_;
};

class BoardScreen : public ActionScreen {
 public:
  void on_key(const Key& key) override;
  std::optional<Timer::time_point> deadline() const override { return board_.deadline(); }
  void on_time() override { board_.on_time(); }
  bool takes_text() const override { return board_.is_typing(); }
  bool takes_moves() const override { return true; }

 protected:
  BoardScreen(App& app, const SideColours& colours);

  virtual void on_move(const Move& move) = 0;
  // While a to h start a typed move, they cannot be shortcuts.
  virtual bool letters_start_moves() const { return true; }

  BoardControl board_;
};

}  // namespace lele
