// The position before a mistake, as an exercise: find a move as good as the coach's.
#pragma once

#include "ai/coach/review.h"
#include "ui/learn/course.h"

namespace lele {

class RetryCourse final : public Course {
 public:
  // `game` stands just before the mistake, which was the move `played`.
  RetryCourse(const SideColours& colours, BySide<PlayerName> players, Game game, const Move& played,
              Mistake mistake, Naming naming)
      : Course(colours),
        players_(std::move(players)),
        game_(std::move(game)),
        played_(played),
        mistake_(std::move(mistake)),
        naming_(naming) {}

  BySide<PlayerName> players() const override { return players_; }
  Task task() const override;
  Job prepare(Thinker& thinker, const std::function<void()>& done) override;
  Ruling judge(const Game& game, Naming naming) override;
  bool move_on(int /*way*/) override { return false; }

 private:
  BySide<PlayerName> players_;
  Game game_;
  Move played_;
  Mistake mistake_;
  Naming naming_;
  std::vector<Attempt> attempts_;
};

}  // namespace lele
