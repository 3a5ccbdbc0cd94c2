// One player's letters: after each save of a game with a friend, a copy goes into the friend's drop
// box. The save is the authority, so a letter that is lost is simply written again.
#pragma once

#include <map>
#include <mutex>

#include "ui/store/drop_boxes.h"
#include "ui/store/letter.h"
#include "ui/store/saved_games.h"

namespace lele {

struct Received : Letter {
  fs::path path;
};

struct Mail {
  std::vector<Received> letters;
  std::vector<std::string> notices;

  // Of any game of that match.
  std::vector<MatchState> copies_of(const MatchState& match) const;
  const Received* letter_about(const MatchState& game) const;
};

// It is safe on any thread.
class Post {
 public:
  // With either folder empty, nothing is posted.
  Post(fs::path shared, fs::path state, Login us)
      : shared_(std::move(shared)), state_(std::move(state)), us_(std::move(us)) {}

  bool is_open() const { return !shared_.empty() && state_.is_absolute(); }
  const Login& us() const { return us_; }
  DropBoxes boxes() const { return {shared_, us_}; }

  Mail read(DropBoxes& boxes) const;
  // The clock must be stopped. A failure reads on from the friend's name.
  Failure send(const DropBoxes& boxes, const MatchState& match, bool is_last = false);
  // Unless the friend's box has a letter that is later than that save.
  Failure send_again(const DropBoxes& boxes, const SavedGame& game);
  void take_back(const DropBoxes& boxes, const MatchState& match);
  // Why the latest letter about that game did not go. Empty if it went.
  std::string undelivered(const MatchState& match);

  // A game that has ended, or that the player has left, stays in the outbox until the friend is
  // known to have heard of that.
  Failure put_in_outbox(const MatchState& match) const;
  std::vector<SavedGame> outbox() const;
  fs::path outbox_path(const MatchState& match) const;

 private:
  Result<std::string> letter_name(const MatchState& match);
  Failure deliver(const DropBoxes& boxes, const MatchState& match, bool is_last);

  fs::path shared_;
  fs::path state_;
  Login us_;
  std::mutex mutex_;
  std::map<std::string, std::string> secrets_;      // By friend.
  std::map<std::string, std::string> undelivered_;  // By game.
};

}  // namespace lele
