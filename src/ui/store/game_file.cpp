#include "ui/store/game_file.h"

#include <unistd.h>

#include <sstream>

#include "base/text.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/writer.h"

namespace lele {

std::string GameFile::name() const { return printable(path.filename().string()); }

bool GameFile::has_changed() const {
  const Result<std::string> now = read_file(path, bytes.size());
  return !now || *now != bytes;
}

Failure GameFile::replace(std::string new_bytes) {
  const Result<fs::path> target = link_target(path);
  if (!target) return target.error();
  // So that two copies of the program cannot both find it unchanged.
  const Result<Descriptor> lock = lock_folder(target->parent_path());
  if (!lock) return lock.error();
  if (has_changed()) return Error{name() + " has changed meanwhile"};
  // A rename would replace even a file that is read-only.
  if (access(path.c_str(), W_OK) != 0) return file_error(path);
  Failure failure = write_file(path, new_bytes);
  if (!failure) bytes = std::move(new_bytes);
  return failure;
}

Result<std::vector<StoredGame>> read_games(const fs::path& path, const std::atomic<bool>& stop) {
  Result<std::string> bytes = read_file(path, kLargestGameFile);
  if (!bytes) return bytes.error();
  std::error_code ignored;
  const auto file = std::make_shared<GameFile>(
      GameFile{fs::weakly_canonical(fs::absolute(path, ignored), ignored), std::move(*bytes)});

  std::istringstream in(file->bytes);
  PdnReader reader(in);
  std::vector<StoredGame> games;
  for (std::optional<Record> record; !stop && (record = reader.next());)
    games.push_back({std::move(*record), file, games.size()});
  if (in.bad()) return file_error(path);
  if (games.empty()) return Error{printable(path.string()) + ": there is no game in it"};
  return games;
}

std::optional<std::size_t> find_game(const std::vector<StoredGame>& games, const Record& record,
                                     std::size_t likely) {
  const std::string text = pdn_text(record);
  const auto is_it = [&](std::size_t i) {
    const Record& each = games[i].record;
    return each.start == record.start && each.line.plies.size() == record.line.plies.size() &&
           pdn_text(each) == text;
  };
  if (likely < games.size() && is_it(likely)) return likely;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (is_it(i)) return i;
  }
  return std::nullopt;
}

}  // namespace lele
