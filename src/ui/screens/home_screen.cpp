#include "ui/screens/home_screen.h"

#include <algorithm>

#include "ui/play/words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/games_menu.h"
#include "ui/screens/learn/learn_menus.h"
#include "ui/screens/lobby_screen.h"
#include "ui/screens/resuming.h"

namespace lele {
namespace {

constexpr int kMenuWidth = 42;
constexpr int kPageHeight = 22;
constexpr std::array<std::string_view, 3> kLogo{"█  ▄▀▀▄  █  ▄▀▀▄", "█  █▀▀▀  █  █▀▀▀",
                                                "▀▀  ▀▀▀  ▀▀  ▀▀▀"};

}  // namespace

void HomeScreen::on_show() {
  const std::vector<SavedGame> unfinished = app_.profile().unfinished();
  with_friends_ = app_.profile().friend_games(unfinished);
  const bool had_resume = to_resume_.has_value();
  to_resume_.reset();
  if (!unfinished.empty()) to_resume_ = game_to_resume(unfinished);
  // The cursor stays on its row when Resume comes or goes above it.
  const bool is_first_time = !std::exchange(has_been_shown_, true);
  if (!is_first_time || follows_game_)
    menu_.shift(static_cast<int>(to_resume_.has_value()) - static_cast<int>(had_resume));
  message_ = app_.profile().take_notices();
  open_.refresh();
}

MenuItems HomeScreen::items() {
  const Opponent opponent = app_.settings()[setting::kOpponent];
  MenuItems items;
  if (to_resume_) {
    items.push_back({.label = "Resume: " + summary(to_resume_->match),
                     .act = [this] { report(resume(app_, SavedGame(*to_resume_))); },
                     .help = "Go on with your latest unfinished game."});
  }
  items.push_back({.label = (opponent == Opponent::AnotherLogin ? "Host " : "Play ") +
                            std::string(app_.settings()[setting::kGame]->traits().title),
                   .act = [this, opponent] { report(new_game_.start(opponent)); },
                   .help = new_game_.help()});
  for (MenuItem& row : new_game_.rows()) items.push_back(std::move(row));
  items.insert(items.end(),
               {{},
                {.label = friends_label(),
                 .act = [this] { open_friends(); },
                 .help = "Play others who log in here, at once or a move a day. Watch them, or "
                         "hold a tournament."},
                {.label = "Learn",
                 .act = [this] { open_learn_menu(app_); },
                 .help = "Never played? Start here. Lessons, puzzles, and your progress."},
                {.label = "Games",
                 .act = [this] { open_games_menu(app_); },
                 .help = "Past and unfinished games, files, and setting up a position."},
                {.label = "Settings",
                 .act = [this] { open_settings(app_); },
                 .help = "The theme, the speed of animation, marks and the mouse."}});
  return items;
}

std::string HomeScreen::friends_label() const {
  const auto count = [this](FriendGame::News news) {
    return std::ranges::count(with_friends_, news, &FriendGame::news);
  };
  const auto moves = count(FriendGame::News::Move);
  const auto invitations = count(FriendGame::News::Invitation);
  const auto waiting = std::ranges::count_if(with_friends_, &FriendGame::waits);
  const std::vector<OpenGame> games = open_.games({});
  const std::size_t open = games.size();
  if (std::ranges::any_of(games, &Invitation::is_tournament, &OpenGame::invitation))
    return "Friends: a tournament is on";
  if (moves > 0) return "Friends: your move in " + counted(moves, "game");
  if (invitations > 0) return "Friends: " + counted(invitations, "invitation");
  if (waiting > 0) return "Friends: news of " + counted(waiting, "game");
  return open > 0 ? "Friends: " + counted(open, "open game") : "Friends";
}

void HomeScreen::open_friends() {
  app_.open<LobbyScreen>(
      OpenGameFilter{},
      [this](const OpenGame& game) { return enter(app_, game, app_.settings()[setting::kName]); },
      [this] { return new_game_.start(Opponent::AnotherLogin); });
}

Actions HomeScreen::actions() {
  const auto use_menu = [this](const Key& key) { menu_.on_key(key, items()); };
  const auto start = [this](const Key& key) {
    report(new_game_.start(key.is('2') ? Opponent::SameKeyboard : Opponent::Computer));
  };
  Actions all{
      {.keys = "↑↓ Tab", .footer = "move", .on_key = use_menu},
      {.keys = "←→", .footer = menu_.selected(items()).turn ? "change" : "", .on_key = use_menu},
      {.keys = "Enter Space click", .footer = "choose", .on_key = use_menu}};
  if (is_on_names_) return all;
  append(all, {{.keys = "1 2",
                .help = "Start a game against the computer, or for two at this keyboard",
                .on_key = start},
               help_action(*app_.settings()[setting::kGame]),
               quit_action()});
  return all;
}

void HomeScreen::on_key(const Key& key) {
  open_.refresh();
  if (is_on_names_ && key.is_printable() && !key.chooses())
    return new_game_.ask_for_names(encoded({&key.character, 1}));
  ActionScreen::on_key(key);
  is_on_names_ = menu_.selected(items()).label == NewGameMenu::kNamesLabel;
}

void HomeScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const MenuItems all = items();
  const Rect page = canvas.area().centred(std::min(canvas.area().width - 2, 76), kPageHeight);
  int y = page.y;
  if (page.height == kPageHeight && display.glyphs != Glyphs::Ascii) {
    for (const std::string_view row : kLogo) canvas.write_centred(page, y++, row, display.accent());
  } else {
    canvas.write_centred(page, y++, "l e l e", display.accent());
  }
  const std::string& guest = app_.lobby().us.guest;
  const std::string welcome = app_.profile().allowances().keeps_games()
                                  ? "Welcome, " + guest
                                  : guest + ": games are not kept";
  canvas.write_centred(page, y++, guest.empty() ? "Kōnane and checkers" : welcome, display.quiet());
  if (page.height > kSmallestScreen.y) ++y;

  const std::vector<Error> unsaved = app_.profile().unsaved();
  const std::string warning =
      !unsaved.empty() && message_.empty() ? "Not being saved: " + unsaved[0].message : message_;
  const std::vector<std::string> help =
      wrapped(warning.empty() ? menu_.selected(all).help : warning, page.width);
  const int help_rows = std::clamp(static_cast<int>(help.size()), 3, 5);
  const int help_top = page.bottom() - 1 - help_rows;
  const Rect column = page.centred(kMenuWidth, page.height);
  menu_.draw(canvas, display, {column.x, y, column.width, help_top - y}, all);
  for (int row = 0; !canvas.is_covered && row < help_rows && row < std::ssize(help); ++row)
    canvas.write_centred(page, help_top + row, help[row],
                         warning.empty() ? display.quiet() : display.warning());
  const Rect keys = page.centred(52, page.height);
  draw_footer(canvas, display, {keys.x, canvas.area().bottom() - 1, keys.width, 1}, actions());
}

}  // namespace lele
