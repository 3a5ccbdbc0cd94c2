#include "ui/screens/exporting.h"

#include "engine/pdn/writer.h"
#include "ui/store/save_format.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

// Nothing tells a program that it runs under mosh, which cuts the sequence at 16 KB.
constexpr std::size_t kLongestSureCopy = 12'000;

void copy_and_show(App& app, std::string title, const std::string& text,
                   const SideColours& colours) {
  const bool fits = text.size() <= app.display().longest_copy;
  if (fits) app.copy(text);
  // The moves are wrapped again, to suit the screen.
  const std::size_t moves = std::min(text.find("\n\n"), text.size());
  const std::string shown = text.substr(0, moves) + "\n\n" + joined(words(text.substr(moves)));
  app.open<TextScreen>(
      std::move(title),
      (!fits ? "# This is too long for this terminal to copy. Select it, or save it as a file."
       : text.size() > kLongestSureCopy
           ? "# Sent, but mosh and some terminals cut so long a text. Check its end when you paste."
           : "# Copied, if your terminal allows it. If not, hold Shift and select it.") +
          ("\n\n" + shown) +
          (colours.first == Colour::Dark ? ""
                                         : "\n\nThis form always calls the side that starts Black, "
                                           "so here Black stands for " +
                                               colours.name(Side::First) + '.'));
}

}  // namespace

void copy_position(App& app, const SideColours& colours, const Position& position) {
  copy_and_show(app, "Position", colours.rules->position_text(position), colours);
}

void copy_game(App& app, const Record& record) {
  copy_and_show(app, "Game", pdn_text(record), colours_in(record));
}

void ask_to_export(App& app, std::string text, std::function<void(GameFile)> on_saved) {
  app.open<QuestionBox>("Save as", "",
                        [&app, text = std::move(text),
                         on_saved = std::move(on_saved)](const std::string& name) -> Failure {
                          Result<GameFile> file = app.profile().export_games(text, name);
                          if (!file) return file.error();
                          on_saved(std::move(*file));
                          return std::nullopt;
                        });
}

}  // namespace lele
