#include "cli/arguments.h"

#include <getopt.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "base/text.h"
#include "cli/options.h"

namespace lele {
namespace {

constexpr int kFirstLongCode = 256;

}  // namespace

Result<Arguments> parse_arguments(int argc, char** argv) {
  std::vector<option> table;
  table.reserve(std::size(kOptions) + 1);
  // The names are literals, and so end in a null.
  for (const OptionSpec& spec : kOptions) {
    table.push_back({spec.name.data(), spec.value.empty() ? no_argument : required_argument,
                     nullptr, kFirstLongCode + static_cast<int>(table.size())});
  }
  const auto name_of_code = [](int code) {
    return std::string(kOptions[code - kFirstLongCode].name);
  };
  table.push_back({});

  Arguments arguments;
  opterr = 0;
  // The leading - keeps options and operands in any order, whatever POSIXLY_CORRECT says.
  for (int code = 0; (code = getopt_long(argc, argv, "-:2h", table.data(), nullptr)) != -1;) {
    if (code == ':') return Error{in_quotes(argv[optind - 1]) + " needs a value"};
    if (code == '?' && optopt >= kFirstLongCode)
      return Error{"--" + name_of_code(optopt) + " takes no value"};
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
                                             : name_of_code(code);
      arguments.options[name] = optarg != nullptr ? optarg : "";
    }
  }
  arguments.words.insert(arguments.words.end(), argv + optind, argv + argc);
  return arguments;
}

void complain(std::string_view message) { std::cerr << "lele: " << printable(message) << '\n'; }

}  // namespace lele
