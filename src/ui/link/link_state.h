// What the referee's end and the follower's end of a link both work on.
#pragma once

#include "ui/link/lobby.h"
#include "ui/play/link.h"

namespace lele {

struct LinkState {
  using Phase = LinkStatus::Phase;

  Lobby lobby;
  Link::Owner owner;
  LinkStatus status;

  Match& match() const { return *owner.match; }
  const MatchState& state() const { return match().state(); }
  const Pairing& pairing() const { return state().choices.pairing.value(); }
  bool is_together() const { return status.phase == Phase::Together; }

  Failure apply(const Command& command) const;
  void replace(MatchState state, bool paused = false) const;
  // The clock runs only while they are together, and the owner hears when that changes.
  void enter(Phase phase, std::string text = "");
  void send_copy(Connection& peer, std::optional<Side> theirs) const;
};

}  // namespace lele
