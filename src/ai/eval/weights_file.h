// A weights file: a header that names a network and its version, and then that network's weights.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.h"
#include "engine/rules.h"

namespace lele {

// A cache line, so that the weights are as well aligned as the file.
inline constexpr std::size_t kWeightsHeaderBytes = 64;

struct NetworkKind {
  std::string_view name;
  int version;        // It goes up when the features, the layout or the scales change.
  std::size_t bytes;  // Of the weights.
};

// The network that evaluates this game.
NetworkKind network_of(const Rules& rules);

std::string weights_file(const NetworkKind& kind, std::string_view weights);
// The weights within a file, if they are for that network. One with no header is of version 1.
Result<std::string_view> weights_in(std::string_view file, const NetworkKind& kind);
// The same for a game's evaluation, which is brought up to date if it is of an earlier version.
Result<std::string> evaluation_in(std::string_view file, const Rules& rules);

}  // namespace lele
