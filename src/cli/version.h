#pragma once

#include <string_view>

namespace lele {

// The Makefile reads this line too.
inline constexpr std::string_view kVersion = "1.2.0";

}  // namespace lele
