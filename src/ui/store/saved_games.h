// The saved games. Each running game writes a file whose name no other copy of the program has, so
// none can overwrite another's, even where there are no locks.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "ui/play/match_state.h"
#include "ui/store/game_file.h"

namespace lele {

struct SavedGame {
  fs::path path;
  MatchState match;
  bool is_open_elsewhere = false;
};

struct Unfinished {
  std::vector<SavedGame> games;      // The latest first.
  std::vector<std::string> notices;  // About files that could not be opened.
};

Result<MatchState> read_match(const fs::path& path);

// The files of a folder that have that extension.
std::vector<fs::path> latest_first(const fs::path& folder, std::string_view extension = ".pdn");

class SavedGames {
 public:
  // `most` is as Allowances has it.
  explicit SavedGames(fs::path folder, std::optional<std::size_t> most = std::nullopt)
      : folder_(std::move(folder)), most_(most) {}

  // Sets damaged files aside, and never deletes one.
  Unfinished unfinished() const;
  // The latest first.
  std::vector<StoredGame> finished() const;
  std::vector<SavedGame> finished_with_friends() const;

  static std::string new_name() { return MatchState::new_id() + ".pdn"; }
  // Renames a game, to go on with it. A copy that still has it open keeps the old name.
  Result<SavedGame> claim(const SavedGame& game) const;
  Failure discard(const SavedGame& game) const;
  Failure save(const std::string& name, const std::string& text, bool is_over) const;
  // Moves it among the finished games.
  Failure finish(const std::string& name) const;

  // Writes the notes of that name, or with no text removes them. Then any `earlier` ones go.
  Failure keep_notes(const std::string& name, const std::string& text,
                     const std::string& earlier) const;

 private:
  bool has_room_for(const fs::path& path) const;

  fs::path folder_;
  std::optional<std::size_t> most_;
};

}  // namespace lele
