// Changing a file that is the user's own. It is written in place, so that it keeps its owner, its
// permissions and its other names. Meanwhile a copy in our own folder guards against a kill.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace lele {

// Refused unless the file holds exactly `before`. After a failure it still does, or will once
// undo_broken_writes has run.
Failure overwrite_file(const fs::path& path, std::string_view before, std::string_view after);

// Puts back each file that a kill left half written, and returns what the user should be told.
std::vector<std::string> undo_broken_writes();

}  // namespace lele
