#pragma once

#include <chrono>
#include <cstdlib>

#include "base/text.h"

namespace lele::test {

// How long a test waits for output before it fails. While many are failing, it saves time to set
// LELE_TEST_PATIENCE to fewer seconds.
inline std::chrono::seconds patience() {
  const char* const given = std::getenv("LELE_TEST_PATIENCE");
  return std::chrono::seconds{parse_number(given == nullptr ? "" : given, 1, 3600).value_or(60)};
}

}  // namespace lele::test
