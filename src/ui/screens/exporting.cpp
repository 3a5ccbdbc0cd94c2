#include "ui/screens/exporting.h"

#include "engine/pdn/writer.h"
#include "ui/store/file_edits.h"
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

void add_to_file(App& app, const fs::path& path, std::string text, OnExported on_saved) {
  std::error_code ignored;
  run_slow_job(app, fs::exists(path, ignored) ? fs::file_size(path, ignored) : 0,
               "Adding to " + printable(path.filename().string()) + "…",
               [&app, path, text = std::move(text), on_saved = std::move(on_saved)](
                   const std::atomic<bool>& /*stop*/) -> std::function<void()> {
                 return [&app, on_saved, added = add_games(path, text)] {
                   if (!added) return tell(app, "Not saved: " + added.error().message + '.');
                   app.profile().remember_file(added->first.path);
                   on_saved(added->first, added->second);
                 };
               });
}

void ask_to_export(App& app, std::string text, OnExported on_saved) {
  const auto existing = std::make_shared<fs::path>();
  auto box = std::make_unique<QuestionBox>(
      app, "Save as", "", [&app, text, on_saved, existing](const std::string& name) -> Failure {
        const Result<fs::path> path = app.profile().file_named(name, ".pdn");
        if (!path) return path.error();
        std::error_code error;
        if (fs::exists(*path, error)) {
          *existing = *path;
          return std::nullopt;
        }
        if (Failure failure = write_file(*path, text)) return failure;
        const GameFile file{fs::canonical(*path, error), text};
        app.profile().remember_file(file.path);
        on_saved(file, 0);
        return std::nullopt;
      });
  box->then([&app, text = std::move(text), on_saved = std::move(on_saved), existing] {
    if (existing->empty()) return;
    confirm(app,
            printable(existing->filename().string()) + " exists already. Add this after its games?",
            "Leave it alone", "Add it",
            [&app, text, on_saved, existing] { add_to_file(app, *existing, text, on_saved); });
  });
  app.push(std::move(box));
}

void ask_to_save_diagram(App& app, const Diagram& diagram, std::function<void(std::string)> say) {
  app.open<QuestionBox>(
      "Save the diagram as", "",
      [&app, diagram, say = std::move(say)](const std::string& name) -> Failure {
        const Result<fs::path> path = app.profile().file_named(name, ".svg");
        if (!path) return path.error();
        if (path->extension() != ".svg" && path->extension() != ".txt")
          return Error{"a diagram is a picture, .svg, or text, .txt"};
        if (std::error_code ignored; fs::exists(*path, ignored))
          return Error{in_quotes(path->string()) + " exists already; choose another name"};
        Failure failure =
            write_file(*path, (path->extension() == ".svg" ? svg_diagram : text_diagram)(diagram));
        if (!failure) say("Saved as " + path->string());
        return failure;
      });
}

}  // namespace lele
