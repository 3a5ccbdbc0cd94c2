#include "base/thread.h"

#include "support.h"

namespace lele::test {

TEST_CASE("a thread hands what it throws to whoever joins it") {
  Thread thread;
  REQUIRE(thread.start([] { throw std::bad_alloc(); }).succeeded());
  CHECK_THROWS_AS(thread.join(), std::bad_alloc);
  CHECK(!thread.is_started());
}

TEST_CASE("a thread that cannot have its stack is an error, not a crash") {
  CHECK(Thread().start([] {}, std::size_t{-1UL} / 2).failed());
}

}  // namespace lele::test
