// The start menu.
#pragma once

#include "ui/link/open_games.h"
#include "ui/screens/action_screen.h"
#include "ui/screens/new_game_menu.h"

namespace lele {

class HomeScreen final : public ActionScreen {
 public:
  // Someone who has just left a game wants a new one, so then the cursor does not start on Resume.
  HomeScreen(App& app, bool follows_game)
      : ActionScreen(app),
        new_game_(app),
        open_(app.loop(), app.lobby()),
        follows_game_(follows_game) {}

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_show() override;
  bool takes_text() const override { return is_on_names_; }

 private:
  Actions actions() override;
  MenuItems items();
  void open_friends();
  std::string friends_label() const;

  NewGameMenu new_game_;
  Menu menu_;
  OpenGames open_;
  std::optional<SavedGame> to_resume_;
  std::vector<FriendGame> with_friends_;
  bool follows_game_;
  bool has_been_shown_ = false;
  bool is_on_names_ = false;
};

}  // namespace lele
