#include "cli/commands.h"

#include <algorithm>
#include <array>
#include <iostream>

#include "base/overwrite.h"
#include "base/text.h"
#include "cli/version.h"
#include "engine/rules.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lele {
namespace {

constexpr std::string_view kHelp = R"(lele: Konane and checkers for the terminal

  lele                        the start menu
  lele GAME [OPTIONS]         a new game at once; GAME is konane or checkers
  lele host GAME [OPTIONS]    open a game to a friend who is logged in here
                                [--for USER] [--no-watchers]
  lele join [USER]            take the free seat in a friend's game
  lele watch [USER]           watch one
  lele resume                 the latest unfinished game, also with a friend
  lele learn GAME             the five-minute tutorial
  lele puzzles GAME [FILE]    puzzles, or the set-up positions of FILE as problems
  lele view FILE              replay, annotate and search a PDN file; FILE may be -
  lele guest [NAME]           a locked-down start menu, for sshd [--idle MINUTES]
                                [--keys FILE]

  lele check FILE...          one line for each game: ok, or what is wrong
  lele convert FILE           write the games as standard PDN
  lele review FILE            write them with the coach's marks and comments
  lele find FILE...           write those that reach --position POSITION, or the
                                position after --opening MOVES
  lele diagram GAME POSITION  the board as text, or as a picture with --svg
  lele solve GAME POSITION    win, loss or draw, and a move that keeps it
                                [--seconds N] (120) [--threads N|all] (1)
                                [--memory MB] (up to 512)
  lele book konane POSITION   win and the move, if the stored proof has them
  lele perft GAME DEPTH       count the move tree [--position POSITION]
  lele engine GAME            speak UGI [--level 1-10] [--seed N]
  lele endgames --pieces N    build the checkers endgame tables, up to 6
  lele bench                  a fixed search: nodes, and nodes a second

Options for a new game:
  --level LEVEL               1 to 10, or auto to follow your results; easy is 3,
                                medium 5 (the default), hard 7 and master 10
  --play-as SIDE              black or dark, white or light, or random
  -2, --two-player            two people at this keyboard
  --names A,B                 yours and your opponent's; with -2, the first mover's first
  --clock MINUTES+SECONDS     a clock with an increment, as in 5+3
  --position POSITION         start from there
  --first light|dark          checkers: which colour moves first
  --ballot                    checkers: draw a tournament three-move opening
  --opening MOVES             start after these moves; in checkers, a name such as
                                'Old Fourteenth' or a ballot's number will do
  --seed N                    repeat the computer's choices
  --record FILE               keep the game in FILE too (also with resume)
  --plain                     line by line, for screen readers and scripts
                                (also with resume, join and watch)

Options for any screen:
  --theme NAME                auto, dark, light, contrast or mono
  --ascii                     draw with plain ASCII
  --no-mouse                  leave the mouse to the terminal

Press ? in a game for the keys and the rules. See also man lele.
)";

struct Subcommand {
  std::string_view name;
  std::string_view operands;  // The last may end in "..." to allow more, or be [OPTIONAL].
  std::string_view options;
  Status (*function)(const Arguments&);
};

constexpr Subcommand kMenu{"", "", "ascii theme no-mouse seed", show_menu};
constexpr Subcommand kPlay{"GAME", "",
                           "plain ascii theme no-mouse level play-as two-player position first "
                           "seed record names clock ballot opening",
                           play};
constexpr auto kCommands = std::to_array<Subcommand>({
    {"host", "GAME",
     "plain ascii theme no-mouse play-as position first seed record names clock ballot for "
     "no-watchers opening",
     host},
    {"join", "[USER]", "plain ascii theme no-mouse names record", join},
    {"watch", "[USER]", "plain ascii theme no-mouse", watch},
    {"guest", "[NAME]", "ascii theme no-mouse idle keys", serve_guest},
    {"resume", "", "plain ascii theme no-mouse record", resume_latest},
    {"view", "FILE", "ascii theme no-mouse", view},
    {"learn", "GAME", "ascii theme no-mouse", learn},
    {"puzzles", "GAME [FILE]", "ascii theme no-mouse seed", set_puzzles},
    {"check", "FILE...", "", check},
    {"convert", "FILE", "", convert},
    {"review", "FILE", "", review},
    {"find", "FILE...", "position opening", find_games},
    {"diagram", "GAME POSITION", "svg", draw_diagram},
    {"solve", "GAME POSITION", "seconds threads memory", solve},
    {"book", "GAME POSITION", "", read_book},
    {"perft", "GAME DEPTH", "position", count_leaves},
    {"engine", "GAME", "level seed", speak_ugi},
    {"endgames", "", "pieces", build_endgames},
    {"bench", "", "", bench},
});

const Subcommand& command_of(const Arguments& arguments) {
  if (arguments.words.empty()) return kMenu;
  if (rules_named(arguments.words[0]) != nullptr) return kPlay;
  const auto* const found = std::ranges::find(kCommands, arguments.words[0], &Subcommand::name);
  if (found == kCommands.end())
    bad_usage("there is no command or game " + in_quotes(arguments.words[0]));
  return *found;
}

Status dispatch(const Arguments& arguments) {
  if (arguments.has("help") || arguments.has("version")) {
    std::cout << (arguments.has("help") ? std::string(kHelp)
                                        : "lele " + std::string(kVersion) + '\n');
    return Status::Success;
  }
  const Subcommand& command = command_of(arguments);
  const std::string name = arguments.words.empty() ? "the start menu" : arguments.words[0];
  const std::size_t wanted = words(command.operands).size() + 1;
  const std::size_t optional = command.operands.ends_with(']') ? 1 : 0;
  if (!arguments.words.empty() && arguments.words.size() + optional < wanted)
    bad_usage(name + " needs " + std::string(command.operands));
  if (arguments.words.size() > wanted && !command.operands.ends_with("...")) {
    bad_usage(in_quotes(arguments.words[wanted]) + " is one word too many for " + name +
              " (a position needs quotes)");
  }
  for (const auto& [option, value] : arguments.options) {
    if (std::ranges::count(words(command.options), option) == 0)
      bad_usage(name + " does not take --" + option);
  }
  for (const std::string& notice : undo_broken_writes()) complain(notice);
  return command.function(arguments);
}

}  // namespace

Status run(int argc, char** argv) {
#ifdef M_ARENA_MAX
  // Each further arena takes 64 MB of address space. Where ulimit -v refuses that, glibc asks for
  // it again at every allocation.
  mallopt(M_ARENA_MAX, 1);
#endif
  try {
    const Result<Arguments> arguments = parse_arguments(argc, argv);
    if (!arguments) bad_usage(arguments.error().message);
    const Status status = dispatch(*arguments);
    if (!std::cout.flush()) fail("cannot write to standard output");
    return status;
  } catch (const CommandError& error) {
    complain(error.message + (error.status == Status::BadUsage ? "; see lele --help" : ""));
    return error.status;
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return Status::Failed;
}

}  // namespace lele
