#include "ui/screens/lobby_screen.h"

#include "ui/club/tournament_words.h"
#include "ui/link/lobby_link.h"
#include "ui/play/words.h"
#include "ui/screens/club/organiser_screen.h"
#include "ui/screens/club/participant_screen.h"
#include "ui/screens/resuming.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"

namespace lele {
namespace {

// An empty list is refreshed by itself, but not for ever: its reader may have walked away.
constexpr std::chrono::seconds kBetweenLooks{1};
constexpr std::chrono::minutes kLookingTime{3};

}  // namespace

Failure enter(App& app, const OpenGame& game, const std::string& name,
              const fs::path& record_path) {
  if (game.invitation.is_tournament()) {
    app.close_all();
    app.open<ParticipantScreen>(game.invitation, name);
    return std::nullopt;
  }
  return app.play_alone(
      enter_game(app.loop(), app.lobby(), app.profile(), game, name, record_path));
}

LobbyScreen::LobbyScreen(App& app, const OpenGameFilter& filter, Enter enter, Host host)
    : app_(app),
      filter_(filter),
      enter_(std::move(enter)),
      host_(std::move(host)),
      open_(app.loop(), app.lobby(), filter) {
  if (host_) tournaments_ = unfinished_tournaments(app.profile());
  read_post();
  look_for_a_while();
}

void LobbyScreen::look_for_a_while() {
  open_.refresh();
  next_look_ = Timer::now() + kBetweenLooks;
  last_look_ = Timer::now() + kLookingTime;
}

std::optional<Timer::time_point> LobbyScreen::deadline() const {
  return open_.games(with_friends_).empty() && next_look_ < last_look_ ? std::optional(next_look_)
                                                                       : std::nullopt;
}

void LobbyScreen::on_time() {
  if (const auto due = deadline(); !due || Timer::now() < *due) return;
  open_.refresh();
  next_look_ = Timer::now() + kBetweenLooks;
}

void LobbyScreen::choose(const OpenGame& game) {
  const auto accept = [this, game] { failure_ = enter_(game); };
  if (!game.posted) return accept();
  const auto decline = [this, game] {
    failure_ = app_.profile().decline(game.posted.value());
    read_post();
  };
  offer(app_, "", game.label() + '?',
        {{.label = "Accept", .act = accept}, {.label = "Decline", .act = decline}});
}

void LobbyScreen::choose(const FriendGame& game) { failure_ = resume(app_, game.saved); }

// What waits for the player comes first.
MenuItems LobbyScreen::items() {
  MenuItems items;
  const auto add_own = [&](bool waits) {
    for (const FriendGame& game : with_friends_) {
      if (host_ && game.waits() == waits && game.news != FriendGame::News::Invitation)
        items.push_back({.label = game.words(), .act = [this, game] { choose(game); }});
    }
  };
  add_own(true);
  for (const OpenGame& game : open_.games(with_friends_))
    items.push_back({.label = game.label(), .act = [this, game] { choose(game); }});
  if (open_.has_looked()) add_own(false);
  if (host_ && open_.has_looked()) {
    items.push_back(
        {.label = "Host a game of " + std::string(app_.settings()[setting::kGame]->traits().title),
         .act = [this] { failure_ = host_(); }});
    for (const StoredTournament& stored : tournaments_) {
      items.push_back({.label = "Go on running your " + event_name(stored.tournament) + ": " +
                                stage_words(stored.tournament),
                       .act = [this, &stored] { failure_ = run_tournament(app_, stored); }});
    }
    items.push_back({.label = "Run a tournament", .act = [this] { ask_for_tournament(app_); }});
  }
  return items;
}

Actions LobbyScreen::actions() {
  const auto use_menu = [this](const Key& key) { menu_.on_key(key, items()); };
  const bool has_games = !items().empty();
  return {{.keys = "↑↓ Tab", .footer = "move", .is_enabled = has_games, .on_key = use_menu},
          {.keys = "Enter Space click",
           .footer = "choose",
           .is_enabled = has_games,
           .on_key = use_menu},
          {.keys = "Esc",
           .footer = "back",
           .act = [this] { app_.depth() > 1 ? app_.close() : app_.go_home(); }},
          {.keys = "q", .footer = "quit"}};
}

void LobbyScreen::on_key(const Key& key) {
  failure_.reset();
  look_for_a_while();
  dispatch(actions(), key);
}

void LobbyScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const Rect page =
      canvas.area().centred(std::min(canvas.area().width - 2, 76), canvas.area().height);
  draw_title(canvas, display, page, host_ ? "Friends" : "Open games",
             filter_.player.empty() ? "" : "of " + filter_.player);
  const Rect rows{page.x, page.y + 2, page.width, page.height - 6};
  const MenuItems all = items();
  if (!all.empty()) menu_.draw(canvas, display, rows, all);
  if (open_.games(with_friends_).empty() && open_.has_looked()) {
    Column text(canvas, rows);
    if (!all.empty()) text.take_rows(std::min(text.rows_left(), static_cast<int>(all.size()) + 1));
    text.paragraph(std::string(host_             ? "Nobody else has a game open."
                               : filter_.to_join ? "No game has a seat for you."
                                                 : "There is no game to watch.") +
                       (deadline() ? " Looking for one..." : " Press an arrow to look again."),
                   kBold);
    text.line("");
    if (app_.profile().allowances().may_open_files)
      text.paragraph(
          "A friend opens one with `lele host konane`. Open games are looked for in " +
              printable(app_.lobby().folder.string()) +
              ". If this host gives each user their own, both of you must set LELE_LOBBY to a "
              "folder that you share.",
          display.quiet());
  }
  if (failure_)
    Column(canvas, {page.x, rows.bottom(), page.width, 3})
        .paragraph(sentence(failure_->message), display.warning());
  draw_footer(canvas, display, {page.x, page.bottom() - 1, page.width, 1}, actions());
}

}  // namespace lele
