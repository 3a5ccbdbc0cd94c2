#include <set>

#include "ai/amateur.h"
#include "ai/coach/advice.h"
#include "ai/coach/causes.h"
#include "ai/coach/gains.h"
#include "ai/coach/game_scan.h"
#include "ai/coach/line_checks.h"
#include "ai/coach/means.h"
#include "ai/coach/puzzle_idea.h"
#include "ai/coach/review_notes.h"
#include "engine/checkers/openings.h"
#include "engine/pdn/writer.h"
#include "tools/coach/replay.h"
#include "ui/data/game_assets.h"
#include "ui/learn/lesson_course.h"

namespace lele::test {
namespace {

Review quick_review(const Game& game, std::size_t chosen_plies = 0) {
  return review_game(game, chosen_plies, hasty_coach(game.rules()));
}

}  // namespace

TEST_CASE("of two moves that win, a mark compares the one that shows what went wrong" *
          doctest::test_suite("long")) {
  const auto mark = [](const std::string& position, std::string_view move) {
    const Review review = review_game(game_at(position, move), 0, hasty_coach(konane(), 1));
    return explanation(review.mistakes.at(0), colour_names(konane()));
  };
  CHECK_HAS(
      mark(".w..b.../.b..wbw./....b.../..w.w.w./..b....w/.b..w.w./......../.bwb.bwb b", "e6-e2"),
      "spends two jumps in one turn, instead of stopping on e4");
  // Two jumps of another stone win as well.
  const std::string chain =
      mark(".w...w.w/.b.b.bwb/..b...../.b..w.../b......w/.b.bwb../...w.wbw/wbwbwbwb w", "b8-b4");
  CHECK_MESSAGE(has(chain, "stopping on b6") == has(chain, "b8-b6"), chain);
  CHECK_HAS(
      mark("b.bwbwbw/.....bwb/bw....bw/.....b../..b..w.w/w......./bw.w..b./w.w....b b", "h7-h5"),
      "White takes the stone that stopped, with h4-h6");
  CHECK_HAS(
      mark("bwb..wbw/.b.....b/......bw/w.w...../b..wbw.w/.b.....b/b..w.wbw/wb...bwb w", "h6-f6"),
      "Black's a4-a6 takes a5 before it can jump");
}

TEST_CASE("a mark names no second good move that allows the same jump" *
          doctest::test_suite("long")) {
  const Game game =
      game_at("bwb.b.bw/...bwb../bw....../..w.wbwb/.....w.w/w.wbw.../b.b.b.b./wbw.w.wb b", "f5-d5");
  const Review review = review_game(game, 0, hasty_coach(konane(), 1));
  const std::string text = explanation(review.mistakes.at(0), colour_names(konane()));
  CHECK_MESSAGE((has(text, "takes h5 before it can jump") && !has(text, "e2-e4")), text);
}

TEST_CASE("a mark names no second good move that spends a safe jump too" *
          doctest::test_suite("long")) {
  const Game game =
      game_at("b.b....w/..w.w.w./..b...bw/wb.bwb../......../wbwbwbw./..b.b.../wbwbwbwb w");
  const auto move = [&](std::string_view text) { return played(game, text).played().back(); };
  Mistake mark = review_game(played(game, "c7-c5"), 0, hasty_coach(konane(), 1)).mistakes.at(0);
  REQUIRE(has(explanation(mark, colour_names(konane())), "a safe jump while"));
  mark.as_good.reset();
  mark.add_as_good(move("a5-c5"));
  CHECK(!mark.as_good);
  mark.add_as_good(move("g7-g5"));
  CHECK(mark.as_good == move("g7-g5"));
}

TEST_CASE("a mark says so if the better move takes the man that crowns") {
  const Game game = game_at("W:W5,14,20,25,30,31:B1,2,3,4,16,27", "20x11");
  const Review review = review_game(game, 0, hasty_coach(checkers(), 0.5));
  CHECK_HAS(explanation(review.mistakes.at(0), colour_names(checkers())),
            "31x24 is better, and takes the man that would crown.");
}

TEST_CASE("a mark gives no credit to what only happens on the way" * doctest::test_suite("long")) {
  const auto check = [](const std::string& position, std::string_view move,
                        std::string_view wrong) {
    const Review review = review_game(game_at(position, move), 0, hasty_coach(checkers(), 1));
    for (const Mistake& mistake : review.mistakes) {
      const std::string text = explanation(mistake, colour_names(checkers()));
      CHECK_MESSAGE(!has(text, wrong), text);
    }
  };
  // That man is only drawn out by a recapture.
  check("W:W17,21,23,24,25,27,29,30,31,32:B1,2,3,4,6,7,9,10,14,15", "23-18", "piece on 21");
  // This one crowns after the better move's exchange too.
  check("W:WK13,19,23,24,27,31,32:B2,10,12,16,20,21,25", "13-9", "man on 25");
  // The man that moves was attacked.
  check("B:W6,18,20,24,28,30:B3,10,11,17,21,26", "10-15", "prepares 17-22");
  // The first piece goes at once.
  check("B:W13,20,21,24,25,26,28,30:B4,5,6,8,9,11,16,18,19", "8-12", "attacks with");
}

TEST_CASE("a mark whose consequence is far off goes on to what the better move does") {
  const Game game = game_at("W:WK11,13,14,20,21:B1,2,6,19,K31");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine better = line_along(assessor, game, "14-9 1-5 11-16");
  BestLine worse =
      line_along(assessor, game, "20-16 19-23 16-12 1-5 14-10 6x15 11x18x27 31x24 21-17 24-19");
  const Mistake mistake{
      .better = better.moves(1),
      .worse = {worse.move(0)},
      .consequence = event_in(worse, 10, Consequence::Event::PieceLost, other(game.turn())),
      .merit = merit_of(checkers(), better, worse)};
  CHECK(explanation(mistake, colour_names(checkers())) ==
        "After 20-16, the best line found costs White a piece in about five moves. 14-9 is better. "
        "It prepares 11-16, which if played at once would "
        "lose a piece to the shot 1-5.");
}

TEST_CASE("a mark with no consequence names the move that it lets in") {
  const Game game = game_at("B:W19,20,21,22,23,24,25,26,29,30,31,32:B1,2,3,4,5,6,9,10,11,12,14,15");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine better = line_along(assessor, game, "4-8");
  BestLine worse = line_along(assessor, game, "9-13 32-28");
  const Mistake mistake{.better = better.moves(1),
                        .worse = {worse.move(0)},
                        .merit = merit_of(checkers(), better, worse)};
  CHECK(explanation(mistake, colour_names(checkers())) ==
        "9-13 lets White get in 32-28. 4-8 is better, as 32-28 would then lose to the shot 15-18.");
}

TEST_CASE("a piece that falls in the end says more than a bare count of safe moves" *
          doctest::test_suite("long")) {
  for (Game game : {game_at("B:W5,11,24,30,31,32:B2,3,4,10,22,23", "22-26"),
                    game_at("B:W19,21,22,23,24,27,29,30,31,32:B2,3,4,5,7,9,10,12,14,20", "2-6")}) {
    game.declare({Side::Second, Ending::Resignation});
    const Review review = review_game(game, 0, hasty_coach(checkers(), 1));
    CHECK(review.mistakes.at(0).consequence.value().event == Consequence::Event::PieceLost);
  }
}

TEST_CASE("a jump is not marked on a guess, where the other move does the same in its own way" *
          doctest::test_suite("long")) {
  for (Game game :
       {game_at("bwb.bwbw/wbwbwbwb/bwb.bwbw/wbw.wbwb/bwb.bwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb w",
                "f8-d8"),
        game_at("bwbwbwbw/wbwbwbwb/bwbw.wbw/wbwb.bwb/bwbw.wbw/wbwb.bwb/bwbwbwbw/wbwb.bwb w",
                "c1-e1")}) {
    game.declare({Side::First, Ending::Resignation});
    const Review review = review_game(game, 0, hasty_coach(konane(), 1));
    CHECK(review.mistakes.empty());
  }
}

TEST_CASE("a loser with no mark is told when the game slipped away") {
  Game game = played(Game(checkers()), "11-15 22-18 15x22 25x18 8-11 29-25");
  game.declare({Side::First, Ending::Resignation});
  Review review{.chances = {0.5, 0.5, 0.5, 0.5, 0.55, 0.7, 0.8}, .percent_done = 100};
  CHECK(turning_words(review, game, colour_names(checkers())) ==
        "White fell behind at about move 3, for no plain reason.");
  review.chances.back() = 0.5;
  CHECK(turning_words(review, game, colour_names(checkers())).empty());
}

TEST_CASE("a move that the better one stops is told as what the worse one lets in") {
  const Game game = game_at("W:W14,20,21,23,24,27,29,30,31,32:B2,4,5,6,7,8,11,12,13,18");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine better = line_along(assessor, game, "30-25 11-15");
  BestLine worse = line_along(assessor, game, "30-26 18-22 26x17 13x22");
  const Mistake mistake{
      .better = better.moves(1),
      .worse = {worse.move(0)},
      .consequence = event_in(worse, 4, Consequence::Event::PieceLost, other(game.turn())),
      .merit = merit_of(checkers(), better, worse)};
  CHECK(explanation(mistake, colour_names(checkers())) ==
        "30-26 lets Black get in 18-22, and later costs a piece. After 30-25, 18-22 would lose to "
        "25x18.");
}

TEST_CASE("a mark praises a run for a king only if the move played is slower") {
  const Game game = game_at("W:W9,21,23,24,27,28:B2,8,11,12,20,22");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine better = line_along(assessor, game, "9-5 22-26 5-1");
  BestLine slow = line_along(assessor, game, "21-17 22-26 17-14 26-31 9-5 31-26 5-1");
  CHECK(aim_words(better.move(0), merit_of(checkers(), better, slow).value(),
                  colour_names(checkers())) ==
        "It loses no time in the race for kings, and crowns in one move.");
  BestLine prompt = line_along(assessor, game, "21-17 22-26 9-5 26-31 5-1");
  CHECK(!merit_of(checkers(), better, prompt));
  // This man is as far on, and only runs into a dead end.
  const Game level = game_at("B:W14,15,K16,22,32:B5,12,13,19,20");
  BestLine clear = line_along(assessor, level, "19-23 16-19 23-26 19-23 26-30");
  BestLine stuck = line_along(assessor, level, "19-24 16-19 24-28 15-10 20-24 10-7 12-16 19x12");
  CHECK(!merit_of(checkers(), clear, stuck));
}

TEST_CASE("a mark for a move that opens jumps says how few the better move opens") {
  const Game game =
      game_at("b.b...bw/wbw....b/b...b.../w.w.w.w./b...bwb./w.w.w.../b.bwb.b./wbw.w... w", "g5-g3");
  const Move played = game.played().front();
  const Mistake mistake{
      .better = {must(parse_move(konane(), game.start(), "f4-h4"))},
      .worse = {played},
      .consequence = Consequence{.event = Consequence::Event::NoMove,
                                 .cause = Consequence::Cause::Opened,
                                 .start = game.start(),
                                 .line = {played},
                                 .gainer = game.turn(),
                                 .changed = jumps_opened(game.start(), played, game.turn())}};
  CHECK_HAS(explanation(mistake, colour_names(konane())), "f4-h4 is better, and opens none.");
}

TEST_CASE("a move that would do later is told with what meets it now") {
  const Game game = game_at("B:W19,20,21,23,25,29,30:B2,3,4,10,11,12,14");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine better = line_along(assessor, game, "3-7 25-22 11-15 22-17 15x24");
  BestLine worse = line_along(assessor, game, "11-15");
  Consequence missed = Gains(better, game.turn(), 0).exchange_at(5, Consequence::Event::PieceLost);
  add_near_pressure(missed);
  const Mistake mistake{
      .better = missed.line, .worse = {worse.move(0), better.move(1)}, .consequence = missed};
  CHECK_HAS(explanation(mistake, {&checkers(), {PlayerName::you(), {"White"}}}),
            "11-15 is met by 25-22. With 3-7 first, you meet 25-22 with 11-15, which threatens ");
}

TEST_CASE("a better move that gives a piece is called a sacrifice") {
  const auto mark = [](std::string_view better) {
    const std::string position = "B:W11,12,13,17,30,32:B2,4,5,10,23,K29";
    const Game game = game_at(position, "5-9 13x6");
    const Consequence loss{.event = Consequence::Event::PieceLost,
                           .start = game.start(),
                           .line = {game.played().begin(), game.played().end()},
                           .gainer = Side::Second};
    const Mistake mistake{.better = {game_at(position, better).played().front()},
                          .worse = {loss.line.front()},
                          .consequence = loss};
    return explanation(mistake, colour_names(checkers()));
  };
  CHECK_HAS(mark("23-26"), ". The sacrifice 23-26 is better.");
  CHECK_HAS(mark("2-6"), ". 2-6 is better.");
}

TEST_CASE("an exchange that would do later is not told as if it lost a piece") {
  const Game game =
      game_at("B:W16,17,19,20,21,25,27,31,32:B1,2,3,7,10,11,12,14", "2-6 27-24 10-15");
  const std::vector line(game.played().begin(), game.played().end());
  const Consequence missed{.event = Consequence::Event::PieceLost,
                           .start = game.start(),
                           .line = line,
                           .gainer = Side::First,
                           .cause_ply = 2};
  const Mistake mistake{.better = line,
                        .worse = {line[2], checkers().moves(game.start().after(line[2])).front()},
                        .consequence = missed};
  CHECK_HAS(explanation(mistake, colour_names(checkers())),
            "10-15 starts the exchange too soon. With 2-6 first, ");
}

TEST_CASE("a review names a win in one, and shows a beginner three mistakes of their own") {
  const Game game =
      game_to_review(records_in(contents("tests/data/pdn/beginners-konane.pdn")).at(0));
  const Review review = review_game(game, 0, hasty_coach(konane(), 0.2));
  CHECK(review.turning_point == 50);
  CHECK(explanation(review.mistakes.back(), colour_names(konane())) ==
        "h1-h5 wins at once: White has no jump left.");
  const auto own = most_instructive(review, game, Side::First, Level::Easy);
  CHECK(own.size() <= 3);
  CHECK(own.size() < review.mistakes.size());
  CHECK(own.back()->ply == 50);
  for (const Mistake* const mistake : own) CHECK(mistake->ply % 2 == 0);
}

TEST_CASE("a move that is missed again and again is shown once") {
  const Game game =
      game_at("...w.w.w/...b...b/.w....../w.....w./...w...w/...b..../.wbwbwbw/.bw..b.b b",
              "h1-h5 f2-h2 h5-f5 d2-f2 d3-d5");
  const Review review = review_game(game, 0, hasty_coach(konane(), 0.5));
  REQUIRE(review.mistakes.size() == 5);
  CHECK(most_instructive(review, game, Side::First, Level::Easy).size() == 1);
}

TEST_CASE("no move is blamed that a ballot or the chosen opening forced") {
  const Game gift = played(Game(checkers()), "11-15 22-17 15-18 23x14 9x18 24-20 18-22 25x18");
  const Review free = quick_review(gift);
  REQUIRE(!free.mistakes.empty());
  CHECK(quick_review(gift, gift.ply()).mistakes.empty());
  for (const NamedOpening* const ballot :
       {find_opening(checkers(), "46"), find_opening(checkers(), "9")})
    CHECK(quick_review(ballot->game).mistakes.empty());
}

TEST_CASE("a review's notes can be taken out again, which restores the earlier mark") {
  Record record = records_in("[FEN \"B:W5:BK6\"] 6-9! {mine} 5-1").at(0);
  const std::string before = pdn_text(record);
  const Review review = quick_review(record.game());
  annotate(record, review, colour_names(checkers()));
  CHECK_HAS(joined(words(pdn_text(record))), "6-9?? {mine} {Marked ! before the review.}");
  remove_annotations(record, review, colour_names(checkers()));
  CHECK(pdn_text(record) == before);
}

TEST_CASE("every piece of advice leads to a lesson and to puzzles that exist") {
  for (const Rules* rules : all_rules()) {
    std::set<std::string_view> ideas;
    for (const Puzzle& puzzle : must(parse_puzzles(*rules, assets_of(*rules).puzzles)))
      ideas.insert(idea_of(*rules, puzzle).name);
    for (const Topic& topic : all_topics(*rules))
      CHECK_MESSAGE((course_with(*rules, topic.lesson) && ideas.contains(topic.idea)), topic.words);
  }
}

TEST_CASE("in seeded games, the marks name consequences that come true against the best defence" *
          doctest::test_suite("long")) {
  Random random(28);
  int marks = 0;
  int replayed = 0;
  std::set<Consequence::Cause> causes;
  for (int i = 0; i < 16; ++i) {
    const Rules& rules = *all_rules()[i % 2];
    Game game(rules);
    while (!game.outcome() && game.ply() < 70)
      game.play(amateur_move(game, level_at(2 + i % 3), random, {}).line.front());
    const Review review = quick_review(game);
    for (const Mistake& mistake : review.mistakes) {
      const std::string text = explanation(mistake, colour_names(rules));
      INFO(rules.position_text(game.positions()[mistake.ply]), ' ', text);
      ++marks;
      CHECK(text.size() <= kRoomInThreeRows);
      if (!mistake.consequence) continue;
      const Consequence& told = *mistake.consequence;
      check_line(rules, told);
      CHECK(told.line[0] == (told.follows_better_move() ? mistake.better[0] : mistake.played()));
      causes.insert(told.cause);
      Master master(rules, hasty_coach(rules).knowledge, 1);
      replayed += comes_true(told, Game(rules, told.start), master, 3000) ? 1 : 0;
    }
    if (i >= 2) continue;
    CHECK(std::ranges::equal(quick_review(game).mistakes, review.mistakes, {}, &Mistake::better,
                             &Mistake::better));
  }
  // The share with the coach's usual pains is in lele-figures(7).
  CHECK(replayed * 4 >= marks * 3);
  CHECK(marks >= 20);
  CHECK(causes.size() >= 5);
}

TEST_CASE("a mark says when the two moves differ only in their order" *
          doctest::test_suite("long")) {
  const auto mark = [](const std::string& position, std::string_view move) {
    const Game game = game_at(position, move);
    const Review review = review_game(game, 0, hasty_coach(game.rules(), 1));
    return explanation(review.mistakes.at(0), colour_names(game.rules()));
  };
  CHECK_HAS(mark("B:W10,18,22,30,31,32:B1,2,4,9,19,23", "9-13"), "4-8 is better at once.");

  // It is kept in reserve, so it cannot be as good now.
  CHECK(!has(
      mark("bw.wbwbw/.bw..bwb/b...b..w/wb..w..b/...w.w.w/w.wb..wb/......bw/...b...b b", "a8-c8"),
      "in reserve, and White runs out of jumps in about six moves. e8-c8 is as good"));
}

TEST_CASE("a mark says how the better move saves a piece that was attacked") {
  const Game game = game_at("W:W5,K9,21,K26,29:B1,K13,K14,18", "9-6");
  const Review review = review_game(game, 0, hasty_coach(checkers(), 0.5));
  CHECK_HAS(explanation(review.mistakes.at(0), colour_names(checkers())),
            "26-22 is better: it lets the piece on 9 go, but gets one in return.");
}

TEST_CASE("a mark says how the better move meets the threat of a shot") {
  const std::string position = "B:W21,22,23,24,25,26,28,29,30,31,32:B1,2,3,4,5,6,8,9,10,15,16";
  const Review review = quick_review(game_at(position, "8-11"));
  Mistake mistake = review.mistakes.at(0);
  mistake.better = {game_at(position, "8-12").played().front()};
  CHECK_HAS(explanation(mistake, colour_names(checkers())),
            "8-12 is better, and meets it by filling 12.");
}

TEST_CASE("a mark with no reason to show does not hide that a piece goes after either move") {
  const std::string position = "W:W14,22,24,25,26,28,29,30,31,32:B1,2,3,4,5,7,8,9,11,16";
  const Mistake mistake{.better = {game_at(position, "32-27").played().front()},
                        .worse = {game_at(position, "14-10").played().front()},
                        .both_lose_piece = true};
  CHECK_HAS(explanation(mistake, colour_names(checkers())), "14-10 and 32-27 both let a piece go");
}

TEST_CASE("a losing move is marked though the move that saves the game looks lost at first" *
          doctest::test_suite("long")) {
  Game game = game_at("B:WK6,K15,19,23,24,27,30:B12,16,20,21,K25,K26", "26-22");
  game.declare({Side::Second, Ending::Resignation});
  CHECK(review_game(game, 0, hasty_coach(checkers(), 1)).turning_point == 0);
}

TEST_CASE("a position that proves to be lost is blamed on the last move that was not forced") {
  const Game game = game_at(checkers().position_text(checkers().start()),
                            "11-15 22-18 15x22 25x18 8-11 29-25 4-8");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  GameScan scan(game, assessor, [](double /*done*/) {});
  REQUIRE(scan.loss_at(0) < 0.1);
  scan.correct(4, {.score = Score{-500}});
  CHECK(scan.loss_at(0) > 0.4);
}

}  // namespace lele::test
