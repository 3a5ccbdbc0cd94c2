// Each command is given the right number of operands, and only options that it takes.
#pragma once

#include <span>

#include "cli/arguments.h"

namespace lele {

struct Subcommand {
  std::string_view name;
  std::string_view operands;  // The last may end in "..." to allow more, or be [OPTIONAL].
  std::string options;
  Status (*function)(const Arguments&);
  std::string_view help;
};

// The start menu, which has no name, comes first. Then a new game, whose name is GAME.
std::span<const Subcommand> all_commands();
// Null if no command or game has that name.
const Subcommand* command_named(std::string_view word);

std::string help_text();
// For the shells: prints what could stand in place of the last word.
Status complete(const Arguments& arguments);

// The whole program.
Status run(int argc, char** argv);

// On the screen.
Status show_menu(const Arguments& arguments);
Status play(const Arguments& arguments);
Status host(const Arguments& arguments);
Status join(const Arguments& arguments);
Status watch(const Arguments& arguments);
Status organise(const Arguments& arguments);
Status serve_guest(const Arguments& arguments);
Status resume_latest(const Arguments& arguments);
Status view(const Arguments& arguments);
Status learn(const Arguments& arguments);
Status practise_opening(const Arguments& arguments);
Status set_puzzles(const Arguments& arguments);

Status print_status(const Arguments& arguments);

// On records.
Status check(const Arguments& arguments);
Status print_standings(const Arguments& arguments);
Status convert(const Arguments& arguments);
Status review(const Arguments& arguments);
Status find_games(const Arguments& arguments);

// On positions.
Status draw_diagram(const Arguments& arguments);
Status solve(const Arguments& arguments);
Status read_book(const Arguments& arguments);
Status count_leaves(const Arguments& arguments);
Status speak_ugi(const Arguments& arguments);
Status build_endgames(const Arguments& arguments);
Status bench(const Arguments& arguments);

}  // namespace lele
