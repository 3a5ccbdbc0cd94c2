#include "ui/screens/resuming.h"

#include "ui/link/lobby_link.h"
#include "ui/play/words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

Failure open_saved(App& app, const Result<SavedGame>& game, const fs::path& record_path) {
  if (!game) return game.error();
  return app.play_alone(
      linked(app.loop(), app.lobby(), app.profile(), app.profile().resume(*game, record_path)));
}

void ask_to_take_over(App& app, const SavedGame& wanted, const fs::path& record_path) {
  std::vector<SavedGame> seats = app.profile().unfinished();
  std::erase_if(seats, [&](const SavedGame& game) { return !are_one_game(game, wanted); });
  MenuItems items;
  for (const SavedGame& seat : seats) {
    const MatchState& match = seat.match;
    const auto take = [&app, seat, record_path] {
      if (const Failure failure = open_saved(app, app.profile().take_over(seat), record_path))
        app.open<TextScreen>("Cannot resume", sentence(failure->message));
    };
    items.push_back({.label = seats.size() == 1
                                  ? "Take it over"
                                  : "Take over " +
                                        match.colours().name(match.side_of(Seat::Here).value()) +
                                        "'s seat",
                     .act = after_closing(app, take),
                     .shortcut = items.empty() ? 'y' : '\0'});
  }
  items.push_back({.label = "Leave it there", .act = after_closing(app, {})});
  app.open<MenuBox>("",
                    summary(wanted.match) +
                        " is still open in another login, perhaps one whose line has dropped.",
                    [items] { return MenuItems(items); });
}

}  // namespace

Failure resume(App& app, const SavedGame& game, const fs::path& record_path) {
  if (!game.is_open_elsewhere) return open_saved(app, game, record_path);
  ask_to_take_over(app, game, record_path);
  return std::nullopt;
}

}  // namespace lele
