// Taking a position or a game elsewhere: to the clipboard, or to a new file.
#pragma once

#include "engine/pdn/record.h"
#include "ui/app/app.h"
#include "ui/play/side_colours.h"
#include "ui/study/diagram.h"

namespace lele {

// Each shows the text too, since not every terminal lets a program copy.
void copy_position(App& app, const SideColours& colours, const Position& position);
void copy_game(App& app, const Record& record);

// Hears of the file, and the place in it of the first game that was saved.
using OnExported = std::function<void(GameFile, std::size_t index)>;
// Asks for a file name. It never replaces a file, but offers to add to one that holds games.
void ask_to_export(App& app, std::string text, OnExported on_saved);
void add_to_file(App& app, const fs::path& path, std::string text, OnExported on_saved);
// As a picture, or as text if the name ends in .txt.
void ask_to_save_diagram(App& app, const Diagram& diagram, std::function<void(std::string)> say);

}  // namespace lele
