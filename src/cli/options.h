// Every option, once. The parser, the help and the shells' completions are all made from this.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace lele {

struct OptionSpec {
  std::string_view name;
  std::string_view value;  // What the help calls it. Empty for a flag.
  std::string_view help;
  std::string_view choices;  // Values that a shell can offer.
};

inline constexpr auto kOptions = std::to_array<OptionSpec>({
    {"level", "LEVEL",
     "1 to 10, or auto to follow your results; easy is 3, medium 5 (the default), hard 7 and "
     "master 10",
     "auto easy medium hard master 1 2 3 4 5 6 7 8 9 10"},
    {"play-as", "SIDE", "black or dark, white or light, or random",
     "black white dark light random"},
    {"two-player", "", "two people at this keyboard; also -2"},
    {"names", "A,B", "yours and your opponent's; with -2, the first mover's first"},
    {"clock", "MINUTES+SECONDS", "a clock with an increment, as in 5+3"},
    {"best-of", "N", "a match of up to N games"},
    {"position", "POSITION", "start from there"},
    {"first", "light|dark", "checkers: which colour moves first", "light dark"},
    {"ballot", "", "checkers: draw a tournament three-move opening"},
    {"opening", "MOVES",
     "start after these moves; in checkers, a name such as 'Old Fourteenth' or a ballot's number "
     "will do"},
    {"seed", "N", "repeat the computer's choices"},
    {"record", "FILE", "keep the game in FILE too, after any that are there"},
    {"plain", "", "line by line, for screen readers and scripts"},
    {"theme", "NAME", "auto, dark, light, contrast or mono", "auto dark light contrast mono"},
    {"ascii", "", "draw with plain ASCII"},
    {"no-mouse", "", "leave the mouse to the terminal"},
    {"for", "USER", "keep the seat for that user"},
    {"no-watchers", "", "let nobody watch"},
    {"format", "FORMAT", "swiss (the default), knockout or round-robin",
     "swiss knockout round-robin"},
    {"rounds", "N", "of a Swiss (enough to find a winner)"},
    {"players", "A,B,...", "these people play at this keyboard"},
    {"daily", "", "today's puzzle, the same for everyone"},
    {"idle", "MINUTES", "end after so long with no key (30)"},
    {"keys", "FILE", "take the guest's name from this file of keys"},
    {"main-line", "", "leave out the variations"},
    {"flip", "", "from the other side"},
    {"caption", "TEXT", "words under the board"},
    {"svg", "", "a picture, not text"},
    {"moves", "", "the opening book's moves and their scores"},
    {"seconds", "N", "give up after so long (120)"},
    {"threads", "N|all", "search on so many (1)", "all"},
    {"memory", "MB", "the size of the solver's table (64, or 512 above 40 stones)"},
    {"pieces", "N", "up to 6", "4 5 6"},
    {"help"},
    {"version"},
});

// Null if there is none.
inline const OptionSpec* option_named(std::string_view name) {
  const auto* const found = std::ranges::find(kOptions, name, &OptionSpec::name);
  return found == kOptions.end() ? nullptr : found;
}

}  // namespace lele
