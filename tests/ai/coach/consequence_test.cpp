// What the coach says is replayed here, by the rules and by a search of the test's own.
#include "ai/coach/causes.h"
#include "ai/coach/crux.h"
#include "ai/coach/gains.h"
#include "ai/coach/telling.h"
#include "tools/coach/replay.h"

namespace lele::test {

TEST_CASE("a reason must tell the two moves apart" * doctest::test_suite("long")) {
  // 6x15 follows 31-26 too.
  CHECK_HAS(told_of("W:W10,14,25,27,29,31,32:B1,3,4,5,6,18", "27-24", "31-26"),
            "; 31-26 allows that too, but gets enough in return");
  CHECK_HAS(told_of("W:W5,15,25,26,29,30:B1,3,4,14,19,21,K31", "15-11", "15-10", 1),
            "; 15-11 wins one too, but Black gets it back.");
  // Every move loses a piece here, though not to the same capture.
  CHECK_HAS(told_of("B:W18,19,20,21,29,31:B2,4,11,13,16,23,K27", "13-17", "23-26", 1),
            "; 23-26 allows that too, but gets enough in return");
  CHECK_HAS(told_of("B:W11,14,24,25,28,29,30,31,32:B1,2,3,4,6,12,16,19,23", "6-9", "3-7", 1),
            "; 3-7 gives one too, but wins the piece back after 6-10.");
  // Both moves attack the man on 7.
  CHECK_HAS(told_of("B:W7,K14,K18,K22:B4,K15,K24,K31", "15-11", "15-10", 1),
            "; 15-11 can be met by 7-3.");
  // 2-6 wins the man on 10 after 24-27 too, but that king is in time.
  CHECK_HAS(told_of("B:WK2,17,21,22,23:B3,10,14,16,24", "16-20", "24-27", 1),
            "; 24-27 allows that too, but gets enough in return.");
}

TEST_CASE("a combination that is too long to spell out names the chain that it is for" *
          doctest::test_suite("long")) {
  CHECK(told_along("W:W19,20,21,23,24,30,32:B2,3,4,10,12,14,18",
                   "20-16 18x27 32x23 14-18 23x14x7 2x11x20x27", "30-26") ==
        "After 20-16, Black takes four and gives back only three, starting with 18x27 and then "
        "14-18, to set up 2x11x20x27.");
  CHECK_HAS(told_of("W:W13,14,K15,17,K18,22,25:BK3,5,6,9,K26,K27", "14-10", "15-10"),
            "starting with 26-30, to set up 30x21x14x23.");
  CHECK_HAS(hint_text(game_at("W:W20,21,22,23,24,25,27,28,31:B2,5,8,10,11,12,13,14,15,18"),
                      hasty_coach(checkers(), 1)),
            "you give two and take three, by setting up 22x15x6.");
}

TEST_CASE("an ending that is won by a trade or a quiet move says so") {
  CHECK_HAS(told_of("B:WK17,K18:BK10,K30", "30-25", "10-7"),
            "White trades down with 18-14, and uses the opposition to trap Black's last piece");
  CHECK(told_of("B:WK14,K22:B11,K19", "11-15", "11-16") ==
        "After 11-15, White's 14-10 leaves Black no safe move, and wins the game.");
}

TEST_CASE("a king that runs out of moves in the single corner is said to be penned there") {
  CHECK_HAS(told_of("B:WK4,11:BK14,K18", "18-22", "18-23", 1),
            "Black pens White in the single corner: White runs out of safe moves");
  CHECK(!has(told_of("W:W19,21,22,24,25,29:B1,10,12,13,15,18", "21-17", "24-20"), "pens"));
}

TEST_CASE("a threat is named, and its line shows it carried out") {
  CHECK(told_of("W:W17,18,23,29,30,31,32:B1,2,7,9,10,11,16", "31-26", "17-13") ==
        "After 31-26, Black's 1-5 threatens the shot 9-14 18x9 5x14x21, and every answer loses a "
        "piece.");
}

TEST_CASE("a threat that lies far off is left to the shown line, where its pieces can be seen" *
          doctest::test_suite("long")) {
  const std::string far = told_of("B:W10,K15,K16,20,29:B3,13,22,K26,K31", "13-17", "31-27");
  CHECK_MESSAGE((has(far, "later attacks it and another at once") && !has(far, "threatens")), far);
  CHECK_HAS(told_along("B:W13,19,21,23,24,25,26,27,28,29,32:B1,2,4,5,6,9,10,12,14,18,20",
                       "4-8 19-16 12x19 24x15 10x19 23x16 8-11 16x7 2x11 28-24 11-15 32-28 18-23 "
                       "27x18x11 20x27 26-22 27-32 11-7 14-17 21x14 9x18 22x15",
                       "12-16 19x12 2-7 24-19 4-8 12x3 14-17 21x14 10x17 3x10 6x15x24x31 13x6 "
                       "18x27 32x23 31x22 25x18 1x10"),
            "After 4-8, only Black's pieces on 2 and 10 can move safely, and Black runs out of "
            "safe moves in about ");
}

TEST_CASE("a man that could crown after either move is no reason" * doctest::test_suite("long")) {
  const std::string text = told_along(
      "B:W5,13,19,20,21,24,32:B1,2,10,12,15,23", "23-26 32-28 2-7 21-17 7-11 17-14 10x17 19x10",
      "2-6 32-28 23-27 20-16 27-31 16-11 31-27 24-20 15x24 28x19 27-24 19-16 12x19");
  CHECK_MESSAGE(!has(text, "gets through"), text);
}

TEST_CASE("a man that gets through is told with the jump that no longer stops it" *
          doctest::test_suite("long")) {
  CHECK(told_along("W:W18,19,21,26,30,32:B3,8,10,11,13,24",
                   "26-23 8-12 18-14 10x17 21x14 24-27 23-18 27-31", "18-14 10x17 21x14") ==
        "After 26-23, White can no longer meet 24-27 with 32x23, and the man on 24 crowns in four "
        "moves.");
}

TEST_CASE("a sacrifice that is made good by force is told by how" * doctest::test_suite("long")) {
  CHECK(
      told_along("B:W13,15,18,24,26,27,30,31,32:B2,3,4,5,6,8,11,16,17",
                 "3-7 13-9 6x13 15-10 7x14x23 26x19x12x3", "16-19") ==
      "After 3-7, White forces three for three, with 13-9 and then 15-10, and breaks through to a "
      "king in three moves.");
  CHECK_HAS(told_along("W:W21,23,24,27,28,32:B3,9,11,12,14,20",
                       "23-19 12-16 19x12 11-15 27-23 20x27 23-19 15x24 32x23 24-27 23-19 27-32 "
                       "19-15 32-27 15-10 9-13 10-6 14-18 6-2 18-23 2-6 23-26 6-10 26-30 10-15 "
                       "27-23 15-11 23-19 11-16 19-15 28-24 30-26 16-19 15-10 19-16 26-23 16-11 "
                       "23-18 11-16 18-15 16-20 15-11 24-19 10-14 19-16 3-7 12-8 11x4",
                       "23-18"),
            "Black sacrifices with 12-16, as 11-15 then leaves White no safe move");
}

TEST_CASE("a piece that is taken at once is told of, though it soon comes back" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_along("B:WK8,11,16,K19,31,32:B2,4,17,23,24,K25",
                       "25-22 19x26 2-7 11x2 4x11x20 2-7 22-18", "2-7 11x2 4x11x20"),
            "White takes a piece: 19x26");
}

TEST_CASE("only a piece that is attacked where it stands is called a target" *
          doctest::test_suite("long")) {
  const auto hint = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 1));
  };
  for (const std::string& text :
       {hint("W:WK3,K8,21:B2,10,15,K19,K22,24"),
        hint("W:W17,18,19,22,24,25,29,30,32:B1,7,8,9,10,11,12,13,15"),
        told_of("W:W19,21,22,23,24,25,27,29,30,31,32:B2,3,4,6,8,9,10,11,12,13,14", "23-18", "22-18",
                1)})
    CHECK_MESSAGE(!has(text, "target"), text);
}

TEST_CASE("a piece that is given to break through is told of as a sacrifice") {
  CHECK_HAS(told_of("W:W21,23,24,25,26,27,28,29,30:B2,3,4,6,8,10,14,18,20", "23-19", "21-17"),
            "Black sacrifices with 18-23, and breaks through to a king");
}

TEST_CASE("a piece that is only given back is no sacrifice") {
  const Game game = game_at("W:W13,20,21,25,26,27,28,30,32:B2,4,5,6,8,9,11,16,18,19");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine line = line_along(assessor, game, "27-24 11-15 20x11 9-14 21-17 14x21");
  BestLine instead = line_along(assessor, game, "26-22");
  REQUIRE(gain_by_exchange(line.at(5)) > 0);
  Consequence gain = event_in(line, 6, Consequence::Event::PieceLost, game.turn());
  add_sacrifice(gain, instead);
  CHECK(gain.cause == Consequence::Cause::None);
}

TEST_CASE("a piece that goes at once is told of before a second that goes later" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_of("B:WK12,21,27,28,31:B1,5,13,15,19,25", "13-17", "5-9", 1),
            "for nothing: 21x14");
  CHECK_HAS(told_of("B:W17,20,21,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,12,14,15", "12-16",
                    "6-10", 1),
            "17x10 7x14 20x11");
}

TEST_CASE("a king is no gain if the other side has just crowned" * doctest::test_suite("long")) {
  const std::string text =
      told_of("B:W13,15,18,19,24,27,30,32:B2,5,6,8,10,12,17,20", "5-9", "2-7", 1);
  CHECK_MESSAGE(!has(text, "Black crowns"), text);
}

TEST_CASE("a shot that the move itself sets up was not threatened before") {
  CHECK_HAS(told_of("B:W20,21,22,23,25,26,27,29,30,31,32:B1,2,3,4,5,7,9,10,12,14,15", "4-8", "1-6"),
            "After 4-8, White gives one and takes three");
}

TEST_CASE("a piece that falls to an early shot is not put down to a late king" *
          doctest::test_suite("long")) {
  const std::string text = told_along(
      "W:W20,21,23,25,29,30,31,32:B2,3,4,7,8,10,12,14",
      "23-19 8-11 31-27 3-8 27-24 11-16 20x11 7x16x23 25-22 10-15 22-17 14-18 17-13 18-22 13-9 "
      "22-26 21-17 26-31 9-5 8-11 29-25 23-26 30x23 31-26 24-20 26x19",
      "25-22");
  CHECK_HAS(text, "threatens the shot 11-16");
}

TEST_CASE("a threat that an exchange makes is named by the exchange's first move" *
          doctest::test_suite("long")) {
  CHECK(told_of("W:W18,20,21,22,23,29,30,31:B1,3,7,9,11,12,14,15", "29-25", "22-17", 1) ==
        "After 29-25, Black's 15-19 starts an exchange that threatens 12x19, and the piece that "
        "comes to 16 "
        "can neither get away nor be backed up.");
}

TEST_CASE("a sacrifice that pays only much later is named" * doctest::test_suite("long")) {
  CHECK_HAS(
      told_of("W:W5,12,13,30,31,32:B1,2,3,10,23,24", "32-28", "31-26", 1),
      "After 32-28, Black sacrifices with 24-27, breaks through to a king, and in the best line");
}

TEST_CASE("a lost race for kings is named before a piece that falls much later") {
  CHECK_HAS(
      told_along(
          "B:W15,18,21,25,28,29,30,32:B1,2,3,4,8,9,12,16",
          "8-11 15x8 4x11 30-26 16-19 32-27 11-16 18-15 16-20 25-22 9-14 15-11 1-6 11-8 6-10 8-4 "
          "12-16 22-17 2-7 17-13 14-17 21x14 10x17 13-9 7-11 9-6 11-15 6-2 15-18 29-25",
          "16-19 25-22 12-16 21-17 9-13 17-14 8-12 14-10 19-24 28x19 16x23 29-25 12-16 25-21 16-20 "
          "21-17 20-24 15-11 24-27 18-14 3-8 11-7 2x11 10-7 8-12 7-3 11-16 3-7 4-8 22-18"),
      "long before Black gets a king");
}

TEST_CASE("a king is no reason if the man has a free run after the better move too" *
          doctest::test_suite("long")) {
  const std::string position = "W:W14,22,26,27,29,31:B1,12,13,15,20,24";
  const Position after_better = game_at(position, "14-10").position();
  CHECK(has_free_run(after_better, Checkers::numbered(24)));
  CHECK(!has_free_run(after_better, Checkers::numbered(13)));
  const std::string text = told_of(position, "26-23", "14-10", 1);
  CHECK_MESSAGE(!has(text, "man on 24"), text);
  // This man runs from 17 as freely as from 21.
  const Game own = game_at("B:W14,23,24,27,31,32:B3,7,11,13,17,20");
  const auto move = [&](std::string_view name) {
    return must(parse_move(checkers(), own.position(), name));
  };
  const auto told =
      attempt(own, move("7-10"), move("17-21"), hasty_coach(checkers(), 1)).consequence;
  CHECK(!(told && told->event == Consequence::Event::King));
  const std::string at_once =
      told_of("B:W7,21,22,23,25,29,31:B1,2,4,5,9,11,15", "9-14", "15-19", 1);
  CHECK_MESSAGE(!has(at_once, "man on 7"), at_once);
  // 19-24 and 23-27 break through after either move.
  const std::string pair = told_along("W:W14,17,18,20,25,30,31:B1,2,4,7,11,19,23",
                                      "25-22 19-24 17-13 23-27 22-17 27-32", "25-21");
  CHECK_MESSAGE(!has(pair, "man on 23"), pair);
}

TEST_CASE("where both moves cost a piece, the loss of a second is told") {
  CHECK_HAS(told_of("B:WK7,21,25,27,31,32:B5,11,12,15,18,20,28", "5-9", "18-22"),
            "White takes four and gives back only two");
}

TEST_CASE("no step changes the opposition, so a trapped king is told of the double corner too") {
  CHECK(told_of("W:WK14:BK15", "14-17", "14-9") ==
        "After 14-17, Black uses the opposition to trap White's king in three moves, before it "
        "can shelter in a double corner.");
}

TEST_CASE("a last piece that is traded ends the game, whatever is got for it") {
  const std::string text = told_along("B:WK3,10,K14,22,29:BK23", "23-26 3-8 26x17 14x21", "23-19");
  CHECK_MESSAGE((has(text, "into a trap") && !has(text, "king for a man")), text);
}

TEST_CASE("an even trade is a consequence, if it helps the side that is ahead" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_of("B:W14,15,19,20,26,29,31,32:B1,2,3,4,7,8,13", "8-11", "13-17", 1),
            "After 8-11, White gets an even trade, which helps the side that is ahead: 15x8 ");
}

TEST_CASE("a slow loss is tied to a threat that only the worse move allows" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_along("W:W20,21,23,24,26,29,30,31:B1,2,3,10,11,12,13,14",
                       "24-19 11-15 19-16 12x19 23x16 14-18 26-22 18x25 29x22 15-19 21-17 1-6 "
                       "16-11 6-9 20-16 19-24 16-12 9-14 11-8 14x21",
                       "30-25"),
            "After 24-19, Black gains time with 11-15, which attacks 19, and ");
}

TEST_CASE("a threat that wins as well after the other move is no cause" *
          doctest::test_suite("long")) {
  CHECK(
      !has(told_along("W:WK1,K10,19,20,24:B11,12,15,K18,25", "1-6", "1-5 18-22 10-14 22-26 19x10"),
           "threatens"));
}

TEST_CASE("a quiet move is not said to give a piece" * doctest::test_suite("long")) {
  CHECK(!has(told_of("B:W13,19,21,23,24,27,28,31:B6,7,8,10,11,12,14,15", "11-16", "15-18", 1),
             "gives one too"));
}

TEST_CASE("a king for a man in a longer trade is told with the count" *
          doctest::test_suite("long")) {
  CHECK_HAS(
      told_along("B:WK6,K10,19,20,24:B11,12,15,K18,25", "18-23 19-16 12x19x28 10x19x26", "25-30"),
      "White trades two for two, and gets a king for a man");
}

TEST_CASE("a far consequence comes with the early move on which it depends" *
          doctest::test_suite("long")) {
  const auto words = [](const std::string& position, std::string_view played,
                        std::string_view better) {
    const Game game = game_at(position);
    Assessor assessor(checkers(), hasty_coach(checkers(), 1));
    BestLine line = line_along(assessor, game, played);
    BestLine instead = line_along(assessor, game, better);
    REQUIRE(line.reaches(20));
    Consequence told = event_in(line, 20, Consequence::Event::PieceLost, other(game.turn()));
    told.instead = instead.move(0);
    told.crux = crux_of(checkers(), told, line, instead);
    check_crux(checkers(), told, told.crux.value());
    return consequence_sentence(told, colour_names(checkers()));
  };
  CHECK_HAS(words("B:W14,20,22,23,24,25:B4,5,6,7,8,12", "6-10", "6-9"),
            "White gets in 22-17, and that later costs Black a piece; after 6-9, 22-17 would lose "
            "to 9x18x27.");
  CHECK_HAS(
      words("B:W17,18,19,21,23,25,26,27,29,31,32:B1,3,4,5,6,7,9,10,11,12,14", "4-8 27-24", "11-16"),
      "; after 11-16 Black could answer 27-24 with 16-20.");
}

TEST_CASE("a race for kings is not lost by a side whose man could crown in two moves" *
          doctest::test_suite("long")) {
  const std::string text =
      told_of("B:W15,16,21,25,26,27,30,31:B3,5,6,7,8,13,14,19", "5-9", "14-18", 1);
  CHECK_MESSAGE(!has(text, "long before"), text);
}

TEST_CASE("a piece that is taken at once is told so, though it is lent back on the way") {
  CHECK(told_of("B:W18,19,21,23,25,26,27,30:B1,9,10,11,12,13,14,20", "12-16", "1-5", 1) ==
        "After 12-16, White takes a piece for nothing: 19x12.");
}

TEST_CASE("the smaller of two captures misses a gain, and loses nothing") {
  CHECK_HAS(told_of("B:W9,14,19,23,24,25,26,27,28,31:B2,6,7,8,10,12,16,18,20", "6x13", "10x17"),
            "After 10x17, Black takes ");
}

TEST_CASE("a king that is traded for a man, or trapped in the open, is named" *
          doctest::test_suite("long")) {
  CHECK(told_along("B:WK10,12,17,20,28:B4,5,15,18,K19", "19-24 28x19 15x24", "18-22") ==
        "After 19-24, White gets a king for a man: 28x19 15x24.");
  CHECK(told_of("B:WK18,32:BK11,28", "11-7", "11-16") ==
        "After 11-7, White traps Black's king in three moves, before it can shelter in a double "
        "corner.");
}

TEST_CASE("a replay refutes a consequence that is not true") {
  const Game game = played(Game(checkers()), "11-15 22-18");
  Master master(checkers(), hasty_coach(checkers()).knowledge, 1);
  CHECK(!comes_true({.event = Consequence::Event::NoMove,
                     .start = game.position(),
                     .line = {game.legal_moves().front()},
                     .gainer = Side::First},
                    game, master, 500));
}

TEST_CASE("a move that gives a piece too says what it gets for it" * doctest::test_suite("long")) {
  CHECK_HAS(told_along("B:W25,27,29,30,32:B3,4,5,12,17,23", "17-22 27x18",
                       "23-26 30x23 17-21 25-22 21-25 22-17 25-30"),
            "23-26 gives one too, but breaks through to a king.");
  // 32-28 would lose a third piece, without 24-20 before it.
  const Game game = game_at("B:WK10,K11,K15,K17,K18,K23,29:BK20,22,25,K27,K30,K32");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine line = line_along(assessor, game, "20-24 17x26 24-20 29x22 32-28 23x32 30x23x14x7x16");
  CHECK(colour_names(checkers())(Gains(line, Side::Second, -1).regaining_move().value()) ==
        "24-20");
}

TEST_CASE("a piece that is taken back at once is not said to come back later" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_along("B:W17,21,23,24,25,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,11,12,18",
                       "6-10 23x14", "6-9 23x14 9x18"),
            "23x14; after 6-9 Black would take back, with 9x18.");
}

TEST_CASE("a king is told with the exchange that clears its way, or with what would bar it" *
          doctest::test_suite("long")) {
  CHECK_HAS(
      told_along("W:W16,17,21,22,25,27,28,30,32:B1,2,3,4,6,10,15,18,23",
                 "27-24 23-27 32x23x14x7 2x11x20x27 17-14 27-31", "16-12"),
      "Black gets in the exchange 23-27, and Black's man on 2 gets through, and crowns on 31");
  CHECK_HAS(
      told_along("B:W26,28,32:B1,5,14", "14-18 28-24 5-9 32-28 9-13 24-20 1-5 28-24 5-9 24-19",
                 "14-17 28-24 17-21 32-28 21-25 24-20 25-29"),
      "; after 14-18, White's man on 26 would bar the way");
}

TEST_CASE("a piece that is jumped because its backer has moved is told as that") {
  CHECK(
      told_along("B:W18,21,23,24,25,26,27,28,31:B1,2,3,4,6,7,9,14,20", "9-13 18x9", "4-8") ==
      "After 9-13, the piece on 14 is no longer backed up from 9, and White takes a piece: 18x9.");
}

TEST_CASE("a shot that wins a piece is not told as a loan" * doctest::test_suite("long")) {
  CHECK(told_of("W:W13,15,25,27,28,29,30,31,32:B1,2,3,4,6,8,9,11,20", "28-24", "30-26", 1) ==
        "Every move gives up a piece, but after 28-24, Black takes a piece for nothing: 11x18.");
}

TEST_CASE("a piece that is left with no safe step is named, rather than counted" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_along("B:WK1,K12:BK10,K15,K18", "18-14", "15-11"),
            "Black holds White's king on 12, which is jumped wherever it steps");
}

TEST_CASE("a last exchange is not called a gift") {
  CHECK(told_of("B:WK6,11,32:B3,18,23", "23-26", "18-22") ==
        "After 23-26, White forces an exchange with 11-7, and wins the game in two moves.");
}

TEST_CASE("a piece that has not taken back is not called the one that does") {
  CHECK(!has(told_of("B:WK6,K8,K14:B4,K11,K22", "11-15", "11-16"), "takes back"));
}

TEST_CASE("an answer that the better move would have had says what it stops" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_of("B:W17,18,19,22,30,32:B3,5,6,7,11,23", "7-10", "3-8"),
            "could answer 17-13 with 6-10, which stops 18-14.");
}

TEST_CASE("a piece that is taken and comes back is told with its return") {
  const std::string position = "B:W18,27,32:B1,10,11";
  CHECK_HAS(consequence_words(loss_along(position, "10-14 18x9 1-5 27-24 5x14 24-19 11-15 19x10"),
                              colour_names(checkers())),
            "Black wins back what 18x9 takes, but");
  Consequence loan = loss_along(position, "10-14 18x9");
  loan.may_be_regained = true;
  loan.regain = game_at(position, "10-14 18x9 1-5").played().back();
  CHECK_HAS(consequence_words(loan, colour_names(checkers())),
            "gets it back after 1-5, but in a worse position");
}

TEST_CASE("a step that only starts to win a piece back is not told as the capture") {
  Consequence loss = loss_along("W:W10,14,19,21,23,25,27,29,31,32:B1,3,5,7,8,11,13,18,20,22",
                                "32-28 20-24 27x20 18x27 25x18 27-32 19-16 8-12 18-15 11x18 16-11 "
                                "7x16 20x11 12-16 31-26 16-19");
  loss.cause = Consequence::Cause::Sacrifice;
  loss.cause_ply = 1;
  loss.key = loss.line[1];
  CHECK_HAS(consequence_words(loss, colour_names(checkers())), "wins it back after 27-32,");
}

TEST_CASE("a chase counts the pieces that it attacks, and says if its king is yet to be made") {
  Consequence gain =
      loss_along("B:WK6,10,11,15,22,32:B1,3,9,23,K24",
                 "9-13 6-9 23-26 11-7 26-30 15-11 30-25 32-28 25x18 28x19 18-15 9-14 15x24");
  gain.gainer = Side::First;
  gain.cause = Consequence::Cause::Attacks;
  gain.attacks = {6, 10};
  CHECK_HAS(consequence_words(gain, colour_names(checkers())),
            "Black's new king attacks the piece on 22 with 30-25, then three with 18-15");
}

TEST_CASE("a combination that starts with the move itself does not name it twice") {
  CHECK_HAS(told_of("W:WK3,K5,K12,24,27,31,32:B2,14,15,18,19,20,K25", "32-28", "5-9"),
            "forces two for two, with 27-23 to follow,");
}

TEST_CASE("a move that only undoes the better one is not named as the answer that it allows") {
  const std::string words = told_of("W:W8,9,12,21,28,32:B1,3,15,20,26", "9-5", "8-4");
  CHECK_HAS(words, "with 8-4 it is 4 to 5");
  CHECK(!has(words, "4-8"));
}

TEST_CASE("a piece is not taken for nothing if a shot could win it back") {
  Consequence loss = loss_along(
      "W:W18,19,21,23,24,25,27,28,29,30,31,32:B1,2,3,4,6,8,9,10,11,12,14,16", "18-15 11x18");
  loss.cause = Consequence::Cause::Capture;
  loss.cause_ply = 1;
  CHECK(consequence_words(loss, colour_names(checkers())) == "Black takes a piece: 11x18");
}

TEST_CASE("a sacrifice is not said to win a piece that is given by choice") {
  Consequence loss =
      loss_along("W:W17,18,21,23,24,25,26,27,28,29,31:B1,2,3,5,6,7,8,9,12,16,20",
                 "26-22 9-13 17-14 16-19 23x16 12x19 24x15 6-10 15x6 1x10x17x26 31x22 "
                 "7-10 21-17 8-11 27-23 11-16 18-14 2-7 25-21 3-8 22-18 13x22");
  loss.cause = Consequence::Cause::Sacrifice;
  loss.cause_ply = 3;
  loss.key = loss.line[3];
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "after 6-10, and in the best line found comes out a piece ahead");
}

TEST_CASE("a piece that moves between two attacks is chased") {
  Consequence loss =
      loss_along("B:W14,17,18,23,26,28,29,32:B1,3,5,7,8,11,16,19",
                 "7-10 14x7 3x10 18-14 10-15 29-25 15-18 32-27 11-15 14-10 16-20 23x16");
  loss.cause = Consequence::Cause::Attacks;
  loss.attacks = {3, 9};
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "chases the piece on 10 with 18-14 and then 14-10");
}

}  // namespace lele::test
