// The way from a tournament's game to a match: to play it, or to watch.
#pragma once

#include "ui/club/tournament.h"
#include "ui/link/lobby.h"
#include "ui/store/profile.h"

namespace lele {

// Hears that the game of that id has ended. Once its owner lets go of it, nothing is heard.
using OnReport = std::shared_ptr<std::function<void(std::uint32_t id, const Report&)>>;

// A board that has been opened before goes on from its save.
enum class Visit : std::uint8_t { First, Again };

// With a `side`, the other is at another login. Without, both are here.
Result<OpenedMatch> open_board(EventLoop& loop, const Lobby& lobby, Profile& profile,
                               const Tournament& tournament, const Bout& bout,
                               std::optional<Side> side, Visit visit, const OnReport& on_report);
Result<OpenedMatch> watch_board(EventLoop& loop, const Lobby& lobby, Profile& profile,
                                const Tournament& tournament, const Bout& bout);
// If this player has finished that game already.
std::optional<Report> saved_report(Profile& profile, std::uint32_t id);

}  // namespace lele
