#include "ui/store/file_edits.h"

#include "engine/pdn/splice.h"

namespace lele {

Result<std::pair<GameFile, std::size_t>> add_games(const fs::path& path, const std::string& text) {
  Result<std::string> bytes = read_file(path, kLargestGameFile);
  if (!bytes) return bytes.error();
  std::error_code ignored;
  GameFile file{fs::weakly_canonical(fs::absolute(path, ignored), ignored), std::move(*bytes)};
  if (!may_take_games(file.bytes))
    return Error{file.name() + " exists, and is not a file of games"};
  Result<std::string> longer = with_games_added(file.bytes, text);
  if (!longer) return longer.error();
  if (const Failure failure = file.write(*longer)) return *failure;
  const std::size_t place = count_games(file.bytes);
  file.bytes = std::move(*longer);
  return std::pair{std::move(file), place};
}

Failure FileEdits::remove(const StoredGame& game) {
  const Result<std::vector<StoredGame>> now = read_games(game.file->path);
  if (!now) return now.error();
  const auto place = find_game(*now, game.record, game.index);
  if (!place) return Error{"this game has changed in " + game.file->name() + ", or gone"};
  const GameFile& file = *now->front().file;
  Result<std::string> rest = without_games(
      file.bytes, [&](const Record& /*record*/, std::size_t index) { return index == place; });
  if (!rest) return rest.error();
  if (Failure failure = file.write(*rest)) return failure;
  remember(file.bytes, {file.path, std::move(*rest)});
  return std::nullopt;
}

Failure FileEdits::undo() {
  const Edit& last = done_.back();
  if (last.after.has_changed())
    return Error{last.after.name() + " has changed since, so that cannot be undone"};
  Failure failure = last.after.write(last.before);
  if (!failure) done_.pop_back();
  return failure;
}

}  // namespace lele
