// The courses that are written as data: lessons with known solutions, and won endings to play out
// against perfect defence.
#pragma once

#include <memory>

#include "ui/learn/course.h"

namespace lele {

// In the order in which they are meant to be taken.
enum class CourseKind : std::uint8_t { Rules, GoodPlay, Drills };

// The colours that the courses' words speak of.
inline SideColours learner_colours(const Rules& rules) {
  return {&rules, rules.traits().either_may_start ? Colour::Light : Colour::Dark};
}

std::shared_ptr<Course> make_course(const Rules& rules, CourseKind kind);

}  // namespace lele
