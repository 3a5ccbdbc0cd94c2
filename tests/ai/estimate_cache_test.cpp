#include "ai/search/estimate_cache.h"

#include <memory>

#include "ai/search/transposition_table.h"
#include "support.h"

namespace lele::test {

TEST_CASE("the cache of estimates gives each key its own score, and spares a second evaluation") {
  const auto cache = std::make_unique<EstimateCache>();
  // Far more keys than entries, so that many share one.
  for (int i = 0; i < 100'000; ++i) {
    const std::uint64_t key = scrambled(1 + i % 70'000);
    const Score score{static_cast<int>(key % 2001) - 1000};
    REQUIRE(cache->get(key, [&] { return score; }) == score);
    REQUIRE(cache->get(key, [] { return Score::infinite(); }) == score);
  }
}

}  // namespace lele::test
