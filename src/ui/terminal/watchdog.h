// Curses waits for the terminal to take all that it writes, which a dead line never does.
#pragma once

#include <functional>

#include "base/time.h"

namespace lele {

// Runs `write`. If that takes longer than `patience`, the rest of its output is thrown away, and
// the answer is false.
bool write_within(Milliseconds patience, const std::function<void()>& write);

// So that no last words can keep the program from ending.
void discard_all_output();

}  // namespace lele
