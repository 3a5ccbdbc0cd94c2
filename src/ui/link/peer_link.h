// A seat at another login, apart from how the two find each other: it is told of each call, each
// letter and each wake. So it runs the same on a real host and in a simulation.
#pragma once

#include "ui/link/follower.h"
#include "ui/link/referee.h"

namespace lele {

class PeerLink : public Link {
 public:
  PeerLink(Login us, std::function<Timer::time_point()> now)
      : us_(std::move(us)), now_(std::move(now)) {}

  void start(Owner owner) override;
  const LinkStatus& status() const override { return link().status; }
  bool allows(Verb verb) const override;
  bool is_busy() const override;
  Failure send(const Command& command) override;
  Failure say(std::string_view text) override;
  void answer(bool yes) override;
  void stop_clock() override;
  void pass_on(const Event& event) override;

  // The follower's end, to whoever sent that invitation.
  void call(Connection referee, const Invitation& invitation, std::string name = "");
  void take_call(Connection caller);
  // While they are apart.
  void read_letters(std::span<const MatchState> copies);
  void watch_peers(Watch& watch) const;
  // True if the line to the friend has dropped, so that the friend should be looked for.
  bool hear_peers();

  bool has_peer() const { return follower_ || (referee_ && referee_->has_peer()); }
  // The player's terminal has stopped answering, so nobody is met until it does.
  bool is_away() const { return away_since_.has_value(); }

 protected:
  LinkState& link() { return link_.value(); }
  const LinkState& link() const { return link_.value(); }
  // The latest that we have answered.
  const std::optional<Invitation>& called() const { return called_; }
  // With nobody, watchers included.
  void close_lines();

 private:
  LinkEnd* end();
  bool may_act_alone(Verb verb) const;
  Failure withdraw(Side us);
  void keep_time();

  Login us_;
  std::function<Timer::time_point()> now_;
  std::optional<LinkState> link_;
  std::optional<Referee> referee_;
  std::optional<Follower> follower_;
  std::optional<Invitation> called_;
  std::optional<Timer::time_point> away_since_;
  // What the player did in the moment of meeting, and the game as they saw it.
  std::optional<std::pair<Command, MatchState>> deferred_;
};

}  // namespace lele
