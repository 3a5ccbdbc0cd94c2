// Menus and items that several screens offer.
#pragma once

#include "engine/checkers/openings.h"
#include "ui/app/app.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/list_screen.h"

namespace lele {

// An item that steps through a setting's options.
MenuItem setting_item(Profile& profile, const Setting& setting);

void open_settings(App& app);

// Asks who is to play, and starts a new game from where `game` stands. The level that it offers
// is the start menu's, unless one is given.
void ask_to_play_on(App& app, const Game& game, const SideColours& colours,
                    std::optional<Level> level = {});

// A match as the start menu's choices describe it, with the player on `side`.
MatchChoices choices_from_settings(App& app, Game opening, Colour first_colour,
                                   std::optional<Side> side);

// So that the start menu offers the game and the level that were played last.
void remember_choices(Profile& profile, const MatchState& match);

Listing::Row opening_row(const NamedOpening& opening);

}  // namespace lele
