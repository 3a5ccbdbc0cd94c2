#include "ui/store/game_file.h"

#include <sstream>

#include "base/overwrite.h"
#include "base/text.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/writer.h"

namespace lele {

std::string GameFile::name() const { return printable(path.filename().string()); }

bool GameFile::has_changed() const {
  const Result<std::string> now = read_file(path, bytes.size());
  return !now || *now != bytes;
}

Failure GameFile::write(std::string_view new_bytes) const {
  if (!is_our_save) return overwrite_file(path, bytes, new_bytes);
  // So that two copies of the program cannot both find it unchanged.
  const Result<Descriptor> lock = lock_folder(path.parent_path());
  if (!lock) return lock.error();
  return has_changed() ? Error{name() + " has changed meanwhile"} : write_file(path, new_bytes);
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
  // Notes that were stored with their comments wrapped and no FEN counters must find it too.
  const auto essence = [](Record each) {
    if (each.start && !each.tag("FEN").empty())
      each.set_tag("FEN", each.rules->position_text(*each.start));
    std::string text = pdn_text(each);
    std::erase_if(text, is_space);
    return text;
  };
  const std::string text = essence(record);
  const auto is_it = [&](std::size_t i) {
    const Record& each = games[i].record;
    return each.start == record.start && each.line.plies.size() == record.line.plies.size() &&
           essence(each) == text;
  };
  if (likely < games.size() && is_it(likely)) return likely;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (is_it(i)) return i;
  }
  return std::nullopt;
}

}  // namespace lele
