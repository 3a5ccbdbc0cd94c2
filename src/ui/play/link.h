// A seat at another login, as a match in progress sees it.
#pragma once

#include <functional>
#include <string>

#include "base/result.h"
#include "ui/play/command.h"
#include "ui/play/presence.h"

namespace lele {

class Match;

struct LinkStatus {
  enum class Phase : std::uint8_t {
    Inviting,  // Nobody has taken the seat yet.
    Connecting,
    Asking,  // The two copies of the game differ, and the text asks whether to take the other.
    Together,
    Apart,  // The text, if there is any, says what went wrong.
  };

  Phase phase = Phase::Connecting;
  std::string text;
  int watchers = 0;
  // While they are apart, why the friend cannot be sent the game. Empty if they can.
  std::string undelivered;
};

struct LinkNews {
  enum class Kind : std::uint8_t { Arrived, Left, Chat, Refusal };

  Kind kind;
  std::string text;  // It is printable.
};

class Link {
 public:
  struct Owner {
    Match* match = nullptr;
    Presence* presence = nullptr;
    std::function<void()> on_change;  // To be called whenever the match may have events.
    std::function<void(const LinkNews&)> on_news;
  };

  virtual ~Link() = default;

  // Nothing is heard before the event loop next runs.
  virtual void start(Owner owner) = 0;
  virtual const LinkStatus& status() const = 0;
  // Whether the player here may do such a thing now, as far as the friend's absence goes.
  virtual bool allows(Verb verb) const = 0;

  // An answer from the other program, not from its player, is on its way.
  virtual bool is_busy() const = 0;

  // From the player here.
  virtual Failure send(const Command& command) = 0;
  virtual Failure say(std::string_view text) = 0;
  // To the question of Phase::Asking.
  virtual void answer(bool yes) = 0;
  // Searches the lobby for the other end once more.
  virtual void look_again() = 0;

  // The program is leaving the match. The owner hears nothing of it.
  virtual void stop_clock() = 0;
  // Every event of the match comes here first.
  virtual void pass_on(const Event& event) = 0;
};

}  // namespace lele
