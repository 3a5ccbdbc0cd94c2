#include "ui/plain/plain_exercise.h"

#include "engine/notation.h"

namespace lele {

PlainExercise::PlainExercise(Console& console, std::shared_ptr<Course> course,
                             std::function<void()> on_end)
    : console_(console),
      on_end_(std::move(on_end)),
      exercise_(console.thinker(), console.profile().settings(), std::move(course), [] {}) {
  exercise_.begin();
}

std::string PlainExercise::help() const {
  return "Type a move, such as c3-d4, or one of these.\n" + std::string(BoardReading::kHelp) +
         R"(
task: hear it again.
hint: a right move.
undo: take your move back, and try again.
solution: give up, and hear it.
next, previous: another exercise.
learn, lessons, drills, puzzles, daily: the rules, playing well, endings, puzzles, or today's puzzle.)";
}

BoardReading PlainExercise::reading(const Game& shown) const {
  const Course& course = exercise_.course();
  return {shown, course.colours(), course.players(), console_.naming(course.rules())};
}

std::string PlainExercise::task_words() const {
  const Task task = exercise_.task();
  std::string text = capitalised(task.title) + ": " + task.heading + '.';
  for (const std::string& part : {task.warning, task.text, task.note})
    text += part.empty() ? "" : '\n' + part;
  return text;
}

Failure PlainExercise::obey(const Order& order) {
  if (const auto answer = reading(game()).answer(order.verb, order.rest)) {
    if (*answer) console_.say(**answer);
    return *answer ? Failure() : answer->error();
  }
  if (!order.rest.empty()) return play(order);
  if (order.verb == "hint") return ask_for_hint();
  if (order.verb == "task") {
    console_.say(task_words());
  } else if (order.verb == "undo") {
    if (!exercise_.can_take_back()) return Error{"there is nothing to undo"};
    exercise_.take_back();
    plies_said_ = game().ply();
    console_.say("Taken back.");
    console_.prompt_again();
  } else if (order.verb == "solution") {
    say_solution();
  } else if (order.verb == "next" || order.verb == "previous") {
    move_on(order.verb == "next" ? 1 : -1);
  } else if (const auto open = way_to_learn(console_, game().rules(), order.verb)) {
    console_.close();
    (*open)();
  } else {
    return play(order);
  }
  return std::nullopt;
}

Failure PlainExercise::play(const Order& order) {
  if (!looks_like_move(game().rules(), order.line)) return order.unknown();
  if (exercise_.standing() != Standing::Playing) return Error{"type undo or next first"};
  const Result<Move> move = parse_move(game().rules(), game().position(), order.line);
  if (!move) return move.error();
  if (game().rules().traits().has_numbers) console_.follow_naming(naming_of_typed(order.line));
  owes_words_ = true;
  exercise_.play(*move);
  return std::nullopt;
}

Failure PlainExercise::ask_for_hint() {
  if (exercise_.standing() == Standing::Solved) return Error{"it is solved"};
  if (exercise_.standing() == Standing::Wrong) console_.say("Taken back.");
  owes_hint_ = true;
  exercise_.ask_for_hint();
  plies_said_ = game().ply();
  return std::nullopt;
}

void PlainExercise::say_solution() {
  if (exercise_.course().solution().empty())
    return console_.say("This one has no single solution. Type hint for a right move.");
  const Game solved = exercise_.give_up().game();
  const Game start(game().rules(), game().start());
  if (game().ply() > 0) console_.say("This is from the start of the task.");
  console_.say(reading(start).what_if({{solved.played().begin(), solved.played().end()}}));
  console_.prompt_again();
}

void PlainExercise::move_on(int way) {
  is_introduced_ = false;
  plies_said_ = 0;
  if (exercise_.move_on(way)) return;
  console_.close();
  if (on_end_) on_end_();
}

std::string PlainExercise::prompt() {
  if (exercise_.is_busy()) return "";
  if (!std::exchange(is_introduced_, true)) {
    console_.say(task_words());
    console_.say(reading(Game(game().rules(), game().start())).pieces());
  }
  console_.say(reading(game()).moves_from(std::exchange(plies_said_, game().ply())));
  if (std::exchange(owes_words_, false)) {
    console_.say(exercise_.words());
    console_.prompt_again();
  }
  if (const auto hint = exercise_.hint(); hint && std::exchange(owes_hint_, false))
    console_.say("Hint: " + game().rules().move_text(*hint, console_.naming(game().rules())) + '.');
  if (exercise_.standing() == Standing::Solved) return "Type next to go on.";
  if (exercise_.standing() == Standing::Wrong) return "Type undo to try again, or hint, or next.";
  const PlayerName player = exercise_.course().players()[exercise_.player()];
  return (player.is_you ? "Your turn." : "Your turn, " + player.text + '.') +
         reading(game()).compulsion();
}

void open_course(Console& console, const Rules& rules, CourseKind kind, std::string_view title) {
  console.open<PlainExercise>(make_course(console.profile(), rules, kind, title), [&, kind] {
    if (kind == CourseKind::Drills) {
      if (const auto more = drills_lacking_tables(rules); !more.empty())
        console.say("With the six-piece tables there are more drills: " + listed(more) + '.');
      console.say("That is all the drills. Here are some puzzles.");
      return open_puzzles(console, rules);
    }
    const bool was_rules = kind == CourseKind::Rules;
    console.say(was_rules ? "That is all the rules. The next lessons are on playing well."
                          : "That is all the lessons. Next come some endings.");
    open_course(console, rules, was_rules ? CourseKind::GoodPlay : CourseKind::Drills);
  });
}

void open_puzzles(Console& console, const Rules& rules, std::optional<Day> day,
                  const PuzzleFilter& filter) {
  console.open<PlainExercise>(
      std::make_shared<PuzzleCourse>(rules, console.profile(), console.random(), day, filter));
}

std::optional<std::function<void()>> way_to_learn(Console& console, const Rules& rules,
                                                  std::string_view word) {
  if (word == "puzzles" || word == "daily") {
    const auto day = word == "daily" ? std::optional(today()) : std::nullopt;
    return [&console, &rules, day] { open_puzzles(console, rules, day); };
  }
  if (!is_among(word, "learn lessons drills")) return std::nullopt;
  const CourseKind kind = word == "learn"     ? CourseKind::Rules
                          : word == "lessons" ? CourseKind::GoodPlay
                                              : CourseKind::Drills;
  return [&console, &rules, kind] { open_course(console, rules, kind); };
}

}  // namespace lele
