#include "ui/learn/lesson_course.h"

#include <algorithm>

#include "ai/built_in.h"
#include "ai/coach/drill_judge.h"
#include "ui/data/game_assets.h"
#include "ui/data/lessons.h"
#include "ui/store/puzzle_progress.h"

namespace lele {
namespace {

constexpr std::size_t kPliesToHold = 30;

std::vector<Lesson> all_lessons(const Rules& rules, CourseKind kind) {
  const GameAssets assets = assets_of(rules);
  return *parse_lessons(rules, kind == CourseKind::Rules      ? assets.lessons
                               : kind == CourseKind::GoodPlay ? assets.good_play
                                                              : assets.drills);
}

std::vector<Lesson> lessons_of(const Rules& rules, CourseKind kind) {
  std::vector<Lesson> lessons = all_lessons(rules, kind);
  std::erase_if(lessons, [&](const Lesson& lesson) {
    return kind == CourseKind::Drills && !can_judge_drill(rules, lesson.start, host_endgames());
  });
  return lessons;
}

class LessonCourse : public Course {
 public:
  LessonCourse(Profile& profile, const Rules& rules, CourseKind kind, std::string_view title)
      : Course(learner_colours(rules)), profile_(profile), lessons_(lessons_of(rules, kind)) {
    const auto first = std::ranges::find_if(lessons_, [&](const Lesson& each) {
      return title.empty() ? !is_lesson_done(profile.progress(), rules, each.title)
                           : each.title == title;
    });
    current_ = (first - lessons_.begin()) % lessons_.size();
  }

  void on_solved() override {
    profile_.update_progress([&rules = rules(), title = lesson().title](Progress& progress) {
      add_lesson(progress, rules, title);
    });
  }

  Task task(Naming /*naming*/) const override {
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

  std::vector<Move> solution() const override {
    return lesson().lines.empty() ? std::vector<Move>() : lesson().lines.front();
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
  DrillCourse(Profile& profile, const Rules& rules, std::string_view title)
      : LessonCourse(profile, rules, CourseKind::Drills, title),
        judge_(std::make_shared<DrillJudge>(rules, host_endgames())) {}

  Task task(Naming naming) const override {
    Task drill = LessonCourse::task(naming);
    drill.goal = goal();
    drill.title = place_words("drill", current_, lessons_.size());
    return drill;
  }

  Ruling judge(const Game& game, Naming naming) override {
    const auto later = [judge = judge_, game, naming, goal = goal(),
                        defender =
                            players()[game.turn()]](Thinker& thinker) -> std::optional<Ruling> {
      const std::optional<DrillRuling> ruling = judge->rule_on(game, thinker.stop());
      if (!ruling) return std::nullopt;
      if (game.turn() == game.start().turn) return Ruling{.line = {ruling->move}};
      if (-ruling->verdict >= goal) {
        if (goal != Verdict::Draw) return Ruling{.line = {ruling->move}};
        if (game.ply() + 1 >= kPliesToHold) return Ruling{Standing::Solved};
        return Ruling{
            .words = "That holds. " + counted((kPliesToHold - game.ply()) / 2, "move") + " to go.",
            .line = {ruling->move}};
      }
      return Ruling{Standing::Wrong,
                    lets_go(goal) + ' ' + defender.does("answer") + ' ' +
                        game.rules().move_text(ruling->move, naming).append(slip_words(*ruling)),
                    {ruling->move}};
    };
    return {.standing = Standing::Waiting, .later = later};
  }

 private:
  Verdict goal() const { return lesson().is_to_draw ? Verdict::Draw : Verdict::Win; }

  std::shared_ptr<DrillJudge> judge_;  // Only the thinker's jobs use it.
};

}  // namespace

std::shared_ptr<Course> make_course(Profile& profile, const Rules& rules, CourseKind kind,
                                    std::string_view title) {
  if (kind == CourseKind::Drills) return std::make_shared<DrillCourse>(profile, rules, title);
  return std::make_shared<LessonCourse>(profile, rules, kind, title);
}

std::optional<CourseKind> course_with(const Rules& rules, std::string_view title) {
  for (const CourseKind kind : {CourseKind::GoodPlay, CourseKind::Drills}) {
    if (std::ranges::count(lessons_of(rules, kind), title, &Lesson::title) > 0) return kind;
  }
  return std::nullopt;
}

std::vector<std::string> drills_lacking_tables(const Rules& rules) {
  std::vector<std::string> titles;
  for (const Lesson& drill : all_lessons(rules, CourseKind::Drills)) {
    if (!can_judge_drill(rules, drill.start, host_endgames())) titles.push_back(drill.title);
  }
  return titles;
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
