// Every setting. A declaration here is all that one needs: it is then read from the file, written
// to it, and listed in the settings menu. Its value is `settings[setting::kName]`.
#pragma once

#include "ai/level.h"
#include "engine/checkers/openings.h"
#include "ui/play/clock.h"
#include "ui/store/key_values.h"
#include "ui/store/setting.h"

namespace lele {

inline constexpr std::size_t kLongestName = 40;  // Characters.

enum class Opponent : std::uint8_t { Computer, SameKeyboard, AnotherLogin };
enum class Speed : std::uint8_t { Off, Fast, Normal, Slow };
enum class PlayAs : std::uint8_t { First, Second, Random };
enum class Theme : std::uint8_t { Auto, Dark, Light, Contrast, Mono };

struct OpeningChoice {
  bool by_lot = false;
  const NamedOpening* chosen = nullptr;
};

// A number, a name or "auto". `setting` is what the error calls it.
Result<LevelChoice> parse_level_choice(std::string_view setting, std::string_view word);
// Without control codes or spaces round it.
Result<std::string> parse_name(std::string_view text);

namespace setting {

using Group = Setting::Group;

Result<std::string> tidy_level(std::string_view name, std::string_view word);
Result<std::string> tidy_clock(std::string_view name, std::string_view word);
Result<std::string> tidy_opening(std::string_view name, std::string_view word);
Result<std::string> tidy_name(std::string_view name, std::string_view word);
Result<std::string> tidy_best_of(std::string_view name, std::string_view word);
// These two read the words that earlier versions stored.
Result<std::string> tidy_opponent(std::string_view name, std::string_view word);
Result<std::string> tidy_speed(std::string_view name, std::string_view word);
OpeningChoice opening_named(std::string_view word);
inline int as_number(std::string_view word) { return std::stoi(std::string(word)); }
std::string word_of(const NamedOpening& opening);
inline std::string as_text(std::string_view word) { return std::string(word); }

inline const SettingOf<const Rules*> kGame{
    {.name = "game",
     .usual = "konane",
     .options = "konane checkers",
     .group = Group::StartMenu,
     .label = "Game",
     .help = "Kōnane, the jumping game of Hawaiʻi, or checkers."},
    rules_named};
inline const SettingOf<Opponent> kOpponent{{.name = "opponent",
                                            .usual = "computer",
                                            .options = "computer keyboard login",
                                            .group = Group::StartMenu,
                                            .label = "Against",
                                            .tidy = tidy_opponent}};
inline const SettingOf<LevelChoice> kLevel{{.name = "level",
                                            .usual = "auto",
                                            .options = "auto 1 2 easy 4 medium 6 hard 8 9 master",
                                            .group = Group::StartMenu,
                                            .label = "Level",
                                            .tidy = tidy_level},
                                           level_named};
inline const SettingOf<PlayAs> kPlayAs{{.name = "play-as",
                                        .usual = "first",
                                        .options = "first second random",
                                        .group = Group::StartMenu,
                                        .label = "Play as"}};
inline const SettingOf<OpeningChoice> kOpening{
    {.name = "opening",
     .usual = "free",
     .options = "free ballot",
     .group = Group::StartMenu,
     .label = "Opening",
     .help = "A ballot draws three moves by lot, as tournaments do. Enter picks an opening to "
             "practise.",
     .tidy = tidy_opening},
    opening_named};
inline const SettingOf<std::optional<TimeControl>> kClock{
    {.name = "clock",
     .usual = "off",
     .options = "off 1+1 3+2 5+3 10+5 15+10 30+0",
     .group = Group::StartMenu,
     .label = "Clock",
     .help = "Minutes for the game + seconds added for each move.",
     .tidy = tidy_clock},
    TimeControl::parse};
inline const SettingOf<int> kBestOf{
    {.name = "best-of",
     .usual = "1",
     .options = "1 3 5 7",
     .group = Group::StartMenu,
     .label = "Best of",
     .help = "A match of so many games, in which the players take turns to start.",
     .tidy = tidy_best_of},
    as_number};
inline const SettingOf<bool> kWatchers{{.name = "watchers",
                                        .usual = "on",
                                        .group = Group::StartMenu,
                                        .label = "Watchers",
                                        .help = "Whether other logins may watch the game."}};
inline const SettingOf<std::string> kName{
    {.name = "name", .options = "", .group = Group::StartMenu, .tidy = tidy_name}, as_text};
inline const SettingOf<std::string> kFriendName{
    {.name = "friend", .options = "", .group = Group::StartMenu, .tidy = tidy_name}, as_text};

inline const SettingOf<Theme> kTheme{
    {.name = "theme",
     .usual = "auto",
     .options = "auto dark light contrast mono",
     .label = "Theme",
     .help = "Auto suits a dark or a light background. Contrast is for the colour-blind."}};
inline const SettingOf<bool> kAscii{
    {.name = "ascii",
     .usual = "off",
     .label = "Plain ASCII",
     .help = "For fonts and terminals that draw the pieces badly."}};
inline const SettingOf<Speed> kAnimation{
    {.name = "animation",
     .usual = "normal",
     .options = "off fast normal slow",
     .label = "Animation",
     .help = "How quickly the other side's move is played out. Any key skips it.",
     .tidy = tidy_speed}};
inline const SettingOf<bool> kMouse{{.name = "mouse",
                                     .usual = "on",
                                     .label = "Mouse",
                                     .help = "Off lets your terminal select text as usual."}};
inline const SettingOf<bool> kThreats{
    {.name = "threats",
     .usual = "off",
     .label = "Threat marks",
     .help = "Puts a ! on your pieces that can be taken next move."}};
inline const SettingOf<bool> kBell{
    {.name = "bell",
     .usual = "on",
     .label = "Bell",
     .help = "Rings when a friend at another login arrives or moves."}};

inline const SettingOf<bool> kNumbers{{.name = "numbers",
                                       .usual = "off",
                                       .group = Group::Checkers,
                                       .label = "Square numbers",
                                       .help = "Shows the 1 to 32 of the books on the board."}};
inline const SettingOf<Naming> kNotation{{.name = "notation",
                                          .usual = "coordinates",
                                          .options = "numbers coordinates",
                                          .group = Group::Checkers,
                                          .label = "Notation",
                                          .help = "Writes a move as c3-d4, or as 11-15."}};
inline const SettingOf<bool> kTurnBoard{
    {.name = "turn-board",
     .usual = "off",
     .group = Group::Checkers,
     .label = "Turn the board",
     .help = "With two at one keyboard, the side to move is at the bottom."}};
inline const SettingOf<Colour> kFirst{{.name = "first",
                                       .usual = "light",
                                       .options = "dark light",
                                       .group = Group::Checkers,
                                       .label = "First to move",
                                       .help = "In tournaments and books, Dark moves first."}};

}  // namespace setting

class Settings : public SettingWords {
 public:
  // How the screen names that game's squares.
  Naming naming(const Rules& rules) const {
    return rules.traits().has_numbers ? (*this)[setting::kNotation] : Naming::Coordinates;
  }
  Colour first_colour(const Rules& rules) const {
    return rules.traits().either_may_start ? (*this)[setting::kFirst] : Colour::Dark;
  }
  bool shows_numbers(const Rules& rules) const {
    return rules.traits().has_numbers && (*this)[setting::kNumbers];
  }

  // Takes every good line, and returns what is wrong with the first bad one.
  Failure read(const KeyValues& file);
};

}  // namespace lele
