#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "engine/pdn/record.h"

namespace lele {

// The bytes of a file with `record` in place of the game at `index`, in the file's own encoding and
// line ends. Every other byte stays, and so do the game's title and tags if they are unchanged. It
// is an error if a letter would be lost, or if any other game would then be read differently.
Result<std::string> with_game_replaced(const std::string& bytes, std::size_t index,
                                       const Record& record, const std::atomic<bool>& stop = false);

// The same care is taken by these two. `text` is whole games, which go after the last.
Result<std::string> with_games_added(const std::string& bytes, const std::string& text);
Result<std::string> without_games(
    const std::string& bytes, const std::function<bool(const Record&, std::size_t index)>& goes);

std::size_t count_games(const std::string& bytes);
// Whether the file is blank or has games, and so is not some other document.
bool may_take_games(const std::string& bytes);

}  // namespace lele
