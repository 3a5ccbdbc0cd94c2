#include "ui/club/tournament_file.h"

#include <algorithm>

#include "base/random.h"

namespace lele {
namespace {

constexpr std::size_t kLongestTournament = 64 << 20;  // Bytes.

fs::path tournaments_folder(const Profile& profile) {
  return profile.state_folder() / "tournaments";
}

}  // namespace

Result<StoredTournament> read_tournament(const fs::path& path) {
  const Result<std::string> text = read_file(path, kLongestTournament);
  if (!text) return text.error();
  const std::size_t heading_end = std::min(text->find("\n\n"), text->size());
  const KeyValues heading(text->substr(0, heading_end));
  TournamentReader reader;
  for (const std::string_view line : split(std::string_view(*text).substr(heading_end), '\n')) {
    if (line.empty()) continue;
    Result<std::optional<Tournament>> whole = reader.read(line);
    if (!whole) return Error{printable(path.string()) + ": " + whole.error().message};
    if (*whole)
      return StoredTournament{std::move(**whole), heading.get_path("record"),
                              heading.get("options"), true};
  }
  return Error{printable(path.string()) + " is cut short"};
}

std::vector<StoredTournament> unfinished_tournaments(Profile& profile) {
  std::vector<StoredTournament> all;
  if (!profile.allowances().keeps_games()) return all;
  profile.wait_for_disk(Milliseconds{500});
  for (const fs::path& path : latest_first(tournaments_folder(profile), ".txt")) {
    Result<StoredTournament> stored = read_tournament(path);
    if (!stored) profile.notify("A tournament is left alone: " + stored.error().message + '.');
    if (stored && !stored->tournament.is_over()) all.push_back(std::move(*stored));
  }
  return all;
}

Tournament new_tournament(TournamentTerms terms) {
  if (terms.by_ballot) terms.games.best_of += terms.games.best_of % 2;
  const std::string id = MatchState::new_id();
  return {static_cast<std::uint32_t>(Random::fresh_seed()), id.substr(0, id.find('-')),
          std::move(terms)};
}

Result<TournamentFile> TournamentFile::open(Profile& profile, StoredTournament& stored) {
  TournamentFile file(profile);
  if (!profile.allowances().keeps_games()) return file;
  const std::string name = stored.tournament.date + '-' + std::to_string(stored.tournament.id);
  file.path_ = tournaments_folder(profile) / (name + ".txt");
  if (const Failure failure = make_folder(tournaments_folder(profile))) return *failure;
  if (profile.locks().is_held_elsewhere(name)) {
    if (const Failure failure = profile.locks().take_over(name)) return *failure;
    Result<StoredTournament> latest = read_tournament(file.path_);
    if (!latest) return latest.error();
    stored = std::move(*latest);
  }
  file.hold_ = profile.locks().hold(name);
  file.games_path_ =
      stored.record.empty() ? tournaments_folder(profile) / (name + ".pdn") : stored.record;
  Result<RecordFile> games = RecordFile::open(file.games_path_);
  if (!games) return games.error();
  file.games_ = std::make_shared<RecordFile>(std::move(*games));
  KeyValues heading;
  heading.set_path("record", stored.record);
  heading.set("options", stored.options);
  file.heading_ = heading.text();
  return file;
}

void TournamentFile::save(const Tournament& tournament) {
  std::vector<std::string> lines = tournament_lines(tournament, Audience::Organiser);
  if (!games_ || tournament.entrants.empty() || lines == saved_) return;
  std::string text = heading_ + '\n';
  for (const std::string& line : lines) text += line + '\n';
  saved_ = std::move(lines);
  profile_->write(path_.string(), [hold = hold_, path = path_, text, games = games_, tournament] {
    const Failure failure = write_file(path, text);
    const std::vector<RecordFile::Entry> decided = tournament_games(tournament);
    return failure || decided.empty() ? failure : games->write(decided);
  });
}

}  // namespace lele
