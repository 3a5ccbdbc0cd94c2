// A position as problem books set it: "Black: 1, 2, K9; White: 21, king on 30; White to move".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"
#include "engine/square.h"

namespace lele {

// `word` is in lower case. Black, red and dark all name the first mover.
std::optional<Side> side_called(std::string_view word);

// Whether the text starts with the name of a side.
bool is_setting_in_words(std::string_view text);
Result<std::string> fen_of_setting(std::string_view text);

}  // namespace lele
