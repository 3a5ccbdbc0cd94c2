// The games in the lobby, for a screen that lists them. They are fetched without holding up a key.
#pragma once

#include "ui/link/lobby.h"

namespace lele {

// Something that we could do there.
struct OpenGame {
  Invitation invitation;
  bool has_seat;  // Otherwise it is to watch.

  // "Join ana's Kōnane, 5+3".
  std::string label() const;
};

struct OpenGameFilter {
  bool to_join = true;
  bool to_watch = true;
  std::string player;  // Empty for anyone.

  // Seats come first.
  std::vector<OpenGame> apply(const std::vector<Invitation>& invitations, const Login& us) const;
};

class OpenGames final : EventLoop::Source {
 public:
  OpenGames(EventLoop& loop, const Lobby& lobby, OpenGameFilter filter = {})
      : Source(loop), lobby_(lobby), filter_(std::move(filter)) {}

  const std::vector<OpenGame>& games() const { return games_; }
  bool has_looked() const { return has_looked_; }
  // Soon, but not twice in a second.
  void refresh() { is_wanted_ = true; }

 private:
  void add_to(Watch& watch) const override;
  void on_wake() override;

  const Lobby& lobby_;
  OpenGameFilter filter_;
  std::vector<OpenGame> games_;
  std::optional<LobbyScan> scan_;
  RateLimiter limiter_{Milliseconds{1000}, 1};
  bool is_wanted_ = false;
  bool has_looked_ = false;
};

}  // namespace lele
