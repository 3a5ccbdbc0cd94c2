// The end of a link that is called. Its match decides, and it tells everyone else.
#pragma once

#include <list>

#include "ui/link/link_end.h"

namespace lele {

class Referee final : public LinkEnd {
 public:
  static constexpr std::size_t kMostCallers = 32;
  static constexpr std::size_t kMostWatchers = 50;
  static constexpr int kMostWatchersOfAnotherAccount = 8;

  using LinkEnd::LinkEnd;

  void take_call(Connection connection);

  void add_to(Watch& watch) const override;
  void on_wake() override;
  Failure send(const Command& command) override { return link_.apply(command); }
  void pass_on(const Event& event);

 private:
  // One who has had the invitation, and has not yet answered.
  struct Caller {
    Connection connection;
    Timer::time_point deadline;
  };

  Failure hear(std::string_view line) override;
  void on_agreement() override;
  void on_parting() override { tell_status(); }

  Failure hear_request(std::string_view rest);
  void await_acknowledgement(bool holds_clock);
  Invitation invitation(uid_t caller) const;
  bool is_settled(Caller& caller);
  Failure admit(Connection& caller, std::string_view line);
  Failure seat(Connection& caller, const Login& login, const Hello& hello);
  Failure add_watcher(Connection& caller);
  void welcome(Connection& connection, std::optional<Side> side) const;
  void tell_all(const std::string& line);
  void tell_status();

  int unacknowledged_ = 0;
  std::list<Caller> callers_;
  std::list<Connection> watchers_;
};

}  // namespace lele
