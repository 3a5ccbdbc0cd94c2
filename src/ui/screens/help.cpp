#include "ui/screens/help.h"

#include "ui/data/game_assets.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

constexpr std::string_view kBoardKeys =
    "arrows, hjkl\tMove the cursor\n"
    "Enter, Space\tChoose the piece, then where it goes. Clicks do the same.\n"
    "Tab\tNext piece that can move, or next destination\n"
    "Esc\tPut the piece back, or close what is open\n"
    ":\tType a move\n"
    "f\tFlip the board\n";

constexpr std::string_view kMarks =
    "\n# Marks on the board\n"
    "► ◄\tCan move\n"
    "+\tWhere the chosen piece can go\n"
    "( )\tMoved last, from the square with the arrow\n"
    "×\tWas taken; on or beside a piece, would be\n"
    "!\tCan be taken next move (see Settings)\n"
    "★\tThe hint\n"
    "bright bars\tThe cursor\n"
    "a crown\tA king, in checkers. In letters it is K, or a capital B or W.\n\n";

std::string_view quit_words(const Allowances& allowances) {
  if (!allowances.keeps_games()) return "q\tQuit. Nothing is kept for a guest with no name.\n";
  return allowances.may_open_files
             ? "q\tQuit. A game is always saved, and `lele resume` brings it back.\n"
             : "q\tQuit. A game is always saved, and the start menu brings it back.\n";
}

}  // namespace

void open_help(App& app, const Rules& rules, std::string_view keys) {
  std::string text = std::string(assets_of(rules).rules);
  // The aim of the game comes first, then the keys, then the rest of the rules.
  std::string middle = "# Keys\n" + std::string(kBoardKeys);
  if (rules.traits().has_numbers) middle += "#\tShow or hide the square numbers\n";
  text.insert(text.find("\n# ") + 1,
              middle.append(keys).append(quit_words(app.profile().allowances())).append(kMarks));
  app.open<TextScreen>("Keys and rules", text);
}

}  // namespace lele
