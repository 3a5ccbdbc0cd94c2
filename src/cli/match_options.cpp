#include "cli/match_options.h"

#include "cli/operands.h"
#include "engine/checkers/openings.h"

namespace lele {
namespace {

std::optional<Colour> colour_named(const std::string& name) {
  const std::string word = lower_case(name);
  if (word == "black" || word == "dark") return Colour::Dark;
  if (word == "white" || word == "light") return Colour::Light;
  return std::nullopt;
}

Game first_game(const Rules& rules, const Arguments& arguments, Random& random) {
  const auto position = arguments.value("position");
  const auto opening = arguments.value("opening");
  if (arguments.has("ballot")) {
    if (!rules.traits().has_ballots) bad_usage("--ballot is for checkers");
    if (position) bad_usage("--ballot and --position cannot go together");
    if (opening) bad_usage("--ballot and --opening cannot go together");
    return random.pick(ballot_deck())->game;
  }
  Game start(rules, position ? position_operand(rules, *position) : rules.start());
  if (!opening) return start;
  const Result<Game> game = parse_opening(start, *opening);
  if (!game) fail("bad opening: " + game.error().message);
  if (game->outcome()) fail("bad opening: the game is over after those moves");
  return *game;
}

// The first name goes to `leader`.
BySide<std::string> names_of(const std::string& list, Side leader) {
  const std::vector<std::string_view> given = split(list, ',');
  if (given.size() > 2) bad_usage("--names takes two names with one comma between them");
  BySide<std::string> names;
  for (Side side = leader; const std::string_view name : given) {
    const Result<std::string> tidy = parse_name(name);
    if (!tidy) bad_usage(tidy.error().message);
    names[side] = *tidy;
    side = other(side);
  }
  return names;
}

}  // namespace

Side players_side(Colour first, Side usual, const Arguments& arguments, Random& random) {
  const auto name = arguments.value("play-as");
  if (!name) return usual;
  if (lower_case(*name) == "random") return random.pick(kSides);
  const auto colour = colour_named(*name);
  if (!colour)
    bad_usage("--play-as is black, white, dark, light or random, not " + in_quotes(*name));
  return colour == first ? Side::First : Side::Second;
}

Colour first_colour(const Rules& rules, const Arguments& arguments, Colour usual) {
  const auto name = arguments.value("first");
  if (!rules.traits().either_may_start) {
    if (name) bad_usage("--first is for checkers; here Black always starts");
    return Colour::Dark;
  }
  const auto colour = name ? colour_named(*name) : usual;
  if (!colour) bad_usage("--first is light or dark, not " + in_quotes(*name));
  return *colour;
}

MatchChoices new_match(const Rules& rules, const Arguments& arguments, const Settings& settings,
                       Random& random) {
  // A position from a book has Dark moving first.
  const Colour usual = arguments.has("position") ? Colour::Dark : settings[setting::kFirst];
  MatchChoices choices{.opening = first_game(rules, arguments, random),
                       .first_colour = first_colour(rules, arguments, usual),
                       .seed = seed_option(arguments)};
  if (const auto word = arguments.value("level")) {
    const Result<LevelChoice> level = parse_level_choice("--level", *word);
    if (!level) bad_usage(level.error().message);
    choices.level = *level;
  }
  if (const auto word = arguments.value("best-of")) {
    const Result<std::string> games = setting::tidy_best_of("--best-of", *word);
    if (!games) bad_usage(games.error().message);
    choices.best_of = setting::kBestOf.value_of(*games);
  }
  const Side player = players_side(choices.first_colour, choices.opening.turn(), arguments, random);
  const bool is_for_two = arguments.has("two-player");
  if (!is_for_two) choices.seats = seats_with_computer(other(player));
  choices.names =
      names_of(arguments.value("names").value_or(""), is_for_two ? Side::First : player);
  if (const auto text = arguments.value("clock")) {
    choices.time_control = TimeControl::parse(*text);
    if (!choices.time_control)
      bad_usage("--clock is MINUTES+SECONDS, as in 5+3, and at most a day; not " +
                in_quotes(*text));
  }
  return choices;
}

fs::path record_path(const Arguments& arguments) {
  const auto path = arguments.value("record");
  if (path == "" || path == "-") bad_usage("--record needs the name of a file");
  return path.value_or("");
}

std::string own_name(const Arguments& arguments) {
  return names_of(arguments.value("names").value_or(""), Side::First).first;
}

}  // namespace lele
