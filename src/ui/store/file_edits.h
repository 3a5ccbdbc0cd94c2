// Adding games to a file and deleting them, with undo. Each change is written at once, as carefully
// as any save, and one that would disturb another game is refused.
#pragma once

#include "ui/store/game_file.h"

namespace lele {

// `text` is one or more games. Gives the file as it then is, and the place of the first of them.
Result<std::pair<GameFile, std::size_t>> add_games(const fs::path& path, const std::string& text);

class FileEdits {
 public:
  // Any thread may do these two. The game is sought again if the file has changed.
  Failure remove(const StoredGame& game);
  // It is refused if the file has changed since.
  Failure undo();
  // Notes what was there before something else changed the file, so that it can be undone too.
  void remember(std::string before, GameFile after) {
    done_.push_back({std::move(before), std::move(after)});
  }
  bool can_undo() const { return !done_.empty(); }

 private:
  struct Edit {
    std::string before;
    GameFile after;
  };

  std::vector<Edit> done_;
};

}  // namespace lele
