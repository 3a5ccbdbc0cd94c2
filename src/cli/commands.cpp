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

const Subcommand& command_of(const Arguments& arguments) {
  if (arguments.words.empty()) return all_commands().front();
  const Subcommand* const found = command_named(arguments.words[0]);
  if (found == nullptr) bad_usage("there is no command or game " + in_quotes(arguments.words[0]));
  return *found;
}

Status dispatch(const Arguments& arguments) {
  if (arguments.has("help") || arguments.has("version")) {
    std::cout << (arguments.has("help") ? help_text() : "lele " + std::string(kVersion) + '\n');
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

std::span<const Subcommand> all_commands() {
  static const std::string screen = " plain theme ascii no-mouse";
  static const std::string terms =
      " clock best-of position first ballot opening seed record" + screen;
  static const std::string new_game = " play-as names" + terms;
  static const std::vector<Subcommand> commands{
      {"", "", "seed" + screen, show_menu, "the start menu"},
      {"GAME", "", "level two-player" + new_game, play,
       "a new game at once; GAME is konane or checkers"},
      {"host", "GAME", "for no-watchers" + new_game, host,
       "open a game to a friend who is logged in here"},
      {"join", "[USER]", "names record" + screen, join,
       "take the free seat in a friend's game, or enter a tournament"},
      {"watch", "[USER]", screen, watch, "watch one"},
      {"tournament", "GAME", "format rounds players no-watchers" + terms, organise,
       "run a tournament, or go on with one; it takes the options of a new game"},
      {"resume", "[USER]", "record" + screen, resume_latest,
       "the latest unfinished game, or the one with that friend"},
      {"status", "", "", print_status, "a line for each game or invitation that waits for you"},
      {"learn", "GAME", screen, learn, "the five-minute tutorial"},
      {"puzzles", "GAME [FILE]", "daily seed" + screen, set_puzzles,
       "puzzles, or the set-up positions of FILE as problems"},
      {"drill", "FILE", "play-as seed" + screen, practise_opening,
       "practise a file's lines from one side; FILE may be a checkers opening's name or number"},
      {"view", "FILE", screen, view, "replay, annotate and search a PDN file; FILE may be -"},
      {"guest", "[NAME]", "idle keys" + screen, serve_guest, "a locked-down start menu, for sshd"},
      {"check", "FILE...", "", check, "one line for each game: ok, or what is wrong"},
      {"standings", "FILE...", "", print_standings,
       "a line for each player: place, name, points, games, wins, draws, losses"},
      {"convert", "FILE", "main-line", convert, "write the games as standard PDN"},
      {"review", "FILE", "", review, "write them with the coach's marks and comments"},
      {"find", "FILE...", "position opening", find_games,
       "write those that reach --position POSITION, or the position after --opening MOVES"},
      {"diagram", "GAME POSITION", "svg first flip caption", draw_diagram,
       "the board as text, or with --svg as a picture"},
      {"solve", "GAME POSITION", "seconds threads memory", solve,
       "win, loss or draw, and a move that keeps it"},
      {"book", "GAME POSITION", "moves", read_book,
       "win and the move, if the stored proof has them"},
      {"perft", "GAME DEPTH", "position", count_leaves,
       "count the move tree, from the start or a --position"},
      {"engine", "GAME", "level seed", speak_ugi, "speak UGI; takes --level and --seed"},
      {"endgames", "", "pieces", build_endgames, "build the checkers endgame tables"},
      {"bench", "", "", bench, "a fixed search: nodes, and nodes a second"},
      {"complete", "WORD...", "", complete}};
  return commands;
}

const Subcommand* command_named(std::string_view word) {
  if (rules_named(word) != nullptr) return &all_commands()[1];
  const auto named = all_commands().subspan(2);
  const auto found = std::ranges::find(named, word, &Subcommand::name);
  return found == named.end() ? nullptr : &*found;
}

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
