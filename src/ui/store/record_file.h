#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/files.h"

namespace lele {

// A PDN file that games are kept up to date in, as --record does. They go after the games that are
// there, which stay as they are, and other programs may add theirs meanwhile.
class RecordFile {
 public:
  struct Entry {
    std::string id;  // Its LeleId.
    std::string text;
  };

  // The file must be missing, empty, or hold games.
  static Result<RecordFile> open(const fs::path& path);

  // Each replaces the game with its id, or else goes after the last.
  Failure write(std::span<const Entry> games);

 private:
  Result<std::string> contents() const;
  Result<std::string> without_ours(const std::string& bytes) const;

  fs::path path_;
  std::vector<Entry> games_;
  std::string others_;  // The file without our games.
  std::string written_;
  std::size_t games_written_ = 0;
};

}  // namespace lele
