// Practising the lines of a file, or an opening from the book.
#include "ai/built_in.h"
#include "cli/commands.h"
#include "cli/front_end.h"
#include "cli/match_options.h"
#include "cli/operands.h"
#include "engine/checkers/openings.h"
#include "ui/learn/opening_course.h"
#include "ui/plain/plain_exercise.h"
#include "ui/screens/learn/exercise_screen.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

struct Drill {
  SideColours colours;
  Repertoire repertoire;
  std::string title;
};

// The games that start as its first does.
Drill drill_of_file(const std::string& file, const Arguments& arguments, Random& random) {
  std::optional<Drill> drill;
  const Failure failure = for_each_record(file, [&](const Record& record, long number) {
    if (record.fault) complain_of_game(file, number, record.fault->text());
    if (!record.start) return;
    if (!drill) {
      const SideColours colours = colours_in(record);
      const Side player = players_side(colours.first, record.start->turn, arguments, random);
      drill = {colours,
               {*record.rules, *record.start, player},
               printable(fs::path(file).filename().string())};
    }
    if (record.rules == drill->colours.rules && record.start == drill->repertoire.start()) {
      drill->repertoire.add(record.line);
    } else {
      complain_of_game(file, number, "it starts otherwise than the first, and is left out");
    }
  });
  if (failure) fail(failure->message);
  if (!drill) fail(file + ": there is no game in it that can be set up");
  return std::move(*drill);
}

Drill drill_of_opening(const NamedOpening& opening, const Arguments& arguments, Random& random) {
  const Rules& rules = opening.game.rules();
  Drill drill{{&rules},
              {rules, rules.start(), players_side(Colour::Dark, Side::First, arguments, random)},
              capitalised(opening_of(opening.game).words())};
  drill.repertoire.add(*built_in_openings(rules), opening.game);
  return drill;
}

}  // namespace

Status practise_opening(const Arguments& arguments) {
  const std::string& source = arguments.words[1];
  refuse_input_twice(arguments, source);
  FrontEnd front(arguments);
  std::error_code ignored;
  const NamedOpening* const named =
      fs::exists(source, ignored) ? nullptr : find_opening(checkers(), source);
  Drill drill = named != nullptr ? drill_of_opening(*named, arguments, front.random())
                                 : drill_of_file(source, arguments, front.random());
  if (drill.repertoire.questions().empty() ||
      drill.repertoire.moves(drill.repertoire.start()).empty())
    fail(source + ": it has no move for " + drill.colours.name(drill.repertoire.player()));
  const auto course = std::make_shared<OpeningCourse>(
      front.profile(), drill.colours, std::move(drill.repertoire), drill.title, today());
  if (!front.is_plain()) {
    return front.show(
        [&](App& app) {
          app.open<ExerciseScreen>(course,
                                   ExerciseOptions{.on_end = [] {}, .uses_square_numbers = true});
        },
        source == "-");
  }
  return front.converse([&](Console& console) {
    console.follow_naming(Naming::Standard);
    console.open<PlainExercise>(course);
  });
}

}  // namespace lele
