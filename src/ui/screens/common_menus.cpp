#include "ui/screens/common_menus.h"

#include "ui/screens/table_offer.h"

namespace lele {

void open_settings(App& app) {
  app.open<MenuBox>("Settings", "", [&app] {
    MenuItems items{
        setting_item(app, &Settings::theme, "Theme",
                     "Contrast suits colour-blind players. Mono uses no colour at all."),
        setting_item(app, &Settings::ascii, "Plain ASCII",
                     "For fonts and terminals that draw the pieces badly."),
        setting_item(app, &Settings::animation, "Animation",
                     "Plays the computer's move out on the board."),
        setting_item(app, &Settings::mouse, "Mouse",
                     "Off lets your terminal select text as usual."),
        setting_item(app, &Settings::threats, "Threat marks",
                     "Puts a ! on your pieces that can be taken next move."),
        setting_item(app, &Settings::numbers, "Square numbers",
                     "Checkers: shows the 1 to 32 of the books on the board."),
        setting_item(app, &Settings::notation, "Notation",
                     "Checkers: writes a move as c3-d4, or as 11-15."),
        setting_item(app, &Settings::turn_board, "Turn the board",
                     "Checkers for two: the side to move is at the bottom."),
        setting_item(app, &Settings::first, "First to move",
                     "Checkers: in tournaments and books, Dark moves first."),
        setting_item(app, &Settings::bell, "Bell",
                     "Rings when a friend at another login arrives or moves."),
    };
    if (may_offer_tables(app)) {
      items.push_back({.label = "Build the six-piece tables",
                       .act = [&app] { offer_tables(app); },
                       .help = "Checkers: perfect endings for Master and the coach."});
    }
    items.insert(items.end(), {{}, {.label = "Done", .act = [&app] { app.close(); }}});
    return items;
  });
}

MatchState match_from_settings(App& app, Game game, Colour first_colour, std::optional<Side> side) {
  const Settings& settings = app.settings();
  MatchState match{.game = std::move(game),
                   .first_colour = first_colour,
                   .names = {settings.name, settings.friend_name},
                   .seed = app.random().below(1'000'000'000)};
  match.choose_level(settings.level);
  if (side) {
    match.seats = seats_with_computer(other(*side));
    match.names = {};
    match.names[*side] = settings.name;
  }
  if (settings.clock) match.clock = Clock(*settings.clock);
  return match;
}

void ask_to_play_on(App& app, const Game& game, const SideColours& colours,
                    std::optional<Level> level) {
  const Game fresh(game.rules(), game.position());
  const auto chosen = std::make_shared<LevelChoice>(level ? level : app.settings().level);
  const auto start = [&app, fresh, colours, chosen](std::optional<Side> side) {
    return after_closing(app, [&app, fresh, colours, chosen, side] {
      MatchState match = match_from_settings(app, fresh, colours.first, side);
      match.choose_level(*chosen);
      match.clock.reset();
      app.play(app.profile().begin(std::move(match)));
    });
  };
  const auto turn_level = [chosen](int way) { *chosen = next_option(*chosen, way); };
  app.open<MenuBox>(
      "Play from here", "", [start, colours, chosen, turn_level, mover = game.turn()] {
        return MenuItems{
            {.label = "As " + colours.name(mover) + ", against the computer", .act = start(mover)},
            {.label = "As " + colours.name(other(mover)) + ", against the computer",
             .act = start(other(mover))},
            {.label = "Against a friend", .act = start(std::nullopt), .shortcut = '2'},
            {},
            {.label = "Level", .value = capitalised(word_for(*chosen)), .turn = turn_level},
        };
      });
}

}  // namespace lele
