// How a tournament stands, in words, for any client.
#pragma once

#include "ui/club/tournament.h"

namespace lele {

std::string_view format_title(Format format);
// "Swiss, round 2 of 4", or before the start "Swiss, 7 players".
std::string stage_words(const Tournament& tournament);
// The terms that a player should know, as sentences.
std::string terms_words(const Tournament& tournament);
// "Ana wins the tournament." It must be over.
std::string winner_words(const Tournament& tournament);
// "away", "withdrawn" or the like. Mostly it is empty.
std::string entrant_note(const Tournament& tournament, std::size_t player);

struct MatchLine {
  BySide<std::string> names;  // As in its first game.
  std::string score;          // "1-0", or "v" until there is one.
  std::string note;           // "forfeit", "they disagree" or the like.

  std::string text() const;
};

// `match` is its games.
MatchLine match_line(const Tournament& tournament, std::span<const std::size_t> match);
// What each player has reported, as sentences.
std::string reports_words(const Tournament& tournament, const Bout& bout);
// "Ana won", "a draw" or "no result".
std::string decision_words(const Tournament& tournament, const Bout& bout, Decision decision);
// What that player has to do or to wait for.
std::string players_words(const Tournament& tournament, std::size_t player);

// A line for each player, with the tie-breaks.
std::string spoken_standings(std::span<const Placing> table);

}  // namespace lele
