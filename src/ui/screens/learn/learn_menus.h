// The ways into the courses, and on from each.
#pragma once

#include "ui/app/app.h"
#include "ui/learn/lesson_course.h"

namespace lele {

void offer_courses(App& app, const Rules& rules);
void open_course(App& app, const Rules& rules, CourseKind course);
void open_puzzles(App& app, const Rules& rules);
// There must be at least one, and all are problems of one game.
void open_problems(App& app, std::vector<Record> records);

}  // namespace lele
