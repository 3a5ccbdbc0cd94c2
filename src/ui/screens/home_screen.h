// The start menu.
#pragma once

#include "ui/link/open_games.h"
#include "ui/screens/action_screen.h"

namespace lele {

class HomeScreen final : public ActionScreen {
 public:
  explicit HomeScreen(App& app) : ActionScreen(app), open_(app.loop(), app.lobby()) {}

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_show() override;

 private:
  const Rules& rules() const;
  SideColours colours() const;
  bool is_against_friend() const { return app_.settings()[setting::kOpponent] == Opponent::Friend; }

  MenuItems items();
  void add_choices(MenuItems& items);
  MenuItem name_item(const Setting& setting, const std::string& label);
  MenuItem opening_item();
  void list_openings();
  std::string results_words() const;
  MenuItem open_games_item();
  MenuItem study_item();
  void set_up_position();
  Actions actions() override;
  MenuItem choice_item(const Setting& setting);
  MatchChoices chosen_match(bool on_both_sides);
  void start_game();
  void host_game();
  void list_unfinished();

  Menu menu_;
  OpenGames open_;
  std::vector<SavedGame> unfinished_;
  std::size_t unsaved_notes_ = 0;
};

}  // namespace lele
