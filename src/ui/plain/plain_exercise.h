// Lessons, drills, puzzles and problems, line by line.
#pragma once

#include "ui/learn/exercise.h"
#include "ui/learn/lesson_course.h"
#include "ui/learn/puzzle_course.h"
#include "ui/plain/board_reading.h"
#include "ui/plain/console.h"

namespace lele {

class PlainExercise final : public Activity {
 public:
  // `on_end` opens what follows the course, once this has closed.
  PlainExercise(Console& console, std::shared_ptr<Course> course,
                std::function<void()> on_end = {});

  std::string help() const override;
  Failure obey(const Order& order) override;
  std::string prompt() override;
  bool is_busy() const override { return exercise_.is_busy(); }

 private:
  const Game& game() const { return exercise_.game(); }
  BoardReading reading(const Game& shown) const;
  std::string task_words() const;
  Failure play(const Order& order);
  Failure ask_for_hint();
  void move_on(int way);
  void say_solution();

  Console& console_;
  std::function<void()> on_end_;
  Exercise exercise_;
  bool is_introduced_ = false;
  std::size_t plies_said_ = 0;
  bool owes_words_ = false;
  bool owes_hint_ = false;
};

// Each course leads on to the next, and the last to the puzzles.
void open_course(Console& console, const Rules& rules, CourseKind kind,
                 std::string_view title = "");
void open_puzzles(Console& console, const Rules& rules, std::optional<Day> day = {},
                  const PuzzleFilter& filter = {});
// By "learn", "lessons", "drills", "puzzles" or "daily". Nothing if the word is none of them.
std::optional<std::function<void()>> way_to_learn(Console& console, const Rules& rules,
                                                  std::string_view word);

}  // namespace lele
