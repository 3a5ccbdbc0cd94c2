#include "ui/store/saved_games.h"

#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "engine/pdn/reader.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

constexpr std::size_t kLongestSave = 4 * kLongestGame;  // Bytes.

std::optional<Record> first_record(const std::string& text) {
  std::istringstream in(text);
  return PdnReader(in).next();
}

Result<MatchState> read_match(const fs::path& path) {
  const Result<std::string> text = read_file(path, kLongestSave);
  if (!text) return text.error();
  return parse_match(*text);
}

bool is_newer(const fs::path& path) {
  const Result<std::string> text = read_file(path, kLongestSave);
  const auto record = text ? first_record(*text) : std::nullopt;
  return record && is_of_later_format(*record);
}

// Returns where the file is now.
fs::path move_into(const fs::path& folder, const fs::path& path) {
  if (make_folder(folder)) return path;
  std::error_code error;
  fs::path target = folder / path.filename();
  if (fs::exists(target, error)) target = folder / SavedGames::new_name();
  fs::rename(path, target, error);
  return error ? path : target;
}

}  // namespace

std::vector<fs::path> latest_first(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code error;
  for (fs::directory_iterator file(folder, error); folder.is_absolute() && file != fs::end(file);
       file.increment(error)) {
    if (file->path().extension() == ".pdn")
      dated.emplace_back(file->last_write_time(error), file->path());
  }
  std::ranges::sort(dated, std::greater{});
  std::vector<fs::path> paths;
  paths.reserve(dated.size());
  for (auto& [time, path] : dated) paths.push_back(std::move(path));
  return paths;
}

Unfinished SavedGames::unfinished() const {
  Unfinished found;
  if (folder_.is_absolute()) remove_abandoned_drafts(folder_ / "unfinished");
  for (const fs::path& path : latest_first(folder_ / "unfinished")) {
    Result<MatchState> match = read_match(path);
    if (match && !match->game.outcome()) {
      found.games.push_back({path, std::move(*match)});
    } else if (match) {
      move_into(folder_ / "finished", path);
    } else if (is_newer(path)) {
      found.notices.push_back("A later version of lele saved " + printable(path.string()) +
                              ", so it is left alone.");
    } else if (std::error_code ignored; fs::exists(path, ignored)) {
      const fs::path kept = move_into(folder_ / "damaged", path);
      found.notices.push_back("A saved game is damaged (" + match.error().message +
                              "). It is set aside as " + printable(kept.string()));
    }
  }
  return found;
}

std::vector<StoredGame> SavedGames::finished() const {
  std::vector<StoredGame> games;
  for (const fs::path& path : latest_first(folder_ / "finished")) {
    if (auto held = read_games(path)) games.push_back(std::move(held->front()));
  }
  return games;
}

Result<SavedGame> SavedGames::claim(const SavedGame& game) const {
  const fs::path path = folder_ / "unfinished" / new_name();
  std::error_code error;
  fs::rename(game.path, path, error);
  if (error == std::errc::no_such_file_or_directory)
    return Error{"another login has gone on with that game meanwhile"};
  if (error) return SavedGame{path, game.match};
  // Another copy may have moved since the list was made.
  Result<MatchState> match = read_match(path);
  if (!match) return match.error();
  return SavedGame{path, std::move(*match)};
}

void SavedGames::keep_latest(std::size_t count) const {
  for (const char* const kind : {"finished", "unfinished", "unsaved"}) {
    const std::vector<fs::path> paths = latest_first(folder_ / kind);
    for (std::size_t i = count; i < paths.size(); ++i) unlink(paths[i].c_str());
  }
}

Failure SavedGames::discard(const SavedGame& game) const {
  const fs::path path = folder_ / "unfinished" / game.path.filename();
  return unlink(path.c_str()) == 0 ? Failure() : file_error(path);
}

Failure SavedGames::save(const std::string& name, const std::string& text, bool is_over) const {
  if (!folder_.is_absolute()) return no_home();
  if (Failure failure = write_file(folder_ / (is_over ? "finished" : "unfinished") / name, text))
    return failure;
  unlink((folder_ / (is_over ? "unfinished" : "finished") / name).c_str());
  return std::nullopt;
}

}  // namespace lele
