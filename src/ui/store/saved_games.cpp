#include "ui/store/saved_games.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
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

bool is_newer(const fs::path& path) {
  const Result<std::string> text = read_file(path, kLongestSave);
  const auto record = text ? first_record(*text) : std::nullopt;
  return record && is_of_later_format(*record);
}

// Returns where the file is now.
fs::path move_into(const fs::path& folder, const fs::path& path) {
  if (make_folder(folder).failed()) return path;
  std::error_code error;
  fs::path target = folder / path.filename();
  if (fs::exists(target, error)) target = folder / SavedGames::new_name();
  fs::rename(path, target, error);
  return error ? path : target;
}

}  // namespace

Result<MatchState> read_match(const fs::path& path) {
  const Result<std::string> text = read_file(path, kLongestSave);
  if (!text) return text.error();
  return parse_match(*text);
}

std::vector<fs::path> latest_first(const fs::path& folder, std::string_view extension) {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code error;
  for (fs::directory_iterator file(folder, error); folder.is_absolute() && file != fs::end(file);
       file.increment(error)) {
    if (file->path().extension() == extension)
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
    if (match && !match->is_finished()) {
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
    auto held = read_games(path);
    if (!held) continue;
    held->front().file->is_our_save = true;
    games.push_back(std::move(held->front()));
  }
  return games;
}

std::vector<SavedGame> SavedGames::finished_with_friends() const {
  std::vector<SavedGame> games;
  for (const fs::path& path : latest_first(folder_ / "finished")) {
    const Result<std::string> text = read_file(path, kLongestSave);
    if (!text || text->find("LelePairing") == std::string::npos) continue;
    if (Result<MatchState> match = parse_match(*text); match && match->goes_by_post())
      games.push_back({path, std::move(*match)});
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
  // A finished game is stored without its chat, which the outbox had.
  if (match->is_finished()) match->talk.chat = game.match.talk.chat;
  return SavedGame{path, std::move(*match)};
}

bool SavedGames::has_room_for(const fs::path& path) const {
  std::error_code ignored;
  return !most_ || fs::exists(path, ignored) || latest_first(path.parent_path()).size() < *most_;
}

Failure SavedGames::discard(const SavedGame& game) const {
  const fs::path path = folder_ / "unfinished" / game.path.filename();
  // Giving up a match between two games does not undo the game that was finished.
  if (game.match.game.outcome()) return finish(path.filename());
  return unlink(path.c_str()) == 0 ? Failure() : file_error(path);
}

// A game changes folders only by being renamed, so that no kill can leave it in both.
Failure SavedGames::save(const std::string& name, const std::string& text, bool is_over) const {
  if (!folder_.is_absolute()) return no_home();
  const fs::path unfinished = folder_ / "unfinished" / name;
  const fs::path finished = folder_ / "finished" / name;
  std::error_code error;
  fs::rename(finished, unfinished, error);
  if (!is_over && !has_room_for(unfinished)) {
    return Error{"a guest may keep " + counted(most_.value(), "unfinished game") +
                 "; discard one in the start menu"};
  }
  if (Failure failure = write_file(unfinished, text); failure || !is_over) return failure;
  return finish(name);
}

Failure SavedGames::finish(const std::string& name) const {
  const fs::path unfinished = folder_ / "unfinished" / name;
  const fs::path finished = folder_ / "finished" / name;
  if (Failure failure = make_folder(finished.parent_path())) return failure;
  // Another login that lists the games may have moved it first.
  if (rename(unfinished.c_str(), finished.c_str()) != 0 && errno != ENOENT)
    return file_error(finished);
  if (!most_) return std::nullopt;
  const std::vector<fs::path> paths = latest_first(finished.parent_path());
  for (std::size_t i = *most_; i < paths.size(); ++i) unlink(paths[i].c_str());
  return std::nullopt;
}

Failure SavedGames::keep_notes(const std::string& name, const std::string& text,
                               const std::string& earlier) const {
  if (!folder_.is_absolute()) return text.empty() ? Failure() : no_home();
  const fs::path folder = folder_ / "unsaved";
  if (text.empty()) {
    unlink((folder / name).c_str());
  } else if (earlier.empty() && !has_room_for(folder / name)) {
    return Error{"a guest may keep notes on " + counted(most_.value(), "game") +
                 "; discard some in the start menu"};
  } else if (Failure failure = write_file(folder / name, text)) {
    return failure;
  }
  if (!earlier.empty()) unlink((folder / earlier).c_str());
  return std::nullopt;
}

}  // namespace lele
