// The courses that are written as data: lessons with known solutions, and won endings to play out
// against perfect defence.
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

// It starts at the first lesson that is not done.
std::shared_ptr<Course> make_course(Profile& profile, const Rules& rules, CourseKind kind);
// "3 of 6".
std::string done_words(const Progress& progress, const Rules& rules, CourseKind kind);

}  // namespace lele
