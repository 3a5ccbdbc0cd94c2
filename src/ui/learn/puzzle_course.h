// Puzzles, each chosen to suit how the player is doing, or what the player has asked for. Between
// them come the player's own mistakes.
#pragma once

#include "ai/coach/puzzle_idea.h"
#include "base/random.h"
#include "ui/learn/course.h"
#include "ui/learn/retry_course.h"
#include "ui/store/profile.h"
#include "ui/store/puzzle_progress.h"

namespace lele {

struct PuzzleFilter {
  int difficulty = 0;     // 0 for any.
  std::string_view idea;  // Empty for any.
};

class PuzzleCourse final : public Course {
 public:
  // With a `day`, it starts with that day's puzzle, which is the same for everyone.
  PuzzleCourse(const Rules& rules, Profile& profile, Random& random, std::optional<Day> day = {},
               const PuzzleFilter& filter = {});

  SideColours colours() const override { return own_ ? own_->colours() : Course::colours(); }
  BySide<PlayerName> players() const override { return own_ ? own_->players() : Course::players(); }
  Task task(Naming naming) const override;
  Ruling judge(const Game& game, Naming naming) override;
  std::string praise(const Game& game, Naming naming) const override;
  std::vector<Move> solution() const override { return own_ ? own_->solution() : puzzle().line; }
  void on_hint() override { aided_ = true; }
  void on_solved() override;
  bool move_on(int way) override;

  const PuzzleFilter& filter() const { return filter_; }
  // It holds from the next puzzle on.
  void set_filter(const PuzzleFilter& filter) { filter_ = filter; }
  // The difficulty and the idea of each puzzle that fits.
  std::vector<PuzzleFilter> fitting(const PuzzleFilter& filter) const;

 private:
  const Puzzle& puzzle() const { return puzzles_[visited_.back()]; }
  bool fits(std::size_t index, const PuzzleFilter& filter) const;
  std::size_t suitable();
  bool take_own_mistake();
  std::size_t puzzle_of(Day day) const;
  bool is_daily() const { return day_ && visited_.size() == 1 && !own_; }

  Profile& profile_;
  Random& random_;
  std::optional<Day> day_;
  std::vector<Puzzle> puzzles_;
  std::vector<PuzzleIdea> ideas_;  // One for each puzzle.
  PuzzleFilter filter_;
  std::vector<std::size_t> visited_;
  std::optional<RetryCourse> own_;  // While the task is a mistake of the player's.
  std::vector<Position> own_visited_;
  bool aided_ = false;
  bool missed_ = false;
  bool is_back_ = false;  // It was failed on an earlier visit.
};

}  // namespace lele
