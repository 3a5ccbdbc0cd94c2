// The ways into the courses, and on from each.
#pragma once

#include "ui/app/app.h"
#include "ui/learn/lesson_course.h"
#include "ui/learn/opening_course.h"
#include "ui/learn/puzzle_course.h"
#include "ui/store/puzzle_progress.h"

namespace lele {

// For the game that the start menu has chosen.
void open_learn_menu(App& app);
void open_course(App& app, const Rules& rules, CourseKind course, std::string_view title = "");
// With a `day`, the first is that day's.
void open_puzzles(App& app, const Rules& rules, std::optional<Day> day = {},
                  const PuzzleFilter& filter = {});
// There must be at least one, and all are problems of one game.
void open_problems(App& app, std::vector<Record> records);

void open_opening_course(App& app, std::shared_ptr<OpeningCourse> course);

}  // namespace lele
