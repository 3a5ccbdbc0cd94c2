// Practising the lines of a file, or an opening from the book.
#include "cli/commands.h"
#include "cli/front_end.h"
#include "cli/match_options.h"
#include "cli/operands.h"
#include "engine/checkers/openings.h"
#include "ui/learn/opening_course.h"
#include "ui/plain/plain_exercise.h"
#include "ui/screens/learn/learn_menus.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

struct Drill {
  SideColours colours;
  Repertoire repertoire;
};

// The games that start as its first does.
std::shared_ptr<OpeningCourse> course_from_file(FrontEnd& front, const std::string& file,
                                                const Arguments& arguments) {
  std::optional<Drill> drill;
  const Failure failure = for_each_record(file, [&](const Record& record, long number) {
    if (record.fault) complain_of_game(file, number, record.fault->text());
    if (!record.start) return;
    if (!drill) {
      const SideColours colours = colours_in(record);
      const Side player =
          players_side(colours.first, record.start->turn, arguments, front.random());
      drill = {colours, {*record.rules, *record.start, player}};
    }
    if (record.rules == drill->colours.rules && record.start == drill->repertoire.start()) {
      drill->repertoire.add(record.line);
    } else {
      complain_of_game(file, number, "it starts otherwise than the first, and is left out");
    }
  });
  if (failure) fail(failure->message);
  if (!drill) fail(file + ": there is no game in it that can be set up");
  Repertoire& repertoire = drill->repertoire;
  if (repertoire.questions().empty() || repertoire.moves(repertoire.start()).empty())
    fail(file + ": it has no move for " + drill->colours.name(repertoire.player()));
  return std::make_shared<OpeningCourse>(front.profile(), drill->colours, std::move(repertoire),
                                         printable(fs::path(file).filename().string()), today());
}

}  // namespace

Status practise_opening(const Arguments& arguments) {
  const std::string& source = arguments.words[1];
  refuse_input_twice(arguments, source);
  FrontEnd front(arguments);
  std::error_code ignored;
  const NamedOpening* const named =
      fs::exists(source, ignored) ? nullptr : find_opening(checkers(), source);
  const auto course =
      named == nullptr
          ? course_from_file(front, source, arguments)
          : course_from_book(front.profile(), *named,
                             players_side(Colour::Dark, Side::First, arguments, front.random()),
                             today());
  if (!front.is_plain()) {
    return front.show([&](App& app) { open_opening_course(app, course); }, source == "-");
  }
  return front.converse([&](Console& console) {
    console.follow_naming(Naming::Standard);
    console.open<PlainExercise>(course);
  });
}

}  // namespace lele
