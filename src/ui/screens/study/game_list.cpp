#include "ui/screens/study/game_list.h"

#include <algorithm>
#include <numeric>

#include "engine/checkers/openings.h"
#include "ui/screens/club/standings_page.h"
#include "ui/store/save_format.h"
#include "ui/widgets/dialogs.h"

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

GameList GameList::of(const std::shared_ptr<Collection>& collection) {
  GameList all{collection, std::vector<std::size_t>(collection->games().size())};
  std::iota(all.games.begin(), all.games.end(), 0);
  return all;
}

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
  if (row.event == "?") row.event.clear();
  if (const std::string_view round = record.tag("Round"); !round.empty() && is_digit(round.front()))
    row.event.append(row.event.empty() ? "round " : ", round ").append(round);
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

GameListScreen::GameListScreen(App& app, std::string title, GameList list, Ways ways)
    : ListScreen(app,
                 listing_of(std::move(title), list, [this](std::size_t row) { open_row(row); })),
      app_(app),
      settings_(app.profile()),
      all_(std::move(list)),
      ways_(std::move(ways)) {
  if (all_.collection->origin() != Collection::Origin::File) return;
  settings_.use_square_numbers();
  if (ways_.enter && !all_.games.empty()) file_ = all_.collection->games().front().file;
}

Actions GameListScreen::own_actions() {
  const auto row = selected_row();
  const auto remove = [this, row] {
    edit_file(
        [edits = edits_, game = all_.collection->games()[all_.games[row.value()]]] {
          return edits->remove(game);
        },
        row.value(), "The game is deleted from the file. Press u to undo that.");
  };
  const auto undo = [this, row] {
    edit_file([edits = edits_] { return edits->undo(); }, row.value_or(0), "That is undone.");
  };
  return {{.label = "Standings", .act = [this] { show_standings(); }},
          {.label = "Add a game from a scoresheet",
           .is_enabled = file_ != nullptr,
           .act = [this] { add_game(); }},
          {.keys = "d", .label = "Delete this game", .is_enabled = file_ && row, .act = remove},
          {.keys = "u",
           .label = "Undo",
           .footer = "undo",
           .is_enabled = edits_->can_undo(),
           .act = undo},
          {.keys = "m", .footer = "menu", .act = [this] {
             offer(app_, "Menu", "", menu_of(own_actions()));
           }}};
}

// Of the games that the filter lets through.
void GameListScreen::show_standings() {
  Standings standings;
  for (const std::size_t row : shown()) standings.add(all_.collection->record(all_.games[row]));
  open_standings(app_, standings.table());
}

void GameListScreen::add_game() {
  const Rules* const latest =
      all_.games.empty() ? nullptr : all_.collection->record(all_.games.back()).rules;
  ways_.enter(
      app_, latest != nullptr ? *latest : *app_.settings()[setting::kGame], [this](Study& study) {
        const Result<std::string> before = read_file(file_->path, kLargestGameFile);
        Result<std::pair<GameFile, std::size_t>> added =
            before ? add_games(file_->path, study.editor().text()) : before.error();
        if (!added)
          return tell(app_, "Not added: " + added.error().message +
                                ". The game is kept under Unsaved notes.");
        edits_->remember(*before, added->first);
        study.collection().adopt_file(study.index(), added->first, added->second);
        app_.close_above(this);
        edit_file([] { return Failure(); }, added->second, "The game is added to the file.");
      });
}

void GameListScreen::edit_file(const std::function<Failure()>& edit, std::size_t row,
                               const std::string& done) {
  run_slow_job(app_, file_->bytes.size(), "Saving " + file_->name() + "…",
               [this, edit, row, done,
                path = file_->path](const std::atomic<bool>& /*stop*/) -> std::function<void()> {
                 if (const Failure failure = edit())
                   return [this, failure] { tell(app_, sentence(failure->message)); };
                 // A file with no game left is no failure here.
                 Result<std::vector<StoredGame>> now = read_games(path);
                 const auto games = std::make_shared<std::vector<StoredGame>>();
                 if (now) *games = std::move(*now);
                 return [this, games, row, done] { list_afresh(std::move(*games), row, done); };
               });
}

void GameListScreen::list_afresh(std::vector<StoredGame> games, std::size_t row,
                                 const std::string& done) {
  Profile& profile = app_.profile();
  GameList all =
      GameList::of(std::make_shared<Collection>(profile, all_.collection->title(), std::move(games),
                                                profile.unsaved_notes(), Collection::Origin::File));
  all.place = std::min(row, std::max<std::size_t>(all.games.size(), 1) - 1);
  auto list = std::make_unique<GameListScreen>(app_, all.collection->title(), all, ways_);
  list->file_ = file_;
  list->edits_ = edits_;
  list->say(done);
  app_.close_above(this);
  app_.close();
  app_.push(std::move(list));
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
  ways_.view(app_, opened_);
}

}  // namespace lele
