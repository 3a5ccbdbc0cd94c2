// Menus and items that several screens offer.
#pragma once

#include "ui/widgets/dialogs.h"

namespace lele {

// An item that steps through a setting's options.
template <class T>
MenuItem setting_item(App& app, T Settings::*setting, std::string label, std::string help) {
  MenuItem item{.label = std::move(label), .help = std::move(help)};
  item.value = capitalised(word_for(app.settings().*setting));
  item.turn = [&app, setting](int way) {
    app.profile().choose(setting, next_option(app.settings().*setting, way));
  };
  return item;
}

void open_settings(App& app);

// Asks who is to play, and starts a new game from where `game` stands. The level that it offers
// is the start menu's, unless one is given.
void ask_to_play_on(App& app, const Game& game, const SideColours& colours,
                    std::optional<Level> level = {});

// A match as the start menu's choices describe it, with the player on `side`.
MatchState match_from_settings(App& app, Game game, Colour first_colour, std::optional<Side> side);

}  // namespace lele
