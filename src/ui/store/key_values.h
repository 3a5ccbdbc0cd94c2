// A small file of `name = value` lines that a person can edit.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace lele {

// Comments, and lines that this version does not know, are kept as they are.
class KeyValues {
 public:
  KeyValues() = default;
  explicit KeyValues(std::string_view text);

  // In any encoding, and with any line ends, that a TextSource takes.
  // A missing file is an empty one, and so is one with no folder.
  static Result<KeyValues> load(const fs::path& path);
  // Reads, changes and writes under a lock, so that two copies of the game both count.
  static Failure update(const fs::path& path, const std::function<void(KeyValues&)>& change);

  struct Entry {
    int line = 0;
    std::string name;  // Empty if the line has no =.
    std::string value;
  };
  std::vector<Entry> entries() const;

  std::string get(std::string_view name) const;
  void set(std::string_view name, std::string_view value);
  // An absolute path may hold any bytes. If a line cannot, it is written as a file:// URI.
  fs::path get_path(std::string_view name) const;
  void set_path(std::string_view name, const fs::path& path);
  std::string text() const;

 private:
  std::vector<std::string> lines_;
};

}  // namespace lele
