// The openings of checkers that have a name or a number.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.h"

namespace lele {

// Tournaments start from three moves drawn by lot, so that games differ.
inline constexpr std::size_t kBallotPlies = 3;
inline constexpr std::size_t kLongestNamedOpening = 9;  // Plies.

struct NamedOpening {
  std::string_view name;  // Most ballots have none.
  int ballot = 0;         // Its number, if it is one.
  bool is_in_deck = false;
  Game game;
};

// The classic openings, and then the ballots. Other games have none.
std::span<const NamedOpening> named_openings(const Rules& rules);
// The ballots that are not barred.
std::vector<const NamedOpening*> ballot_deck();

// By its name, in any case and with any punctuation, or by its number. Null if there is none.
const NamedOpening* find_opening(const Rules& rules, std::string_view text);
// `start`, played on by these moves, with or without their numbers, or into the opening so called.
Result<Game> parse_opening(Game start, std::string_view text);

struct OpeningTitle {
  std::string_view name;
  int ballot = 0;

  // "Old Fourteenth, ballot 126". Empty if there is neither.
  std::string words() const;
  // "126 Old Fourteenth", for a narrow column.
  std::string short_words() const;
};

// The latest name that the game has earned, and its ballot, whatever the order of the moves.
OpeningTitle opening_of(const Game& game);

}  // namespace lele
