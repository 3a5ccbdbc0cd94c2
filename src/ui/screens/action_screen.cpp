#include "ui/screens/action_screen.h"

#include "ui/board/marks.h"
#include "ui/data/game_assets.h"
#include "ui/screens/common_menus.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

constexpr std::string_view kHowToMove =
    "# How to move\n"
    "Go to a piece with the arrows, and press Enter. Then go to where it should land, and press "
    "Enter "
    "again. Esc puts the piece back.\n\n";

}  // namespace

void ActionScreen::on_key(const Key& key) {
  message_.clear();
  if (!dispatch(actions(), key) && key.is_printable() && !key.arrow() && !key.chooses())
    message_ = "Press ? to see what the keys do.";
}

void ActionScreen::report(const Failure& failure) {
  if (failure) message_ = sentence(failure->message);
}

Action ActionScreen::menu_action(std::string keys) {
  return {.keys = std::move(keys),
          .footer = "menu",
          .help = "Menu: all that can be done here",
          .act = [this] { offer(app_, "Menu", "", menu_of(actions())); }};
}

Action ActionScreen::help_action(const Rules& rules) {
  return {.keys = "?", .label = "Keys and rules", .footer = "help", .act = [this, &rules] {
            // The aim of the game comes early, and the rest of the rules last.
            std::string text(assets_of(rules).rules);
            text.insert(text.find("\n# ") + 1,
                        "# Keys\n" + help_of(actions()) + "\n# Marks on the board\n" +
                            marks_help(palette_for(app_.display(), rules)) + '\n');
            app_.open<TextScreen>("Keys and rules", text.insert(0, kHowToMove));
          }};
}

Action ActionScreen::settings_action() {
  return {.label = "Settings", .act = [this] { open_settings(app_); }};
}

// The App itself takes the key, since it works on every screen.
Action ActionScreen::quit_action() {
  const Allowances& allowances = app_.profile().allowances();
  return {.keys = "q",
          .label = "Quit",
          .footer = "quit",
          .help = !allowances.keeps_games() ? "Quit. Nothing is kept for a guest with no name."
                  : allowances.may_open_files
                      ? "Quit. A game is always saved, and `lele resume` brings it back."
                      : "Quit. A game is always saved, and the start menu brings it back.",
          .act = [this] { app_.close_all(); }};
}

Action ActionScreen::back_action() {
  return {.keys = "Esc", .footer = "back", .act = [this] { app_.close(); }};
}

BoardScreen::BoardScreen(App& app, const SideColours& colours)
    : ActionScreen(app),
      board_(app.profile(), colours, [this](const Move& move) { on_move(move); }) {}

void BoardScreen::on_key(const Key& key) {
  board_.finish_animation();
  message_.clear();
  if (!board_.take_typing(key, letters_start_moves())) ActionScreen::on_key(key);
}

}  // namespace lele
