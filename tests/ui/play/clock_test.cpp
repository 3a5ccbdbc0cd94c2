#include "ui/play/clock.h"

#include "support.h"
#include "ui/play/computer_seat.h"

namespace lele::test {

TEST_CASE("a clock runs for one side, adds its increment, and stops") {
  const Timer::time_point start{};
  Clock clock(TimeControl::parse("0.5+2").value());
  clock.run(Side::First, start);
  CHECK(clock.next_tick(start + Milliseconds{300}) == start + Milliseconds{1000});
  clock.run(std::nullopt, start + Milliseconds{10'500});
  CHECK(clock_text(clock.left(Side::First, start + std::chrono::hours{1})) == "0:20");
  CHECK(clock_text(clock.left(Side::Second, start)) == "0:30");
  for (const char* bad : {"", "0+1", "5+", "-1", "5+3+1", "1e9", "9999"})
    CHECK(!TimeControl::parse(bad));
}

TEST_CASE("the computer thinks for a small part of what its clock has left") {
  MatchState match({.opening = Game(checkers()), .level = Level::Master});
  CHECK(thinking_limits(match, {}).time == kMasterTime);
  for (const Level level : {Level::Hard, Level::Master}) {
    match.level = level;
    match.clock = Clock({Milliseconds{60'000}, {}}, {Milliseconds{800}, Milliseconds{60'000}});
    CHECK(thinking_limits(match, {}).time.value() < Milliseconds{200});
  }
}

}  // namespace lele::test
