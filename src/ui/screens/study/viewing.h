// The ways to open a game, or a list of them, in the viewer.
#pragma once

#include "ui/screens/study/viewer_screen.h"

namespace lele {

// A game that is in no file. It must have a start.
void open_game(App& app, Record record, const ViewerOptions& options = {});
// A new game, for its moves to be entered.
void enter_scoresheet(App& app, const Rules& rules, std::function<void(Study&)> on_entered = {});
// The list of its games, and over that `game`, or else the only game if nothing else is open.
void open_collection(App& app, const std::shared_ptr<Collection>& collection,
                     std::optional<std::size_t> game = {});
void open_games(App& app, std::string title, std::vector<StoredGame> games,
                Collection::Origin origin = Collection::Origin::Played);

}  // namespace lele
