#include "ui/store/settings.h"

#include <algorithm>

#include "base/text.h"
#include "engine/checkers/checkers.h"

namespace lele {
namespace {

// The one list of the settings and their names in the file.
template <class AnySettings, class Visit>
void for_each_setting(AnySettings& settings, const Visit& visit) {
  visit("game", settings.game);
  visit("opponent", settings.opponent);
  visit("level", settings.level);
  visit("play-as", settings.play_as);
  visit("first", settings.first);
  visit("opening", settings.opening);
  visit("clock", settings.clock);
  visit("name", settings.name);
  visit("friend", settings.friend_name);
  visit("theme", settings.theme);
  visit("ascii", settings.ascii);
  visit("animation", settings.animation);
  visit("mouse", settings.mouse);
  visit("numbers", settings.numbers);
  visit("notation", settings.notation);
  visit("threats", settings.threats);
  visit("turn-board", settings.turn_board);
  visit("bell", settings.bell);
}

// The words are in the order of the type's values.
template <class T>
std::vector<Option<T>> options_in_order(std::string_view list) {
  std::vector<Option<T>> options;
  for (const std::string_view word : words(list))
    options.push_back({std::string(word), static_cast<T>(options.size())});
  return options;
}

template <class T>
Failure parse_setting(std::string_view setting, std::string_view word, T& value) {
  if constexpr (std::is_same_v<T, std::optional<TimeControl>>) {
    if (const auto any_clock = TimeControl::parse(word)) {
      value = any_clock;
      return std::nullopt;
    }
  }
  std::vector<std::string> allowed;
  for (const Option<T>& option : options_like(value)) {
    allowed.push_back(option.word);
    if (option.word != lower_case(word)) continue;
    value = option.value;
    return std::nullopt;
  }
  return Error{std::string(setting) + " is " + listed(allowed, "or") + ", not " + in_quotes(word)};
}

Failure parse_setting(std::string_view /*setting*/, std::string_view word, std::string& value) {
  const Result<std::string> name = parse_name(word);
  if (!name) return name.error();
  value = *name;
  return std::nullopt;
}

Failure parse_setting(std::string_view setting, std::string_view word, LevelChoice& value) {
  const Result<LevelChoice> choice = parse_level_choice(setting, word);
  if (!choice) return choice.error();
  value = *choice;
  return std::nullopt;
}

Failure parse_setting(std::string_view setting, std::string_view word, OpeningChoice& value) {
  if (parse_setting<OpeningChoice>(setting, word, value).succeeded()) return std::nullopt;
  const NamedOpening* const chosen = find_opening(checkers(), word);
  if (chosen == nullptr) {
    return Error{std::string(setting) + " is free, ballot, a name or a ballot's number, not " +
                 in_quotes(word)};
  }
  value = {.chosen = chosen};
  return std::nullopt;
}

}  // namespace

std::vector<Option<const Rules*>> options_like(const Rules* /*value*/) {
  std::vector<Option<const Rules*>> options;
  for (const Rules* const rules : all_rules())
    options.push_back({std::string(rules->traits().name), rules});
  return options;
}

std::vector<Option<LevelChoice>> options_like(LevelChoice /*value*/) {
  std::vector<Option<LevelChoice>> options{{"auto", std::nullopt}};
  for (const Level level : kLevels) options.push_back({std::string(name_of(level)), level});
  return options;
}

std::vector<Option<std::optional<TimeControl>>> options_like(
    const std::optional<TimeControl>& /*value*/) {
  std::vector<Option<std::optional<TimeControl>>> options;
  for (const char* const word : {"off", "1+1", "3+2", "5+3", "10+5", "15+10", "30+0"})
    options.push_back({word, TimeControl::parse(word)});
  return options;
}

std::vector<Option<OpeningChoice>> options_like(OpeningChoice value) {
  std::vector<Option<OpeningChoice>> options{{"free", {}}, {"ballot", {.by_lot = true}}};
  if (const NamedOpening* const chosen = value.chosen) {
    options.push_back(
        {chosen->ballot > 0 ? std::to_string(chosen->ballot) : std::string(chosen->name), value});
  }
  return options;
}

std::vector<Option<Opponent>> options_like(Opponent /*value*/) {
  return options_in_order<Opponent>("computer friend");
}
std::vector<Option<PlayAs>> options_like(PlayAs /*value*/) {
  return options_in_order<PlayAs>("first second random");
}
std::vector<Option<Colour>> options_like(Colour /*value*/) {
  return options_in_order<Colour>("dark light");
}
std::vector<Option<Theme>> options_like(Theme /*value*/) {
  return options_in_order<Theme>("auto dark light contrast mono");
}
std::vector<Option<Naming>> options_like(Naming /*value*/) {
  return options_in_order<Naming>("numbers coordinates");
}
std::vector<Option<bool>> options_like(bool /*value*/) { return options_in_order<bool>("off on"); }

Result<LevelChoice> parse_level_choice(std::string_view setting, std::string_view word) {
  const LevelChoice choice = level_named(word);
  if (choice || lower_case(word) == "auto") return choice;
  return Error{std::string(setting) + " is auto, " + std::string(kLevelWords) + ", not " +
               in_quotes(word)};
}

Result<std::string> parse_name(std::string_view text) {
  std::string name = printable(trimmed(text));
  if (decoded(name).size() <= kLongestName) return name;
  return Error{"a name has at most " + counted(kLongestName, "character")};
}

Naming Settings::naming(const Rules& rules) const {
  return rules.traits().has_numbers ? notation : Naming::Coordinates;
}

Failure Settings::read(const KeyValues& file) {
  Failure first_fault;
  for (const KeyValues::Entry& entry : file.entries()) {
    if (entry.name == "format") continue;
    const Failure failure = set(entry.name, entry.value);
    if (failure && !first_fault)
      first_fault = Error{"line " + std::to_string(entry.line) + ": " + failure->message};
  }
  // A file with no notation is from when one setting meant both.
  if (numbers && file.get("notation").empty()) notation = Naming::Standard;
  return first_fault;
}

Failure Settings::set(std::string_view setting, std::string_view word) {
  Failure failure = Error{setting.empty() ? "a line is name = value"
                                          : "there is no setting " + in_quotes(setting)};
  for_each_setting(*this, [&](std::string_view each, auto& value) {
    if (each == setting) failure = parse_setting(setting, word, value);
  });
  return failure;
}

std::vector<KeyValues::Entry> Settings::entries() const {
  std::vector<KeyValues::Entry> all;
  for_each_setting(*this, [&](std::string_view setting, const auto& value) {
    all.push_back({.name = std::string(setting), .value = word_for(value)});
  });
  return all;
}

}  // namespace lele
