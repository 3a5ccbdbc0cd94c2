// The games of a collection, or some of them, to choose from.
#pragma once

#include "ui/app/app.h"
#include "ui/store/collection.h"
#include "ui/store/file_edits.h"
#include "ui/study/study.h"
#include "ui/widgets/list_screen.h"

namespace lele {

// What a list shares with the viewer, which goes from game to game without returning to it.
struct GameList {
  std::shared_ptr<Collection> collection;
  std::vector<std::size_t> games;
  std::size_t place = 0;           // Among `games`, of the one that is open.
  std::optional<Position> sought;  // Each game opens where it reaches this.

  static GameList of(const std::shared_ptr<Collection>& collection);
  std::size_t game() const { return games[place]; }
  // The nearest place, that way, of a game that can be shown.
  std::optional<std::size_t> neighbour(int way) const;
};

Listing::Row row_of(const Record& record);

class GameListScreen final : public ListScreen {
 public:
  // How it opens the viewer.
  struct Ways {
    std::function<void(App&, const std::shared_ptr<GameList>&)> view;
    // Only a list of a whole file has this, and can be added to and deleted from.
    std::function<void(App&, const Rules&, std::function<void(Study&)> on_entered)> enter;
  };

  GameListScreen(App& app, std::string title, GameList list, Ways ways);

  void on_show() override;
  void open_row(std::size_t row);

 private:
  Actions own_actions() override;
  void show_standings();
  void add_game();
  // Runs a change of the file, and then lists the file afresh with the cursor near that row.
  void edit_file(const std::function<Failure()>& edit, std::size_t row, const std::string& done);
  void list_afresh(std::vector<StoredGame> games, std::size_t row, const std::string& done);
  std::optional<std::size_t> row_with(std::size_t game) const;

  App& app_;
  SettingsOverride settings_;
  GameList all_;  // In the file's order.
  Ways ways_;
  std::shared_ptr<GameFile> file_;  // Null unless games may be added and deleted.
  std::shared_ptr<FileEdits> edits_ = std::make_shared<FileEdits>();
  std::shared_ptr<GameList> opened_;  // Those that the filter let through.
};

}  // namespace lele
