// Won endings to play out against perfect defence.
#pragma once

#include "ai/coach/drill_judge.h"
#include "ui/data/lessons.h"
#include "ui/screens/learn/course.h"
#include "ui/screens/learn/play_out_screen.h"

namespace lele {

class DrillScreen final : public PlayOutScreen {
 public:
  DrillScreen(App& app, const Rules& rules, OnCourseEnd on_end);

 private:
  const Lesson& drill() const { return drills_[current_]; }

  void set_drill();
  std::string title() const override;
  void draw_task(Column& panel) const override;
  std::string praise() const override { return drill().praise; }
  void move_on(int way) override;

  OnCourseEnd on_end_;
  std::vector<Lesson> drills_;
  std::size_t current_ = 0;
  std::shared_ptr<DrillJudge> judge_;  // Only the thinker's jobs use it.
};

}  // namespace lele
