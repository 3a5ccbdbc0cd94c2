#include "ai/coach/draw_rules.h"

#include <map>

#include "ai/built_in.h"
#include "ai/coach/hint.h"
#include "ai/coach/means.h"
#include "ai/coach/review_notes.h"
#include "support.h"

namespace lele::test {
namespace {

Master table_master() {
  return {checkers(), {built_in_weights(checkers()), &built_in_endgames()}, 1};
}

// Two kings fail to catch one in forty moves.
Game slow_game() { return records_in(contents("tests/data/pdn/forty-moves.pdn")).at(0).game(); }

// Kings wander from `start` for that many plies, with no capture and no end to the game.
Game wandering(std::string_view start, std::size_t plies, Random& random) {
  Game game = game_at(start);
  while (game.ply() < plies) {
    const Move move = random.pick(game.legal_moves());
    const bool quiet = game.position().is_reversible(move);
    game.play(move);
    if (!quiet || game.outcome() || Checkers::must_capture(game.position())) game.undo();
    if (random.chance(5)) game.undo();
  }
  return game;
}

// Tries every line until the rules end it, or until a capture leaves one king each.
Verdict by_every_line(Game& game) {
  if (const auto outcome = game.outcome()) return outcome->winner ? Verdict::Loss : Verdict::Draw;
  if (game.position().occupied().count() == 2) {
    const Score score = built_in_endgames().probe(game.position()).value();
    return score.is_win() ? Verdict::Win : score.is_loss() ? Verdict::Loss : Verdict::Draw;
  }
  Verdict best = Verdict::Loss;
  for (const Move& move : game.legal_moves()) {
    game.play(move);
    best = std::max(best, -by_every_line(game));
    game.undo();
    if (best == Verdict::Win) break;
  }
  return best;
}

std::optional<Mistake> last_mistake(const Game& game) {
  const Review review = review_game(game, 0, hasty_coach(checkers()));
  if (review.mistakes.empty() || review.mistakes.back().ply + 1 != game.ply()) return std::nullopt;
  return review.mistakes.back();
}

}  // namespace

TEST_CASE("no move is a mistake where every move draws by the forty-move rule") {
  CHECK(!last_mistake(slow_game()));
}

TEST_CASE("near the forty-move draw, proofs and their moves agree with trying every line") {
  Master master = table_master();
  Random random(31);
  std::map<Verdict, int> counts;
  for (int i = 0; i < 200; ++i) {
    Game game = wandering("B:WK32:BK1,K2", random.between(75, 79), random);
    const Proof plain = master.solver().solve(game.position(), {}).value();
    const Proof proof = under_draw_rules(master, game, plain, {}).value();
    REQUIRE(proof.verdict == by_every_line(game));
    game.play(proof.move.value());
    REQUIRE(proof.verdict == -by_every_line(game));
    if (plain.verdict != Verdict::Draw) ++counts[proof.verdict];
  }
  CHECK(counts.size() == 3);
}

TEST_CASE("a mark that only the draw rules justify says so") {
  Master master = table_master();
  Random random(33);
  const auto by_tables = [&](const Position& position) {
    return master.solver().solve(position, {}).value().verdict;
  };
  for (int found = 0; found < 3;) {
    Game game = wandering("B:WK32:BK1,K2", random.between(75, 77), random);
    const Verdict before = by_every_line(game);
    const Verdict plain = by_tables(game.position());
    game.play(random.pick(game.legal_moves()));
    if (-by_every_line(game) == before || -by_tables(game.position()) != plain) continue;
    ++found;
    const std::string text = explanation(last_mistake(game).value(), colour_names(checkers()));
    const int moves_left = (kQuietPliesToDraw - static_cast<int>(game.ply()) + 1) / 2;
    CHECK_HAS(text, "the forty-move rule, which is " + moves_words(moves_left) + " away.");
  }
}

TEST_CASE("a mark names the draw rule that decides, where only one can") {
  const Game game = game_at("W:WK3,K30:BK10,K22", "3-8 10-14 8-3 14-10 3-8 10-14 8-3 14-10");
  CHECK_HAS(explanation(last_mistake(game).value(), colour_names(checkers())),
            "14-10 allows a draw by repetition, as a position has stood twice already.");
}

TEST_CASE("a mark for a win that the rules draw does not show a line in which nothing is drawn") {
  const std::string position = "B:WK9:BK7,K18";
  const Game worse = game_at(position, "7-3 9-6 3-7 6-9 7-10 9-5");
  const Mistake mistake{.better = {game_at(position, "7-11").played().front()},
                        .worse = {worse.played().begin(), worse.played().end()},
                        .thrown = Verdict::Win,
                        .near_draw = NearDraw{.by_repetition = true}};
  CHECK(mistake.line().moves == mistake.better);
}

TEST_CASE("a win stands if a man can move in time, however long it is") {
  Master master = table_master();
  Random random(32);
  const Game game = wandering("B:WK32:BK1,K2,4", 78, random);
  const Proof plain = master.solver().solve(game.position(), {}).value();
  REQUIRE(!outruns_draw_rules(game, plain.plies));
  const Proof proof = under_draw_rules(master, game, plain, {}).value();
  CHECK(proof.verdict == Verdict::Win);
  CHECK(!game.position().is_reversible(proof.move.value()));
}

TEST_CASE("a proof under the draw rules that is cut short says nothing") {
  Master master = table_master();
  Game game = slow_game();
  while (game.ply() > 73) game.undo();
  const Proof plain = master.solver().solve(game.position(), {}).value();
  CHECK(under_draw_rules(master, game, plain, {}).value().verdict == Verdict::Draw);
  CHECK(!under_draw_rules(master, game, plain, {.nodes = 3}));
}

TEST_CASE("a review marks nothing that it cannot settle under the draw rules") {
  const Game game = slow_game();
  const Review hasty = review_game(game, 0, hasty_coach(checkers(), 0.0004));
  const Review careful = review_game(game, 0, hasty_coach(checkers(), 0.5));
  // From there on, the win takes longer than the rule allows.
  CHECK(careful.mistakes.at(0).ply == 53);
  for (const Mistake& mistake : hasty.mistakes)
    CHECK(std::ranges::count(careful.mistakes, mistake.ply, &Mistake::ply) == 1);
}

TEST_CASE("beyond the tables too, a late win is a draw or unknown") {
  Master master = table_master();
  Random random(33);
  int late = 0;
  for (int i = 0; i < 10; ++i) {
    Game game = wandering("B:WK32:BK1,K2,K3,K4", 78, random);
    const auto plain = master.solver().solve(game.position(), {.nodes = 20'000});
    if (!plain) continue;
    const auto proof = under_draw_rules(master, game, *plain, {.nodes = 100'000});
    // Only a forced capture can still put off the draw.
    const auto forces_capture = [&](const Move& move) {
      const Game next = played(game, text_of(game, move));
      return std::ranges::all_of(next.legal_moves(),
                                 [&](const Move& reply) { return reply.taken.any(); });
    };
    if (std::ranges::any_of(game.legal_moves(), forces_capture)) continue;
    ++late;
    CHECK((!proof || proof->verdict == Verdict::Draw));
  }
  CHECK(late > 3);
}

TEST_CASE("a draw by repetition counts in reviews and hints") {
  const Game game = game_at("W:WK32:BK1,K2", "32-28 1-5 28-32 5-1 32-28 1-5 28-32");
  // The winner may not repeat, and the loser who can should.
  CHECK(last_mistake(played(game, "5-1")).value().thrown == Verdict::Win);
  const Game chance = game_at("B:WK32:BK1,K2", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  const Mistake missed = last_mistake(played(chance, "28-24")).value();
  CHECK(missed.thrown == Verdict::Draw);
  CHECK(text_of(chance, missed.better.front()) == "28-32");
  CHECK(!last_mistake(played(chance, "28-32")));
  CHECK_HAS(hint_text(chance), "Hint: 28-32. It holds the draw.");
}

}  // namespace lele::test
