// What the player has chosen in the menus, and how the settings file spells it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/level.h"
#include "engine/checkers/openings.h"
#include "ui/play/clock.h"
#include "ui/store/key_values.h"

namespace lele {

inline constexpr std::size_t kLongestName = 40;  // Characters.

enum class Opponent : std::uint8_t { Computer, Friend };
enum class PlayAs : std::uint8_t { First, Second, Random };
enum class Theme : std::uint8_t { Auto, Dark, Light, Contrast, Mono };

struct OpeningChoice {
  bool by_lot = false;
  const NamedOpening* chosen = nullptr;

  bool operator==(const OpeningChoice&) const = default;
};

struct Settings {
  const Rules* game = all_rules().front();
  Opponent opponent = Opponent::Computer;
  LevelChoice level = Level::Medium;
  PlayAs play_as = PlayAs::First;
  Colour first = Colour::Light;
  OpeningChoice opening;
  std::optional<TimeControl> clock;
  std::string name;
  std::string friend_name;
  Theme theme = Theme::Auto;
  bool ascii = false;
  bool animation = true;
  bool mouse = true;
  bool numbers = false;                   // On the squares of the board.
  Naming notation = Naming::Coordinates;  // Of moves and squares in words.
  bool threats = false;
  bool turn_board = false;
  bool bell = true;

  // How the screen names that game's squares.
  Naming naming(const Rules& rules) const;
  bool shows_numbers(const Rules& rules) const { return numbers && rules.traits().has_numbers; }

  // Takes every good line, and returns what is wrong with the first bad one.
  Failure read(const KeyValues& file);
  // As one line of the file would.
  Failure set(std::string_view setting, std::string_view word);
  // Every setting, as the file has it.
  std::vector<KeyValues::Entry> entries() const;
};

// A value that a menu offers, and its word in the file.
template <class T>
struct Option {
  std::string word;
  T value;
};

// All that are offered for a setting of this type.
std::vector<Option<const Rules*>> options_like(const Rules*);
std::vector<Option<Opponent>> options_like(Opponent);
std::vector<Option<LevelChoice>> options_like(LevelChoice);
std::vector<Option<PlayAs>> options_like(PlayAs);
std::vector<Option<Colour>> options_like(Colour);
// An opening that has been chosen is among them, until another option is taken.
std::vector<Option<OpeningChoice>> options_like(OpeningChoice value);
std::vector<Option<std::optional<TimeControl>>> options_like(const std::optional<TimeControl>&);
std::vector<Option<Theme>> options_like(Theme);
std::vector<Option<Naming>> options_like(Naming);
std::vector<Option<bool>> options_like(bool);

template <class T>
std::string word_for(const T& value) {
  const auto options = options_like(value);
  return std::ranges::find(options, value, &Option<T>::value)->word;
}
inline std::string word_for(const std::string& name) { return name; }
inline std::string word_for(const std::optional<TimeControl>& clock) {
  return clock ? clock->text() : "off";
}

// The option after `value`, or with -1 the one before.
template <class T>
T next_option(const T& value, int way) {
  const auto options = options_like(value);
  const std::size_t now = std::ranges::find(options, value, &Option<T>::value) - options.begin();
  return options[(now + options.size() + way) % options.size()].value;
}

// A number, a name or "auto". `setting` is what the error calls it.
Result<LevelChoice> parse_level_choice(std::string_view setting, std::string_view word);
// Without control codes or spaces round it.
Result<std::string> parse_name(std::string_view text);

}  // namespace lele
