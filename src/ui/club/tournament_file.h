// Where an organiser's tournament is kept. It is saved at each change, with its games as PDN.
#pragma once

#include "ui/club/tournament_text.h"
#include "ui/store/profile.h"

namespace lele {

struct StoredTournament {
  Tournament tournament;
  fs::path record;  // The file of its games. If it is empty, they go beside the tournament's own.
  std::string options;  // Those of the command that began it.
  bool is_resumed = false;
};

inline constexpr std::string_view kResumedWords =
    "This goes on with the unfinished tournament. To begin afresh, end it first.";

// The latest first. Files that cannot be read become notices.
std::vector<StoredTournament> unfinished_tournaments(Profile& profile);
Result<StoredTournament> read_tournament(const fs::path& path);
// Today's, with no entrants.
Tournament new_tournament(TournamentTerms terms);

class TournamentFile {
 public:
  // If another login is running it, that is made to stop, and `stored` is read again.
  static Result<TournamentFile> open(Profile& profile, StoredTournament& stored);

  void save(const Tournament& tournament);
  // Empty for a guest who keeps nothing.
  const fs::path& games_path() const { return games_path_; }

 private:
  explicit TournamentFile(Profile& profile) : profile_(&profile) {}

  Profile* profile_;
  fs::path path_;
  fs::path games_path_;
  std::string heading_;
  std::shared_ptr<RecordFile> games_;
  GameLocks::Hold hold_;
  std::vector<std::string> saved_;
};

}  // namespace lele
