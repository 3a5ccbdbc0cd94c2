// The part of a save that only a game between two logins has.
#pragma once

#include "ui/play/match_state.h"
#include "ui/store/tag_reader.h"

namespace lele {

void write_friend_tags(const MatchState& match, Record& record);
void write_chat(const MatchState& match, Record& record);
// As variations, for the viewer and for other programs. It is the tags that are read back.
void add_lines_set_aside(const MatchState& match, Record& record);

void read_pairing(const Record& record, TagReader& tags, MatchChoices& choices);
// Once the moves and the clock have been read.
void read_friend_tags(const Record& record, TagReader& tags, MatchState& match);
// So that they are not taken for the owner's notes.
void remove_lines_set_aside(Line& line);

}  // namespace lele
