// Whether the player's terminal is still there. A line can die with no hang-up, and nobody should
// lose on time for that.
#pragma once

#include <optional>

#include "base/time.h"

namespace lele {

struct Presence {
  // When it was last known to be. Nothing if it is known to be there now.
  std::optional<Timer::time_point> last_sign;
  // The match sets this, and the client clears it when it has asked the terminal for a sign.
  bool is_doubted = false;
};

}  // namespace lele
