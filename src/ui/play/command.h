// What a seat tells a match, and what the match tells everyone.
#pragma once

#include <cstdint>

#include "engine/position.h"

namespace lele {

enum class Verb : std::uint8_t {
  Move,
  Resign,
  Draw,
  Undo,
  Redo,
  Pause,
  Unpause,
  Rematch,
  Accept,  // This and the next answer the other side's offer.
  Decline,
  LoseOnTime,  // Between two logins, only the loser's own program may give this.
};

struct Command {
  Side by;
  Verb verb;
  Move move{};

  // A draw or a rematch stays on offer while two logins are apart.
  bool can_wait() const { return verb == Verb::Draw || verb == Verb::Rematch; }
  bool operator==(const Command&) const = default;
};

struct Event {
  enum class Kind : std::uint8_t {
    Done,
    Offered,  // It waits for the other side's answer.
    Declined,
    Replaced,  // The whole match is now as another login has it. There is no verb.
  };

  Kind kind;
  Verb verb{};      // What was done, offered or declined.
  Command cause{};  // For an answer, that is the Accept or the Decline.

  bool is_done(Verb wanted) const { return kind == Kind::Done && verb == wanted; }
  bool changes_game() const {
    return kind == Kind::Replaced ||
           (kind == Kind::Done && verb != Verb::Pause && verb != Verb::Unpause);
  }
};

}  // namespace lele
