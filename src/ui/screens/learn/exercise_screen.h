// Any course, on the board.
#pragma once

#include "ui/learn/exercise.h"
#include "ui/screens/action_screen.h"

namespace lele {

struct ExerciseOptions {
  // Without one, the screen closes when the course is over.
  std::function<void()> on_end;
  // Lets the player pick a task, if the course allows that, and then calls Exercise::begin.
  std::function<void(Exercise&)> choose;
  bool uses_square_numbers = false;
};

class ExerciseScreen final : public BoardScreen {
 public:
  ExerciseScreen(App& app, const std::shared_ptr<Course>& course, ExerciseOptions options = {});

  void draw(Canvas& canvas) override;

 private:
  Actions actions() override;
  MenuItems choices();
  bool stands_alone() const { return !options_.on_end && !options_.choose; }
  void on_move(const Move& move) override { exercise_.play(move); }
  bool letters_start_moves() const override { return exercise_.standing() == Standing::Playing; }
  void update_board();
  void move_on(int way);
  void draw_task(Column& panel, const Task& task) const;
  std::string status_words() const;

  ExerciseOptions options_;
  SettingsOverride settings_;
  Exercise exercise_;
  ChoiceRow choices_;
};

}  // namespace lele
