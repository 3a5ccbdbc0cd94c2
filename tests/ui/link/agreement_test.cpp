#include "ui/link/agreement.h"

#include "support.h"
#include "ui/matches.h"

namespace lele::test {
namespace {

MatchState our_copy(std::string_view moves) {
  return match_after(
      {.opening = played(Game(checkers()), moves), .seats = {Seat::Here, Seat::Elsewhere}});
}

MatchState ended(MatchState match, Side winner) {
  match.game.declare({winner, Ending::Resignation});
  return match;
}

std::string outcome_for(const MatchState& mine, const MatchState& theirs) {
  const Result<CatchingUp> next = catch_up(mine, theirs);
  if (!next) return next.error().message;
  if (!next->match) return "level";
  return std::to_string(next->match->game.ply()) + " plies" +
         (next->to_confirm.empty() ? "" : ", if " + next->to_confirm);
}

}  // namespace

TEST_CASE("a copy that lacks the other's own move takes it, and asks about any of ours") {
  CHECK(outcome_for(our_copy("11-15"), our_copy("11-15")) == "level");
  CHECK(outcome_for(our_copy("11-15 23-19"), our_copy("11-15")) == "level");
  CHECK(outcome_for(our_copy("11-15"), our_copy("11-15 23-19")) == "2 plies");
  CHECK(outcome_for(our_copy(""), our_copy("11-15")) == "1 plies, if c3-d4");
  CHECK(outcome_for(our_copy("11-15"), our_copy("11-15 23-19 8-11")) == "3 plies, if d6-c5 b2-c3");
}

TEST_CASE("the other's word is enough for their own loss, and for no other ending") {
  CHECK(outcome_for(our_copy("11-15"), ended(our_copy("11-15"), Side::First)) == "1 plies");
  CHECK(outcome_for(our_copy("11-15"), ended(our_copy("11-15"), Side::Second)) ==
        "1 plies, if your loss");
  CHECK(outcome_for(ended(our_copy("11-15"), Side::First), our_copy("11-15")) == "level");
  CHECK_HAS(outcome_for(ended(our_copy(""), Side::First), ended(our_copy(""), Side::Second)),
            "end differently");
}

TEST_CASE("copies that have parted ways are refused") {
  CHECK_HAS(outcome_for(our_copy("11-15 23-19"), our_copy("11-15 22-18")), "differ from ply 2");
  CHECK_HAS(outcome_for(our_copy(""), MatchState({Game(konane())})), "not of the same game");
  CHECK_HAS(outcome_for(our_copy(""), ended(our_copy(""), Side::First).rematch()),
            "not of the same game");
}

TEST_CASE("a rematch that only one side heard of is caught up") {
  const MatchState over = ended(our_copy("11-15"), Side::First);
  CHECK(outcome_for(over.rematch(), over) == "level");
  CHECK(must(catch_up(over, over.rematch())).match.value().choices.seats.second == Seat::Here);
}

}  // namespace lele::test
