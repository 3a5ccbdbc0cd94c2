#include "ui/store/puzzle_progress.h"

#include <algorithm>

#include "ai/coach/puzzle.h"
#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::size_t kMostMistakes = 200;
constexpr int kLongestInterval = 200;  // Days. After that the move is known.

void set_mistakes(Progress& progress, const Rules& rules, std::span<const PastMistake> mistakes) {
  std::string text;
  for (const auto& [position, played, better, first] : mistakes) {
    text += (text.empty() ? "" : "; ") + rules.position_text(position) + '|' +
            rules.move_text(played, Naming::Standard) + '|' +
            rules.move_text(better, Naming::Standard) + (first == Colour::Light ? "|light" : "");
  }
  progress.file().set(entry_name(rules, "mistakes"), text);
}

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

// The last day on which the daily puzzle was solved, and the days in a row up to it.
std::pair<Day, int> last_daily(const Progress& progress, const Rules& rules) {
  std::vector<std::string> fields = puzzles_in(progress, entry_name(rules, "daily"));
  fields.resize(2);
  const auto number = [](const std::string& text) {
    return parse_number(text, 0, 1'000'000).value_or(0);
  };
  return {Day{std::chrono::days{number(fields[0])}}, number(fields[1])};
}

void set_listed(Progress& progress, const std::string& entry, const std::string& id,
                bool is_listed) {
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
  set_listed(progress, entry_name(rules, "solved"), puzzle_id(position), true);
  if (!unaided) return;
  set_listed(progress, entry_name(rules, "missed"), puzzle_id(position), false);
  change_skill(progress, rules, 4);
}

void add_miss(Progress& progress, const Rules& rules, const Position& position) {
  set_listed(progress, entry_name(rules, "missed"), puzzle_id(position), true);
  change_skill(progress, rules, -6);
}

std::vector<std::string> solved_problems(const Progress& progress, const Rules& rules) {
  return puzzles_in(progress, entry_name(rules, "problems"));
}

void add_solved_problem(Progress& progress, const Rules& rules, const Position& position) {
  set_listed(progress, entry_name(rules, "problems"), puzzle_id(position), true);
}

std::vector<PastMistake> unsolved_mistakes(const Progress& progress, const Rules& rules) {
  std::vector<PastMistake> mistakes;
  const std::string text = progress.file().get(entry_name(rules, "mistakes"));
  for (const std::string_view entry : split(text, ';')) {
    const std::vector<std::string_view> fields = split(trimmed(entry), '|');
    if (fields.size() < 3) continue;
    const Result<Position> position = rules.parse_position(fields[0]);
    if (!position) continue;
    const Result<Move> played = parse_move(rules, *position, fields[1]);
    const Result<Move> better = parse_move(rules, *position, fields[2]);
    const Colour first = fields.back() == "light" ? Colour::Light : Colour::Dark;
    if (played && better) mistakes.push_back({*position, *played, *better, first});
  }
  return mistakes;
}

void add_mistake(Progress& progress, const Rules& rules, const PastMistake& mistake) {
  std::vector<PastMistake> mistakes = unsolved_mistakes(progress, rules);
  if (std::ranges::count(mistakes, mistake.position, &PastMistake::position) > 0 ||
      std::ranges::count(solved_problems(progress, rules), puzzle_id(mistake.position)) > 0)
    return;
  mistakes.push_back(mistake);
  set_mistakes(progress, rules, std::span(mistakes).last(std::min(mistakes.size(), kMostMistakes)));
}

void add_solved_mistake(Progress& progress, const Rules& rules, const Position& position) {
  std::vector<PastMistake> mistakes = unsolved_mistakes(progress, rules);
  std::erase_if(mistakes, [&](const PastMistake& each) { return each.position == position; });
  set_mistakes(progress, rules, mistakes);
  add_solved_problem(progress, rules, position);
}

bool is_lesson_done(const Progress& progress, const Rules& rules, std::string_view title) {
  return is_among(std::to_string(checksum(title)),
                  progress.file().get(entry_name(rules, "lessons")));
}

void add_lesson(Progress& progress, const Rules& rules, std::string_view title) {
  set_listed(progress, entry_name(rules, "lessons"), std::to_string(checksum(title)), true);
}

std::map<std::string, MissedMove> missed_moves(const Progress& progress, const Rules& rules) {
  std::map<std::string, MissedMove> missed;
  for (const std::string& entry : puzzles_in(progress, entry_name(rules, "openings"))) {
    const std::vector<std::string_view> fields = split(entry, ':');
    if (fields.size() != 3) continue;
    const auto due = parse_number(fields[1], 0, 1'000'000);
    const auto days = parse_number(fields[2], 0, kLongestInterval);
    if (due && days) missed[std::string(fields[0])] = {Day{std::chrono::days{*due}}, *days};
  }
  return missed;
}

void add_opening_answer(Progress& progress, const Rules& rules, const Position& position,
                        bool is_right, Day day) {
  std::map<std::string, MissedMove> missed = missed_moves(progress, rules);
  const std::string id = puzzle_id(position);
  if (is_right && (!missed.contains(id) || missed[id].due > day)) return;
  const int days = is_right ? 2 * missed[id].days + 1 : 0;
  missed[id] = {day + std::chrono::days{days}, days};
  if (days > kLongestInterval) missed.erase(id);
  std::string text;
  for (const auto& [each, move] : missed)
    text += each + ':' + std::to_string(move.due.time_since_epoch().count()) + ':' +
            std::to_string(move.days) + ' ';
  progress.file().set(entry_name(rules, "openings"), trimmed(text));
}

Day today() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

bool is_daily_solved(const Progress& progress, const Rules& rules, Day day) {
  return last_daily(progress, rules).first >= day;
}

int days_in_a_row(const Progress& progress, const Rules& rules, Day day) {
  const auto [last, days] = last_daily(progress, rules);
  return last + std::chrono::days{1} >= day ? days : 0;
}

void add_daily(Progress& progress, const Rules& rules, Day day) {
  if (is_daily_solved(progress, rules, day)) return;
  progress.file().set(entry_name(rules, "daily"),
                      std::to_string(day.time_since_epoch().count()) + ' ' +
                          std::to_string(days_in_a_row(progress, rules, day) + 1));
}

}  // namespace lele
