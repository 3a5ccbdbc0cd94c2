// The position before a mistake, as an exercise: find a move as good as the coach's.
#pragma once

#include "ai/coach/review.h"
#include "ui/screens/learn/exercise_screen.h"

namespace lele {

class RetryScreen final : public ExerciseScreen {
 public:
  // `attempts` is of the position `start`, where the mistake was `played`.
  RetryScreen(App& app, const SideColours& colours, BySide<std::string> names,
              const Position& start, const Move& played, std::vector<Attempt> attempts);

 private:
  std::string title() const override { return "try again"; }
  void draw_panel(Column& panel) const override;
  std::string verdict() const override;
  void on_wrong(const Move& move) override;
  void move_on(int way) override;
  bool stands_alone() const override { return true; }

  const Attempt& attempt_of(const Move& move) const;
  std::string text_of(const Move& move) const;

  BySide<std::string> names_;
  Move played_;
  std::vector<Attempt> attempts_;
};

}  // namespace lele
