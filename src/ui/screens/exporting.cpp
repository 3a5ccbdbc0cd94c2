#include "ui/screens/exporting.h"

#include "engine/pdn/writer.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

// Terminals drop a control sequence of more than about 100,000 characters, and base64 adds a third.
constexpr std::size_t kLongestCopy = 74'000;

void copy_and_show(App& app, std::string title, const std::string& text) {
  const bool fits = text.size() <= kLongestCopy;
  if (fits) app.copy(text);
  // The moves are wrapped again, to suit the screen.
  const std::size_t moves = std::min(text.find("\n\n"), text.size());
  const std::string shown = text.substr(0, moves) + "\n\n" + joined(words(text.substr(moves)));
  app.open<TextScreen>(
      std::move(title),
      (fits ? "# Copied, if your terminal allows it. If not, hold Shift and select it."
            : "# This is too long for a terminal to copy. Save it as a file.") +
          ("\n\n" + shown));
}

}  // namespace

void copy_position(App& app, const Rules& rules, const Position& position) {
  copy_and_show(app, "Position", rules.position_text(position));
}

void copy_game(App& app, const Record& record) { copy_and_show(app, "Game", pdn_text(record)); }

void ask_to_export(App& app, const Record& record, std::function<void(GameFile)> on_saved) {
  app.open<QuestionBox>(
      "Save as", "",
      [&app, record, on_saved = std::move(on_saved)](const std::string& name) -> Failure {
        Result<GameFile> file = app.profile().export_game(record, name);
        if (!file) return file.error();
        on_saved(std::move(*file));
        return std::nullopt;
      });
}

}  // namespace lele
