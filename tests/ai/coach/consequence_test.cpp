// What the coach says is replayed here, by the rules and by a search of the test's own.
#include "ai/coach/causes.h"
#include "ai/coach/crux.h"
#include "ai/coach/gains.h"
#include "ai/coach/line_checks.h"
#include "ai/coach/means.h"
#include "ai/coach/review.h"
#include "ai/naive.h"
#include "tools/coach/replay.h"
#include "ui/learn/lesson_course.h"

namespace lele::test {
namespace {

std::string told_of(const std::string& position, std::string_view played, std::string_view better,
                    double pains = 0.5) {
  const Game game = game_at(position);
  const auto move = [&](std::string_view text) {
    return must(parse_move(game.rules(), game.position(), text));
  };
  const Attempt tried = attempt(game, move(played), move(better), hasty_coach(game.rules(), pains));
  check_line(game.rules(), tried.consequence.value());
  return consequence_sentence(*tried.consequence, colour_names(game.rules()));
}

// The same, where the play after both moves is given.
std::string told_along(const std::string& position, std::string_view played,
                       std::string_view better) {
  const Game game = game_at(position);
  Assessor assessor(game.rules(), hasty_coach(game.rules(), 1));
  BestLine worse = line_along(assessor, game, played);
  BestLine instead = line_along(assessor, game, better);
  const Consequence told = consequence_of(game.rules(), instead, worse, Dwell::OnLoss).value();
  check_line(game.rules(), told);
  return consequence_sentence(told, colour_names(game.rules()));
}

// The mover loses so many pieces by these moves, for no cause yet.
Consequence loss_along(const std::string& position, std::string_view moves, int pieces = 1) {
  const Game game = game_at(position, moves);
  return {.event = Consequence::Event::PieceLost,
          .start = game.start(),
          .line = {game.played().begin(), game.played().end()},
          .gainer = other(game.start().turn),
          .gained = pieces};
}

}  // namespace

TEST_CASE("a reason must tell the two moves apart") {
  // 6x15 follows 31-26 too.
  CHECK_HAS(told_of("W:W10,14,25,27,29,31,32:B1,3,4,5,6,18", "27-24", "31-26"),
            "; 31-26 allows that too, but wins the piece back");
  CHECK_HAS(told_of("W:W5,15,25,26,29,30:B1,3,4,14,19,21,K31", "15-11", "15-10", 1),
            "; 15-11 wins one too, but Black gets it back.");
  // Every move loses a piece here, though not to the same capture.
  CHECK_HAS(told_of("B:W18,19,20,21,29,31:B2,4,11,13,16,23,K27", "13-17", "23-26", 1),
            "; 23-26 allows that too, but wins the piece back");
  CHECK_HAS(told_of("B:W11,14,24,25,28,29,30,31,32:B1,2,3,4,6,12,16,19,23", "6-9", "3-7", 1),
            "; 3-7 gives one too, but wins the piece back with 6-10.");
  // Both moves attack the man on 7.
  CHECK_HAS(told_of("B:W7,K14,K18,K22:B4,K15,K24,K31", "15-11", "15-10", 1),
            "; 15-11 can be met by 7-3.");
  // 2-6 wins the man on 10 after 24-27 too, but that king is in time.
  CHECK_HAS(told_of("B:WK2,17,21,22,23:B3,10,14,16,24", "16-20", "24-27", 1),
            "; 24-27 allows that too, but gets enough in return.");
}

TEST_CASE("the first piece to go is the one that is explained") {
  // The capture that is played counts in the exchange.
  CHECK(told_along("W:W17,18,19,21,23,24,25,28,29,30,31,32:B1,2,3,6,7,8,9,11,12,14,15,16",
                   "17x10 15x22 25x18 6x15x22", "19x10 6x15x22 17x10 7x14 25x18") ==
        "After 17x10, Black takes three and gives back only two: 15x22 25x18 6x15x22.");
  CHECK_HAS(told_of("B:W17,19,21,22,23,24,26,29,30,31,32:B1,2,3,4,6,7,9,10,11,12,14", "10-15",
                    "11-16", 1),
            "White plays 23-19 after an exchange, which threatens 19x10");
  Consequence two =
      loss_along("B:W17,20,21,24,28:B9,10,11,14,18,19",
                 "19-23 17-13 18-22 13x6 22-26 6-2 26-31 2-6 10-15 6-10 14-18 10x19x26 31x22", 2);
  add_attacks(two);
  CHECK_HAS(consequence_words(two, colour_names(checkers())),
            "attacks the piece on 9 with 17-13, then two with 6-10");
  // The man on 6 only pays for one that White has lent back.
  Consequence lent = loss_along("B:W14,20,25,26,31,32:B5,6,7,11,12,18",
                                "11-15 25-21 18-22 26x17 15-18 32-27 18-22 27-23 22-25 23-19 7-11 "
                                "17-13 25-30 20-16 11x20 19-15 20-24 14-10 5-9 10x1");
  add_stranding(lent);
  CHECK(lent.cause == Consequence::Cause::None);
}

TEST_CASE("a slow loss does not hide the blow that it starts with, or misplace a king") {
  const auto words = [](const Consequence& loss) {
    return consequence_words(loss, colour_names(checkers()));
  };
  CHECK_HAS(words(loss_along("B:W5,22,25,29,30,31,32:B1,2,4,6,13,15,19,20",
                             "20-24 22-17 13x22 25x18x11 19-23 29-25 23-27 32x23", 2)),
            "White strikes at once with the shot 22-17, and ");
  Consequence second = loss_along("W:W10,K14,17,22,26:B13,16,19,K23",
                                  "10-6 23x30 6-2 30-25 14-18 19-23 18x27 25x18 17-14 18x9", 2);
  second.instead = game_at("W:W10,K14,17,22,26:B13,16,19,K23", "14-9").played().front();
  CHECK_HAS(words(second), "23x30 would follow a better move too, but now ");
  CHECK(!has(words(second), "14-9"));
  // Black has its king before the sacrifice.
  Consequence loss = loss_along("W:W13,17,20,21,24,27,28,30,31:B2,3,5,7,11,12,15,19,25",
                                "17-14 25-29 21-17 19-23 27x18 15x22 30-25 22-26 31x22 12-16 25-21 "
                                "29-25 14-9 5x14 17x10 25x18");
  loss.cause = Consequence::Cause::Sacrifice;
  loss.cause_ply = 7;
  loss.key = loss.line[7];
  CHECK(!has(words(loss), "breaks through"));
  CHECK_HAS(
      told_of("B:W18,19,21,22,25,27,28,29,30,31,32:B1,2,3,4,5,7,10,11,12,13,20", "10-14", "2-6"),
      "starting with 18x9 and then 22-17");
}

TEST_CASE("a combination that is too long to spell out names the chain that it is for") {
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

TEST_CASE("an answer that comes late is told with the moves that lead up to it") {
  Consequence loss = loss_along("W:W20,21,23,24,27,31:B1,3,9,11,12,14",
                                "23-19 9-13 31-26 13-17 26-23 1-6 20-16 11x20");
  const Move answer =
      game_at("W:W20,21,23,24,27,31:B1,3,9,11,12,14", "23-19 9-13 31-26 13-17 19-16")
          .played()
          .back();
  loss.crux = {4, answer, Consequence::Crux::Kind::Answer};
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "White cannot answer 9-13 and then 13-17 with 19-16");
}

TEST_CASE("an attack is uncovered only if the piece that moves does not make it") {
  Consequence loss = loss_along("W:W13,14,18,26,28,30,32:B1,2,6,11,12,16,20",
                                "26-23 2-7 14-9 6-10 9-6 10-15 6-2 15x22");
  add_stranding(loss);
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "Black later attacks it and another at once with 10-15");
}

TEST_CASE("an ending that is won by a trade or a quiet move says so") {
  CHECK_HAS(told_of("B:WK17,K18:BK10,K30", "30-25", "10-7"),
            "White trades down with 18-14, and uses the opposition to trap Black's last piece");
  CHECK(told_of("B:WK14,K22:B11,K19", "11-15", "11-16") ==
        "After 11-15, White's 14-10 leaves Black no safe move, and wins the game.");
}

TEST_CASE("a long win with many more pieces is not put down to a gift") {
  Consequence win = loss_along("B:WK2,10,K11,K15,16,K28:BK25,K32",
                               "25-30 15-18 30-26 18-23 26x19x12 28-24 12-8 11x4 32-28 24-19 28-32 "
                               "4-8 32-28 8-11 28-32 19-24 32-28 11-15 28x19 15x24");
  win.event = Consequence::Event::NoMove;
  CHECK_HAS(consequence_words(win, colour_names(checkers())), "White's extra pieces win the game");
}

TEST_CASE("a king that runs out of moves in the single corner is said to be penned there") {
  CHECK_HAS(told_of("B:WK4,11:BK14,K18", "18-22", "18-23", 1),
            "Black pens White in the single corner: White runs out of safe moves");
  CHECK(!has(told_of("W:W19,21,22,24,25,29:B1,10,12,13,15,18", "21-17", "24-20"), "pens"));
}

TEST_CASE("a jump that could have been kept is blamed for that") {
  CHECK_HAS(told_of("bwbwbwbw/w.w.w..b/b..w..bw/.b...b../.......w/..wb..../.......w/wb...b.b w",
                    "a7-a5", "h6-f6", 1),
            "White spends a jump that Black could not yet spoil");
}

TEST_CASE("a threat is named, and its line shows it carried out") {
  CHECK(told_of("W:W17,18,23,29,30,31,32:B1,2,7,9,10,11,16", "31-26", "17-13") ==
        "After 31-26, Black's 1-5 threatens the shot 9-14 18x9 5x14x21, and every answer loses a "
        "piece.");
}

TEST_CASE("a threat that can be met is not passed off as one that cannot") {
  Consequence loss = loss_along("W:W17,22,23,24,25,27,28,29,30,31,32:B1,2,3,4,6,9,10,11,12,13,16",
                                "24-19 9-14 28-24 14x21");
  loss.cause_ply = 3;
  add_pressure(loss);
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "Black's 9-14 threatens 14x21. It can be met by 25-21, but that is as bad as losing");
}

TEST_CASE("a threat that cannot be met is named, though the piece changes hands again") {
  Consequence loss =
      loss_along("W:W13,19,20,23,24,27,29,30,32:B2,3,5,6,8,10,12,15,21",
                 "20-16 3-7 30-26 8-11 26-22 11x20 22-17 15-18 23x14 6-9 13x6 2x9x18");
  add_first_threat(loss);
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "meets 30-26 with 8-11, which threatens 11x20");
}

TEST_CASE("a threat that lies far off is left to the shown line, where its pieces can be seen") {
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

TEST_CASE("a new jump that the other move matches is no reason" * doctest::test_suite("long")) {
  const Game game =
      game_at("bwb.bwbw/wbwbwbwb/bwb.bwbw/wbw.wbwb/bwb.bwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb w");
  Assessor assessor(konane(), hasty_coach(konane(), 1));
  BestLine line = line_along(assessor, game, "f8-d8 c8-e8");
  BestLine instead = line_along(assessor, game, "b8-d8");
  Consequence told = event_in(line, line.length(), Consequence::Event::NoMove, Side::First);
  told.instead = instead.move(0);
  const auto crux = crux_of(konane(), told, line, instead);
  CHECK(!(crux && crux->ply == 1));
}

TEST_CASE("a man that gets through is told with the jump that no longer stops it") {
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
            "White takes a piece for nothing: 19x26");
}

TEST_CASE("the words for a jump tell of the stone that is taken, and of what the moves differ in") {
  const auto words = [](const std::string& position, std::string_view moves, std::string_view other,
                        Consequence::Cause cause, std::size_t ply, std::string_view jump) {
    const Game game = game_at(position, moves);
    const Position owner = cause == Consequence::Cause::Opened ? game.position()
                           : ply == 0                          ? game.start().passed()
                                                               : game.start();
    const bool is_gain = cause == Consequence::Cause::Spoiled && ply == 0;
    return consequence_words({.event = Consequence::Event::NoMove,
                              .cause = cause,
                              .start = game.start(),
                              .line = {game.played().begin(), game.played().end()},
                              .instead = must(parse_move(konane(), game.start(), other)),
                              .gainer = is_gain ? game.start().turn : game.start().passed().turn,
                              .cause_ply = ply,
                              .changed = {must(parse_move(konane(), owner, jump))}},
                             colour_names(konane()));
  };
  using enum Consequence::Cause;
  CHECK_HAS(words("bwbw.wbw/.......b/.wbw.w.w/w..b.b.b/.w.w..../...b...b/...w...w/.bwb.bwb b",
                  "f5-f7 f8-f6", "c6-a6", Spoiled, 1, "g8-e8"),
            "White takes that stone with f8-f6, which spoils Black's jump g8-e8");
  CHECK_HAS(words("bwbwbw.w/wbwb.b.b/bwb..wb./....w..b/bwbwbw../..w...w./bwbw...w/w..b.b.. w",
                  "f6-h6", "h8-h4", Spoiled, 0, "f7-f5"),
            "White jumps before Black's f7-f5 can take f6");
  // c2-e2 lands on e2 as well.
  CHECK_HAS(words("bwbwbwbw/wbwbwbwb/bwbwbwbw/wbwbwb.b/bw..bw../wbwbwbwb/bwbw.w../wbwbwbwb b",
                  "e4-e2", "c2-e2", Opened, 0, "e1-e3"),
            "e1-e3, into the hole left on e3");
}

TEST_CASE("a piece is called a target only if it falls soon, and by its square on the board") {
  const std::string late =
      told_of("B:W19,20,21,23,26,28,30,31,32:B2,3,4,7,10,11,12,13,14", "4-8", "14-17", 1);
  CHECK_MESSAGE(!has(late, "target"), late);
  const auto words = [](const std::string& position, std::string_view moves) {
    Consequence loss = loss_along(position, moves);
    add_stranding(loss);
    return consequence_words(loss, colour_names(checkers()));
  };
  CHECK_HAS(
      words("B:WK3,17,21,25,30,32:B5,8,12,16,20,23", "5-9 17-13 9-14 25-22 16-19 22-18 8-11 18x9"),
      "Black's piece on 9 is chased to 14: White later attacks it with 22-18");
  // This one steps into danger unasked.
  const std::string unasked = words("W:WK3,K7,20,21,24,29:B5,12,13,K18,22,K26",
                                    "7-2 18-15 21-17 26-23 2-6 23-18 6-1 22-26 1-6 13x22");
  CHECK_MESSAGE(!has(unasked, "piece on 21"), unasked);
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

TEST_CASE("a slow loss names the square that was left open, or the attacks that win") {
  const auto open_square = [](const std::string& position, std::string_view moves,
                              std::string_view better, int pieces) {
    Assessor assessor(checkers(), hasty_coach(checkers()));
    BestLine instead = line_along(assessor, game_at(position), better);
    Consequence told = loss_along(position, moves, pieces);
    add_open_square(told, instead);
    return consequence_words(told, colour_names(checkers()));
  };
  CHECK_HAS(open_square("B:W12,17,21,22,27,29,30,32:B1,2,3,4,5,9,20,23", "3-8 12x3 1-6 27x18",
                        "1-6 27x18 2-7 29-25", 2),
            "White strikes at once with 12x3");
  // 6-9 walks into that jump.
  CHECK(!has(open_square("B:W20,21,22,26,29,31,32:B1,3,4,8,11,14,15",
                         "14-18 29-25 1-6 31-27 3-7 21-17 6-9 20-16 11x20 27-24 20x27 32x23x14x5",
                         "15-19 29-25 1-6 22-17 6-10 17-13 3-7 25-22 8-12 32-28 4-8 13-9", 1),
             "left open"));
  Consequence loss =
      loss_along("B:W15,18,19,21,23,24,26,30,32:B1,3,4,8,9,11,12,13,14",
                 "11-16 32-27 13-17 30-25 3-7 15-10 7-11 25-22 11-15 18x11 8x15 22x13x6", 2);
  add_attacks(loss);
  CHECK(consequence_words(loss, colour_names(checkers())) ==
        "White attacks one piece with 15-10, then another with 25-22, and wins two pieces");
}

TEST_CASE("a piece that goes at once is told of before a second that goes later" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_of("B:WK12,21,27,28,31:B1,5,13,15,19,25", "13-17", "5-9", 1),
            "for nothing: 21x14");
  CHECK_HAS(told_of("B:W17,20,21,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,12,14,15", "12-16",
                    "6-10", 1),
            "17x10 7x14 20x11");
}

TEST_CASE("a threat is not blamed that wins a piece after the better move too") {
  const Game game = game_at("B:W17,20,21,24,28:B9,10,11,14,18,19");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  const BestLine instead = line_along(assessor, game, "11-15");
  Consequence loss = loss_along("B:W17,20,21,24,28:B9,10,11,14,18,19", "19-23 17-13 18-22 13x6");
  add_first_threat(loss, &instead);
  CHECK(loss.cause == Consequence::Cause::None);
  add_first_threat(loss);
  CHECK(loss.cause == Consequence::Cause::Threat);
}

TEST_CASE("a jump that the opponent could spoil is not said to have been able to wait") {
  const Game game = game_at(
      "bw..b..w/wb.bw..b/bw..bwbw/wbw.wbw./b.b..wb./wbw.wbwb/bwbwbwbw/wbwbwbwb w", "g5-g7 f5-f7");
  const Consequence told{.event = Consequence::Event::NoMove,
                         .cause = Consequence::Cause::TooLate,
                         .start = game.start(),
                         .line = {game.played().begin(), game.played().end()},
                         .gainer = Side::First,
                         .cause_ply = 1,
                         .key = must(parse_move(konane(), game.start(), "f6-d6"))};
  CHECK_HAS(consequence_sentence(told, colour_names(konane())),
            "After g5-g7, Black's f5-f7 takes f6 before it can jump");
}

TEST_CASE("a piece that is taken at once is not put down to later attacks") {
  Consequence loss =
      loss_along("W:W15,21,24,25,26,27,28,29,31,32:B2,3,4,5,6,7,8,12,13,18",
                 "15-10 7x14 26-22 3-7 22x15 7-11 31-26 11x18 26-22 2-7 22x15 7-11 24-20 11x18");
  add_attacks(loss);
  CHECK(loss.cause == Consequence::Cause::None);
}

TEST_CASE("a king is no gain if the other side has just crowned") {
  const std::string text =
      told_of("B:W13,15,18,19,24,27,30,32:B2,5,6,8,10,12,17,20", "5-9", "2-7", 1);
  CHECK_MESSAGE(!has(text, "Black crowns"), text);
}

TEST_CASE("a spare jump that is handed over is named, rather than the count that it leads to") {
  CHECK_HAS(told_of("bwb.bwbw/w.wb...b/b.bw.w.w/.bw..bw./...w..../wb....wb/.......w/..w....b b",
                    "f5-f7", "d7-d3", 1),
            "White gets a new jump, f8-f6, over the stone on f7");
}

TEST_CASE("a shot that the move itself sets up was not threatened before") {
  CHECK_HAS(told_of("B:W20,21,22,23,25,26,27,29,30,31,32:B1,2,3,4,5,7,9,10,12,14,15", "4-8", "1-6"),
            "After 4-8, White gives one and takes three");
}

TEST_CASE("a far loss to a king says that it comes from behind") {
  Consequence loss =
      loss_along("B:W6,10,30,32:B1,11,19,22", "11-15 6-2 15-18 2-7 1-5 7-11 5-9 11-15 9-13 15x24");
  add_overtaking(loss);
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "White's man on 6 gets through to a king, which later comes up behind Black's men");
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

TEST_CASE("a threat that an exchange makes is named by the exchange's first move") {
  CHECK(told_of("W:W18,20,21,22,23,29,30,31:B1,3,7,9,11,12,14,15", "29-25", "22-17", 1) ==
        "After 29-25, Black's 15-19 starts an exchange that threatens 12x19, and the piece on 16 "
        "can neither get away nor be backed up.");
}

TEST_CASE("a jump is said to have been urgent if its spoiler wins") {
  CHECK_HAS(told_of("...w.w.w/...b...b/.w....../w....b../...w..../...b..../.wb..w.w/.bw..b.. b",
                    "d3-d5", "b1-d1"),
            "After d3-d5, White's c1-a1 takes b1 before it can jump");
  // The search's own reply is c4-c2, which wins too, but shows nothing.
  CHECK_HAS(told_of("bwbwbwbw/....w.../b.b..wb./..w...w./bwb...b./w..bw.../......b./w...w... w",
                    "g5-g1", "e3-c3", 1),
            "g5-g1 could have waited. Now Black's d3-f3 takes e3 before it can jump");
}

TEST_CASE("a sacrifice that pays only much later is named") {
  CHECK_HAS(told_of("W:W5,12,13,30,31,32:B1,2,3,10,23,24", "32-28", "31-26", 1),
            "After 32-28, Black sacrifices with 24-27, breaks through to a king, and comes out a ");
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
        "After 14-17, Black uses the opposition to trap White's piece in three moves, before it "
        "can shelter in a double corner.");
}

TEST_CASE("a last piece that is traded ends the game, whatever is got for it") {
  const std::string text = told_along("B:WK3,10,K14,22,29:BK23", "23-26 3-8 26x17 14x21", "23-19");
  CHECK_MESSAGE((has(text, "into a trap") && !has(text, "king for a man")), text);
}

TEST_CASE("an even trade is a consequence, if it helps the side that is ahead") {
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

TEST_CASE("a slow loss tells of the first king, unless the loser crowns as soon") {
  const auto cause_along = [](std::string_view moves) {
    Consequence loss = loss_along("B:W6,10,30,32:B1,11,19,22", moves);
    add_first_king(loss);
    return loss.cause;
  };
  CHECK(cause_along("11-15 6-2 15-18 2-7 1-5 7-11 5-9 11-15 9-13 15x24") ==
        Consequence::Cause::Race);
  Consequence level = loss_along("B:W6,10,30:B1,11,19,24", "24-28 6-2 28-32 2-7 1-5 7x16x23", 2);
  add_first_king(level);
  CHECK(level.cause == Consequence::Cause::None);
}

TEST_CASE("a first king that is traded off wins nothing later") {
  Consequence loss = loss_along(
      "B:W18,19,22,23,25,28,30,31,32:B1,2,6,7,8,9,10,12,20",
      "10-14 19-15 7-11 31-27 1-5 28-24 9-13 18x9 5x14 23-19 11x18 22x15 6-9 15-11 8x15 19x10 "
      "14-18 10-6 9-14 6-1 2-6 1x10x17 13x22x29 24-19 18-22 19-15 22-25 30x21");
  add_first_king(loss);
  CHECK(loss.cause == Consequence::Cause::None);
}

TEST_CASE("a man that takes back, and is later trapped there, is named") {
  Consequence loss = loss_along("W:W15,22,23,24,26,27,29,31:B2,3,6,7,12,13,20,21",
                                "22-17 13x22 26x17 7-10 15-11 6-9 23-18 12-16 27-23 20x27 31x24 "
                                "16-20 24-19 9-13 18-14 13x22 14x7 3x10");
  add_stranding(loss);
  CHECK(consequence_words(loss, colour_names(checkers())) ==
        "the piece that takes back on 17 becomes a target: Black later attacks it with 9-13, and "
        "wins it, as it cannot get away");
}

TEST_CASE("a threat that wins as well after the other move is no cause") {
  CHECK(
      !has(told_along("W:WK1,K10,19,20,24:B11,12,15,K18,25", "1-6", "1-5 18-22 10-14 22-26 19x10"),
           "threatens"));
}

TEST_CASE("a quiet move is not said to give a piece" * doctest::test_suite("long")) {
  CHECK(!has(told_of("B:W13,19,21,23,24,27,28,31:B6,7,8,10,11,12,14,15", "11-16", "15-18", 1),
             "gives one too"));
}

TEST_CASE("a king for a man in a longer trade is told with the count") {
  CHECK_HAS(
      told_along("B:WK6,K10,19,20,24:B11,12,15,K18,25", "18-23 19-16 12x19x28 10x19x26", "25-30"),
      "White trades two for two, and gets a king for a man");
}

TEST_CASE("attacks by a king say so") {
  Consequence loss =
      loss_along("W:W14,22,26,27,29,31:B1,12,13,15,20,24",
                 "26-23 12-16 23-18 15-19 18-15 24-28 31-26 28-32 27-23 32-27 23-18 27-23 15-11 "
                 "23x30");
  add_attacks(loss);
  CHECK_HAS(
      consequence_words(loss, colour_names(checkers())),
      "Black's new king attacks one piece with 32-27, then another with 27-23, and wins a piece");
}

TEST_CASE("a chain that lands on the square left open says more than the sacrifice before it") {
  const std::string position = "W:W15,18,21,24,26,27,29,30,31,32:B1,2,3,4,6,8,9,11,13,16";
  Consequence loss =
      loss_along(position,
                 "29-25 16-19 32-28 1-5 24-20 11-16 20x11 6-10 15x6 8x15x22x29 27-24 "
                 "19-23 26x19 29-25 6-1 9-14 19-15 25-22 15-10 22-18 10-6 2x9");
  Assessor assessor(checkers(), hasty_coach(checkers(), 0.5));
  BestLine instead = line_along(assessor, game_at(position), "30-25");
  add_sacrifice(loss, instead);
  REQUIRE(loss.cause == Consequence::Cause::Sacrifice);
  add_open_square(loss, instead);
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "square 29 is left open for Black's jump 8x15x22x29");
  // This chain only evens a trade of two for two.
  const std::string other = "W:W20,21,23,25,26,27,30,31,32:B1,2,3,4,8,9,11,15,16,28";
  Consequence slow = loss_along(other,
                                "27-24 15-19 24x15 11x18x27 31x24 9-14 20x11 8x15 26-23 4-8 23-19 "
                                "15-18 24-20 1-6 30-26 18-23 26-22 23-26 22-17 14-18 20-16 26-30 "
                                "16-12 30-26 17-14 26-22 19-15 22x29");
  BestLine keeping = line_along(assessor, game_at(other), "21-17 1-5 17-13 9-14 25-21 2-6");
  add_open_square(slow, keeping);
  CHECK(slow.cause == Consequence::Cause::None);
}

TEST_CASE("a far end of Kōnane is put down to the first move, and to no later one") {
  CHECK_HAS(told_of("bwbwbwbw/wbwbwbwb/bwbw.wbw/wbwb.bwb/bwbw.wbw/wbwb.bwb/bwbwbwbw/wbw..b.b w",
                    "c3-e3", "g3-g1", 1),
            "Black takes that stone with f3-d3, one of three new jumps");
  // Both jumps take b2.
  const std::string rival =
      told_of("bwb..w../wbw..b.b/b..w.w../wbwbw.wb/..b...../wb....w./bw..b.../w..b..w. b", "b3-b1",
              "c8-c6", 1);
  CHECK_MESSAGE(!has(rival, "the jump a2-c2"), rival);
  // h4-f4 spoils h5-h3, but only Black's own next move makes it possible.
  const std::string text =
      told_along("bwbwbwbw/....w.../b.b...bw/.......b/b.bwbw.w/......../..b..w.w/..w.w... b",
                 "e8-e6 d4-b4 e4-g4 h4-f4", "h5-h1");
  CHECK_MESSAGE(!has(text, "h4-f4"), text);
}

TEST_CASE("a reply is not blamed that the better move allows too") {
  const std::string text =
      told_of("..bw.wbw/.....bwb/.w.wb.../...bwb../b..wbw.w/....w..b/...w...w/wb.bwb.b b", "g8-g6",
              "e4-c4", 1);
  CHECK_MESSAGE(!has(text, "d8-b8 spoils"), text);
}

TEST_CASE("a jump that a move gives away is named, though it is not the reply") {
  CHECK_HAS(told_along("b..w..b./w.w.w.../b..w..../wbw.w.w./..b...../w..b...b/..b...../wb...bwb w",
                       "c5-c1 a6-a2 a1-a3 b1-d1 g1-e1 d1-f1", "c5-c3"),
            "Black gets a new jump, b1-d1, over the stone on c1");
}

TEST_CASE("a move is not blamed for shutting out the better one" * doctest::test_suite("long")) {
  Random random(35);
  int pairs = 0;
  for (int i = 0; i < 150 && pairs < 30; ++i) {
    const Game game = random_game(konane(), random, random.between(20, 26));
    const Position start = game.position();
    for (const Move& better : game.legal_moves()) {
      for (const Move& worse : game.legal_moves()) {
        if (worse.from == better.from || has_jump(start.after(worse), start.turn, better) ||
            mover_wins(start.after(better)) || !mover_wins(start.after(worse)))
          continue;
        const auto told = attempt(game, worse, better, hasty_coach(konane())).consequence;
        if (!told || told->event != Consequence::Event::NoMove) continue;
        ++pairs;
        INFO(konane().position_text(start));
        CHECK(!(told->cause == Consequence::Cause::Spoiled && told->key == better));
      }
    }
  }
  CHECK(pairs >= 10);
}

TEST_CASE("a wide gap in jumps is told even where no one move makes it") {
  Assessor assessor(konane(), hasty_coach(konane()));
  const Game game =
      game_at("bwbwbwbw/w.w..bwb/bwbwbwbw/wb..w.wb/bwb.bwbw/wbw.wbwb/bwb.bwbw/wbwbwbwb b");
  BestLine worse = line_along(assessor, game,
                              "h5-d5 d6-d4 f7-f5 f4-f6 f3-d3 c3-e3 h7-f7 h4-f4 e4-g4 f6-d6 c6-e6 "
                              "f8-f6 f1-f3 a5-c5 d1-f1 f6-d6 a6-e6 a3-a5");
  BestLine better = line_along(assessor, game,
                               "f7-f5 f4-f6 f3-d3 b2-d2 e2-c2 c3-e3 e4-e2 e5-e7 c6-e6 h4-f4 a6-c6 "
                               "h6-h4 g6-g4 g3-g5 e6-g6 h8-h6 e8-e6 f8-h8");
  Consequence told = squeeze_of(konane(), better, worse, Dwell::OnLoss).value();
  told.instead = better.move(0);
  check_line(konane(), told);
  CHECK_HAS(consequence_sentence(told, colour_names(konane())), " moves of best play leave Black ");
}

TEST_CASE("a far consequence comes with the early move on which it depends") {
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
            "After 6-10, White gets in 22-17, which 6-9 would stop, and ");
  CHECK_HAS(
      words("B:W17,18,19,21,23,25,26,27,29,31,32:B1,3,4,5,6,7,9,10,11,12,14", "4-8 27-24", "11-16"),
      "; after 11-16 Black could answer 27-24 with 16-20.");
}

TEST_CASE("a move that comes after an exchange is not told by what used to stop it") {
  const std::string position = "W:W13,19,23,24,25,26,27,28,32:B1,2,4,6,8,10,12,14,18";
  Consequence loss = loss_along(position, "26-22 10-15 19x10 6x15 13-9 12-16 9-6 2x9");
  loss.instead = game_at(position, "24-20").played().front();
  loss.crux = {5, loss.line[5], Consequence::Crux::Kind::LetIn};
  CHECK_HAS(consequence_words(loss, colour_names(checkers())), "12-16, which 24-20 would stop");
}

TEST_CASE("a mark tells of a spoiled jump and the probable end, rather than a bare count") {
  CHECK(told_of("b.b.bwbw/w.wbwbwb/bwb..w.w/w.w.w..b/...w..../wbw..b.b/b...b..w/wbwbwb.b b",
                "f7-f5", "e8-e4", 1) ==
        "After f7-f5, White's f8-d8 takes e8 before it can jump, and Black will "
        "probably run out of jumps first.");
}

TEST_CASE("the better move is not said to stop a reply that only the worse one makes possible") {
  const Game game =
      game_at("bwb.bwbw/w.w...../..b...../wbw...../b..w..../w.w...wb/b.b...b./wb.bwbw. b");
  Assessor assessor(konane(), hasty_coach(konane(), 1));
  BestLine line = line_along(assessor, game, "f1-h1 g3-g1");
  BestLine instead = line_along(assessor, game, "b5-d5");
  Consequence told = event_in(line, line.length(), Consequence::Event::NoMove, Side::Second);
  told.instead = instead.move(0);
  told.crux = crux_of(konane(), told, line, instead);
  CHECK_HAS(consequence_words(told, colour_names(konane())),
            "White gets a new jump, g3-g1, which spoils Black's g2-g4");
}

TEST_CASE("a race for kings is not lost by a side whose man could crown in two moves") {
  const std::string text =
      told_of("B:W15,16,21,25,26,27,30,31:B3,5,6,7,8,13,14,19", "5-9", "14-18", 1);
  CHECK_MESSAGE(!has(text, "long before"), text);
}

TEST_CASE("a piece that is taken at once is told so, though it is lent back on the way") {
  CHECK(told_of("B:W18,19,21,23,25,26,27,30:B1,9,10,11,12,13,14,20", "12-16", "1-5", 1) ==
        "After 12-16, White takes a piece for nothing: 19x12.");
}

TEST_CASE("a lost game of Kōnane is explained by the jumps in reserve") {
  const Game game =
      game_at(".....w.w/wb.bwbwb/.w.w.w../.bwbwbwb/.w....../.bwbwbwb/b..wbwbw/.bwbwbwb b");
  Assessor assessor(konane(), hasty_coach(konane(), 0.5));
  BestLine line(assessor, game, assessor.assess(game, 6));
  const Consequence plan = plan_of(konane(), line, Side::Second).value();
  check_line(konane(), plan);
  CHECK_HAS(consequence_words(plan, colour_names(konane())), " jumps in reserve to Black's ");
}

TEST_CASE("a wrong try at an exercise is answered without the name of the better move") {
  const Game game =
      game_at("bwbwbwbw/wbwbwbwb/bw..b.bw/wbwbwbwb/b..wbwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb b");
  const auto move = [&](std::string_view text) {
    return must(parse_move(konane(), game.position(), text));
  };
  const Attempt tried = attempt(game, move("a6-c6"), move("e4-c4"), hasty_coach(konane(), 0.5));
  const std::string words = answered({}, tried, Side::Second, colour_names(konane())).words;
  CHECK_MESSAGE((has(words, "White answers ") && !has(words, "e4-c4")), words);
}

TEST_CASE("a single jump is safe just when no move of the other side's spoils it") {
  Random random(28);
  for (int i = 0; i < 100; ++i) {
    const Position position = random_game(konane(), random, random.between(25, 58)).position();
    for (const Move& jump : konane().moves(position.passed())) {
      const bool stays = std::ranges::all_of(konane().moves(position), [&](const Move& move) {
        return std::ranges::count(konane().moves(position.after(move)), jump) == 1;
      });
      CHECK(is_safe_jump(position, other(position.turn), jump) ==
            (stays && jump.taken.count() == 1));
    }
  }
}

TEST_CASE("a reserve is safe jumps that can all be played, and it leaves out no other") {
  Random random(29);
  for (int i = 0; i < 100; ++i) {
    const Position start = random_game(konane(), random, random.between(25, 58)).position();
    const MoveList reserve = usable_moves(konane(), start, Counted::Reserve).value()[start.turn];
    Position position = start;
    for (const Move& jump : reserve) {
      CHECK(is_safe_jump(start, start.turn, jump));
      REQUIRE(std::ranges::count(konane().moves(position), jump) == 1);
      position = position.after(jump).passed();
    }
    for (const Move& jump : konane().moves(start)) {
      if (!is_safe_jump(start, start.turn, jump)) continue;
      CHECK(std::ranges::any_of(reserve, [&](const Move& kept) {
        return kept == jump ||
               std::ranges::count(konane().moves(start.after(kept).passed()), jump) == 0;
      }));
    }
  }
}

TEST_CASE("a jump is not called a reserve while it can be spoiled") {
  CHECK(told_of("...w.w.w/.....b.b/b..w..bw/.......b/.wb..w.w/......../b..wb..w/.b..wb.b b",
                "h1-h3", "e2-c2")
            .find("reserve") == std::string::npos);
}

TEST_CASE("a reply is not said to open a jump that was there before it") {
  const Game game =
      game_at("bwb.bw../wb...b../bw.w...w/wbw.wbwb/b.b.b..w/w..b...b/b.b.b.bw/w.wbw.wb w");
  const auto move = [&](std::string_view text) {
    return must(parse_move(konane(), game.position(), text));
  };
  const auto told =
      attempt(game, move("f8-f4"), move("e1-e3"), hasty_coach(konane(), 0.5)).consequence;
  const std::string words = told ? consequence_words(*told, colour_names(konane())) : "";
  CHECK(words.find("a6-c6") == std::string::npos);
}

TEST_CASE("the smaller of two captures misses a gain, and loses nothing") {
  CHECK_HAS(told_of("B:W9,14,19,23,24,25,26,27,28,31:B2,6,7,8,10,12,16,18,20", "6x13", "10x17"),
            "After 10x17, Black takes ");
}

TEST_CASE("a count of jumps comes with the jumps that made it") {
  CHECK(told_of("bwbwbwbw/wbwbwbwb/bw..b.bw/wbwbwbwb/b..wbwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb b",
                "a6-c6", "e4-c4") ==
        "After a6-c6, White gets a new jump, b8-b6, into the hole left on b6, leaving Black 9 "
        "jumps to White's 11; with e4-c4 it is 9 to 8.");
}

TEST_CASE("new jumps that all need one hole are not told as so many moves") {
  Consequence told{.event = Consequence::Event::FewerMoves, .cause = Consequence::Cause::Opened};
  const Game game =
      game_at("bwbwbwbw/wbwbwbwb/bw.wbwbw/wbwbwbwb/bw..bw../wb.bwbwb/bwbwbwbw/wbwbwbwb b", "a6-c6");
  told.start = game.start();
  told.line = {game.played().front()};
  told.gainer = game.turn();
  told.instead = must(parse_move(konane(), game.start(), "c8-c6"));
  told.changed = jumps_opened(told.start, told.line.front(), told.gainer);
  CHECK_HAS(consequence_words(told, colour_names(konane())),
            "White gets three ways to jump into the hole left on b6");
}

TEST_CASE("a near end of Kōnane says what became of a chain that stopped short") {
  CHECK_HAS(
      told_along(
          "bwb.bwbw/.b....../bwbwb.bw/......w./b....w../w..b..w./......b./w......b w",
          "a3-a5 a6-a4 f8-d8 g6-g4 f4-h4 c8-e8 g3-g1 b7-b5 d6-b6 a8-c8 b6-b4 a4-c4 h8-f8 e8-g8",
          "a3-a7"),
      "Black takes the stone that stopped, with a6-a4");
}

TEST_CASE("a king that is traded for a man, or trapped in the open, is named") {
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

TEST_CASE("a slow loss credits no square or king that has no part in it") {
  // The king that jumps is not on the board until long after.
  const std::string position = "B:WK10,11,31,32:B3,4,15,22,K23";
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine instead = line_along(assessor, game_at(position),
                                "23-19 11-7 22-25 31-27 25-30 7-2 3-8 2-7 30-26 32-28");
  Consequence late = loss_along(position, "15-18 11-7 4-8 7-2 22-25 2-7 25-30 10-6 3x10 6x15x22");
  add_open_square(late, instead);
  CHECK(late.cause == Consequence::Cause::None);
  // Men win this piece, while the king stands by.
  Consequence loss =
      loss_along("B:W10,18,25,30,31,32:B1,2,4,9,16,23",
                 "16-19 18-15 4-8 10-6 1x10 15x6 9-13 6-1 19-24 1-5 8-11 32-28 24-27 31x24");
  add_first_king(loss);
  CHECK(loss.cause == Consequence::Cause::None);
}

TEST_CASE("a shot that only comes out level is not told as a blow") {
  const Consequence loss = loss_along(
      "W:W13,17,19,21,22,23,24,26,31,32:B1,3,6,8,9,10,11,12,14,15",
      "32-28 15-18 22x15 11x18x27 19-16 12x19 24x15 10x19 31x24x15 14-18 17-14 8-12 14x5");
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "White only just survives the shot 15-18");
}

TEST_CASE("a reply that takes the stone which moved is not said just to get away") {
  CHECK_HAS(told_of("bwbwbwbw/wbw.w.../bwb.b.b./w.....w./.w....../wbw.w..b/b.b.b..w/w.wb...b b",
                    "b3-d3", "e2-e4", 1),
            "White takes that stone with e3-c3, which escapes Black's jump over e3");
}

TEST_CASE("a chain that goes too far is blamed for what the count shows") {
  const std::string position =
      "bwbw.wbw/wbwbwb.b/bwbw.w.w/wbwb.b.b/bw.w..../wbwb.bwb/bwbw...w/wbwbwbwb b";
  const Move stop = game_at(position, "c6-e6").played().front();
  Consequence count = loss_along(position, "c6-g6");
  count.event = Consequence::Event::FewerMoves;
  count.cause = Consequence::Cause::WentOn;
  count.key = count.instead = stop;
  count.moves = {11, 14};
  count.moves_instead = {10, 9};
  CHECK_HAS(consequence_words(count, colour_names(konane())),
            "jumps on past e6, which opens White's");
  count.moves_instead = {14, 14};
  CHECK_HAS(consequence_words(count, colour_names(konane())), "spends two jumps in one turn");
  CHECK_HAS(told_of("bw....bw/wb.b..../b.....bw/.....b../.w.....w/w.w.w.../.w..bwb./.bwbwbwb b",
                    "b1-b5", "b1-b3", 1),
            "instead of stopping on b3");
}

TEST_CASE("a piece that is taken at once is not told as a deep combination") {
  Consequence loss =
      loss_along("B:W13,14,19,23,25,28,29,31,32:B1,2,3,6,8,11,12,16,22",
                 "2-7 25x18 7-10 14x7 3x10 13-9 6x13 31-27 13-17 18-15 11x18 23x14x7 16x23 27x18");
  loss.defence = Consequence::Defence::Hopeless;
  CHECK(consequence_words(loss, colour_names(checkers())) ==
        "White takes a piece with 25x18, and it cannot be won back for good");
}

TEST_CASE("attacks name a piece only where it stands now, even in few words") {
  Consequence chased =
      loss_along("W:WK10,19,20,21,27:B8,11,12,13,18,K23",
                 "10-14 23x32 14x23 32-28 23-18 28-24 19-15 24-19 15-10 19-15 18-14 15x6");
  add_attacks(chased);
  CHECK_HAS(consequence_words(chased, colour_names(checkers())),
            "attacks one piece with 24-19, then two with 19-15");
  Consequence trapped = loss_along("B:WK2,K10,17,20,22,25,30:B4,5,9,11,13,16,23,K24",
                                   "9-14 25-21 23-27 10-7 27-31 17x10");
  add_stranding(trapped);
  CHECK(brief_sentence(trapped, colour_names(checkers())) ==
        "9-14 lets the piece on 14 be attacked and won, with 10-7.");
}

TEST_CASE("an attack is told at its own place in a line, though the same step came before") {
  // 10-15 attacks nothing the first time.
  Consequence loss =
      loss_along("B:WK10,29,32:B1,12", "1-5 10-15 12-16 15-10 16-19 10-15 19-24 32-28");
  loss.cause = Consequence::Cause::Attacks;
  loss.attacks = {5, 7};
  CHECK_HAS(consequence_words(loss, colour_names(checkers())), "attacks one piece with 10-15");
}

TEST_CASE("a piece that goes in a long hunt is not called the bait") {
  const auto hunt = [](const std::string& to_and_fro) {
    Consequence end =
        loss_along("B:WK10,K18,K19:BK32", to_and_fro + "32-28 19-24 28x19 10-6 19-23 18x27");
    end.event = Consequence::Event::NoMove;
    return consequence_words(end, colour_names(checkers()));
  };
  CHECK_HAS(hunt(""), "into a trap");
  CHECK(!has(hunt("32-28 18-14 28-32 14-18 32-28 18-14 28-32 14-18 "), "into a trap"));
}

TEST_CASE("a piece that is soon lost for no one cause is told by the last blow") {
  const auto words = [](const std::string& position, std::string_view moves, int pieces = 1) {
    return consequence_words(loss_along(position, moves, pieces), colour_names(checkers()));
  };
  CHECK(words("B:W18,19,21,22,23,24,26,28,29,31,32:B2,3,4,5,6,8,9,10,11,12,14",
              "3-7 19-15 10x19 24x15 12-16 22-17 7-10 29-25 10x19 17x10x1") ==
        "White plays 19-15, then attacks the piece on 14 with 22-17, and wins it");
  CHECK(words("B:WK18,30,31,32:B11,21,23,24,28", "24-27 31x24 23-27 32x23", 2) ==
        "White strikes at once with 31x24, and traps the piece on 23 too, and wins two pieces");
  CHECK(words("B:W18,19,21,22,23,25,26,27,28,29,31,32:B1,2,3,5,6,7,8,10,11,12,13,16",
              "5-9 28-24 16-20 18-15 11x18 23x14x5") ==
        "White's 28-24 leaves Black nothing better than 16-20, which loses a piece to the shot "
        "18-15");
}

TEST_CASE("a piece that falls far from where it stands is not pointed at") {
  Consequence loss =
      loss_along("B:W14,19,21,27,32:B1,3,5,11,20",
                 "3-8 21-17 8-12 17-13 1-6 27-24 20x27 32x23 11-16 19-15 16-20 14-10 6-9 13x6");
  loss.defence = Consequence::Defence::Clinging;
  CHECK(consequence_words(loss, colour_names(checkers())) ==
        "the best line found costs Black a piece in about seven moves");
}

TEST_CASE("quiet moves that threaten a shot name it") {
  Consequence loss =
      loss_along("B:W14,20,22,23,24,25:B4,5,6,7,8,12",
                 "6-10 22-17 10-15 23-19 15-18 20-16 18-23 25-21 8-11 24-20 5-9 14x5");
  add_attacks(loss);
  CHECK(consequence_words(loss, colour_names(checkers())) ==
        "White later threatens the shot 14-9 with 25-21, then again with 24-20, and wins a piece");
}

TEST_CASE("two sacrifices in a row may trade down to the opposition") {
  Consequence end =
      loss_along("B:W18,27,32:B5,11,16", "16-20 18-15 11x18 27-24 20x27 32x23x14 5-9 14x5");
  end.event = Consequence::Event::NoMove;
  CHECK_HAS(consequence_words(end, colour_names(checkers())), "White trades down with 18-15");
}

TEST_CASE("a move that gives a piece too says what it gets for it") {
  CHECK_HAS(told_along("B:W25,27,29,30,32:B3,4,5,12,17,23", "17-22 27x18",
                       "23-26 30x23 17-21 25-22 21-25 22-17 25-30"),
            "23-26 gives one too, but breaks through to a king.");
  // 32-28 would lose a third piece, without 24-20 before it.
  const Game game = game_at("B:WK10,K11,K15,K17,K18,K23,29:BK20,22,25,K27,K30,K32");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine line = line_along(assessor, game, "20-24 17x26 24-20 29x22 32-28 23x32 30x23x14x7x16");
  CHECK(colour_names(checkers())(Gains(line, Side::Second, -1).regaining_step().value()) ==
        "24-20");
}

TEST_CASE("a reply that takes two stones is not said to be new for taking one") {
  CHECK_HAS(told_of("b...b.b./w.w...w./.w.wb.bw/..w...../b...b..w/w.....w./......b./.b.b..w. b",
                    "a8-a6", "a4-a2"),
            "White's a3-a7 takes both that stone and a4");
}

TEST_CASE("an end of Kōnane that is at hand names the reply and what it leaves") {
  CHECK_HAS(told_along("...w...w/w.....w./.......w/.b....wb/b.bwb..w/.....b../.......w/w..b.b.b b",
                       "h5-f5 d4-f4", "h5-h7"),
            "White's d4-f4 leaves Black only h1 to jump with, and Black runs out");
}

}  // namespace lele::test
