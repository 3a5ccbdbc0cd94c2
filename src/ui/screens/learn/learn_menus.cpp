#include "ui/screens/learn/learn_menus.h"

#include <set>

#include "ui/learn/problem_course.h"
#include "ui/learn/puzzle_course.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/learn/exercise_screen.h"
#include "ui/widgets/list_screen.h"

namespace lele {
namespace {

void switch_to(App& app, const Rules& rules, CourseKind course) {
  app.go_home();
  open_course(app, rules, course);
}

void offer_what_next(App& app, const Rules& rules, CourseKind finished) {
  const auto play = [&app, &rules] {
    MatchChoices choices =
        choices_from_settings(app, Game(rules), learner_colours(rules).first, Side::First);
    choices.level = Level::Easy;
    choices.time_control.reset();
    app.close_all();
    app.play(app.profile().begin(std::move(choices)));
  };
  const auto puzzles = [&app, &rules] {
    app.go_home();
    open_puzzles(app, rules);
  };
  std::string text = "That is all the drills.";
  MenuItems items;
  if (finished == CourseKind::Rules) {
    text = "That is all the rules. Press t in any game for a hint.";
    items = {{.label = "Play a game against Easy", .act = play},
             {.label = "Learn to play well",
              .act = [&app, &rules] { switch_to(app, rules, CourseKind::GoodPlay); }}};
  } else if (finished == CourseKind::GoodPlay) {
    text = "That is all the lessons.";
    items = {{.label = "Drill some endings",
              .act = [&app, &rules] { switch_to(app, rules, CourseKind::Drills); }}};
  }
  items.push_back({.label = "Try some puzzles", .act = puzzles});
  items.push_back({.label = "Go to the start menu", .act = [&app] { app.go_home(); }});
  app.open<MenuBox>("Well done", text, [items] { return MenuItems(items); });
}

template <class T>
T neighbour_in(const std::set<T>& options, const T& present, int way) {
  const auto place = std::distance(options.begin(), options.find(present));
  return *std::next(options.begin(), (place + way + std::ssize(options)) % std::ssize(options));
}

// Each row offers only what has puzzles, given the other.
MenuItems filter_items(const PuzzleCourse& course, PuzzleFilter& filter,
                       const std::function<void()>& accept) {
  std::set<int> difficulties{0};
  std::set<std::string_view> ideas{""};
  for (const PuzzleFilter& each : course.fitting({.idea = filter.idea}))
    difficulties.insert(each.difficulty);
  for (const PuzzleFilter& each : course.fitting({.difficulty = filter.difficulty}))
    ideas.insert(each.idea);
  const std::string help =
      counted(course.fitting(filter).size(), "puzzle") + ". Left and right change, Enter starts.";
  return {
      {.label = "Difficulty",
       .act = accept,
       .value = filter.difficulty == 0 ? "Suits you" : std::to_string(filter.difficulty),
       .turn =
           [&filter, difficulties](int way) {
             filter.difficulty = neighbour_in(difficulties, filter.difficulty, way);
           },
       .help = help},
      {.label = "Idea",
       .act = accept,
       .value = filter.idea.empty() ? "Any" : std::string(filter.idea),
       .turn = [&filter, ideas](int way) { filter.idea = neighbour_in(ideas, filter.idea, way); },
       .help = help}};
}

void choose_puzzles(App& app, PuzzleCourse& course, Exercise& exercise) {
  const auto filter = std::make_shared<PuzzleFilter>(course.filter());
  const auto accept = after_closing(app, [&course, &exercise, filter] {
    course.set_filter(*filter);
    exercise.move_on(1);
  });
  app.open<MenuBox>("Choose puzzles", "",
                    [&course, filter, accept] { return filter_items(course, *filter, accept); });
}

void list_problems(App& app, ProblemCourse& course, Exercise& exercise) {
  Listing listing{.title = "Problems", .noun = "problem", .selected = course.current()};
  for (const Record& record : course.records()) {
    const auto claimed = problem_in(record).claimed;
    listing.rows.push_back({std::string(record.tag("Event")),
                            claimed ? course.terms_words(*claimed) : "", "",
                            course.is_solved(listing.rows.size()) ? "solved" : ""});
  }
  listing.open = [&app, &course, &exercise](std::size_t i) {
    app.close();
    course.go_to(i);
    exercise.begin();
  };
  app.open<ListScreen>(std::move(listing));
}

}  // namespace

void offer_courses(App& app, const Rules& rules) {
  const auto item = [&](std::string label, CourseKind course, std::string help) {
    return MenuItem{.label = std::move(label),
                    .act = [&app, &rules, course] { switch_to(app, rules, course); },
                    .help = std::move(help)};
  };
  const MenuItems items{
      item("The rules", CourseKind::Rules, "Never played? This takes five minutes."),
      item("How to play well", CourseKind::GoodPlay, "The ideas that win games, one at a time."),
      item("Ending drills", CourseKind::Drills, "Win won endings against perfect defence.")};
  app.open<MenuBox>("Learn " + std::string(rules.traits().title), "",
                    [items] { return MenuItems(items); });
}

void open_course(App& app, const Rules& rules, CourseKind course) {
  app.open<ExerciseScreen>(
      make_course(rules, course),
      ExerciseOptions{.on_end = [&app, &rules, course] { offer_what_next(app, rules, course); }});
}

void open_puzzles(App& app, const Rules& rules) {
  const auto course = std::make_shared<PuzzleCourse>(rules, app.profile(), app.random());
  app.open<ExerciseScreen>(course, ExerciseOptions{.choose = [&app, course](Exercise& exercise) {
                             choose_puzzles(app, *course, exercise);
                           }});
}

void open_problems(App& app, std::vector<Record> records) {
  const auto course = std::make_shared<ProblemCourse>(app.profile(), std::move(records));
  app.open<ExerciseScreen>(
      course,
      ExerciseOptions{
          .choose = [&app, course](Exercise& exercise) { list_problems(app, *course, exercise); },
          .uses_square_numbers = true});
}

}  // namespace lele
