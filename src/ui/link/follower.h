// The end of a link that calls: the other player, or a watcher. It asks the referee for every
// change, and checks all that it is told against its own match.
#pragma once

#include <deque>

#include "ui/link/link_end.h"

namespace lele {

class Follower final : public LinkEnd {
 public:
  // `invitation` is the one that was chosen. Whoever answers must offer the same.
  Follower(LinkState& link, Connection referee, const Invitation& invitation, std::string name);

  Failure send(const Command& command) override;

  bool awaits_answer() const { return !asked_.empty(); }
  // The latest that the referee has sent.
  const Invitation& invitation() const { return invitation_; }

 private:
  Failure hear(std::string_view line) override;
  Failure hear_invitation(std::string_view line);
  Failure hear_copy(const Copy& copy);
  Failure hear_done(std::string_view rest);
  void hear_status(const Message& message);
  void take_answer();
  void acknowledge();

  Invitation invitation_;
  Hello hello_;
  CopyReader reader_;
  bool is_greeted_ = false;
  bool has_copy_ = false;
  std::deque<std::string> asked_;  // Our commands that the referee has not yet answered.
};

}  // namespace lele
