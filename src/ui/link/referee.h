// The end of a link that listens in the lobby. Its match decides, and it tells everyone else.
#pragma once

#include <list>

#include "ui/link/link_end.h"

namespace lele {

class Referee final : public LinkEnd {
 public:
  static constexpr std::size_t kMostCallers = 32;
  static constexpr std::size_t kMostWatchers = 50;
  static constexpr int kMostWatchersOfAnotherAccount = 8;

  Referee(LinkState& link, ListeningSocket listener)
      : LinkEnd(link), listener_(std::move(listener)) {}

  const fs::path& socket() const { return listener_.path(); }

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

  Invitation invitation() const;
  void take_callers();
  bool is_settled(Caller& caller);
  Failure admit(Connection& caller, std::string_view line);
  Failure seat(Connection& caller, const Login& login, const Hello& hello);
  Failure add_watcher(Connection& caller);
  void welcome(Connection& connection, std::optional<Side> side) const;
  void tell_all(const std::string& line);
  void tell_status();

  ListeningSocket listener_;
  std::list<Caller> callers_;
  std::list<Connection> watchers_;
};

}  // namespace lele
