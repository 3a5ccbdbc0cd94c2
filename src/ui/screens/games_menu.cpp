#include "ui/screens/games_menu.h"

#include "ui/play/match_words.h"
#include "ui/play/words.h"
#include "ui/screens/resuming.h"
#include "ui/screens/study/editor_screen.h"
#include "ui/screens/study/file_chooser.h"
#include "ui/screens/study/viewing.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

void list_unfinished(App& app) {
  const std::vector<SavedGame> games = app.profile().unfinished();
  Listing listing{.title = "Unfinished games"};
  for (const SavedGame& saved : games) {
    const MatchState& match = saved.match;
    listing.rows.push_back({.name = summary(match),
                            .event = game_number_words(match),
                            .opening = std::string(opening_of(match.game).name),
                            .date = std::string(split(match.id, '-').front()),
                            .result = "move " + std::to_string(match.game.ply() / 2 + 1)});
  }
  listing.open = [&app, games](std::size_t i) {
    if (const Failure failure = resume(app, games[i]))
      app.open<TextScreen>("Cannot resume", failure->message);
  };
  listing.discard = [&app, games](std::size_t i) { return app.profile().discard(games[i]); };
  app.open<ListScreen>(std::move(listing));
}

void set_up_position(App& app) {
  const Rules& rules = *app.settings()[setting::kGame];
  // No file is open yet, so a search asks for one.
  const auto find = [&app, &rules](const Position& position) {
    ask_for_file(app, [&app, &rules, position](const auto& collection, auto /*game*/) {
      if (const Failure failure = list_games_reaching(app, collection, rules, position))
        tell(app, sentence(failure->message));
    });
    return Failure();
  };
  app.open<EditorScreen>(SideColours{&rules}, rules.start(),
                         app.profile().allowances().may_open_files ? find : EditorScreen::Find());
}

}  // namespace

void open_games_menu(App& app) {
  const Allowances& allowances = app.profile().allowances();
  const OnOpened show = [&app](const auto& collection, std::optional<std::size_t> game) {
    open_collection(app, collection, game);
  };
  MenuItems items;
  if (allowances.keeps_games()) {
    items = {{.label = "Past games",
              .act = [&app] { open_games(app, "Past games", app.profile().finished()); },
              .help = "Replay and review the games that you have finished."},
             {.label = "Unfinished games",
              .act = [&app] { list_unfinished(app); },
              .help = "Resume one, or discard it."}};
  }
  if (allowances.may_open_files) {
    items.push_back({.label = "Open a file",
                     .act = [&app, show] { ask_for_file(app, show); },
                     .help = "Replay, annotate and search the games of a PDN file."});
  }
  if (allowances.may_open_files) {
    items.push_back({.label = "Enter a game",
                     .act = [&app] { enter_scoresheet(app, *app.settings()[setting::kGame]); },
                     .help = "From a scoresheet: the moves, and then the names and the result."});
  }
  if (!app.profile().unsaved_notes().empty()) {
    items.push_back({.label = "Unsaved notes",
                     .act = [&app, show] { list_unsaved_notes(app, show); },
                     .help = "Go on with the notes that you were making on a game."});
  }
  items.push_back({.label = "Set up a position",
                   .act = [&app] { set_up_position(app); },
                   .help = "To play or analyse a problem from a book."});
  app.open<MenuBox>("Games", "", [items] { return MenuItems(items); });
}

}  // namespace lele
