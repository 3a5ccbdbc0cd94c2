// A match as a saved game: PDN, with tags of our own. lele-pdn(5) lists them.
#pragma once

#include <optional>
#include <string>

#include "ui/play/match_state.h"

namespace lele {

inline constexpr int kLatestFormat = 3;

// With no chat, so that it may be shown to anyone.
Record record_of(const MatchState& match, Timer::time_point now);
// The whole text of a save that play can go on from, with the chat.
std::string save_text(const MatchState& match, Timer::time_point now);
// From the whole text of a save.
Result<MatchState> parse_match(const std::string& text);
// True for a save that only a later version can open.
bool is_of_later_format(const Record& record);

// Whether it is one of our own saves, and not another program's game.
bool is_our_save(const Record& record);
bool is_our_tag(std::string_view name);
// The computer's level, if it was one of the players.
std::optional<Level> level_in(const Record& record);
// By our own tag. Other programs' files have Dark moving first.
SideColours colours_in(const Record& record);
void set_colours(Record& record, const SideColours& colours);
// How many of its first plies came from a ballot or a chosen opening.
std::size_t opening_plies_in(const Record& record);
// The side of whoever saved it, if they played only one.
std::optional<Side> players_side_in(const Record& record);
// The names that the sides had in the game: those in the record, or else "You", the level's name or
// the side's colour.
BySide<PlayerName> players_in(const Record& record);
// That in which its moves were typed, if they were.
std::optional<Naming> naming_in(const Record& record);

}  // namespace lele
