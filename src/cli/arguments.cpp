#include "cli/arguments.h"

#include <getopt.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "base/text.h"

namespace lele {
namespace {

// One that takes a value ends in =. New ones go in a new last row: what is short for an option
// among those up to its own row stays so, and scripts keep working.
constexpr std::array<std::string_view, 2> kOptions{
    "help version two-player ascii no-mouse ballot level= play-as= position= first= seed= record= "
    "theme= names= clock= seconds= threads= pieces=",
    "no-watchers plain for= idle= memory= opening= svg keys="};
constexpr int kFirstLongCode = 256;

struct Spellings {
  std::vector<std::string> names;
  std::map<std::string, option> options;  // By each name, whole or cut short.
};

Spellings all_spellings() {
  Spellings all;
  for (const std::string_view row : kOptions) {
    const std::vector<std::string_view> entries = words(row);
    for (const std::string_view entry : entries)
      all.names.emplace_back(entry.substr(0, entry.find('=')));
    for (std::size_t i = all.names.size() - entries.size();
         const std::string_view entry : entries) {
      const std::string& name = all.names[i];
      const option meaning{nullptr, entry.ends_with('=') ? required_argument : no_argument, nullptr,
                           kFirstLongCode + static_cast<int>(i++)};
      for (std::string start = name; !start.empty(); start.pop_back()) {
        const auto fits = [&](const std::string& each) { return each.starts_with(start); };
        if (start == name || std::ranges::count_if(all.names, fits) == 1)
          all.options.emplace(start, meaning);
      }
    }
  }
  return all;
}

}  // namespace

Result<Arguments> parse_arguments(int argc, char** argv) {
  const auto [names, options] = all_spellings();
  std::vector<option> table;
  for (const auto& [spelling, meaning] : options)
    table.emplace_back(meaning).name = spelling.c_str();
  table.push_back({});

  Arguments arguments;
  opterr = 0;
  // The leading - keeps options and operands in any order, whatever POSIXLY_CORRECT says.
  for (int code = 0; (code = getopt_long(argc, argv, "-:2h", table.data(), nullptr)) != -1;) {
    if (code == ':') return Error{in_quotes(argv[optind - 1]) + " needs a value"};
    if (code == '?' && optopt >= kFirstLongCode)
      return Error{"--" + names[optopt - kFirstLongCode] + " takes no value"};
    if (code == '?') {
      return Error{
          "there is no option " +
          in_quotes(optopt != 0 ? std::string{'-', static_cast<char>(optopt)} : argv[optind - 1])};
    }
    if (code == 1) {
      arguments.words.emplace_back(optarg);
    } else {
      const std::string name = code == '2'   ? "two-player"
                               : code == 'h' ? "help"
                                             : names[code - kFirstLongCode];
      arguments.options[name] = optarg != nullptr ? optarg : "";
    }
  }
  arguments.words.insert(arguments.words.end(), argv + optind, argv + argc);
  return arguments;
}

void complain(std::string_view message) { std::cerr << "lele: " << printable(message) << '\n'; }

}  // namespace lele
