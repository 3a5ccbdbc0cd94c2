// The names of files, as a player types them.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"

namespace lele {

// With ~/ for the home folder, and without the quotes that a file manager may put round it.
fs::path typed_path(std::string_view text, const fs::path& home);
// The other way round.
std::string short_name(const fs::path& path, const fs::path& home);

// The folders and files whose names start as `text` does, in order and spelled as it is. A folder's
// ends in a slash. Files that are not .pdn or .txt are given only if there is nothing else.
std::vector<std::string> names_starting(std::string_view text, const fs::path& home);

}  // namespace lele
