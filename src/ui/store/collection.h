// The games that are open for study, with the changes that have been made to them.
#pragma once

#include <map>

#include "engine/pdn/record_editor.h"
#include "ui/store/profile.h"

namespace lele {

// A file that has just been written, with one game changed.
struct WrittenFile {
  std::shared_ptr<GameFile> file;
  std::size_t index;  // Of the game in that file.
  std::string bytes;
};

class Collection {
 public:
  enum class Origin : std::uint8_t { Played, File };

  // A game goes on from the first of the `notes` that were made on it.
  Collection(Profile& profile, std::string title, std::vector<StoredGame> games,
             const std::vector<UnsavedNotes>& notes, Origin origin = Origin::Played);

  Origin origin() const { return origin_; }

  const std::string& title() const { return title_; }
  // As they were last saved.
  const std::vector<StoredGame>& games() const { return games_; }
  // As one that was just played or pasted is.
  bool is_one_loose_game() const { return games_.size() == 1 && !games_.front().file; }
  // With any changes.
  const Record& record(std::size_t game) const;
  // The game must have a start. It has one editor, however many screens show it.
  RecordEditor& editor(std::size_t game);
  // The games that have one so far.
  std::vector<std::size_t> visited() const;
  bool is_unsaved(std::size_t game) const;
  // The notes on its file that no game shows, because it has changed or has other notes.
  std::size_t notes_left_out() const { return notes_left_out_; }
  // To be called after each change, so that it outlives the program.
  void keep(std::size_t game);

  // The slow part of saving a game into its file, which any thread may do. If the file has changed,
  // the game is sought in it again. After a success, `finish_save` must follow.
  Result<WrittenFile> write(std::size_t game, const std::atomic<bool>& stop = false) const;
  void finish_save(std::size_t game, WrittenFile written);
  // All of the game's file as it was opened, in UTF-8 and with the game's changes.
  Result<std::string> utf8_copy(std::size_t game, const std::atomic<bool>& stop = false) const;
  // The new file is then the game's own.
  void adopt_file(std::size_t game, GameFile file, std::size_t index = 0);

 private:
  struct Visit {
    std::unique_ptr<RecordEditor> editor;
    // Each run writes under a name of its own, so that two logins lose nothing.
    std::string notes_name = SavedGames::new_name();
    std::string earlier_name;
    std::string kept_text;  // Empty while there are no notes on disk.
  };

  std::optional<std::size_t> game_with(const UnsavedNotes& notes) const;
  void mark_saved(std::size_t game, std::shared_ptr<GameFile> file, std::size_t index);

  Profile& profile_;
  std::string title_;
  std::vector<StoredGame> games_;
  Origin origin_;
  std::map<std::size_t, Visit> visits_;
  std::size_t notes_left_out_ = 0;
};

}  // namespace lele
