#pragma once

#include <atomic>
#include <string>

#include "engine/pdn/record.h"

namespace lele {

// The bytes of a file with `record` in place of the game at `index`, in the file's own encoding and
// line ends. Every other byte stays, and so do the game's title and tags if they are unchanged. It
// is an error if a letter would be lost, or if any other game would then be read differently.
Result<std::string> with_game_replaced(const std::string& bytes, std::size_t index,
                                       const Record& record, const std::atomic<bool>& stop = false);

}  // namespace lele
