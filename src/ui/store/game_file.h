// Games that know which file they came from, so that each can be saved back into it.
#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "base/files.h"
#include "engine/pdn/record.h"

namespace lele {

inline constexpr std::size_t kLargestGameFile = 1 << 30;

struct GameFile {
  fs::path path;      // Absolute.
  std::string bytes;  // As they were last read or written.

  bool is_our_save = false;

  std::string name() const;
  bool has_changed() const;
  // Unless the file has changed. Any thread may do this, and `bytes` stays as it is.
  Failure write(std::string_view new_bytes) const;
};

struct StoredGame {
  Record record;
  std::shared_ptr<GameFile> file;  // Null for one that was pasted, piped in or just played.
  std::size_t index = 0;           // Among the games of that file.
};

// From a regular file, which must hold a game. Once `stop` is set, it gives those read so far.
Result<std::vector<StoredGame>> read_games(const fs::path& path,
                                           const std::atomic<bool>& stop = false);

// Where `record` is among them. Of several copies, the one at `likely` is preferred.
std::optional<std::size_t> find_game(const std::vector<StoredGame>& games, const Record& record,
                                     std::size_t likely);

}  // namespace lele
