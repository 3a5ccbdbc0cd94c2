// Master, the solver and the coach, with result tables and no distances.
#include "ai/built_in.h"
#include "ai/coach/draw_rules.h"
#include "ai/coach/hint.h"
#include "ai/coach/means.h"
#include "ai/coach/review.h"
#include "ai/search/table_root.h"
#include "small_results.h"

namespace lele::test {
namespace {

Master master_with(const Endgames& endgames) {
  return {checkers(), {built_in_weights(checkers()), &endgames}, 1};
}

// With a conversion that is at least so many plies away.
Game random_win(Random& random, int plies) {
  for (;;) {
    const Position position = random_position(random.pick(small_slices()), random);
    const Score score = small_results().conversion(position).value();
    if (score.is_win() && score.plies() >= plies) return {checkers(), position};
  }
}

Move longest_defence(const Game& game) {
  return std::ranges::max(game.legal_moves(), {}, [&](const Move& move) {
    return small_results().conversion(game.position(), move).value();
  });
}

}  // namespace

TEST_CASE("without distances Master wins against the longest defence, however little it searches") {
  Master master = master_with(small_results());
  Random random(45);
  for (int i = 0; i < 12; ++i) {
    Game game = random_win(random, 25);
    const Side winner = game.turn();
    INFO(checkers().position_text(game.position()));
    while (!game.outcome()) {
      game.play(game.turn() == winner ? master.think(game, {.depth = 1 + i % 3}).line.front()
                                      : longest_defence(game));
    }
    CHECK(game.outcome().value().winner == winner);
  }
}

TEST_CASE("the solver's winning moves win, though it has no memory of the game") {
  Master master = master_with(small_results());
  Random random(46);
  for (int i = 0; i < 6; ++i) {
    Game game = random_win(random, 25);
    const Side winner = game.turn();
    while (!game.outcome()) {
      const Proof proof = master.solver().solve(game.position(), {}).value();
      REQUIRE(proof.verdict == (game.turn() == winner ? Verdict::Win : Verdict::Loss));
      game.play(proof.move.value());
    }
    CHECK(game.outcome().value().winner == winner);
  }
}

TEST_CASE("the winner steps round a repetition, and the loser plays for the fortieth move") {
  Master master = master_with(small_results());
  const Game nearly = game_at("W:WK28:BK6,K2", "28-32 6-1 32-28 1-6 28-32 6-1 32-28");
  const MoveList allowed = TableRoot::of(small_results(), nearly, nearly.legal_moves())->moves();
  for (const Move& move : allowed) CHECK(text_of(nearly, move) != "1-6");

  Game slow = records_in(contents("tests/data/pdn/forty-moves.pdn")).at(0).game();
  int chances = 0;
  for (slow.undo(); slow.ply() > 40; slow.undo()) {
    const Score score = small_results().conversion(slow.position()).value();
    if (!score.is_loss() || slow.quiet_plies() + score.plies() <= kQuietPliesToDraw) continue;
    const Move move = master.think(slow, {.depth = 1}).line.front();
    CHECK(slow.quiet_plies() + small_results().conversion(slow.position(), move).value().plies() >
          kQuietPliesToDraw);
    ++chances;
  }
  CHECK(chances > 5);
}

TEST_CASE("a search that reaches a won result table proves a win of no known length") {
  Master master = master_with(small_results());
  const Game game = game_at("B:W14,K32:B1,K9");
  const SearchResult result = master.think(game, {.depth = 3});
  CHECK(result.score == Score::conversion_in(1));
  CHECK((result.is_proven() && !result.score.has_length()));
}

TEST_CASE("a hint counts no moves to a win whose length is unknown") {
  const Hint hint =
      hint_for(game_at("B:WK32:BK1,K2"), hasty_coach(checkers(), 0.002, small_results()));
  CHECK((hint.verdict == Verdict::Win && hint.moves_to_end == 0));
}

TEST_CASE("the coach's verdicts under the draw rules are the same from results as from distances") {
  Master ours = master_with(small_results());
  Master known = master_with(built_in_endgames());
  Game game = records_in(contents("tests/data/pdn/forty-moves.pdn")).at(0).game();
  CHECK(review_game(game, 0, hasty_coach(checkers(), 0.005, small_results())).mistakes.at(0).ply ==
        53);
  for (game.undo(); game.ply() > 45; game.undo()) {
    const auto ruling = [&](Master& master) {
      const Proof plain = master.solver().solve(game.position(), {}).value();
      return under_draw_rules(master, game, plain, {}).value().verdict;
    };
    CHECK(ruling(ours) == ruling(known));
  }
}

}  // namespace lele::test
