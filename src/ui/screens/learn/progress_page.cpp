#include "ui/screens/learn/progress_page.h"

#include "ui/data/game_assets.h"
#include "ui/learn/lesson_course.h"
#include "ui/store/puzzle_progress.h"

namespace lele {
namespace {

std::string levels_beaten(const Progress& progress, const Rules& rules) {
  std::vector<std::string> beaten;
  std::string rows;
  for (const Level level : kLevels) {
    const LevelRecord record = progress.results(rules, level);
    if (record.wins > 0) beaten.push_back(std::to_string(number_of(level)));
    if (record != LevelRecord{})
      rows += "  " + title_of(level) + '\t' + level_record_words(record) + '\n';
  }
  return "Levels beaten\t" + (beaten.empty() ? "none yet" : listed(beaten)) + '\n' + rows;
}

}  // namespace

std::string level_record_words(const LevelRecord& record) {
  const auto any = [](int count, const char* what) {
    return count > 0 ? std::to_string(count) + what : "";
  };
  return std::to_string(record.wins) + " won, " +
         any(record.aided_wins, " won with hints or undo, ") + any(record.draws, " drawn, ") +
         std::to_string(record.losses) + " lost";
}

std::string progress_page(const Progress& progress) {
  std::string text;
  for (const Rules* const rules : all_rules()) {
    text += "# " + std::string(rules->traits().title) + '\n' + levels_beaten(progress, *rules) +
            "The rules\t" + done_words(progress, *rules, CourseKind::Rules) + "\nPlaying well\t" +
            done_words(progress, *rules, CourseKind::GoodPlay) + "\nDrills\t" +
            done_words(progress, *rules, CourseKind::Drills) + "\nPuzzles\t" +
            std::to_string(solved_puzzles(progress, *rules).size()) + " of " +
            std::to_string(table_rows(assets_of(*rules).puzzles).size()) + "\nDaily puzzle\t" +
            counted(days_in_a_row(progress, *rules, today()), "day") + " in a row\n\n";
  }
  return text;
}

}  // namespace lele
