// The games in the lobby, for a screen that lists them. They are fetched without holding up a key.
#pragma once

#include "ui/link/lobby.h"
#include "ui/store/friend_games.h"

namespace lele {

// Something that we could do there.
struct OpenGame {
  Invitation invitation;
  bool has_seat;  // Otherwise it is to watch.
  // The match, if the invitation has come by post. Then the host need not be there.
  std::optional<MatchState> posted;

  // "Join Ana's Kōnane, 5+3 (alopez)".
  std::string label() const;
};

struct OpenGameFilter {
  bool to_join = true;
  bool to_watch = true;
  std::string player;  // Empty for anyone.

  // Seats come first.
  std::vector<OpenGame> apply(const std::vector<Invitation>& invitations,
                              const std::vector<FriendGame>& posted, const Login& us) const;
};

class OpenGames final : EventLoop::Source {
 public:
  OpenGames(EventLoop& loop, const Lobby& lobby, OpenGameFilter filter = {})
      : Source(loop), lobby_(lobby), filter_(std::move(filter)) {}

  // With the invitations among `posted`.
  std::vector<OpenGame> games(const std::vector<FriendGame>& posted) const {
    return filter_.apply(found_, posted, lobby_.us);
  }
  bool has_looked() const { return has_looked_; }
  // Soon, but not twice in a second.
  void refresh() { is_wanted_ = true; }

 private:
  void add_to(Watch& watch) const override;
  void on_wake() override;

  const Lobby& lobby_;
  OpenGameFilter filter_;
  std::vector<Invitation> found_;
  std::optional<LobbyScan> scan_;
  RateLimiter limiter_{Milliseconds{1000}, 1};
  bool is_wanted_ = false;
  bool has_looked_ = false;
};

}  // namespace lele
