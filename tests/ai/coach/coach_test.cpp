#include "ai/built_in.h"
#include "ai/coach/means.h"
#include "ai/coach/puzzle.h"
#include "ai/coach/review_notes.h"
#include "engine/notation.h"
#include "engine/pdn/writer.h"
#include "support.h"
#include "ui/data/game_assets.h"

namespace lele::test {
namespace {

Master small_master(const Rules& rules) {
  return {rules, {built_in_weights(rules), &built_in_endgames()}, 8};
}

}  // namespace

TEST_CASE("in a solved ending, exactly the moves that change the result are marked") {
  Random random(12);
  std::size_t marked = 0;
  for (int i = 0; i < 12; ++i) {
    const Rules& rules = *all_rules()[i % 2];
    Master master = small_master(rules);
    Game game(rules, random_game(rules, random, rules.traits().has_kings ? 4 : 26).position());
    if (rules.traits().has_kings && game.position().occupied().count() > 4) continue;
    while (!game.outcome() && game.ply() < 8) game.play(random.pick(game.legal_moves()));

    std::vector<std::size_t> blunders;
    const auto verdict = [&](std::size_t ply) {
      return master.solver().solve(game.positions()[ply], {}).value().verdict;
    };
    for (std::size_t ply = 0; ply < game.ply(); ++ply) {
      if (-verdict(ply + 1) < verdict(ply)) blunders.push_back(ply);
    }
    const Review review = review_game(game, 0, hasty_coach(rules, 0.5));
    std::vector<std::size_t> found;
    for (const Mistake& mistake : review.mistakes) {
      CHECK(mistake.thrown == verdict(mistake.ply));
      found.push_back(mistake.ply);
    }
    CHECK(found == blunders);
    marked += found.size();
  }
  CHECK(marked > 3);
}

TEST_CASE("a review keeps the comments that were there, and a second adds nothing") {
  Record record =
      records_in(
          "[FEN \"......../.....bw./......../......../bw....../......../......bw/........ b\"] "
          "a4-c4 {mine} g7-e7")
          .at(0);
  const Review review = review_game(record.game(), 0, hasty_coach(konane()));
  annotate(record, review, colour_names(konane()));
  const std::string text = pdn_text(record);
  CHECK_HAS(
      joined(words(text)),
      "a4-c4?? {mine} {a4-c4 could have waited. Now White's g7-e7 takes f7 before it can jump, "
      "and Black has no jump left. f7-h7 wins.} (1. f7-h7");
  CHECK_HAS(
      joined(words(text)),
      "{The game turned at move 1, when Black played a4-c4.} {Black: 1 mistake found. Practise ");
  CHECK_HAS(joined(words(text)), "{White: no mistake found.}");
  annotate(record, review, colour_names(konane()));
  CHECK(pdn_text(record) == text);
}

TEST_CASE("a large loss that is not proven gets one question mark") {
  const Game game = game_at("B:W21,23,24,29,30,31:B1,2,6,10,15,16", "16-19");
  const Review review = review_game(game, 0, hasty_coach(checkers()));
  REQUIRE(review.mistakes.size() == 1);
  CHECK(mark_of(review.mistakes[0]) == "?");
}

TEST_CASE("another try accepts exactly the moves that keep a proven result") {
  const Game before = game_at("W:WK23,K27:B12,K28");
  Master master = small_master(checkers());
  const auto wins = [&](const Move& move) {
    return master.solver().solve(before.position().after(move), {}).value().verdict ==
           Verdict::Loss;
  };
  const MoveList moves = before.legal_moves();
  const Move better = *std::ranges::find_if(moves, wins);
  const auto winners = std::ranges::count_if(moves, wins);
  CHECK((winners > 1 && winners < std::ssize(moves)));
  for (const Move& move : moves)
    CHECK(attempt(before, move, better, hasty_coach(checkers(), 0.2)).is_good == wins(move));
}

TEST_CASE("every puzzle replays, and a sample still has one good move at each step" *
          doctest::test_suite("long")) {
  Random random(13);
  for (const Rules* rules : all_rules()) {
    const std::vector<Puzzle> puzzles = must(parse_puzzles(*rules, assets_of(*rules).puzzles));
    CHECK(puzzles.size() >= 200);
    for (const Puzzle& puzzle : puzzles) {
      CHECK(puzzle.line.size() % 2 == 1);
      CHECK(rules->moves(puzzle.start).size() > 1);
    }
    Master master = small_master(*rules);
    for (int i = 0; i < 4; ++i) {
      const Puzzle puzzle = random.pick(puzzles);
      INFO(puzzle.text(*rules));
      for (Game game(*rules, puzzle.start); const Move& move : puzzle.line) {
        if (game.ply() % 2 == 0 && game.legal_moves().size() > 1)
          CHECK(only_good_move(master, game, 200'000) == move);
        game.play(move);
      }
    }
  }
}

TEST_CASE("a coach that is stopped does not go on to explain what it has not searched") {
  const std::atomic<bool> stop = true;
  for (const Game& game : {Game(checkers()), played(Game(konane()), "d5 d4")}) {
    const CoachMeans means = coach_means(game.rules(), &stop);
    const MoveList moves = game.legal_moves();
    CHECK_THROWS_AS(hint_for(game, means), Stopped);
    CHECK_THROWS_AS(attempt(game, moves[0], moves[1], means), Stopped);
  }
}

}  // namespace lele::test
