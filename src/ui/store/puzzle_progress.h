// How the player's puzzles, problems and lessons are going.
#pragma once

#include <chrono>
#include <map>

#include "ui/store/progress.h"

namespace lele {

// On the scale of the puzzles' difficulty, in tenths.
int puzzle_skill(const Progress& progress, const Rules& rules);
// Puzzles are known by their positions, so the set can change without losing these.
std::vector<std::string> solved_puzzles(const Progress& progress, const Rules& rules);
// Those that were failed, and have not been solved unaided since.
std::vector<std::string> missed_puzzles(const Progress& progress, const Rules& rules);
std::string puzzle_id(const Position& position);
void add_solved(Progress& progress, const Rules& rules, const Position& position, bool unaided);
void add_miss(Progress& progress, const Rules& rules, const Position& position);

// Those from files are kept apart, and have no part in the skill.
std::vector<std::string> solved_problems(const Progress& progress, const Rules& rules);
void add_solved_problem(Progress& progress, const Rules& rules, const Position& position);

struct PastMistake {
  Position position;
  Move played;
  Move better;
  Colour first = Colour::Dark;  // How its game painted the first mover.
};

// The player's own, from reviews, with the oldest first.
std::vector<PastMistake> unsolved_mistakes(const Progress& progress, const Rules& rules);
// Unless it is there already, or has been solved.
void add_mistake(Progress& progress, const Rules& rules, const PastMistake& mistake);
void add_solved_mistake(Progress& progress, const Rules& rules, const Position& position);

// Lessons and drills are known by their titles.
bool is_lesson_done(const Progress& progress, const Rules& rules, std::string_view title);
void add_lesson(Progress& progress, const Rules& rules, std::string_view title);

using Day = std::chrono::sys_days;
// In UTC, so that it is the same day for everyone.
Day today();
bool is_daily_solved(const Progress& progress, const Rules& rules, Day day);
// Up to `day`. The run is not broken until that day has passed.
int days_in_a_row(const Progress& progress, const Rules& rules, Day day);
void add_daily(Progress& progress, const Rules& rules, Day day);

// A move of an opening that was missed. It comes back on the same day, and after each right answer
// that is due, a little over twice as long as before.
struct MissedMove {
  Day due;
  int days;
};

// By the ids of their positions.
std::map<std::string, MissedMove> missed_moves(const Progress& progress, const Rules& rules);
void add_opening_answer(Progress& progress, const Rules& rules, const Position& position,
                        bool is_right, Day day);

}  // namespace lele
