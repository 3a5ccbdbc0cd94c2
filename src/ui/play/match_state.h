// A game with everything round it: who plays, the clock, and the score of the games before.
#pragma once

#include <optional>
#include <string>

#include "ai/level.h"
#include "base/login.h"
#include "engine/pdn/record.h"
#include "ui/play/clock.h"
#include "ui/play/owners_notes.h"
#include "ui/play/side_colours.h"

namespace lele {

inline constexpr int kLargestScore = 1'000'000'000;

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

struct MatchState {
  Game game;
  Colour first_colour = Colour::Dark;
  BySide<Seat> seats;
  Level level = Level::Medium;
  bool level_is_auto = false;  // Each new game takes its level from the player's results.
  BySide<std::string> names;   // Empty where none was given.
  std::optional<Clock> clock;
  std::uint64_t seed = 0;
  std::size_t opening_plies = 0;  // Drawn by lot or chosen beforehand. Undo stops there.
  BySide<int> earlier_wins{};
  int earlier_draws = 0;
  bool counted = false;  // Its first result is in the player's progress.
  bool aided = false;    // The player has had a hint, or taken a move back.
  std::string id = new_id();
  OwnersNotes owners_notes;
  std::optional<Pairing> pairing;

  // The date, the time and a random part.
  static std::string new_id();

  // With "auto", the level itself is settled when the match begins.
  void choose_level(LevelChoice choice);
  // The same opening with the sides swapped, and this game added to the score.
  MatchState rematch() const;

  std::optional<Side> side_of(Seat seat) const;
  std::optional<Side> computer() const { return side_of(Seat::Computer); }
  bool shares_keyboard() const { return seats == BySide<Seat>{Seat::Here, Seat::Here}; }
  // Neither seat is here.
  bool is_watched() const { return !side_of(Seat::Here); }
  SideColours colours() const { return {&game.rules(), first_colour}; }
  // A given name, "You", "Computer", "Your friend", or the side's colour.
  std::string player(Side side) const;
  // With this game, once it is over.
  int wins(Side side) const;
  int draws() const;
  bool has_score() const;
  long long earlier_games() const {
    return 0LL + earlier_wins.first + earlier_wins.second + earlier_draws;
  }
};

}  // namespace lele
