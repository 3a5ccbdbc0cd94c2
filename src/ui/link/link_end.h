// What the two ends of a link have in common: the connection to the other player, and making the
// two saves level when they meet again.
#pragma once

#include "ui/link/connection.h"
#include "ui/link/link_state.h"

namespace lele {

class LinkEnd {
 public:
  // For each step of meeting.
  static constexpr std::chrono::seconds kTimeToMeet{5};

  explicit LinkEnd(LinkState& link) : link_(link) {}
  LinkEnd(const LinkEnd&) = delete;
  LinkEnd& operator=(const LinkEnd&) = delete;
  virtual ~LinkEnd() = default;

  virtual void add_to(Watch& watch) const;
  virtual void on_wake();
  // From the player here, while they are together.
  virtual Failure send(const Command& command) = 0;
  void say(const ChatLine& line) { peer_.value().send(chat_text(line)); }

  bool has_peer() const { return peer_.has_value(); }
  // With no reason given, so that the two look for each other again.
  void drop();
  // True once each time that the line drops, as against being closed for a reason.
  bool take_drop() { return std::exchange(dropped_, false); }

 protected:
  // Any line that is not chat, a farewell or part of an agreement.
  virtual Failure hear(std::string_view line) = 0;
  virtual void on_agreement() {}
  virtual void on_parting() {}
  // Each sends its copy, and then says when its own is not behind the other's.
  void start_agreeing();

  LinkState& link_;
  std::optional<Connection> peer_;
  std::optional<Timer::time_point> meeting_due_;

 private:
  struct Agreement {
    CopyReader reader;
    bool is_ready = false;
  };

  Failure hear_any(std::string_view line);
  Failure agree(const Message& message);
  Failure agree_with(const MatchState& theirs);
  void part(std::string why);

  std::optional<Agreement> agreement_;
  bool dropped_ = false;
};

}  // namespace lele
