#include "ui/store/collection.h"

#include "base/text_source.h"
#include "engine/pdn/splice.h"

namespace lele {

Collection::Collection(Profile& profile, std::string title, std::vector<StoredGame> games,
                       const std::vector<UnsavedNotes>& notes, Origin origin)
    : profile_(profile), title_(std::move(title)), games_(std::move(games)), origin_(origin) {
  for (const UnsavedNotes& each : notes) {
    const auto game = game_with(each);
    if (!game || visits_.contains(*game)) {
      const bool is_ours = !games_.empty() && games_[0].file && games_[0].file->path == each.source;
      notes_left_out_ += is_ours ? 1 : 0;
      continue;
    }
    Visit& visit = visits_[*game];
    visit.editor = std::make_unique<RecordEditor>(each.changed, each.bookmark, true);
    visit.earlier_name = each.name;
    visit.kept_text = visit.editor->text();
  }
}

// Another file may have a copy of the game, and that is not the one that was annotated.
std::optional<std::size_t> Collection::game_with(const UnsavedNotes& notes) const {
  const auto game = find_game(games_, notes.original, notes.index);
  if (!game) return std::nullopt;
  const std::shared_ptr<GameFile>& file = games_[*game].file;
  // Notes that were stored with no file:// URI have only the printable form of an odd name.
  const bool is_its_file = !file || notes.source.empty() || file->path == notes.source ||
                           trimmed(printable(file->path.native())) == notes.source.native();
  return is_its_file ? game : std::nullopt;
}

const Record& Collection::record(std::size_t game) const {
  const auto visit = visits_.find(game);
  return visit == visits_.end() ? games_[game].record : visit->second.editor->record();
}

RecordEditor& Collection::editor(std::size_t game) {
  if (!visits_.contains(game))
    visits_.emplace(game, Visit{std::make_unique<RecordEditor>(games_[game].record)});
  return *visits_.at(game).editor;
}

std::vector<std::size_t> Collection::visited() const {
  std::vector<std::size_t> indexes;
  indexes.reserve(visits_.size());
  for (const auto& [game, visit] : visits_) indexes.push_back(game);
  return indexes;
}

bool Collection::is_unsaved(std::size_t game) const {
  return visits_.contains(game) && visits_.at(game).editor->has_work();
}

void Collection::keep(std::size_t game) {
  Visit& visit = visits_.at(game);
  const RecordEditor& editor = *visit.editor;
  const std::string now = editor.has_work() ? editor.text() : "";
  if (std::exchange(visit.kept_text, now) == now) return;
  const StoredGame& stored = games_[game];
  const UnsavedNotes notes{.source = stored.file ? stored.file->path : "",
                           .index = stored.index,
                           .bookmark = editor.cursor().bookmark(),
                           .changed = editor.record(),
                           .original = stored.record};
  profile_.keep_notes(visit.notes_name, now.empty() ? "" : notes.text(), visit.earlier_name);
}

Result<WrittenFile> Collection::write(std::size_t game, const std::atomic<bool>& stop) const {
  const StoredGame& stored = games_[game];
  WrittenFile pending{stored.file, stored.index};
  if (stored.file->has_changed()) {
    const Result<std::vector<StoredGame>> now = read_games(stored.file->path, stop);
    if (!now) return now.error();
    const auto index = find_game(*now, stored.record, stored.index);
    if (!index) return Error{"this game has changed in " + stored.file->name() + " too, or gone"};
    pending = {now->front().file, *index};
  }
  Result<std::string> bytes =
      with_game_replaced(pending.file->bytes, pending.index, record(game), stop);
  if (!bytes) return bytes.error();
  if (Failure failure = pending.file->write(*bytes)) return *failure;
  pending.bytes = std::move(*bytes);
  return pending;
}

void Collection::finish_save(std::size_t game, WrittenFile written) {
  written.file->bytes = std::move(written.bytes);
  mark_saved(game, std::move(written.file), written.index);
}

Result<std::string> Collection::utf8_copy(std::size_t game, const std::atomic<bool>& stop) const {
  const auto text = whole_text(games_[game].file->bytes);
  if (!text) return Error{"this host cannot convert the file"};
  return with_game_replaced(printable_lines(*text), games_[game].index, record(game), stop);
}

void Collection::adopt_file(std::size_t game, GameFile file, std::size_t index) {
  mark_saved(game, std::make_shared<GameFile>(std::move(file)), index);
}

void Collection::mark_saved(std::size_t game, std::shared_ptr<GameFile> file, std::size_t index) {
  games_[game] = {record(game), std::move(file), index};
  editor(game).mark_saved();
  keep(game);
}

}  // namespace lele
