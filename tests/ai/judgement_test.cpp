// What the players, the solver and the coach conclude, checked against what is known otherwise.
#include <set>

#include "ai/built_in.h"
#include "ai/coach/means.h"
#include "ai/coach/puzzle.h"
#include "ai/coach/review_notes.h"
#include "ai/computer.h"
#include "ai/naive.h"
#include "support.h"

namespace lele::test {
namespace {

Master tiny_master(const Rules& rules, const Endgames& endgames = built_in_endgames()) {
  return {rules, {built_in_weights(rules), &endgames}, 1};
}

Score table_score(const Position& position) { return built_in_endgames().probe(position).value(); }

// Any position of four pieces in which the mover has a move.
Position random_ending(Random& random) {
  static const std::vector<Slice> slices = slices_up_to(kBuiltInPieces);
  for (;;) {
    const Slice slice = random.pick(slices);
    const auto position = slice.position(random.below(slice.size()));
    if (position && slice.pieces() == kBuiltInPieces && Checkers::can_move(*position))
      return *position;
  }
}

std::set<std::string> choices(const Game& game, Level level, const Limits& limits = {}) {
  Computer computer(game.rules());
  std::set<std::string> moves;
  for (int seed = 0; seed < 40; ++seed)
    moves.insert(text_of(game, computer.choose(game, level, seed, limits).line.front()));
  return moves;
}

}  // namespace

TEST_CASE("the search and the solver give the length of a table ending, and the best move") {
  Master master = tiny_master(checkers());
  Random random(41);
  for (int i = 0; i < 200; ++i) {
    const Position position = random_ending(random);
    const Score score = table_score(position);
    if (!score.is_forced()) continue;
    REQUIRE(master.search().best(Game(checkers(), position), {.depth = 2}).score == score);
    const Proof proof = master.solver().solve(position, {}).value();
    REQUIRE(proof.plies == score.plies());
    REQUIRE((-table_score(position.after(proof.move.value()))).delayed(1) == score);
  }
}

TEST_CASE("proofs made with three-piece tables agree with the four-piece ones") {
  Endgames smaller;
  for (const Slice& slice : slices_up_to(3))
    smaller.add_computed(slice,
                         DistanceTable::encode(slice, built_in_endgames().table(slice)->entries()));
  Master master = tiny_master(checkers(), smaller);
  Random random(42);
  std::set<Verdict> seen;
  for (int i = 0; i < 500; ++i) {
    const Position position = random_ending(random);
    const auto proof = master.solver().solve(position, {.nodes = 3000});
    if (!proof) continue;
    seen.insert(proof->verdict);
    const Score score = table_score(position);
    REQUIRE(score.is_win() == (proof->verdict == Verdict::Win));
    REQUIRE(score.is_loss() == (proof->verdict == Verdict::Loss));
    REQUIRE(table_score(position.after(proof->move.value())).is_win() == score.is_loss());
    if (score.is_forced()) REQUIRE(proof->plies >= score.plies());
  }
  CHECK(seen.size() == 3);
}

TEST_CASE("Master sees the forty-move draw coming, whatever the tables say") {
  Game game = records_in(contents("tests/data/pdn/forty-moves.pdn")).at(0).game();
  game.undo();
  CHECK(tiny_master(checkers()).think(game, {.time = Milliseconds{60'000}, .depth = 3}).score ==
        Score{});
}

TEST_CASE("where its search is too shallow, Master plays by the solver's proof") {
  Master master = tiny_master(konane());
  Random random(43);
  for (int i = 0; i < 30; ++i) {
    const Game game = random_game(konane(), random, 22);
    if (game.outcome()) continue;
    const SearchResult result = master.think(game, {.time = Milliseconds{60'000}, .depth = 1});
    REQUIRE(result.is_proven());
    REQUIRE(result.score.is_win() == mover_wins(game.position()));
    if (result.score.is_win()) REQUIRE(!mover_wins(game.position().after(result.line.front())));
  }
}

TEST_CASE("Master varies its first moves among sound ones, and makes an only move at once") {
  const Limits limits{.time = Milliseconds{600'000}, .depth = 6};
  // The other two openings, in the corners, are far worse.
  CHECK(choices(Game(konane()), Level::Master, limits) == std::set<std::string>{"d5", "e4"});
  Computer computer(checkers());
  computer.configure_master({built_in_weights(checkers()), &built_in_endgames()}, 1);
  const Game forced = played(Game(checkers()), "11-15 22-18");
  CHECK(computer.choose(forced, Level::Master, 0, limits).depth == 1);
}

TEST_CASE("an amateur slips, but not into a plain loss, out of a forced win or round in circles") {
  CHECK(!choices(game_at("B:W22,29,30,31,32:B1,2,3,4,14"), Level::Easy).contains("14-17"));
  CHECK(choices(game_at("B:W5:BK6"), Level::Hard) == std::set<std::string>{"6-1"});
  const Game circle = game_at("B:WK32:BK1,K2,K3", "1-6 32-28 6-10 28-32 10-14 32-28 14-10 28-32");
  CHECK(!choices(circle, Level::Easy).contains("10-14"));
}

TEST_CASE("a review gives the first mover's chances, ignores a resignation, and can be stopped") {
  Game game = game_at("B:WK32:BK1,K2", "1-6 32-28");
  game.declare({Side::Second, Ending::Resignation});
  const Review review = review_game(game, 0, hasty_coach(checkers()));
  CHECK(review.chances == std::vector{1.0, 1.0, 1.0});
  CHECK(review.mistakes.empty());
  const std::atomic<bool> stop = true;
  CHECK_THROWS_AS(review_game(game, 0, coach_means(checkers(), &stop)), Stopped);
}

TEST_CASE("a position with two good moves is no puzzle") {
  Master master = tiny_master(checkers());
  CHECK(!only_good_move(master, game_at("B:WK32:BK1,K2"), 2000));
  CHECK(!only_good_move(master, game_at("B:W30,31,32:B1,2,3,4,5,6,7,8"), 2000));
}

}  // namespace lele::test
