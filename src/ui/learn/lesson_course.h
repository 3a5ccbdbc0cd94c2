// The courses that are written as data: lessons with known solutions, and endings to win or to
// hold against perfect play.
#pragma once

#include <memory>

#include "ui/learn/course.h"
#include "ui/store/profile.h"

namespace lele {

// In the order in which they are meant to be taken.
enum class CourseKind : std::uint8_t { Rules, GoodPlay, Drills };

// The colours that the courses' words speak of.
inline SideColours learner_colours(const Rules& rules) {
  return {&rules, rules.traits().either_may_start ? Colour::Light : Colour::Dark};
}

// It starts at the lesson with that title, or else at the first that is not done.
std::shared_ptr<Course> make_course(Profile& profile, const Rules& rules, CourseKind kind,
                                    std::string_view title = "");
// The course that has it.
std::optional<CourseKind> course_with(const Rules& rules, std::string_view title);
// The titles of the drills that are left out until the six-piece tables are built.
std::vector<std::string> drills_lacking_tables(const Rules& rules);
// "3 of 6".
std::string done_words(const Progress& progress, const Rules& rules, CourseKind kind);

}  // namespace lele
