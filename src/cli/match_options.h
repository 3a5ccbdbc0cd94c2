// A new match, as the command line describes it.
#pragma once

#include "base/files.h"
#include "base/random.h"
#include "cli/arguments.h"
#include "ui/play/match_state.h"
#include "ui/store/settings.h"

namespace lele {

// Against the computer, unless it is for two players.
MatchChoices new_match(const Rules& rules, const Arguments& arguments, const Settings& settings,
                       Random& random);
// By --first, or else `usual`.
Colour first_colour(const Rules& rules, const Arguments& arguments, Colour usual);

// By --play-as, or else `usual`.
Side players_side(Colour first, Side usual, const Arguments& arguments, Random& random);
// The first that --names gives, or nothing.
std::string own_name(const Arguments& arguments);
// Empty without --record.
fs::path record_path(const Arguments& arguments);

}  // namespace lele
