// Taking a position or a game elsewhere: to the clipboard, or to a new file.
#pragma once

#include "engine/pdn/record.h"
#include "ui/app/app.h"
#include "ui/play/side_colours.h"

namespace lele {

// Each shows the text too, since not every terminal lets a program copy.
void copy_position(App& app, const SideColours& colours, const Position& position);
void copy_game(App& app, const Record& record);

// Asks for a file name, and never replaces a file. `on_saved` hears that it worked.
void ask_to_export(App& app, std::string text, std::function<void(GameFile)> on_saved);

}  // namespace lele
