#include "cli/operands.h"

#include <fstream>
#include <iostream>
#include <limits>

#include "base/files.h"
#include "base/random.h"
#include "engine/pdn/reader.h"

namespace lele {

const Rules& game_operand(const std::string& name) {
  const Rules* const rules = rules_named(name);
  if (rules == nullptr) bad_usage("the game is konane or checkers, not " + in_quotes(name));
  return *rules;
}

Position position_operand(const Rules& rules, const std::string& text) {
  const Result<Position> position = rules.parse_position(text);
  if (!position) fail("bad position: " + position.error().message);
  return *position;
}

Level level_option(const Arguments& arguments, Level otherwise) {
  const auto name = arguments.value("level");
  const auto level = name ? level_named(*name) : otherwise;
  if (!level)
    bad_usage("--level is " + std::string(kLevelWords) + ", not " + in_quotes(name.value_or("")));
  return *level;
}

std::uint64_t seed_option(const Arguments& arguments) {
  const auto text = arguments.value("seed");
  if (!text) return Random::fresh_seed();
  const auto seed =
      parse_number<std::uint64_t>(*text, 0, std::numeric_limits<std::uint64_t>::max());
  if (!seed) bad_usage("--seed is a whole number from 0 up, not " + in_quotes(*text));
  return *seed;
}

int number_operand(std::string_view what, const std::string& text, int least, int most) {
  const auto number = parse_number(text, least, most);
  if (!number) {
    bad_usage(std::string(what) + " is a number from " + std::to_string(least) + " to " +
              std::to_string(most) + ", not " + in_quotes(text));
  }
  return *number;
}

Failure for_each_record(const std::string& file, const std::function<void(Record&, long)>& visit) {
  std::ifstream opened;
  if (file != "-") opened.open(file, std::ios::binary);
  if (!opened) return file_error(file);
  std::istream& in = file == "-" ? std::cin : opened;

  PdnReader reader(in);
  long number = 0;
  while (auto record = reader.next()) {
    ++number;
    if (const auto conflict = record->result_conflict()) complain_of_game(file, number, *conflict);
    visit(*record, number);
  }
  if (in.bad()) return file_error(file);
  return number == 0 ? Failure(Error{printable(file) + ": there is no game in it"}) : std::nullopt;
}

void refuse_input_twice(const Arguments& arguments, const std::string& file) {
  if (file == "-" && arguments.has("plain")) bad_usage("--plain needs a file's name, and not -");
}

void complain_of_game(const std::string& file, long number, const std::string& cause) {
  complain(file + ": game " + std::to_string(number) + ": " + cause);
}

}  // namespace lele
