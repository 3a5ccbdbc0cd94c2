// A tournament: who has entered, who meets whom, and how each game has ended. It has no screen, no
// link and no time of its own.
#pragma once

#include <algorithm>

#include "ui/club/pairing.h"
#include "ui/club/standings.h"
#include "ui/play/match_state.h"

namespace lele {

inline constexpr std::size_t kMostPlayers = 64;    // At a time.
inline constexpr std::size_t kMostEntrants = 128;  // With those who have withdrawn.
inline constexpr int kMostRounds = 200;

enum class Format : std::uint8_t { Swiss, Knockout, RoundRobin };
inline constexpr std::array<std::string_view, 3> kFormatNames{"swiss", "knockout", "round-robin"};

struct TournamentTerms {
  MatchChoices games;  // Their opening, colours and clock, and how many make a round's match.
  Format format = Format::Swiss;
  int rounds = 0;          // Of a Swiss. With 0, enough to find a winner.
  bool by_ballot = false;  // Each round draws one, which is played from both sides.
  bool allows_watchers = true;
  bool is_at_one_keyboard = false;
};

struct Entrant {
  std::string name;
  std::optional<Login> login;  // Nothing for one who plays on a wooden board, or at this keyboard.
  bool is_withdrawn = false;
  bool is_here = false;
  std::string code;  // It gets the place back. Only the organiser and its owner know it.
};

// Void is for a game that counts for neither.
enum class Decision : std::uint8_t { FirstWins, Draw, SecondWins, Void };
inline constexpr std::array<std::string_view, 4> kDecisionNames{"1-0", "1/2-1/2", "0-1", "*"};

std::optional<Decision> decision_named(std::string_view result);
constexpr Decision win_for(Side side) {
  return side == Side::First ? Decision::FirstWins : Decision::SecondWins;
}

// What a player's program says of a game.
struct Report {
  Decision decision;
  std::string moves;  // From the start, with spaces between. Only the organiser keeps them.

  // The game must be over.
  static Report of(const Game& game);
  bool operator==(const Report&) const = default;
};

// One game of the tournament. Those with the same round and board are a match.
struct Bout {
  enum class By : std::uint8_t { Play, Organiser, Forfeit };

  int round = 0;
  int board = 0;
  int number = 1;  // In its match. One past the best-of is a knockout's play-off.
  Pair players;
  int ballot = 0;
  std::optional<Decision> decision;
  By by = By::Play;
  BySide<std::optional<Report>> reports;

  bool is_bye() const { return players.second == kNobody; }
  bool is_disputed() const { return !decision && reports.first && reports.second; }
  std::optional<Side> side_of(std::size_t player) const;
};

// Its parts are open to read. Only the functions here change them, but for a reader of its text.
struct Tournament {
  std::uint32_t id = 0;
  std::string date;
  TournamentTerms terms;
  std::vector<Entrant> entrants;
  std::vector<Bout> bouts;  // In the order in which they were made.
  bool is_ended = false;    // By the organiser, before its time.

  const Rules& rules() const { return terms.games.opening.rules(); }
  // 0 before the start.
  int round() const { return bouts.empty() ? 0 : std::ranges::max(bouts, {}, &Bout::round).round; }
  bool is_round_over() const;
  bool is_over() const;
  std::vector<Placing> standings() const;
  // Several, if no tie-break parts them. It must be over.
  std::vector<std::string> winners() const;

  std::optional<std::size_t> entrant_named(std::string_view name) const;
  std::string_view name_of(std::size_t player) const {
    return player == kNobody ? kByeName : std::string_view(entrants[player].name);
  }
  bool is_knocked_out(std::size_t player) const;
  // The matches of a round, by board. Each is its games.
  std::vector<std::vector<std::size_t>> matches_of(int round) const;
  std::optional<std::size_t> open_bout_of(std::size_t player) const;
  // It is the same in every program, and names the game on the link.
  std::uint32_t id_of(const Bout& bout) const;
  std::optional<std::size_t> bout_with(std::uint32_t bout_id) const;
  // Both players have logins.
  bool is_linked(const Bout& bout) const;
  bool is_at_this_keyboard(const Bout& bout) const;
  // With both seats here.
  MatchChoices choices_for(const Bout& bout) const;

  // A latecomer is paired from the next round on.
  Result<std::size_t> enter(Entrant entrant);
  Failure rename(std::size_t player, std::string_view name);
  // One who is withdrawn forfeits what is left of their match.
  Failure set_withdrawn(std::size_t player, bool is_withdrawn);
  Failure start_round();
  // The game is decided once both players say the same.
  void report(std::size_t bout, Side by, const Report& report);
  // It may correct an earlier decision.
  void decide(std::size_t bout, Decision decision, Bout::By by);

 private:
  std::vector<std::size_t> match_of(const Bout& bout) const;
  BySide<int> halves_in(std::span<const std::size_t> match) const;
  bool needs_another_game(std::span<const std::size_t> match) const;
  Field field() const;
  Pairs next_pairs() const;
  Failure check_name(std::string_view name, std::size_t player) const;
  Failure check_room() const;
  void add(Bout bout);
};

}  // namespace lele
