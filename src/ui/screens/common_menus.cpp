#include "ui/screens/common_menus.h"

#include "engine/notation.h"
#include "ui/screens/table_offer.h"

namespace lele {

MenuItem setting_item(Profile& profile, const Setting& setting) {
  return {.label = std::string(setting.label),
          .value = capitalised(profile.settings().word(setting)),
          .turn =
              [&profile, &setting](int way) {
                std::ignore =
                    profile.choose(setting, setting.next(profile.settings().word(setting), way));
              },
          .help = std::string(setting.help)};
}

void open_settings(App& app) {
  app.open<MenuBox>("Settings", "", [&app] {
    MenuItems items;
    for (const auto group : {Setting::Group::General, Setting::Group::Checkers}) {
      if (group == Setting::Group::Checkers)
        items.insert(items.end(), {{}, {.label = "Checkers", .is_heading = true}});
      for (const Setting* const setting : all_settings()) {
        if (setting->group == group) items.push_back(setting_item(app.profile(), *setting));
      }
    }
    if (may_offer_tables(app)) {
      items.push_back({.label = "Stronger play in endings…",
                       .act = [&app] { offer_tables(app); },
                       .help = "Builds the six-piece tables, for Master and the coach."});
    }
    items.insert(items.end(), {{}, {.label = "Done", .act = [&app] { app.close(); }}});
    return items;
  });
}

MatchChoices choices_from_settings(App& app, Game opening, Colour first_colour,
                                   std::optional<Side> side) {
  const Settings& settings = app.settings();
  MatchChoices choices{.opening = std::move(opening),
                       .first_colour = first_colour,
                       .names = {settings[setting::kName], settings[setting::kFriendName]},
                       .level = settings[setting::kLevel],
                       .time_control = settings[setting::kClock],
                       .seed = app.random().below(1'000'000'000)};
  if (side) {
    choices.seats = seats_with_computer(other(*side));
    choices.names = {};
    choices.names[*side] = settings[setting::kName];
  }
  return choices;
}

void ask_to_play_on(App& app, const Game& game, const SideColours& colours,
                    std::optional<Level> level) {
  const Game fresh(game.rules(), game.position());
  const auto word =
      std::make_shared<std::string>(level ? name_of(*level) : app.settings().word(setting::kLevel));
  const auto start = [&app, fresh, colours, word](std::optional<Side> side) {
    return after_closing(app, [&app, fresh, colours, word, side] {
      MatchChoices choices = choices_from_settings(app, fresh, colours.first, side);
      choices.level = setting::kLevel.value_of(*word);
      choices.time_control.reset();
      app.play(app.profile().begin(std::move(choices)));
    });
  };
  app.open<MenuBox>("Play from here", "", [start, colours, word, mover = game.turn()] {
    return MenuItems{
        {.label = "As " + colours.name(mover) + ", against the computer", .act = start(mover)},
        {.label = "As " + colours.name(other(mover)) + ", against the computer",
         .act = start(other(mover))},
        {.label = "Two players at this keyboard", .act = start(std::nullopt), .shortcut = '2'},
        {},
        {.label = "Level", .value = capitalised(*word), .turn = [word](int way) {
           *word = setting::kLevel.next(*word, way);
         }}};
  });
}

void remember_choices(Profile& profile, const MatchState& match) {
  if (match.game.start() != match.game.rules().start() || match.choices.pairing) return;
  const auto remember = [&](const Setting& setting, std::string_view word) {
    if (profile.settings().word(setting) != word) std::ignore = profile.choose(setting, word);
  };
  remember(setting::kGame, match.game.rules().traits().name);
  remember(setting::kOpponent, setting::kOpponent.word_of(
                                   match.computer() ? Opponent::Computer : Opponent::SameKeyboard));
  if (match.computer())
    remember(setting::kLevel, match.choices.level ? name_of(match.level) : "auto");
}

Listing::Row opening_row(const NamedOpening& opening) {
  const bool is_ballot = opening.ballot > 0;
  return {.name = is_ballot ? opening_of(opening.game).short_words() : std::string(opening.name),
          .event = line_text(opening.game.rules(), opening.game.played()),
          .result = is_ballot && !opening.is_in_deck ? "barred" : ""};
}

}  // namespace lele
