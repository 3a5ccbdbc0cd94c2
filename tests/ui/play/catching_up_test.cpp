#include "ui/play/catching_up.h"

#include "support.h"
#include "ui/matches.h"

namespace lele::test {
namespace {

MatchState our_copy(std::string_view moves) {
  return match_after({.opening = played(Game(checkers()), moves),
                      .seats = {Seat::Here, Seat::Elsewhere},
                      .pairing = Pairing{.has_begun = true}});
}

MatchState ended(MatchState match, Side winner) {
  match.game.declare({winner, Ending::Resignation});
  return match;
}

std::string outcome_for(const MatchState& mine, const MatchState& theirs) {
  const Result<CatchingUp> next = catch_up(mine, {&theirs, 1});
  if (!next) return next.error().message;
  if (!next->question.empty()) return next->question;
  if (!next->match) return "no change";
  const Game& game = next->match->game;
  return std::to_string(game.ply()) + " plies " + std::string(result_text(game.outcome()));
}

TEST_CASE("a copy that lacks the other's own move takes it, and asks about any of ours") {
  CHECK(outcome_for(our_copy("11-15"), our_copy("11-15")) == "no change");
  CHECK(outcome_for(our_copy("11-15 23-19"), our_copy("11-15")) == "no change");
  CHECK(outcome_for(our_copy("11-15"), our_copy("11-15 23-19")) == "2 plies *");
  CHECK_HAS(outcome_for(our_copy(""), our_copy("11-15")), "also has c3-d4.");
  CHECK_HAS(outcome_for(our_copy("11-15"), our_copy("11-15 23-19 8-11")), "has d6-c5 b2-c3.");
}

TEST_CASE("the other's word is enough for their own loss, and for a draw that we offered") {
  const MatchState ours = our_copy("11-15");
  CHECK(outcome_for(ours, ended(ours, Side::First)) == "1 plies 1-0");
  CHECK(outcome_for(ours, ended(our_copy(""), Side::First)) == "1 plies 1-0");
  CHECK_HAS(outcome_for(ours, ended(ours, Side::Second)), "your loss");
  MatchState drawn = ours;
  drawn.game.declare({std::nullopt, Ending::Agreement});
  CHECK_HAS(outcome_for(ours, drawn), "a draw");
  MatchState offering = ours;
  offering.offer = Command{Side::First, Verb::Draw};
  CHECK(outcome_for(offering, drawn) == "1 plies 1/2-1/2");
  MatchState denying = ours;
  denying.revision = 1;
  CHECK_HAS(outcome_for(ended(ours, Side::First), denying), "no result");
}

TEST_CASE("of two copies that have parted, whoever played both moves is asked") {
  CHECK(outcome_for(our_copy("11-15 23-19"), our_copy("11-15 22-18")) == "no change");
  CHECK_HAS(outcome_for(our_copy("11-15"), our_copy("9-13")), "yours has c3-d4, the other g3-h4");
  CHECK_HAS(outcome_for(our_copy(""), MatchState({Game(konane())})), "not of the same game");
}

TEST_CASE("a letter from before a takeback does not bring the move back") {
  MatchState ours = our_copy("11-15");
  ours.revision = 1;
  CHECK(outcome_for(ours, our_copy("11-15 23-19")) == "no change");
}

TEST_CASE("a rematch that only one side heard of is caught up") {
  const MatchState over = ended(our_copy("11-15"), Side::First);
  const MatchState next = over.rematch();
  CHECK(outcome_for(next, over) == "no change");
  CHECK(must(catch_up(over, {&next, 1})).match.value().choices.seats.second == Seat::Here);
}

}  // namespace
}  // namespace lele::test
