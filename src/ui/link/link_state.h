// What the referee's end and the follower's end of a link both work on.
#pragma once

#include "ui/link/protocol.h"
#include "ui/link/timekeeper.h"
#include "ui/play/catching_up.h"
#include "ui/play/link.h"

namespace lele {

class Connection;

inline constexpr std::string_view kFriendIsAsked =
    "the two saves differ, and your friend is being asked about it";

struct LinkState {
  using Phase = LinkStatus::Phase;

  LinkState(Login login, Link::Owner whose, std::function<Timer::time_point()> time)
      : us(std::move(login)),
        owner(std::move(whose)),
        now(std::move(time)),
        timekeeper(*owner.match, *owner.presence) {}

  Login us;
  Link::Owner owner;
  std::function<Timer::time_point()> now;
  Timekeeper timekeeper;
  LinkStatus status;
  bool is_host = true;    // False until one who joins or watches has a game of their own.
  bool may_go_on = true;  // False if the player already has a later game of this match.
  CatchingUp asked;       // In Phase::Asking.

  Match& match() const { return *owner.match; }
  const MatchState& state() const { return match().state(); }
  const Pairing& pairing() const { return state().choices.pairing.value(); }
  Side friends_side() const { return state().side_of(Seat::Elsewhere).value(); }
  // The seat is ours, and nobody has taken the other yet.
  bool is_inviting() const { return is_host && !pairing().has_begun && !state().is_abandoned(); }
  bool is_together() const { return status.phase == Phase::Together; }

  Failure apply(const Command& command) const;
  void replace(MatchState state, bool paused = false) const;
  void hear(const ChatLine& line) const;
  // Takes all that the friend's copies bring, or as much as comes before a question.
  Failure catch_up_with(std::span<const MatchState> copies);
  // The clock runs only while they are together, and the owner hears when that changes.
  void enter(Phase phase, std::string text = "");
  void send_copy(Connection& peer, std::optional<Side> theirs) const;
};

}  // namespace lele
