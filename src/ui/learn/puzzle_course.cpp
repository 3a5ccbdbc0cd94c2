#include "ui/learn/puzzle_course.h"

#include <algorithm>
#include <tuple>

#include "engine/notation.h"
#include "ui/data/game_assets.h"
#include "ui/store/puzzle_progress.h"

namespace lele {
namespace {

constexpr std::size_t kPuzzlesBetweenOwn = 2;
// Every third puzzle is one that was failed, provided that four others have been seen since.
constexpr std::size_t kReturnEvery = 3;
constexpr std::ptrdiff_t kPuzzlesBetween = 4;

// Everyone gets the daily puzzle, so it is neither the easiest nor the hardest.
constexpr int kEasiestDaily = 2;
constexpr int kHardestDaily = 6;

}  // namespace

PuzzleCourse::PuzzleCourse(const Rules& rules, Profile& profile, Random& random,
                           std::optional<Day> day, const PuzzleFilter& filter)
    : Course({&rules}),
      profile_(profile),
      random_(random),
      day_(day),
      puzzles_(*parse_puzzles(rules, assets_of(rules).puzzles)),
      filter_(filter) {
  for (const Puzzle& each : puzzles_) ideas_.push_back(idea_of(rules, each));
  move_on(1);
}

bool PuzzleCourse::fits(std::size_t index, const PuzzleFilter& filter) const {
  return (filter.difficulty == 0 || filter.difficulty == puzzles_[index].difficulty) &&
         (filter.idea.empty() || filter.idea == ideas_[index].name);
}

std::vector<PuzzleFilter> PuzzleCourse::fitting(const PuzzleFilter& filter) const {
  std::vector<PuzzleFilter> found;
  for (std::size_t i = 0; i < puzzles_.size(); ++i) {
    if (fits(i, filter)) found.push_back({puzzles_[i].difficulty, ideas_[i].name});
  }
  return found;
}

// Of those that were asked for: a failed one if it is time, or else the unsolved one nearest to the
// player's skill. Those seen in this sitting come last.
std::size_t PuzzleCourse::suitable() {
  const Progress& progress = profile_.progress();
  const std::vector<std::string> solved = solved_puzzles(progress, rules());
  const std::vector<std::string> missed = missed_puzzles(progress, rules());
  const int skill = puzzle_skill(progress, rules());
  const auto recent = std::span(visited_).last(std::min(kPuzzlesBetween, std::ssize(visited_)));
  const bool is_time = (visited_.size() + 1) % kReturnEvery == 0;
  const auto unfitness = [&](std::size_t i) {
    const std::string id = puzzle_id(puzzles_[i].start);
    const bool is_due =
        is_time && std::ranges::count(missed, id) > 0 && std::ranges::count(recent, i) == 0;
    return std::tuple(!fits(i, filter_), !is_due,
                      std::ranges::count(solved, id) + std::ranges::count(visited_, i),
                      std::abs(10 * puzzles_[i].difficulty + 4 - skill), random_.next(), i);
  };
  auto least = unfitness(0);
  for (std::size_t i = 1; i < puzzles_.size(); ++i) least = std::min(least, unfitness(i));
  return std::get<5>(least);
}

// They come round in an order that looks random, and does not depend on the order of their table.
std::size_t PuzzleCourse::puzzle_of(Day day) const {
  std::vector<std::pair<std::uint32_t, std::size_t>> order;
  for (std::size_t i = 0; i < puzzles_.size(); ++i) {
    if (puzzles_[i].difficulty >= kEasiestDaily && puzzles_[i].difficulty <= kHardestDaily)
      order.emplace_back(checksum(puzzle_id(puzzles_[i].start)), i);
  }
  std::ranges::sort(order);
  return order[day.time_since_epoch().count() % order.size()].second;
}

bool PuzzleCourse::take_own_mistake() {
  if (filter_.difficulty != 0 || !filter_.idea.empty() || (day_ && visited_.empty()) ||
      visited_.size() % kPuzzlesBetweenOwn != 0)
    return false;
  for (const PastMistake& mistake : unsolved_mistakes(profile_.progress(), rules())) {
    if (std::ranges::count(own_visited_, mistake.position) > 0) continue;
    own_visited_.push_back(mistake.position);
    BySide<PlayerName> names = SideColours{&rules(), mistake.first}.names();
    names[mistake.position.turn] = PlayerName::you();
    own_.emplace(rules(), names, mistake);
    return true;
  }
  return false;
}

bool PuzzleCourse::move_on(int way) {
  const bool was_own = own_.has_value();
  own_.reset();
  aided_ = way < 0;
  missed_ = false;
  if (way > 0 && !was_own && take_own_mistake()) return true;
  if (way > 0 || visited_.empty()) {
    visited_.push_back(day_ && visited_.empty() ? puzzle_of(*day_) : suitable());
  } else if (!was_own && visited_.size() > 1) {
    visited_.pop_back();
  }
  is_back_ = std::ranges::count(missed_puzzles(profile_.progress(), rules()),
                                puzzle_id(puzzle().start)) > 0;
  return true;
}

Task PuzzleCourse::task(Naming naming) const {
  if (own_) {
    Task task = own_->task(naming);
    task.title = "from a game of yours";
    return task;
  }
  return {
      .start = puzzle().start,
      .title = (is_daily() ? "today's puzzle " : "puzzle ") + std::to_string(visited_.back() + 1),
      .heading = colours().name(puzzle().start.turn) + " to move and win",
      .text = place_words("Difficulty", puzzle().difficulty - 1, kHardestPuzzle) + "\nSolved " +
              std::to_string(solved_puzzles(profile_.progress(), rules()).size()) + " of " +
              std::to_string(puzzles_.size()),
      .note = is_back_ ? "You missed this one before." : "Only one move wins at each step."};
}

Ruling PuzzleCourse::judge(const Game& game, Naming naming) {
  if (own_) {
    // A second try is not unaided.
    if (game.ply() > 0 && std::exchange(missed_, true)) aided_ = true;
    return own_->judge(game, naming);
  }
  if (const auto ruling = follow_solutions(game, {&puzzle().line, 1}, true)) return *ruling;
  if (!std::exchange(missed_, true)) {
    profile_.update_progress([&rules = rules(), start = puzzle().start](Progress& progress) {
      add_miss(progress, rules, start);
    });
  }
  Ruling ruling{Standing::Wrong, lets_go(Verdict::Win)};
  if (!game.outcome()) {
    ruling.later = [game, better = puzzle().line[game.ply() - 1], ruling,
                    wording = Wording{&rules(), players(), naming}](Thinker& thinker) {
      Game before = game;
      before.undo();
      return answered(
          ruling,
          attempt(before, game.played().back(), better, coach_means(game.rules(), thinker.stop())),
          game.turn(), wording);
    };
  }
  return ruling;
}

std::string PuzzleCourse::praise(const Game& game, Naming naming) const {
  if (own_) return "";
  const PuzzleIdea& idea = ideas_[visited_.back()];
  const std::string run =
      is_daily()
          ? counted(days_in_a_row(profile_.progress(), rules(), *day_), "day") + " in a row. "
          : "";
  return "Solved! " + run + std::string(idea.name) + ": " + idea.words + ". " +
         line_text(rules(), puzzle().line, naming) +
         (game.outcome() ? " ends the game." : " leaves a winning position.");
}

// Solving it again after a takeback proves nothing more.
void PuzzleCourse::on_solved() {
  if (own_) {
    if (std::exchange(aided_, true)) return;
    return profile_.update_progress(
        [&rules = rules(), position = own_->mistake().position](Progress& progress) {
          add_solved_mistake(progress, rules, position);
        });
  }
  if (is_daily()) {
    profile_.update_progress(
        [&rules = rules(), day = *day_](Progress& progress) { add_daily(progress, rules, day); });
  }
  profile_.update_progress(
      [&rules = rules(), start = puzzle().start,
       unaided = !std::exchange(aided_, true) && !missed_](Progress& progress) {
        add_solved(progress, rules, start, unaided);
      });
}

}  // namespace lele
