// A match in three parts: what was chosen for it, the score so far, and the game in progress.
#pragma once

#include <set>

#include "ai/level.h"
#include "base/login.h"
#include "engine/pdn/record.h"
#include "engine/player_name.h"
#include "ui/play/clock.h"
#include "ui/play/command.h"
#include "ui/play/owners_notes.h"
#include "ui/play/side_colours.h"
#include "ui/play/talk.h"

namespace lele {

inline constexpr int kLargestScore = 1'000'000'000;
inline constexpr int kLongestMatch = 99;  // Games.
inline constexpr std::size_t kMostSetAside = 16;

// Who plays a side: a person at this keyboard, the computer, or a person at another login.
enum class Seat : std::uint8_t { Here, Computer, Elsewhere };

// What makes a match one between two logins.
struct Pairing {
  std::uint32_t id = 0;          // The same for both players, and through every rematch.
  std::optional<Login> partner;  // Whom the other seat is for, if not for anyone.
  bool has_begun = false;        // Both have sat down.
  bool allows_watchers = true;
};

// The usual seats, with the computer on that side if there is one.
BySide<Seat> seats_with_computer(std::optional<Side> side);

// The menu, the command line, a save and the link each produce one of these.
struct MatchChoices {
  Game opening;  // Each game starts from here, and undo stops here.
  Colour first_colour = Colour::Dark;
  BySide<Seat> seats;         // Like the names, these change sides from game to game.
  BySide<std::string> names;  // Empty where none was given.
  LevelChoice level = Level::Medium;
  std::optional<TimeControl> time_control;
  std::uint64_t seed = 0;
  std::optional<Pairing> pairing;
  int best_of = 1;                    // With 1, rematches go on for ever and only add to the score.
  std::optional<Naming> naming;       // That in which the player here has typed moves.
  std::optional<std::uint32_t> bout;  // Which game of a tournament it is, if it is one.

  // Each new game takes its level from the player's results.
  bool is_auto() const { return !level; }
};

struct MatchScore {
  BySide<int> wins{};
  int draws = 0;
  long long games_before = 0;  // Those of any best-of matches that are already decided.

  long long games() const { return 0LL + wins.first + wins.second + draws; }
  bool operator==(const MatchScore&) const = default;
};

struct MatchState {
  // The only way to start a game.
  explicit MatchState(MatchChoices chosen, MatchScore score_so_far = {});

  MatchChoices choices;
  MatchScore earlier;  // Of the games before this one, by this game's sides.

  // The game in progress.
  Game game;
  Level level;  // With "auto", whoever opens the match sets it.
  std::optional<Clock> clock;
  bool counted = false;  // Its first result is in the player's progress.
  bool aided = false;    // The player has had a hint, or taken a move back.
  std::string id = new_id();
  OwnersNotes owners_notes;
  std::optional<Command> offer;    // It waits for the other side's answer.
  Milliseconds turn_began_with{};  // On the mover's clock.

  // Between two logins.
  Talk talk;
  // It rises whenever moves are taken out of the game, so that a longer copy can be the older.
  long long revision = 0;
  std::uint32_t follows = 0;        // A checksum of the game before this one. 0 if it is not known.
  std::set<std::string> set_aside;  // The moves of each save that had parted from this one.
  // The program was cut off in mid-turn, so the mover has used a little more than the clock shows.
  bool clock_was_running = false;

  // The date, the time and a random part.
  static std::string new_id();

  // With this game, once it is over.
  MatchScore score() const;
  // From 0, through every rematch.
  long long number() const { return earlier.games_before + earlier.games(); }
  // Which side the player of `side` had in the first game. It is also the other way round.
  Side first_side_of(Side side) const { return number() % 2 == 0 ? side : other(side); }
  // This game has ended a best-of match.
  bool is_decided() const;
  // This game is over, and its best-of match is not.
  bool awaits_next_game() const { return choices.best_of > 1 && game.outcome() && !is_decided(); }
  // Of the best-of match if this game has decided it, and otherwise of this game, which must be
  // over.
  std::optional<Side> winner() const;
  bool is_finished() const { return game.outcome() && !awaits_next_game(); }
  // The next game: the same opening, with the sides swapped.
  MatchState rematch() const;

  std::optional<Side> side_of(Seat seat) const;
  std::optional<Side> computer() const { return side_of(Seat::Computer); }
  bool shares_keyboard() const { return choices.seats == BySide<Seat>{Seat::Here, Seat::Here}; }
  // Neither seat is here.
  bool is_watched() const { return !side_of(Seat::Here); }
  // The friend is known, and each of the two keeps the game, so it can be sent while they are
  // apart.
  bool goes_by_post() const;
  bool is_abandoned() const { return talk.has_left.first || talk.has_left.second; }
  // Hints, threat marks and analysis are not fair on a friend who cannot see them being used.
  bool allows_help() const { return !choices.pairing || game.outcome(); }
  SideColours colours() const { return {&game.rules(), choices.first_colour}; }
  // A given name, "You", the level's name, "Your friend", or the side's colour.
  PlayerName player(Side side) const;
  BySide<PlayerName> players() const { return {player(Side::First), player(Side::Second)}; }
};

}  // namespace lele
