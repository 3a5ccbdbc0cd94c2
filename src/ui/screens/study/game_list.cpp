#include "ui/screens/study/game_list.h"

#include <algorithm>

#include "engine/checkers/openings.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

Listing listing_of(std::string title, const GameList& list, std::function<void(std::size_t)> open) {
  Listing listing{.title = std::move(title), .selected = list.place, .open = std::move(open)};
  for (const std::size_t game : list.games) {
    listing.rows.push_back(row_of(list.collection->record(game)));
    listing.numbers.push_back(game + 1);
  }
  return listing;
}

}  // namespace

std::optional<std::size_t> GameList::neighbour(int way) const {
  for (std::size_t each = place + way; each < games.size(); each += way) {
    if (collection->record(games[each]).start) return each;
  }
  return std::nullopt;
}

Listing::Row row_of(const Record& record) {
  const std::string_view date = record.tag("Date");
  Listing::Row row{
      .name = "?",
      .event = std::string(record.tag("Event")),
      .date = std::string(!date.empty() && is_digit(date.front()) ? date.substr(0, 10) : ""),
      .result = std::string(record.fault ? "faulty" : record.tag("Result"))};
  if (!record.start) return row;
  const BySide<PlayerName> players = players_in(record);
  row.name = players.first.text + " v " + players.second.text;
  row.opening = opening_of(record.game(kLongestNamedOpening)).short_words();
  if (!is_our_save(record)) return row;
  if (row.event.ends_with(" in lele")) row.event = record.rules->traits().title;
  // Our own games may have Light moving first, and then 1-0 would mislead.
  if (row.result == "1-0" || row.result == "0-1")
    row.result = players[row.result == "1-0" ? Side::First : Side::Second].text + " won";
  return row;
}

GameListScreen::GameListScreen(App& app, std::string title, GameList list, Open open)
    : ListScreen(app,
                 listing_of(std::move(title), list, [this](std::size_t row) { open_row(row); })),
      app_(app),
      settings_(app.profile()),
      all_(std::move(list)),
      open_(std::move(open)) {
  if (all_.collection->origin() == Collection::Origin::File) settings_.use_square_numbers();
}

std::optional<std::size_t> GameListScreen::row_with(std::size_t game) const {
  const auto found = std::ranges::lower_bound(all_.games, game);
  if (found == all_.games.end() || *found != game) return std::nullopt;
  return found - all_.games.begin();
}

void GameListScreen::on_show() {
  const Collection& collection = *all_.collection;
  for (const std::size_t game : collection.visited()) {
    Listing::Row row = row_of(collection.record(game));
    if (collection.is_unsaved(game)) row.result = "unsaved";
    if (const auto index = row_with(game)) set_row(*index, std::move(row));
  }
  if (opened_) select(row_with(std::exchange(opened_, nullptr)->game()).value());
}

void GameListScreen::open_row(std::size_t row) {
  opened_ =
      std::make_shared<GameList>(GameList{.collection = all_.collection, .sought = all_.sought});
  for (const std::size_t each : shown()) {
    if (each == row) opened_->place = opened_->games.size();
    opened_->games.push_back(all_.games[each]);
  }
  open_(app_, opened_);
}

}  // namespace lele
