#pragma once

#include <atomic>
#include <string>

#include "engine/pdn/record.h"

namespace lele {

// The bytes of a file with `record` in place of the game at `index`, in the file's own encoding and
// line ends. Every other byte stays, and the result is read again to see that no other game
// changes.
Result<std::string> with_game_replaced(const std::string& bytes, std::size_t index, Record record,
                                       const std::atomic<bool>& stop = false);

}  // namespace lele
