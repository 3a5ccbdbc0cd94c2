#include "ui/screens/study/file_chooser.h"

#include <algorithm>

#include "ui/play/words.h"
#include "ui/screens/study/game_list.h"
#include "ui/store/file_names.h"
#include "ui/store/save_format.h"
#include "ui/widgets/dialogs.h"

namespace lele {
namespace {

constexpr int kChooserRows = 15;
constexpr std::size_t kLongestPath = 4096;

using GamesRead = Result<std::vector<StoredGame>>;

void read_then(App& app, const fs::path& path, std::function<void(GamesRead&)> then) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  run_slow_job(
      app, error ? 0 : size, "Reading " + path.filename().string() + "…",
      [path, then = std::move(then)](const std::atomic<bool>& stop) -> std::function<void()> {
        const auto games = std::make_shared<GamesRead>(read_games(path, stop));
        if (stop) return nullptr;
        return [then, games] { then(*games); };
      });
}

// In its file if the game is still there, and otherwise alone.
void open_notes(App& app, const UnsavedNotes& notes, const OnOpened& on_opened) {
  read_then(app, notes.source, [&app, notes, on_opened](GamesRead& games) {
    Profile& profile = app.profile();
    const auto game = games ? find_game(*games, notes.original, notes.index) : std::nullopt;
    std::vector<UnsavedNotes> all = profile.unsaved_notes();
    std::erase_if(all, [&](const UnsavedNotes& each) { return each.name == notes.name; });
    all.insert(all.begin(), notes);
    const auto origin =
        is_our_save(notes.original) ? Collection::Origin::Played : Collection::Origin::File;
    if (!game) games = std::vector<StoredGame>{{notes.original}};
    const std::string title = game ? games->front().file->name() : "Unsaved notes";
    on_opened(std::make_shared<Collection>(profile, title, std::move(*games), all, origin),
              game.value_or(0));
    if (!game && !notes.source.empty()) {
      tell(app, "This game is no longer in " + notes.source.filename().string() +
                    " as it was, so it can only be saved as a new file.");
    }
  });
}

class FileChooser final : public Screen {
 public:
  FileChooser(App& app, OnOpened on_opened) : app_(app), on_opened_(std::move(on_opened)) {}

  void on_show() override {
    recent_ = app_.profile().recent_files();
    unsaved_ = app_.profile().unsaved_notes().size();
    suggest();
  }
  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  bool takes_text() const override { return true; }
  bool is_overlay() const override { return true; }

 private:
  const fs::path& home() const { return app_.profile().home(); }
  void type(std::string_view text) { prompt_ = Prompt("", text, kLongestPath); }
  void suggest();
  void complete();
  void open(const std::string& name);

  App& app_;
  OnOpened on_opened_;
  Prompt prompt_{"", "", kLongestPath};
  std::vector<fs::path> recent_;
  std::size_t unsaved_ = 0;
  std::vector<std::string> names_;  // That start as the typed one does.
  MenuItems items_;
  Menu menu_;
  Failure failure_;
};

void FileChooser::suggest() {
  const std::string text = prompt_.text();
  items_.clear();
  const auto add = [&](const std::string& name, std::string label, std::string note = "") {
    items_.push_back(
        {.label = std::move(label), .act = [this, name] { open(name); }, .value = std::move(note)});
  };
  if (text.empty() && unsaved_ > 0) {
    items_.push_back({.label = "Unsaved notes on " + counted(unsaved_, "game"),
                      .act = [this] { list_unsaved_notes(app_, on_opened_); }});
  }
  for (const fs::path& path : text.empty() ? recent_ : std::vector<fs::path>())
    add(path, path.filename(), "recent, in " + short_name(path.parent_path() / "", home()));
  if (!items_.empty()) items_.emplace_back();

  names_ = names_starting(text, home());
  // A name that is typed in full is the one that is meant.
  if (const auto whole = std::ranges::find(names_, text); whole != names_.end())
    std::rotate(names_.begin(), whole, whole + 1);
  for (const std::string& name : names_) add(name, name.substr(text.rfind('/') + 1));
  menu_.select(0);
}

// As far as the names agree.
void FileChooser::complete() {
  if (names_.empty()) return;
  std::u32string common = decoded(names_.front());
  for (const std::string& name : names_)
    common.erase(std::ranges::mismatch(common, decoded(name)).in1, common.end());
  if (common.size() >= decoded(prompt_.text()).size()) type(encoded(common));
}

void FileChooser::open(const std::string& name) {
  const fs::path path = typed_path(name, home());
  if (std::error_code ignored; fs::is_directory(path, ignored)) {
    type(name.ends_with('/') ? name : name + '/');
    return suggest();
  }
  read_then(app_, path, [this](GamesRead& games) {
    if (!games) {
      failure_ = games.error();
      return;
    }
    app_.close();
    on_opened_(collection_of_file(app_.profile(), std::move(*games)), std::nullopt);
  });
}

void FileChooser::on_key(const Key& key) {
  using Kind = Key::Kind;
  failure_.reset();
  const bool is_for_list =
      key.is(Kind::Up) || key.is(Kind::Down) || key.is(Kind::Enter) || key.is(Kind::Click);
  // A copy, because choosing a folder makes new items.
  if (is_for_list && !items_.empty()) return void(menu_.on_key(key, MenuItems(items_)));

  const std::string before = prompt_.text();
  const Prompt::State state = prompt_.on_key(key);
  if (state == Prompt::State::Cancelled) return app_.close();
  if (state == Prompt::State::Entered && !trimmed(before).empty()) return open(before);
  if (key.is(Kind::Tab)) complete();
  if (prompt_.text() != before) suggest();
}

void FileChooser::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const Rect box =
      draw_dialog(canvas, display, "Open a file", dialog_width(canvas, 72), kChooserRows);
  if (!items_.empty())
    menu_.draw(canvas, display, {box.x, box.y + 2, box.width, box.height - 5}, items_);
  Column(canvas, {box.x, box.bottom() - 2, box.width, 2})
      .paragraph(failure_ ? sentence(failure_->message)
                          : "Tab completes, ↑↓ choose, Enter opens, Esc cancels.",
                 failure_ ? display.warning() : display.quiet());
  const Point after = canvas.write({box.x, box.y}, "Name: ", kBold);
  prompt_.draw(canvas, after, box.right() - after.x);
}

}  // namespace

void ask_for_file(App& app, OnOpened on_opened) { app.open<FileChooser>(std::move(on_opened)); }

void list_unsaved_notes(App& app, OnOpened on_opened) {
  const auto all = std::make_shared<std::vector<UnsavedNotes>>(app.profile().unsaved_notes());
  Listing listing{.title = "Unsaved notes", .noun = "annotation"};
  for (const UnsavedNotes& notes : *all) {
    Listing::Row row = row_of(notes.changed);
    listing.rows.push_back(
        {.name = row.name,
         .event = notes.source.empty() ? row.event : notes.source.filename().string(),
         .date = row.date});
  }
  // Once the notes have been opened they may be saved, so this list does not outlast that.
  listing.open = [&app, all, on_opened = std::move(on_opened)](std::size_t i) {
    app.close();
    open_notes(app, (*all)[i], on_opened);
  };
  listing.discard = [&app, all](std::size_t i) {
    app.profile().keep_notes((*all)[i].name, "", "");
    return Failure();
  };
  app.open<ListScreen>(std::move(listing));
}

std::shared_ptr<Collection> collection_of_file(Profile& profile, std::vector<StoredGame> games) {
  const std::shared_ptr<GameFile> file = games.front().file;
  const std::vector<UnsavedNotes> notes = profile.unsaved_notes();
  profile.remember_file(file->path);
  return std::make_shared<Collection>(profile, file->name(), std::move(games), notes,
                                      Collection::Origin::File);
}

}  // namespace lele
