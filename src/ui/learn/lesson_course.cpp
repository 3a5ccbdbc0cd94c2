#include "ui/learn/lesson_course.h"

#include <algorithm>

#include "ai/coach/drill_judge.h"
#include "ui/data/game_assets.h"
#include "ui/data/lessons.h"
#include "ui/store/puzzle_progress.h"

namespace lele {
namespace {

std::vector<Lesson> lessons_of(const Rules& rules, CourseKind kind) {
  const GameAssets assets = assets_of(rules);
  return *parse_lessons(rules, kind == CourseKind::Rules      ? assets.lessons
                               : kind == CourseKind::GoodPlay ? assets.good_play
                                                              : assets.drills);
}

class LessonCourse : public Course {
 public:
  LessonCourse(Profile& profile, const Rules& rules, CourseKind kind)
      : Course(learner_colours(rules)), profile_(profile), lessons_(lessons_of(rules, kind)) {
    while (current_ < lessons_.size() && is_lesson_done(profile.progress(), rules, lesson().title))
      ++current_;
    current_ %= lessons_.size();
  }

  void on_solved() override {
    profile_.update_progress([&rules = rules(), title = lesson().title](Progress& progress) {
      add_lesson(progress, rules, title);
    });
  }

  Task task() const override {
    return {.start = lesson().start,
            .title = place_words("lesson", current_, lessons_.size()),
            .heading = lesson().title,
            .text = lesson().task};
  }

  Ruling judge(const Game& game, Naming /*naming*/) override {
    if (const auto ruling = follow_solutions(game, lesson().lines)) return *ruling;
    for (const auto& [line, text] : lesson().pitfalls) {
      if (game.ply() == 1 && line.front().same_result(game.played().front()))
        return {Standing::Wrong, text, {line.begin() + 1, line.end()}};
    }
    return {Standing::Wrong, lesson().otherwise};
  }

  std::string praise(const Game& /*game*/, Naming /*naming*/) const override {
    return lesson().praise;
  }

  bool move_on(int way) override {
    if (way > 0 && current_ + 1 == lessons_.size()) return false;
    if (way > 0 || current_ > 0) current_ += way;
    return true;
  }

 protected:
  const Lesson& lesson() const { return lessons_[current_]; }

  Profile& profile_;
  std::vector<Lesson> lessons_;
  std::size_t current_ = 0;
};

std::string_view slip_words(const DrillRuling& ruling) {
  switch (ruling.rule) {
    case DrawRule::FortyMoves: return ", and can hold out until the forty-move rule.";
    case DrawRule::Repetition: return ", and can draw by repetition.";
    case DrawRule::Either: return ", and can draw by repetition or the forty-move rule.";
    case DrawRule::None: break;
  }
  return ruling.verdict == Verdict::Win ? ", and wins." : ", and holds the draw.";
}

class DrillCourse final : public LessonCourse {
 public:
  DrillCourse(Profile& profile, const Rules& rules)
      : LessonCourse(profile, rules, CourseKind::Drills),
        judge_(std::make_shared<DrillJudge>(rules)) {}

  Task task() const override {
    Task drill = LessonCourse::task();
    drill.goal = Verdict::Win;
    drill.title = place_words("drill", current_, lessons_.size());
    return drill;
  }

  Ruling judge(const Game& game, Naming naming) override {
    const auto later = [judge = judge_, game, naming, defender = players()[game.turn()]](
                           Thinker& thinker) -> std::optional<Ruling> {
      const std::optional<DrillRuling> ruling = judge->rule_on(game, thinker.stop());
      if (!ruling) return std::nullopt;
      if (ruling->verdict == Verdict::Loss) return Ruling{.line = {ruling->move}};
      return Ruling{Standing::Wrong,
                    lets_go(Verdict::Win) + ' ' + defender.does("answer") + ' ' +
                        game.rules().move_text(ruling->move, naming).append(slip_words(*ruling)),
                    {ruling->move}};
    };
    return {.standing = Standing::Waiting, .later = later};
  }

 private:
  std::shared_ptr<DrillJudge> judge_;  // Only the thinker's jobs use it.
};

}  // namespace

std::shared_ptr<Course> make_course(Profile& profile, const Rules& rules, CourseKind kind) {
  if (kind == CourseKind::Drills) return std::make_shared<DrillCourse>(profile, rules);
  return std::make_shared<LessonCourse>(profile, rules, kind);
}

std::string done_words(const Progress& progress, const Rules& rules, CourseKind kind) {
  const std::vector<Lesson> lessons = lessons_of(rules, kind);
  const auto is_done = [&](const Lesson& lesson) {
    return is_lesson_done(progress, rules, lesson.title);
  };
  return std::to_string(std::ranges::count_if(lessons, is_done)) + " of " +
         std::to_string(lessons.size());
}

}  // namespace lele
