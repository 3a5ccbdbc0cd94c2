// The courses' lessons and the drills, which are data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"

namespace lele {

struct Pitfall {
  std::vector<Move> line;  // A wrong first move, and any moves that show why.
  std::string text;
};

struct Lesson {
  std::string title;
  std::string task;
  Position start;
  bool is_to_draw = false;  // A drill in which the player holds a draw.
  std::vector<std::vector<Move>> lines;
  std::string praise;
  std::vector<Pitfall> pitfalls;
  std::string otherwise;  // For any other wrong move.
};

// A lesson is a run of lines, each a word, a tab and its text: `lesson` and the title, `task`,
// `position`, a `line` for each solution, `praise`, any `pitfall` with its moves before its text,
// and `otherwise`. A drill is a lesson with no `line`, and may have `goal` and `draw`.
Result<std::vector<Lesson>> parse_lessons(const Rules& rules, std::string_view text);

}  // namespace lele
