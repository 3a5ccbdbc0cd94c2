#include "ui/store/progress.h"

#include <algorithm>

namespace lele {
namespace {

constexpr int kMostResults = 1'000'000'000;
// Older games are forgotten, so that auto keeps up with a player who improves.
constexpr std::size_t kRecentGames = 20;
constexpr std::size_t kCountedGames = 200;

// On a line of its own, which earlier versions leave as it is.
std::string aided_entry(const Rules& rules, Level level) {
  return entry_name(rules, name_of(level)) + ".aided";
}

// "4w", "4a", "4d" or "4l".
std::string result_code(const GameResult& result) {
  return std::to_string(number_of(result.level)) + (result.is_aided_win()             ? 'a'
                                                    : result.verdict == Verdict::Win  ? 'w'
                                                    : result.verdict == Verdict::Draw ? 'd'
                                                                                      : 'l');
}

std::optional<GameResult> result_coded(std::string_view code) {
  const auto level = level_named(code.substr(0, code.size() - 1));
  if (!level) return std::nullopt;
  switch (code.back()) {
    case 'w': return GameResult{*level, Verdict::Win};
    case 'a': return GameResult{*level, Verdict::Win, true};
    case 'd': return GameResult{*level, Verdict::Draw};
    case 'l': return GameResult{*level, Verdict::Loss};
    default: return std::nullopt;
  }
}

}  // namespace

std::string entry_name(const Rules& rules, std::string_view what) {
  return std::string(rules.traits().name) + '.' + std::string(what);
}

LevelRecord Progress::results(const Rules& rules, Level level) const {
  const std::string line = file_.get(entry_name(rules, name_of(level)));
  std::vector<std::string_view> counts = words(line);
  counts.resize(3);
  const auto count = [](std::string_view text) {
    return parse_number(text, 0, kMostResults).value_or(0);
  };
  return {count(counts[0]), count(counts[1]), count(counts[2]),
          count(file_.get(aided_entry(rules, level)))};
}

bool Progress::mark_counted(std::string_view game_id) {
  const std::string id = std::to_string(checksum(game_id));
  const std::string earlier = file_.get("counted");
  if (is_among(id, earlier)) return false;
  std::vector<std::string_view> ids = words(earlier);
  ids.insert(ids.begin(), id);
  ids.resize(std::min(ids.size(), kCountedGames));
  file_.set("counted", joined(ids));
  return true;
}

void Progress::add_result(const Rules& rules, const GameResult& result) {
  LevelRecord sum = results(rules, result.level);
  int& count = result.is_aided_win()             ? sum.aided_wins
               : result.verdict == Verdict::Win  ? sum.wins
               : result.verdict == Verdict::Draw ? sum.draws
                                                 : sum.losses;
  count = std::min(count + 1, kMostResults);
  file_.set(entry_name(rules, name_of(result.level)), std::to_string(sum.wins) + ' ' +
                                                          std::to_string(sum.draws) + ' ' +
                                                          std::to_string(sum.losses));
  if (sum.aided_wins > 0)
    file_.set(aided_entry(rules, result.level), std::to_string(sum.aided_wins));
  add_to_recent(rules, result);
}

int Progress::wins_in_a_row(const Rules& rules) const {
  const std::vector<GameResult> games = recent(rules);
  const auto is_no_win = [](const GameResult& game) { return game.verdict != Verdict::Win; };
  return static_cast<int>(std::ranges::find_if(games, is_no_win) - games.begin());
}

std::vector<GameResult> Progress::recent(const Rules& rules) const {
  const std::string line = file_.get(entry_name(rules, "recent"));
  std::vector<GameResult> games;
  for (const std::string_view code : words(line)) {
    if (const auto result = result_coded(code)) games.push_back(*result);
    if (games.size() == kRecentGames) break;
  }
  return games;
}

// The latest comes first.
void Progress::add_to_recent(const Rules& rules, const GameResult& result) {
  std::vector<GameResult> earlier = recent(rules);
  if (earlier.size() == kRecentGames) earlier.pop_back();
  std::string line = result_code(result);
  for (const GameResult& game : earlier) line += ' ' + result_code(game);
  file_.set(entry_name(rules, "recent"), line);
}

}  // namespace lele
