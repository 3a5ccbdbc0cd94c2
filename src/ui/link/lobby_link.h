// The ways into a match between two logins. Each gives the match its link.
#pragma once

#include "ui/link/open_games.h"
#include "ui/store/profile.h"

namespace lele {

// The seat that is not the player's becomes one that is open in the lobby.
MatchChoices with_open_seat(MatchChoices choices, const Lobby& lobby, Pairing terms = {});

// What the host tells the friend to type.
std::string join_command(const Lobby& lobby);

// For a match of our own, new or resumed. One that is not between two logins is left as it is.
Result<OpenedMatch> linked(EventLoop& loop, const Lobby& lobby, Profile& profile,
                           Result<OpenedMatch> match);

// To play or to watch. If the host is there, it starts with an empty board, and they send the rest.
Result<OpenedMatch> enter_game(EventLoop& loop, const Lobby& lobby, Profile& profile,
                               const OpenGame& game, const std::string& name,
                               const fs::path& record_path = {});

}  // namespace lele
