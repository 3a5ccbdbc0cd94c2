#include "ui/screens/study/viewing.h"

#include "ui/screens/common_menus.h"

namespace lele {

void open_game(App& app, Record record, const ViewerOptions& options) {
  const auto collection = std::make_shared<Collection>(app.profile(), "this game",
                                                       std::vector<StoredGame>{{std::move(record)}},
                                                       app.profile().unsaved_notes());
  app.open<ViewerScreen>(std::make_shared<GameList>(GameList{collection, {0}}), options);
}

void enter_scoresheet(App& app, const Rules& rules, std::function<void(Study&)> on_entered) {
  Record record = Record::of(Game(rules));
  const std::string id = MatchState::new_id();
  record.tags.insert(record.tags.begin(), {{"Event", "?"}, {"Date", id.substr(0, id.find('-'))}});
  open_game(app, std::move(record), {.enters = true, .on_entered = std::move(on_entered)});
}

void open_collection(App& app, const std::shared_ptr<Collection>& collection,
                     std::optional<std::size_t> game) {
  GameList all = GameList::of(collection);
  if (const std::vector<std::size_t> unsaved = collection->visited(); !unsaved.empty())
    all.place = unsaved.front();
  if (all.games.size() == 1 && !app.is_running()) game = 0;
  auto list = std::make_unique<GameListScreen>(
      app, collection->title(), all, GameListScreen::Ways{view_from_list, enter_scoresheet});
  GameListScreen& opened = *list;
  app.push(std::move(list));
  if (game) opened.open_row(*game);
  if (const std::size_t count = collection->notes_left_out()) {
    tell(app,
         "This file has " + counted(count, "more unsaved annotation") +
             ", from another login or from before it changed. See Open a file, in the start menu.");
  }
}

void open_games(App& app, std::string title, std::vector<StoredGame> games,
                Collection::Origin origin) {
  open_collection(app,
                  std::make_shared<Collection>(app.profile(), std::move(title), std::move(games),
                                               app.profile().unsaved_notes(), origin));
}

}  // namespace lele
