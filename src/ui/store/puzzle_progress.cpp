#include "ui/store/puzzle_progress.h"

#include <algorithm>

#include "ai/coach/puzzle.h"

namespace lele {
namespace {

void change_skill(Progress& progress, const Rules& rules, int change) {
  progress.file().set(
      entry_name(rules, "skill"),
      std::to_string(std::clamp(puzzle_skill(progress, rules) + change, 10, 10 * kHardestPuzzle)));
}

std::vector<std::string> puzzles_in(const Progress& progress, const std::string& entry) {
  const std::string line = progress.file().get(entry);
  const std::vector<std::string_view> ids = words(line);
  return {ids.begin(), ids.end()};
}

void set_listed(Progress& progress, const std::string& entry, const Position& position,
                bool is_listed) {
  const std::string id = puzzle_id(position);
  std::vector<std::string> ids = puzzles_in(progress, entry);
  const bool was_listed = std::erase(ids, id) > 0;
  if (was_listed == is_listed) return;
  if (is_listed) ids.push_back(id);
  progress.file().set(entry, joined(std::vector<std::string_view>(ids.begin(), ids.end())));
}

}  // namespace

int puzzle_skill(const Progress& progress, const Rules& rules) {
  return parse_number(progress.file().get(entry_name(rules, "skill")), 10, 10 * kHardestPuzzle)
      .value_or(10);
}

std::vector<std::string> solved_puzzles(const Progress& progress, const Rules& rules) {
  return puzzles_in(progress, entry_name(rules, "solved"));
}

std::vector<std::string> missed_puzzles(const Progress& progress, const Rules& rules) {
  return puzzles_in(progress, entry_name(rules, "missed"));
}

// Stored in files, so it must never change.
std::string puzzle_id(const Position& position) {
  constexpr std::uint64_t kPrime = 4'294'967'291;
  std::uint64_t id = static_cast<int>(position.turn);
  for (const Squares part : {position.own, position.enemy, position.kings}) {
    id = (id * 1'000'003 + part.bits() % kPrime) % kPrime;
  }
  return std::to_string(id);
}

void add_solved(Progress& progress, const Rules& rules, const Position& position, bool unaided) {
  set_listed(progress, entry_name(rules, "solved"), position, true);
  if (!unaided) return;
  set_listed(progress, entry_name(rules, "missed"), position, false);
  change_skill(progress, rules, 4);
}

void add_miss(Progress& progress, const Rules& rules, const Position& position) {
  set_listed(progress, entry_name(rules, "missed"), position, true);
  change_skill(progress, rules, -6);
}

std::vector<std::string> solved_problems(const Progress& progress, const Rules& rules) {
  return puzzles_in(progress, entry_name(rules, "problems"));
}

void add_solved_problem(Progress& progress, const Rules& rules, const Position& position) {
  set_listed(progress, entry_name(rules, "problems"), position, true);
}

}  // namespace lele
