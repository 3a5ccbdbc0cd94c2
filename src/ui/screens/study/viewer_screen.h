// A Study on the screen.
#pragma once

#include "ui/screens/action_screen.h"
#include "ui/screens/study/game_list.h"
#include "ui/study/study.h"

namespace lele {

struct ViewerOptions {
  bool review_at_once = false;
  bool analyses = false;
  bool explores = false;
  // For a game that is entered from a scoresheet. `on_entered` may save it, in place of the usual.
  bool enters = false;
  std::function<void(Study&)> on_entered;
};

class ViewerScreen final : public BoardScreen {
 public:
  // The list's present game must have a start.
  ViewerScreen(App& app, std::shared_ptr<GameList> list, const ViewerOptions& options);

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_show() override;
  void on_hide() override { study_.pause(); }

 private:
  const Game& game() const { return study_.game(); }
  bool is_trying() const { return study_.mode() == Study::Mode::Trying; }

  Actions actions() override;
  Actions stepping_actions();
  MenuItems summary_choices();
  Actions coaching_actions();
  Actions editing_actions();
  Actions finding_actions();

  void on_move(const Move& move) override;
  void save();
  void save_diagram();
  bool letters_start_moves() const override;
  void update_board();
  // Says `done`, or why it failed.
  void report_change(const Failure& failure, std::string done);
  bool lacks_tables() const;
  bool review_lacks_tables() const;
  void show_line();
  void try_again();
  void go_to_game(int way);

  std::shared_ptr<GameList> list_;
  Study study_;
  ChoiceRow choices_;
  bool review_at_once_;
  bool needs_heading_;  // It is new, and has no names or result yet.
  std::function<void(Study&)> on_entered_;
};

// The game that the list is at.
void view_from_list(App& app, const std::shared_ptr<GameList>& list);
// The games whose main line reaches the position. It is a failure if there is none.
Failure list_games_reaching(App& app, const std::shared_ptr<Collection>& collection,
                            const Rules& rules, const Position& position);

}  // namespace lele
