// The games of a collection, or some of them, to choose from.
#pragma once

#include "ui/app/app.h"
#include "ui/store/collection.h"
#include "ui/widgets/list_screen.h"

namespace lele {

// What a list shares with the viewer, which goes from game to game without returning to it.
struct GameList {
  std::shared_ptr<Collection> collection;
  std::vector<std::size_t> games;
  std::size_t place = 0;           // Among `games`, of the one that is open.
  std::optional<Position> sought;  // Each game opens where it reaches this.

  std::size_t game() const { return games[place]; }
  // The nearest place, that way, of a game that can be shown.
  std::optional<std::size_t> neighbour(int way) const;
};

Listing::Row row_of(const Record& record);

class GameListScreen final : public ListScreen {
 public:
  using Open = std::function<void(App&, const std::shared_ptr<GameList>&)>;

  GameListScreen(App& app, std::string title, GameList list, Open open);

  void on_show() override;
  void open_row(std::size_t row);

 private:
  std::optional<std::size_t> row_with(std::size_t game) const;

  App& app_;
  SettingsOverride settings_;
  GameList all_;  // In the file's order.
  Open open_;
  std::shared_ptr<GameList> opened_;  // Those that the filter let through.
};

}  // namespace lele
