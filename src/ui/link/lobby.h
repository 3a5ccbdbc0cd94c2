// The shared folder in which logins find each other. Each open game is a socket there.
#pragma once

#include <list>
#include <vector>

#include "ui/link/connection.h"
#include "ui/link/protocol.h"

namespace lele {

struct Lobby {
  fs::path folder;
  Login us;

  // LELE_LOBBY, or else the temporary folder that all accounts share.
  static fs::path folder_from_environment();
  bool has_usual_folder() const;

  Result<ListeningSocket> listen(const Pairing& pairing) const;
};

// Asks each socket in the lobby what it offers. One that is dead or silent is passed over.
class LobbyScan {
 public:
  // With a pairing, only the sockets of that match are asked. The partner's may have stalled, and
  // its answer is awaited for as long as it takes.
  explicit LobbyScan(const Lobby& lobby, const std::optional<Pairing>& pairing = std::nullopt);

  void add_to(Watch& watch) const;
  void on_wake();
  bool is_done() const { return unasked_.empty() && asked_.empty(); }
  const std::vector<Invitation>& found() const { return found_; }
  // All that can answer quickly have done so.
  bool is_overdue() const;
  // For a caller that has no event loop yet.
  std::vector<Invitation> wait();

 private:
  struct Question {
    fs::path socket;
    Connection connection;
    Timer::time_point deadline;
    bool may_be_late;
  };

  void ask_more();
  bool is_settled(Question& question);

  Lobby lobby_;
  std::optional<Login> partner_;
  bool knows_whom_;  // The caller checks who has answered.
  std::vector<fs::path> unasked_;
  std::list<Question> asked_;
  std::vector<Invitation> found_;
  Timer::time_point deadline_;
};

}  // namespace lele
