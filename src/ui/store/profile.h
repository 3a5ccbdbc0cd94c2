// One player's saves, settings and progress.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/play/match_store.h"
#include "ui/store/friend_games.h"
#include "ui/store/game_locks.h"
#include "ui/store/progress.h"
#include "ui/store/record_file.h"
#include "ui/store/saved_games.h"
#include "ui/store/saver.h"
#include "ui/store/settings.h"
#include "ui/store/unsaved_notes.h"

namespace lele {

// Each is empty when there is no home to put it in.
struct Folders {
  fs::path state;
  fs::path config;
  fs::path home;  // What ~/ means in a name that the player types.
  fs::path post;  // The shared folder that has the drop boxes.

  static Folders from_environment();
};

// What the player may use of the host. Only a guest has less than all of it.
struct Allowances {
  bool may_open_files = true;  // And so may name files, and suspend the program.
  // Of each kind: finished, unfinished, and with unsaved notes. Only the oldest finished games make
  // room for new ones. With 0, nothing at all is written.
  std::optional<std::size_t> most_games;
  // Someone who walks away should not leave a shared host busy for ever.
  std::uint64_t analysis_nodes = 100'000'000;
  std::optional<Milliseconds> idle_time;

  bool keeps_games() const { return most_games != 0U; }
};

class Profile {
 public:
  // Reads the settings. What is wrong with them becomes a notice.
  Profile(Folders folders, const EventLoop& loop, const Allowances& allowances = {},
          Login us = Login::here());

  const Allowances& allowances() const { return allowances_; }

  // What is stored, with any overrides on top.
  const Settings& settings() const { return settings_; }
  // From a menu. It is stored, and replaces any override.
  Failure choose(const Setting& setting, std::string_view word);
  template <class T>
  void choose(const SettingOf<T>& setting, T value) {
    std::ignore = choose(setting, setting.word_of(value));
  }

  const Progress& progress();
  // `change` is made again on what the disk holds, so that two copies of the program both count.
  void update_progress(const std::function<void(Progress&)>& change);

  // Each has the latest first. Files that cannot be opened become notices.
  std::vector<SavedGame> unfinished();
  std::vector<StoredGame> finished() const { return games_.finished(); }
  // A friend is told of it.
  Failure discard(const SavedGame& game);
  // From the login that has it open. Gives the game as that left it.
  Result<SavedGame> take_over(const SavedGame& game);

  OpenedMatch begin(MatchChoices choices);
  // Each also keeps the match in `record_path`, unless that is empty.
  Result<OpenedMatch> begin(MatchChoices choices, const fs::path& record_path);
  Result<OpenedMatch> resume(const SavedGame& game, const fs::path& record_path = {});
  // Goes through the post. The second is for a caller who has just listed the unfinished games.
  std::vector<FriendGame> friend_games() { return friend_games(unfinished()); }
  std::vector<FriendGame> friend_games(const std::vector<SavedGame>& unfinished);
  // Each takes the match that an invitation describes.
  Result<OpenedMatch> accept(MatchState invited, const std::string& name,
                             const fs::path& record_path = {});
  Failure decline(const MatchState& invited) { return leave(invited); }
  Post& post() { return post_; }
  // Of the same match with a friend.
  bool has_later_game(const MatchState& match);

  // The file that the player means by that name. It gets `extension` if it has none.
  Result<fs::path> file_named(std::string_view name, std::string_view extension) const;

  // For what is stored apart from the games. A write replaces any of the same name that still
  // waits.
  const fs::path& state_folder() const { return folders_.state; }
  GameLocks& locks() { return locks_; }
  void write(std::string name, Saver::Write job);

  // The latest first. Those that cannot be read become notices.
  std::vector<UnsavedNotes> unsaved_notes();
  // Writes the file of that name, or with no text removes it. Then the file `earlier` goes, if any.
  void keep_notes(const std::string& name, std::string text, const std::string& earlier);

  const fs::path& home() const { return folders_.home; }
  // The latest first.
  std::vector<fs::path> recent_files();
  void remember_file(const fs::path& path);

  // Until every write has been tried, or for at most that long.
  void wait_for_disk(std::optional<Milliseconds> longest = std::nullopt) { saver_.wait(longest); }
  // Why some things are not on disk yet.
  std::vector<Error> unsaved() { return saver_.failures(); }
  // Tries those again, and waits.
  void flush() { saver_.flush(); }

  // The same notice is not given twice.
  void notify(const std::string& notice);
  // Those that no screen has shown yet.
  std::string take_notices() { return std::exchange(unread_, ""); }
  const std::vector<std::string>& notices() const { return notices_; }

 private:
  friend class SettingsOverride;
  class SaveTargets;

  void merge_settings();
  Result<OpenedMatch> open_new(MatchState match, const fs::path& record_path);
  Failure leave(MatchState match);

  Folders folders_;
  Allowances allowances_;
  Settings stored_;
  std::vector<SettingWords*> overrides_;
  Settings settings_;
  std::optional<Progress> progress_;
  SavedGames games_;
  GameLocks locks_;
  Post post_;
  const EventLoop& loop_;
  std::vector<std::string> notices_;
  std::string unread_;
  Saver saver_;
};

// Values that hold in place of the stored ones for as long as this lives, and are never stored:
// those of the command line, or those that suit one screen and the screens over it.
class SettingsOverride {
 public:
  explicit SettingsOverride(Profile& profile);
  SettingsOverride(const SettingsOverride&) = delete;
  SettingsOverride& operator=(const SettingsOverride&) = delete;
  ~SettingsOverride();

  Failure set(const Setting& setting, std::string_view word);
  template <class T>
  void set(const SettingOf<T>& setting, T value) {
    std::ignore = set(setting, setting.word_of(value));
  }
  // For other people's games, whose comments name the squares by number.
  void use_square_numbers();

 private:
  Profile& profile_;
  SettingWords words_;
};

// What `resume` means: the latest, unless that is our own other login's seat in the same game.
const SavedGame& game_to_resume(const std::vector<SavedGame>& unfinished);
// Two logins of one account each have a save of the game that they play.
bool are_one_game(const SavedGame& one, const SavedGame& another);

}  // namespace lele
