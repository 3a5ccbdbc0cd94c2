// Changes to a game that have not been saved into its file. They are kept among the saves, so that
// they outlive the program. lele-pdn(5) has the format.
#pragma once

#include "base/files.h"
#include "engine/pdn/record_cursor.h"

namespace lele {

struct UnsavedNotes {
  std::string name;       // Of the file that keeps them.
  fs::path source;        // The game's own file, if it has one.
  std::size_t index = 0;  // Among the games of that.
  Bookmark bookmark;
  Record changed;
  Record original;  // To know the game by, wherever in its file it may have gone.

  std::string text() const;
  static Result<UnsavedNotes> read(const fs::path& path);
};

}  // namespace lele
