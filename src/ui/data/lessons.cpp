#include "ui/data/lessons.h"

#include "base/text.h"
#include "engine/notation.h"

namespace lele {
namespace {

Failure add_field(const Rules& rules, const std::vector<std::string_view>& row, Lesson& lesson) {
  const std::string_view field = row.front();
  const std::string text(row.back());
  if (field == "position") {
    const Result<Position> start = rules.parse_position(text);
    if (!start) return start.error();
    lesson.start = *start;
  } else if (field == "goal") {
    lesson.is_to_draw = text == "draw";
  } else if (field == "line" || field == "pitfall") {
    const auto line = parse_line(rules, lesson.start, row[1]);
    if (!line) return line.error();
    if (field == "line") lesson.lines.push_back(*line);
    if (field == "pitfall") lesson.pitfalls.push_back({*line, text});
  } else if (field == "task" || field == "praise" || field == "otherwise") {
    (field == "task" ? lesson.task : field == "praise" ? lesson.praise : lesson.otherwise) = text;
  } else {
    return Error{"there is no field " + in_quotes(field)};
  }
  return std::nullopt;
}

}  // namespace

Result<std::vector<Lesson>> parse_lessons(const Rules& rules, std::string_view text) {
  std::vector<Lesson> lessons;
  for (const auto& row : table_rows(text)) {
    if (row.size() < 2 || (lessons.empty() && row[0] != "lesson"))
      return Error{in_quotes(row[0]) + " is out of place"};
    if (row[0] == "lesson") {
      lessons.push_back({.title = std::string(row[1]), .start = rules.start()});
    } else if (const Failure failure = add_field(rules, row, lessons.back())) {
      return Error{lessons.back().title + ": " + failure->message};
    }
  }
  return lessons;
}

}  // namespace lele
