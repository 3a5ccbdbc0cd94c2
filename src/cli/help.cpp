// What the tables of commands and options say to a person, and to a shell.
#include <iostream>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "engine/rules.h"
#include "ui/terminal/canvas.h"

namespace lele {
namespace {

constexpr int kUsageWidth = 30;
constexpr int kHelpWidth = 49;

std::string help_row(std::string usage, std::string_view help) {
  std::string text;
  for (const std::string& line : wrapped(help, kHelpWidth))
    text += padded(std::exchange(usage, ""), kUsageWidth) + line + '\n';
  return text;
}

std::string option_row(const std::string& indent, std::string_view name) {
  const OptionSpec& option = *option_named(name);
  return help_row(indent + "--" + std::string(name) + ' ' + std::string(option.value), option.help);
}

// `typed` is the line without the program's name. Its last word is the one being completed.
std::vector<std::string> candidates(std::span<const std::string> typed) {
  std::vector<std::string_view> operands;
  const OptionSpec* awaited = nullptr;
  for (const std::string& word : typed.first(typed.size() - 1)) {
    if (std::exchange(awaited, nullptr) != nullptr) continue;
    if (word.starts_with("--")) awaited = option_named(word.substr(2));
    if (awaited != nullptr && awaited->value.empty()) awaited = nullptr;
    if (!word.starts_with('-')) operands.push_back(word);
  }
  std::vector<std::string> all;
  const Subcommand* const command =
      operands.empty() ? &all_commands().front() : command_named(operands[0]);
  if (command == nullptr) return all;
  if (awaited != nullptr) {
    for (const std::string_view choice : words(awaited->choices)) all.emplace_back(choice);
  } else if (typed.back().starts_with('-')) {
    all = {"--help", "--version"};
    for (const std::string_view name : words(command->options))
      all.push_back("--" + std::string(name));
  } else if (operands.empty() || (operands.size() == 1 && command->operands.starts_with("GAME"))) {
    for (const Rules* const rules : all_rules()) all.emplace_back(rules->traits().name);
    for (const Subcommand& each : all_commands().subspan(2)) {
      if (operands.empty() && !each.help.empty()) all.emplace_back(each.name);
    }
  }
  return all;
}

}  // namespace

std::string help_text() {
  const std::string& game_options = all_commands()[1].options;
  std::string text = "lele: Konane and checkers for the terminal\n\n";
  for (const Subcommand& command : all_commands()) {
    if (command.help.empty()) continue;
    text += help_row("  lele " + std::string(command.name) + ' ' + std::string(command.operands),
                     command.help);
    for (const std::string_view name : words(command.options)) {
      if (!is_among(name, game_options)) text += option_row("      ", name);
    }
  }
  text += "\nOptions for a new game, which other commands take where they apply:\n";
  for (const std::string_view name : words(game_options)) text += option_row("  ", name);
  return text + "\nPress ? in a game for the keys and the rules. See also man lele.\n";
}

Status complete(const Arguments& arguments) {
  for (const std::string& word : candidates(std::span(arguments.words).subspan(1))) {
    if (word.starts_with(arguments.words.back())) std::cout << word << '\n';
  }
  return Status::Success;
}

}  // namespace lele
