// Two logins each keep their own save of a game. This makes ours level with a copy of theirs,
// whether that has come by post or down a socket, and however old it is.
#pragma once

#include <span>

#include "base/result.h"
#include "ui/play/match_state.h"

namespace lele {

struct CatchingUp {
  std::optional<MatchState> match;  // Nothing if ours needs no change.
  // Where there is only the friend's word for something against the player, who must then agree.
  std::string question;
};

// The same game of a match, with the same moves and the same end.
bool are_level(const MatchState& one, const MatchState& another);

// One step, which is never more than one game: call it again until nothing changes. `copies` may be
// of any games of the match. Unless `may_go_on`, the next game is not begun.
Result<CatchingUp> catch_up(const MatchState& ours, std::span<const MatchState> copies,
                            bool may_go_on = true);

// What ours becomes if the player says no. The friend is then asked in turn.
MatchState insisting(MatchState ours, const CatchingUp& refused);

}  // namespace lele
