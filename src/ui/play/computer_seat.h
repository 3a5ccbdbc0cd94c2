// The computer as a player in a match.
#pragma once

#include <functional>

#include "ui/play/match.h"
#include "ui/play/thinker.h"

namespace lele {

// Sets it thinking, if it has an offer to answer or a move to make. `send` is run by the event
// loop.
Job prompt_computer(const Match& match, Thinker& thinker, Timer::time_point now,
                    const std::function<void(const Command&)>& send);

// How long the computer may think about its move.
Limits thinking_limits(const MatchState& match, Timer::time_point now);

}  // namespace lele
