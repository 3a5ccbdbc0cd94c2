// The position before a mistake, as an exercise: find a move as good as the coach's.
#pragma once

#include "ui/learn/course.h"
#include "ui/store/puzzle_progress.h"

namespace lele {

class RetryCourse final : public Course {
 public:
  RetryCourse(const Rules& rules, BySide<PlayerName> players, const PastMistake& mistake)
      : Course({&rules, mistake.first}), players_(std::move(players)), mistake_(mistake) {}

  const PastMistake& mistake() const { return mistake_; }

  BySide<PlayerName> players() const override { return players_; }
  Task task(Naming naming) const override;
  Ruling judge(const Game& game, Naming naming) override;
  std::vector<Move> solution() const override { return {mistake_.better}; }
  bool move_on(int /*way*/) override { return false; }

 private:
  BySide<PlayerName> players_;
  PastMistake mistake_;
};

}  // namespace lele
