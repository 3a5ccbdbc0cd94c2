// A match on the event loop: it is given the real time, and its other seats act by themselves.
// A client sends the commands of whoever is at the keyboard, and hears every event.
#pragma once

#include <functional>

#include "ai/coach/hint.h"
#include "ui/play/match.h"
#include "ui/play/thinker.h"

namespace lele {

class MatchClient {
 public:
  virtual ~MatchClient() = default;

  virtual void on_event(const Event& event) = 0;
  virtual void on_news(const LinkNews& news) = 0;
};

class LiveMatch final : EventLoop::Source {
 public:
  LiveMatch(EventLoop& loop, Thinker& thinker, Presence& presence, OpenedMatch opened,
            MatchClient& client);
  ~LiveMatch() override;

  const Match& match() const { return match_; }
  // Null unless the match is between two logins.
  Link* link() const { return link_.get(); }
  // Whether everyone who plays is there.
  bool is_together() const {
    return !link_ || link_->status().phase == LinkStatus::Phase::Together;
  }

  // The same, or else the game can go on without the friend.
  bool allows(Verb verb) const { return !link_ || link_->allows(verb); }
  // Whether a question waits for someone at this keyboard.
  bool is_asked() const;

  Failure send(const Command& command);
  // For the player who acts here.
  Failure send(Verb verb) { return send({match_.side_here(), verb}); }
  Failure toggle_pause() { return send(match_.is_paused() ? Verb::Unpause : Verb::Pause); }
  Failure answer(bool yes);
  void set_naming(Naming naming) { match_.set_naming(naming); }
  // The clock runs, and the computer thinks, only while the client has the board in sight.
  // Between two logins the clock runs for as long as they are together.
  void set_board_visible(bool is_visible);
  // For a player here who is to move. Nothing is heard if the game changes first.
  Failure ask_for_hint(std::function<void(const Hint&)> hear);

 private:
  void add_to(Watch& watch) const override;
  void on_wake() override;
  void report_events();
  void wake_computer();

  Thinker& thinker_;
  MatchClient& client_;
  std::unique_ptr<Link> link_;
  Match match_;
  bool is_visible_ = false;
  bool is_new_ = true;
  Job computers_turn_;
  Job hint_;
};

}  // namespace lele
