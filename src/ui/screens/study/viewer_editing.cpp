// How ViewerScreen changes a game, and saves it.
#include "engine/pdn/writer.h"
#include "ui/play/words.h"
#include "ui/screens/exporting.h"
#include "ui/screens/study/viewer_screen.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_screen.h"

namespace lele {

namespace {

// Lines that a program or a typist wrapped are joined again. Short ones may be a diagram.
std::string unwrapped(std::string_view comment) {
  constexpr std::size_t kLongestDiagramRow = 50;
  std::string text;
  for (std::size_t last = 0; const std::string_view line : split(comment, '\n')) {
    if (!text.empty()) text += last > kLongestDiagramRow && !trimmed(line).empty() ? ' ' : '\n';
    text += printable(line);
    last = trimmed(line).size();
  }
  return text;
}

}  // namespace

void ViewerScreen::add_editing_commands(MenuItems& items) {
  const auto add = [&](std::string label, char shortcut, std::function<void()> act) {
    items.push_back(action_item(std::move(label), shortcut, std::move(act)));
  };
  const Annotate annotate = [this](const auto& edit) { return change(edit); };
  const std::size_t ply = game().ply();
  const std::string subject = ply == 0 ? "the start"
                                       : move_number(game().start().turn, ply - 1) + ' ' +
                                             move_label({game().played().back()});
  add("Comment", 'c',
      [this, subject, annotate] { ask_for_comment(app_, subject, cursor().comment(), annotate); });
  if (!cursor().comment().empty()) {
    add("Read the whole comment", 'w',
        [this] { app_.open<TextScreen>("Comment", unwrapped(cursor().comment())); });
  }
  if (ply > 0)
    add("Mark the move", '!', [this, subject, annotate] { ask_for_mark(app_, subject, annotate); });
  if (analysis_.is_on()) add("Keep the best line", '=', [this] { keep_best_line(); });
  if (editor_.has_variation()) {
    add("Promote the variation", '+', [this] {
      change(&RecordEditor::promote_variation,
             "The variation is promoted, and the result is as it was.");
    });
    add("Delete the variation", 'd',
        [this] { change(&RecordEditor::delete_variation, "The variation is deleted."); });
  }
  if (ply > 0) {
    add("Delete from this move on", 0,
        [this] { change(&RecordEditor::delete_last_move, "The moves are deleted."); });
  }
  add("Tags", 'i', [this, annotate] { edit_tags(app_, record(), annotate); });
  if (editor_.can_undo()) add("Undo", 'u', [this] { undo(1); });
  if (editor_.has_work()) {
    add("Discard the changes", 0, [this] {
      const Record& saved = collection().games()[index_].record;
      if (change([&](RecordEditor& editor) { return editor.revert_to(saved); }).succeeded())
        message_ = "The changes are discarded. Press u to undo that.";
    });
  }
  if (collection().games()[index_].file || app_.profile().allowances().may_open_files)
    add("Save", 's', [this] { ask_to_save(); });
}

Failure ViewerScreen::change(const std::function<Failure(RecordEditor&)>& edit) {
  Failure failure = edit(editor_);
  if (failure) message_ = sentence(failure->message);
  drop_outdated_review();
  show_change();
  return failure;
}

void ViewerScreen::change(Failure (RecordEditor::*edit)(), std::string done) {
  if (change(std::mem_fn(edit)).succeeded()) message_ = std::move(done) + " Press u to undo that.";
}

void ViewerScreen::play(const Move& move, RecordEditor::By by) {
  std::ignore = change([&](RecordEditor& editor) { return editor.play(move, by); });
}

// With nothing to undo or redo, it steps through the game.
void ViewerScreen::undo(int way) {
  std::ignore = change([&](RecordEditor& editor) {
    const std::string before = editor.text();
    if (!(way > 0 ? editor.undo() : editor.redo())) way > 0 ? cursor().back() : cursor().forward();
    if (editor.text() != before && !trying_)
      message_ = way > 0 ? "The change is undone. Press r to redo it." : "The change is redone.";
    return Failure();
  });
}

void ViewerScreen::keep_best_line() {
  if (analysis_.lines().empty()) {
    message_ = "There is no line yet.";
    return;
  }
  const SearchResult best = analysis_.lines().front();
  const std::string verdict = "lele, depth " + std::to_string(best.depth) + ": " +
                              colours_.name(game().turn()) + ' ' + score_words(best.score) + '.';
  if (change([&](RecordEditor& editor) { return editor.add_line(best.line, verdict); }).succeeded())
    message_ = "The line is kept as a variation, and → follows it.";
}

void ViewerScreen::ask_to_save() {
  const std::shared_ptr<GameFile>& file = collection().games()[index_].file;
  if (!file) return save_as();
  const bool has_changed = file->has_changed();
  MenuItems items{
      action_item(has_changed ? "Save into it as it is now" : "Save into " + file->name(),
                  has_changed ? 'y' : 's', [this] { save_in_place(); })};
  if (app_.profile().allowances().may_open_files)
    items.push_back(action_item("Save as a new file", 'a', [this] { save_as(); }));
  const std::string warning =
      record().fault ? "The moves from the fault on will be kept only as a comment." : "";
  if (!has_changed) return offer(app_, "Save", warning, std::move(items));
  items.insert(items.begin(), action_item("Leave it alone", 'n', {}));
  offer(app_, "Save",
        file->name() + " has changed since it was opened. Your changes are kept. " + warning,
        std::move(items));
}

void ViewerScreen::save_in_place() {
  const std::shared_ptr<GameFile> file = collection().games()[index_].file;
  run_slow_job(app_, file->bytes.size(), "Saving into " + file->name() + "…",
               [this, file](const std::atomic<bool>& stop) -> std::function<void()> {
                 const auto written =
                     std::make_shared<Result<WrittenFile>>(collection().write(index_, stop));
                 if (!*written && stop) return nullptr;
                 return [this, file, written] {
                   if (!*written) return offer_copy(written->error());
                   collection().finish_save(index_, std::move(**written));
                   message_ = "Saved into " + file->name() + '.';
                 };
               });
}

void ViewerScreen::offer_copy(const Error& why) {
  message_ = "Not saved: " + why.message + '.';
  if (!app_.profile().allowances().may_open_files) return;
  const auto copy = [this](const std::atomic<bool>& stop) -> std::function<void()> {
    Result<std::string> text = collection().utf8_copy(index_, stop);
    if (stop) return nullptr;
    return [this, text = std::move(text)] {
      if (!text) return tell(app_, sentence(text.error().message));
      ask_to_export(app_, *text, [this](GameFile file) {
        message_ = "Saved as " + file.path.string();
        collection().adopt_file(index_, std::move(file), collection().games()[index_].index);
      });
    };
  };
  const std::size_t size = collection().games()[index_].file->bytes.size();
  offer(app_, "Save", message_ + " Your changes are kept.",
        {action_item("Save a UTF-8 copy of the file", 'y',
                     [this, copy, size] { run_slow_job(app_, size, "Making a copy…", copy); }),
         action_item("Not now", 'n', {})});
}

void ViewerScreen::save_as() {
  ask_to_export(app_, editor_.text(), [this](GameFile file) {
    message_ = "Saved as " + file.path.string();
    collection().adopt_file(index_, std::move(file));
  });
}

}  // namespace lele
