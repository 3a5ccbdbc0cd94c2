#include "ui/store/settings.h"

#include <algorithm>

#include "engine/checkers/checkers.h"
#include "ui/play/match_state.h"

namespace lele {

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

namespace setting {

Result<std::string> tidy_level(std::string_view name, std::string_view word) {
  const Result<LevelChoice> choice = parse_level_choice(name, word);
  if (!choice) return choice.error();
  return std::string(*choice ? name_of(**choice) : "auto");
}

Result<std::string> tidy_clock(std::string_view name, std::string_view word) {
  if (const auto control = TimeControl::parse(word)) return control->text();
  return Error{std::string(name) + " is off or MINUTES+SECONDS, not " + in_quotes(word)};
}

Result<std::string> tidy_opening(std::string_view name, std::string_view word) {
  if (const NamedOpening* const chosen = find_opening(checkers(), word)) return word_of(*chosen);
  return Error{std::string(name) + " is free, ballot, a name or a ballot's number, not " +
               in_quotes(word)};
}

Result<std::string> tidy_name(std::string_view /*name*/, std::string_view word) {
  return parse_name(word);
}

Result<std::string> tidy_best_of(std::string_view name, std::string_view word) {
  if (const auto games = parse_number(word, 1, kLongestMatch)) return std::to_string(*games);
  return Error{std::string(name) + " is a number of games from 1 to " +
               std::to_string(kLongestMatch) + ", not " + in_quotes(word)};
}

Result<std::string> tidy_opponent(std::string_view /*name*/, std::string_view word) {
  return lower_case(word) == "friend" ? Result<std::string>("keyboard") : kOpponent.refusal(word);
}

Result<std::string> tidy_speed(std::string_view /*name*/, std::string_view word) {
  return lower_case(word) == "on" ? Result<std::string>("normal") : kAnimation.refusal(word);
}

OpeningChoice opening_named(std::string_view word) {
  if (is_among(word, kOpening.options)) return {.by_lot = word == "ballot"};
  return {.chosen = find_opening(checkers(), word)};
}

std::string word_of(const NamedOpening& opening) {
  return opening.ballot > 0 ? std::to_string(opening.ballot) : std::string(opening.name);
}

}  // namespace setting

Failure Settings::read(const KeyValues& file) {
  Failure first_fault;
  for (const KeyValues::Entry& entry : file.entries()) {
    if (entry.name == "format") continue;
    const auto known = std::ranges::find(all_settings(), entry.name, &Setting::name);
    const Failure failure = known != all_settings().end() ? set(**known, entry.value)
                            : entry.name.empty()
                                ? Error{"a line is name = value"}
                                : Error{"there is no setting " + in_quotes(entry.name)};
    if (failure && !first_fault)
      first_fault = Error{"line " + std::to_string(entry.line) + ": " + failure->message};
  }
  // A file with no notation is from when one setting meant both.
  if ((*this)[setting::kNumbers] && file.get("notation").empty())
    std::ignore = set(setting::kNotation, "numbers");
  return first_fault;
}

}  // namespace lele
