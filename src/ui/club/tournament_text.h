// A tournament as lines of text, for its file and for its players, and its games as PDN.
// lele-link(7) describes the lines. The reader takes any bytes.
#pragma once

#include "ui/club/tournament.h"
#include "ui/store/record_file.h"

namespace lele {

// The players are not told each other's codes, or the moves of the reports.
enum class Audience : std::uint8_t { Players, Organiser };

// Each line replaces any earlier one about the same thing, so a player needs only those that have
// changed, and then the last.
std::vector<std::string> tournament_lines(const Tournament& tournament, Audience audience);

class TournamentReader {
 public:
  // Gives the tournament after each last line.
  Result<std::optional<Tournament>> read(std::string_view line);

 private:
  using Fields = std::vector<std::string_view>;

  bool read_terms(const Fields& fields);
  bool read_entrant(const Fields& fields);
  bool read_bout(const Fields& fields);
  bool read_end(const Fields& fields);

  std::optional<Tournament> tournament_;
};

// "Kōnane tournament".
std::string event_name(const Tournament& tournament);
// Those that are decided, by round and board.
std::vector<RecordFile::Entry> tournament_games(const Tournament& tournament);
// Nothing unless the moves are legal from the bout's opening, and allow that result.
std::optional<Game> reported_game(const Tournament& tournament, const Bout& bout,
                                  const Report& report);

}  // namespace lele
