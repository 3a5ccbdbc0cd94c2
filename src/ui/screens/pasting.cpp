#include "ui/screens/pasting.h"

#include <sstream>

#include "engine/checkers/checkers.h"
#include "engine/checkers/setting.h"
#include "engine/konane/konane.h"
#include "engine/pdn/reader.h"
#include "ui/screens/study/editor_screen.h"
#include "ui/screens/study/viewing.h"
#include "ui/terminal/key_decoder.h"
#include "ui/widgets/dialogs.h"

namespace lele {
namespace {

void ask_to_open(App& app, const std::string& question, std::function<void()> open) {
  offer(app, "Pasted", question, {action_item("Open", 'y', std::move(open)), {.label = "Not now"}});
}

// One move alone is for the prompt.
bool is_a_game(const Record& record) {
  return record.start && (record.line.plies.size() > 1 || !record.tag("FEN").empty() ||
                          !record.tag("Event").empty());
}

// By what the text most looks like.
Error why_unreadable(std::string_view text, const std::vector<StoredGame>& games) {
  text = trimmed(text);
  const auto is_cell = [](char c) {
    return lower_case(c) == 'b' || lower_case(c) == 'w' || c == '.';
  };
  const bool has_rows =
      std::ranges::count_if(text, is_cell) > std::max<std::ptrdiff_t>(32, std::ssize(text) / 3);
  const Result<Position> position =
      has_rows ? konane().parse_position(text) : checkers().parse_position(text);
  if (!position && (has_rows || text.find(':') == 1 || is_setting_in_words(text)))
    return {"that position cannot be read: " + position.error().message};
  if (!games.empty() && games[0].record.fault)
    return {"what was pasted cannot be read: " + games[0].record.fault->cause};
  return {"what was pasted is not a position or a game"};
}

}  // namespace

Failure offer_pasted(App& app, const std::string& text) {
  for (const Rules* const rules : all_rules()) {
    const Result<Position> position = rules->parse_position(text);
    if (!position) continue;
    ask_to_open(
        app, "That is a " + std::string(rules->traits().title) + " position.",
        [&app, rules, start = *position] { app.open<EditorScreen>(SideColours{rules}, start); });
    return std::nullopt;
  }

  std::istringstream in(text);
  std::vector<StoredGame> games;
  PdnReader reader(in);
  while (auto record = reader.next()) games.push_back({std::move(*record)});
  if (std::ranges::none_of(games, is_a_game, &StoredGame::record))
    return why_unreadable(text, games);
  const std::string what = games.size() == 1 ? "a game" : counted(games.size(), "game");
  ask_to_open(app,
              "That is " + what +
                  (text.size() == KeyDecoder::kLongestPaste ? ", cut off at a megabyte." : "."),
              [&app, games] {
                games.size() == 1 ? open_game(app, games[0].record)
                                  : open_games(app, "Pasted", games);
              });
  return std::nullopt;
}

}  // namespace lele
