// Choosing a file of games: by its name, from the recent ones, or by the notes left unsaved on it.
#pragma once

#include "ui/app/app.h"
#include "ui/store/collection.h"

namespace lele {

// Hears the games, and the one to go straight to, if any.
using OnOpened = std::function<void(std::shared_ptr<Collection>, std::optional<std::size_t> game)>;

void ask_for_file(App& app, OnOpened on_opened);
void list_unsaved_notes(App& app, OnOpened on_opened);

// With the notes left unsaved on its games. It becomes the latest of the recent files.
std::shared_ptr<Collection> collection_of_file(Profile& profile, std::vector<StoredGame> games);

}  // namespace lele
