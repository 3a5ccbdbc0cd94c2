#include "ai/coach/gains.h"
#include "ai/coach/review_notes.h"
#include "ai/coach/telling.h"

namespace lele::test {
namespace {

// In a game of that one move, which its player then resigns.
Mistake mark_on(const std::string& position, std::string_view move) {
  Game game = game_at(position, move);
  game.declare({game.turn(), Ending::Resignation});
  return review_game(game, 0, hasty_coach(game.rules(), 1)).mistakes.at(0);
}

std::string shown_line(const Mistake& mark) {
  return line_text(checkers(), mark.line().moves, Naming::Standard);
}

}  // namespace

TEST_CASE("a later shot that the loser walks into is not told as forced" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_along("W:W18,19,21,22,23,26,27,29,30,31,32:B1,2,3,4,5,6,7,9,10,12,20",
                       "29-25 10-14 32-28 4-8 19-15 7-11 22-17 11-16 17x10 8-11 15x8 6x15x22x29",
                       "22-17"),
            "the shot 11-16, which White can find no good way to stop, breaks through");
}

TEST_CASE("the line of a mark shows how a lent piece comes back" * doctest::test_suite("long")) {
  CHECK(shown_line(mark_on("W:W18,19,21,23,24,25,27,28,29,30,31,32:B1,2,3,4,6,8,9,10,11,12,14,16",
                           "18-15"))
            .starts_with("18-15 11x18 21-17 14x21 23x14x5"));
  const Mistake lent = mark_on("B:WK5,21,22,25,26,29:B2,3,8,9,13,K31", "2-7");
  CHECK(shown_line(lent).starts_with("3-7 5x14 7-10 14x7 2x11"));
  CHECK_HAS(explanation(lent, colour_names(checkers())),
            "3-7 allows that too, but gets enough in return");
}

TEST_CASE("a mark with no reason shows the answer that it names" * doctest::test_suite("long")) {
  const Mistake mark = mark_on("B:W13,19,21,23,24,29,30,31,32:B1,2,4,6,9,10,11,12,14", "11-15");
  CHECK(shown_line(mark).starts_with("11-15 29-25"));
}

TEST_CASE("a move that allows the reply that is blamed is not named as good" *
          doctest::test_suite("long")) {
  const Game game = played(
      Game(konane()),
      "d5 e5 b5-d5 g5-e5 d5-f5 g3-g5 g6-g4 g1-g5 g8-g6 g5-g7 e8-g8 e7-e5 e4-e6 h8-f8 c8-e8 d6-d8 "
      "e2-e4 h6-h8 c2-e2 f6-d6 c6-e6 g7-e7 d3-d5 h4-h6 e2-g2 e7-e5 e4-g4 b4-d4 a2-c2 e1-g1 d5-d3 "
      "c3-e3 h1-f1 e3-g3 h3-h1 c1-e1 a4-a2 e1-g1 f5-d5 a1-c1 h1-f1 c1-c3 b3-d3 g3-g5 a6-a4");
  const Review review = review_game(game, 0, hasty_coach(konane(), 1));
  const std::string words = explanation(review.mistakes.at(0), colour_names(konane()));
  CHECK_HAS(words, "Black's a4-a2 takes a3");
  CHECK(words.ends_with(". a3-c3 wins."));
}

TEST_CASE("an exchange that cramps is named once") {
  Consequence cramp = loss_along("W:W20,21,22,25,26,27,28,29,30,31,32:B1,2,3,4,6,7,10,11,12,14,16",
                                 "27-23 16-19 23x16 12x19");
  cramp.event = Consequence::Event::FewerMoves;
  cramp.instead = must(parse_move(checkers(), cramp.start, "28-24"));
  cramp.crux = {1, cramp.line[1], Consequence::Crux::Kind::LetIn};
  CHECK_HAS(consequence_words(cramp, colour_names(checkers())),
            "the exchange 16-19, which was not safe before, and that leaves White");
}

TEST_CASE("a last attack is said to win the piece only if it is forced, and that piece goes") {
  Consequence loss =
      loss_along("B:W6,18,20,24,28,30:B3,10,11,17,21,26",
                 "10-15 30x23 15x22 6-1 22-26 1-6 26-31 6-10 31-27 23-19 17-22 19-16 3-7 10x3");
  loss.defence = Consequence::Defence::Clinging;
  loss.cause_ply = 13;
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "attacks the piece on 11 with 19-16, and wins a piece");
  CHECK_HAS(told_along("W:WK1,K10,19,20,24:B11,12,15,K18,25", "1-6", "1-5 18-22 10-14 22-26 19x10"),
            "with 10-14, and best play gives it up");
}

TEST_CASE("where both moves open a jump, a mark says that only one of them is used" *
          doctest::test_suite("long")) {
  const Mistake mark =
      mark_on("b.bwb.bw/w......b/b.b....w/w......b/b.b....w/w...w.../bwb..w.w/w.wbw.wb b", "d1-b1");
  CHECK_HAS(explanation(mark, colour_names(konane())),
            "h1-f1 wins, and opens none that best play uses.");
}

TEST_CASE("a line lets a piece go if it loses one within a few moves") {
  Assessor assessor(checkers(), hasty_coach(checkers()));
  const auto lets_go = [&](const Game& game, std::string_view moves) {
    BestLine line = line_along(assessor, game, moves);
    return lets_piece_go(line);
  };
  CHECK(lets_go(game_at("W:W13,19,21,24,30:B6,10,11,14,K25"), "24-20 25-22 30-26 22x31"));
  CHECK(!lets_go(Game(checkers()), "11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22"));
}

TEST_CASE("a piece that is taken in answer to a capture is not taken for nothing") {
  CHECK_HAS(told_of("B:W8,10,20,21,25,26,28,29,30,31:B1,2,3,4,7,9,13,19,24", "3x12", "7x14"),
            "White takes a piece back: 10x3");
}

TEST_CASE("a mark blames no reply that its line does without") {
  const std::string position = "W:WK3,K17:BK15,K23";
  const Game game = game_at(position);
  Assessor assessor(checkers(), hasty_coach(checkers(), 1));
  const auto assessed = [&](std::string_view move) {
    return assessor.assess(game, {game_at(position, move).played().front()}, 1);
  };
  // The search may win that way, where the line that is shown is the one that forces matters.
  Assessment worse = assessed("17-22");
  worse.line = {worse.line.front(), game_at(position, "17-22 23-18").played().back()};
  const Mistake mark = mistake_between(assessor, game, assessed("17-14"), worse).value();
  REQUIRE(shown_line(mark).starts_with("17-22 15-11"));
  const std::string text = explanation(mark, colour_names(checkers()));
  CHECK_MESSAGE(!has(text, "23-18"), text);
}

TEST_CASE("a piece that soon moves is not said to be held" * doctest::test_suite("long")) {
  const Mistake mark = mark_on("W:WK3,K7,20,21,24,29:B5,12,13,K18,22,K26", "7-2");
  REQUIRE(shown_line(mark).starts_with("7-2 18-15 21-17 26-23 2-6"));
  CHECK_HAS(explanation(mark, colour_names(checkers())), "holding White's man on 24");
}

TEST_CASE("a recapture that both lines have is not what the better move gains" *
          doctest::test_suite("long")) {
  const std::string text =
      told_of("W:W17,19,20,21,27,28,29,30,31,32:B1,3,4,5,6,7,10,12,15,18", "20-16", "29-25", 1);
  CHECK_HAS(text, "Black takes four and gives back only three");
  CHECK_MESSAGE(!has(text, "would take back"), text);
}

TEST_CASE("a mark for a missed gain takes the direct way to it, and tells of a piece given away" *
          doctest::test_suite("long")) {
  const Mistake mark = mark_on("B:W16,19,21,22,23,25,26,29,30,31:B1,2,3,5,6,7,8,10,12,14", "14-18");
  CHECK_HAS(explanation(mark, colour_names(checkers())), "14-18 gives up a piece to 2");
  CHECK(line_text(checkers(), std::span(mark.better).first(1), Naming::Standard) == "8-11");
}

}  // namespace lele::test
