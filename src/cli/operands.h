// Turns the command line's words into values, or ends the command with the reason it cannot.
#pragma once

#include <functional>

#include "ai/level.h"
#include "cli/arguments.h"
#include "engine/pdn/record.h"

namespace lele {

const Rules& game_operand(const std::string& name);
Position position_operand(const Rules& rules, const std::string& text);
Level level_option(const Arguments& arguments, Level otherwise);
std::uint64_t seed_option(const Arguments& arguments);
int number_operand(std::string_view what, const std::string& text, int least, int most);

// Calls `visit` with each game of a file, or of standard input for "-", and its number from 1.
Failure for_each_record(const std::string& file, const std::function<void(Record&, long)>& visit);
// With --plain, standard input is for the commands, and so cannot be the file.
void refuse_input_twice(const Arguments& arguments, const std::string& file);
void complain_of_game(const std::string& file, long number, const std::string& cause);

}  // namespace lele
