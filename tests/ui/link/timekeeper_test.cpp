#include "ui/link/timekeeper.h"

#include "support.h"
#include "ui/link/protocol.h"
#include "ui/matches.h"

namespace lele::test {
namespace {

using namespace std::chrono_literals;

// The second side is to move, and began its turn with a minute.
MatchState timed_copy(Side ours, Milliseconds movers_time) {
  MatchState match = match_after({.opening = played(Game(checkers()), "11-15"),
                                  .seats = {Seat::Elsewhere, Seat::Elsewhere},
                                  .time_control = TimeControl{60s},
                                  .pairing = Pairing{}});
  match.choices.seats[ours] = Seat::Here;
  match.clock.value().set(Side::Second, movers_time, {});
  return match;
}

Milliseconds movers_time_after(const MatchState& ours, Milliseconds claimed) {
  return agreed_clock(ours, Clock({60s}, {60s, claimed})).left(Side::Second, {});
}

TEST_CASE("a friend who comes back cannot have more time than their turn began with") {
  CHECK(movers_time_after(timed_copy(Side::First, 10s), 30s) == 30s);
  CHECK(movers_time_after(timed_copy(Side::First, 10s), 90s) == 60s);
}

TEST_CASE("the friend's view of our time counts only after a kill, and only for a few seconds") {
  MatchState ours = timed_copy(Side::Second, 30s);
  CHECK(movers_time_after(ours, 26s) == 30s);
  ours.clock_was_running = true;
  CHECK(movers_time_after(ours, 26s) == 26s);
  CHECK(movers_time_after(ours, 0s) == 24s);
}

TEST_CASE("a watcher's copy has no chat") {
  MatchState match = timed_copy(Side::First, 60s);
  match.talk.hear({Side::First, 1, "aloha"});
  CHECK_HAS(listed(copy_lines({match, Side::Second}, {})), "aloha");
  CHECK(!has(listed(copy_lines({match}, {})), "aloha"));
}

}  // namespace
}  // namespace lele::test
