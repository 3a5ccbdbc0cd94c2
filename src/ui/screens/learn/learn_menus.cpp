#include "ui/screens/learn/learn_menus.h"

#include <set>

#include "ui/data/game_assets.h"
#include "ui/learn/problem_course.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/learn/exercise_screen.h"
#include "ui/screens/learn/progress_page.h"
#include "ui/screens/table_offer.h"
#include "ui/widgets/list_screen.h"
#include "ui/widgets/text_screen.h"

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
    // Auto starts at Easy, and then the start menu stays on it.
    const bool auto_is_easy = app.profile().progress().auto_level(rules) == Level::Easy;
    choices.level = auto_is_easy ? LevelChoice() : Level::Easy;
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
    text = "That is all the rules. In any game, Esc opens a menu with hints and undo.";
    items = {{.label = "Play a game against Easy", .act = play},
             {.label = "Learn to play well",
              .act = [&app, &rules] { switch_to(app, rules, CourseKind::GoodPlay); }}};
  } else if (finished == CourseKind::GoodPlay) {
    text = "That is all the lessons.";
    items = {{.label = "Drill some endings",
              .act = [&app, &rules] { switch_to(app, rules, CourseKind::Drills); }}};
  } else if (const auto more = drills_lacking_tables(rules); !more.empty()) {
    text = "With the six-piece tables there are more drills: " + listed(more) + '.';
    if (may_offer_tables(app))
      items = {{.label = "Get the six-piece tables", .act = [&app] {
                  app.go_home();
                  offer_tables(app);
                }}};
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
    listing.rows.push_back({.name = std::string(record.tag("Event")),
                            .event = claimed ? course.terms_words(*claimed) : "",
                            .result = course.is_solved(listing.rows.size()) ? "solved" : ""});
  }
  listing.open = [&app, &course, &exercise](std::size_t i) {
    app.close();
    course.go_to(i);
    exercise.begin();
  };
  app.open<ListScreen>(std::move(listing));
}

void ask_for_side(App& app, const NamedOpening& opening) {
  MenuItems items;
  for (const Side side : kSides) {
    items.push_back({.label = "Play " + SideColours{&opening.game.rules()}.name(side),
                     .act = [&app, &opening, side] {
                       app.close();
                       open_opening_course(app,
                                           course_from_book(app.profile(), opening, side, today()));
                     }});
  }
  app.open<MenuBox>(capitalised(opening_of(opening.game).words()), "",
                    [items] { return MenuItems(items); });
}

void list_openings_to_practise(App& app, const Rules& rules) {
  const std::span<const NamedOpening> openings = named_openings(rules);
  Listing listing{.title = "Practise an opening", .noun = "opening", .is_numbered = false};
  std::ranges::transform(openings, std::back_inserter(listing.rows), opening_row);
  listing.open = [&app, openings](std::size_t i) { ask_for_side(app, openings[i]); };
  app.open<ListScreen>(std::move(listing));
}

}  // namespace

void open_learn_menu(App& app) {
  app.open<MenuBox>(
      "Learn " + std::string(app.settings()[setting::kGame]->traits().title), "", [&app] {
        const Rules& rules = *app.settings()[setting::kGame];
        const Progress& progress = app.profile().progress();
        const auto course = [&](std::string label, CourseKind kind, std::string help) {
          return MenuItem{.label = std::move(label),
                          .act = [&app, &rules, kind] { open_course(app, rules, kind); },
                          .value = done_words(progress, rules, kind),
                          .help = std::move(help)};
        };
        MenuItems items{course("The rules", CourseKind::Rules, "How to play, in five minutes."),
                        course("Playing well", CourseKind::GoodPlay,
                               "The ideas that win games, one at a time."),
                        course("Ending drills", CourseKind::Drills,
                               "Win or hold endings against perfect play."),
                        {.label = "Puzzles",
                         .act = [&app, &rules] { open_puzzles(app, rules); },
                         .help = "Find the one move that wins, and put your own mistakes right."},
                        {.label = "Daily puzzle",
                         .act = [&app, &rules] { open_puzzles(app, rules, today()); },
                         .value = is_daily_solved(progress, rules, today()) ? "solved" : "",
                         .help = "The same for everyone, and new each day."},
                        {},
                        {.label = "Your progress",
                         .act =
                             [&app] {
                               app.open<TextScreen>("Your progress",
                                                    progress_page(app.profile().progress()));
                             },
                         .help = "The levels beaten, the lessons done and the puzzles solved."}};
        if (!named_openings(rules).empty()) {
          items.insert(items.begin() + 3,
                       {.label = "Openings",
                        .act = [&app, &rules] { list_openings_to_practise(app, rules); },
                        .help = "Learn the sound moves of a named opening or a ballot."});
        }
        if (const std::string history(assets_of(rules).history); !history.empty()) {
          items.push_back(
              {.label = "History and words",
               .act = [&app, history] { app.open<TextScreen>("History and words", history); },
               .help = "Where the game comes from, and how to say its name."});
        }
        return items;
      });
}

void open_course(App& app, const Rules& rules, CourseKind course, std::string_view title) {
  app.open<ExerciseScreen>(
      make_course(app.profile(), rules, course, title),
      ExerciseOptions{.on_end = [&app, &rules, course] { offer_what_next(app, rules, course); }});
}

void open_puzzles(App& app, const Rules& rules, std::optional<Day> day,
                  const PuzzleFilter& filter) {
  const auto course =
      std::make_shared<PuzzleCourse>(rules, app.profile(), app.random(), day, filter);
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

void open_opening_course(App& app, std::shared_ptr<OpeningCourse> course) {
  app.open<ExerciseScreen>(std::move(course),
                           ExerciseOptions{.on_end = [] {}, .uses_square_numbers = true});
}

}  // namespace lele
