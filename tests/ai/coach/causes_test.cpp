// The cause and the words of a loss in checkers, along a line that is given.
#include "ai/coach/causes.h"
#include "ai/coach/telling.h"

namespace lele::test {

TEST_CASE("the first piece to go is the one that is explained" * doctest::test_suite("long")) {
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

TEST_CASE("a long win with many more pieces is not put down to a gift") {
  Consequence win = loss_along("B:WK2,10,K11,K15,16,K28:BK25,K32",
                               "25-30 15-18 30-26 18-23 26x19x12 28-24 12-8 11x4 32-28 24-19 28-32 "
                               "4-8 32-28 8-11 28-32 19-24 32-28 11-15 28x19 15x24");
  win.event = Consequence::Event::NoMove;
  CHECK_HAS(consequence_words(win, colour_names(checkers())), "White's extra pieces win the game");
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

TEST_CASE("a piece is called a target only if it falls soon, and by its square on the board" *
          doctest::test_suite("long")) {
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
        "White later attacks one piece with 15-10, then another with 25-22, and wins two pieces");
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

TEST_CASE("a piece that is taken at once is not put down to later attacks") {
  Consequence loss =
      loss_along("W:W15,21,24,25,26,27,28,29,31,32:B2,3,4,5,6,7,8,12,13,18",
                 "15-10 7x14 26-22 3-7 22x15 7-11 31-26 11x18 26-22 2-7 22x15 7-11 24-20 11x18");
  add_attacks(loss);
  CHECK(loss.cause == Consequence::Cause::None);
}

TEST_CASE("a far loss to a king says that it comes from behind") {
  Consequence loss =
      loss_along("B:W6,10,30,32:B1,11,19", "11-15 6-2 15-18 2-7 1-5 7-11 5-9 11-15 9-13 15x24");
  add_overtaking(loss);
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "White's man on 6 gets through to a king, which later comes up behind Black's men");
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
        "best play gives it up");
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

TEST_CASE("a move that comes after an exchange is not told by what used to stop it") {
  const std::string position = "W:W13,19,23,24,25,26,27,28,32:B1,2,4,6,8,10,12,14,18";
  Consequence loss = loss_along(position, "26-22 10-15 19x10 6x15 13-9 12-16 9-6 2x9");
  loss.instead = game_at(position, "24-20").played().front();
  loss.crux = {5, loss.line[5], Consequence::Crux::Kind::LetIn};
  CHECK_HAS(consequence_words(loss, colour_names(checkers())), "12-16, which 24-20 would stop");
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
  CHECK_HAS(consequence_words(loss, colour_names(checkers())), "chases one piece with 10-15");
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
        "White strikes at once with 31x24, and also traps the piece on 23, and wins two pieces");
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

TEST_CASE("a target that could be saved is not said to be won by the attack") {
  Consequence loss =
      loss_along("B:W17,19,21,22,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,8,10,11,12,14,15",
                 "15-18 22x15 11x18 19-15 10x19 24x15 12-16 17x10");
  add_stranding(loss);
  CHECK_HAS(consequence_words(loss, colour_names(checkers())), "and best play gives it up");
}

TEST_CASE("an exchange that ends in an attack says that the piece has yet to come to its square") {
  Consequence gain = loss_along("W:WK3,15,21,23,24,26,30,31,32:B1,2,4,6,8,12,13,20,K25",
                                "21-17 13x22 26x17 20x27 30x21 6-9 31x24");
  gain.gainer = gain.start.turn;
  CHECK(consequence_words(gain, colour_names(checkers())) ==
        "White attacks the piece that comes to 27 by an exchange that ends in 30x21, and wins it");
}

TEST_CASE("a piece that need not have been lost that way gets no cause") {
  // White could go on with 7-10.
  Consequence chased = loss_along("B:WK1,K7,11,15,29:B2,12,K23,K31",
                                  "23-19 7-10 19-16 10-7 16-19 15-10 2-6 29-25 6x15");
  chased.gainer = chased.start.turn;
  add_stranding(chased);
  CHECK(chased.cause == Consequence::Cause::None);
  // The man could run to 26.
  Consequence overtaken = loss_along("B:WK14,K28:BK15,19",
                                     "15-11 14-18 11-16 28-32 16-11 32-27 19-23 27-32 11-16 18x27");
  add_overtaking(overtaken);
  CHECK(overtaken.cause == Consequence::Cause::None);
}

TEST_CASE("a capture that leaves no safe move says so") {
  CHECK(consequence_words(loss_along("W:W11,K13,18,19:B3,K23", "19-15 23x14 13-9 14x5", 2),
                          colour_names(checkers())) ==
        "Black strikes at once with 23x14, and the capture leaves White no safe move, and wins two "
        "pieces");
}

TEST_CASE("a step that is prepared is told with the one that brings its piece up") {
  Consequence gain = loss_along("W:W5,22,23,24,25,27,32:B1,6,10,11,14,15,18",
                                "24-20 6-9 32-28 9-13 28-24 1-6 5-1 6-9 1-5 11-16 20x11");
  gain.gainer = gain.start.turn;
  gain.instead = game_at("W:W5,22,23,24,25,27,32:B1,6,10,11,14,15,18", "23-19").played().front();
  gain.crux = {4, gain.line[4], Consequence::Crux::Kind::LetIn};
  CHECK_HAS(consequence_words(gain, colour_names(checkers())), "prepares 32-28 and then 28-24");
}

TEST_CASE("two attacks are not the cause if a sacrifice comes between them") {
  Consequence loss = loss_along("W:W17,19,20,21,23,26,30,31:B1,2,3,6,10,11,12,14",
                                "31-27 11-15 19-16 12x19 23x16 15-19 26-23 19x26 30x23 10-15 17x10 "
                                "15-19 10-7 19x26");
  add_attacks(loss);
  CHECK(loss.cause == Consequence::Cause::None);
}

TEST_CASE("a king's step that the next move takes back is not why it wins a piece") {
  const auto cause_of = [](const std::string& start) {
    Consequence gain = loss_along("B:WK4,22,23:BK1,K31", start + " 8-12 31-26 12-8 26x17");
    gain.gainer = Side::First;
    add_overtaking(gain);
    return gain.cause;
  };
  CHECK(cause_of("1-5 4-8 5-9") == Consequence::Cause::Overtaken);
  CHECK(cause_of("1-5 4-8 5-1") == Consequence::Cause::None);
}

TEST_CASE("a piece that is lent and won back by force is told so, though the gain comes later") {
  Consequence loss = loss_along("W:W21,23,24,27,28,32:B3,9,11,12,14,20",
                                "23-19 12-16 19x12 11-15 27-23 20x27 23-19 15x24 32x23 24-27 23-19 "
                                "27-32 19-15 32-27 15-10 9-13 10-6 14-18");
  loss.cause = Consequence::Cause::Sacrifice;
  loss.cause_ply = 1;
  loss.key = loss.line[1];
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "Black gives a piece with 12-16, wins it back after 11-15, breaks through to a king");
}

TEST_CASE("the words point at no piece that is not there yet, or that is another by then") {
  const Wording names = colour_names(checkers());
  Consequence stranded = loss_along("W:W5,10,19,21,24,28:B1,3,4,12,18,K22",
                                    "19-16 12x19 24x15 4-8 28-24 18-23 24-20 22-18 21-17 18x11");
  add_stranding(stranded);
  CHECK_HAS(brief_sentence(stranded, names), "the piece that takes back on 15");
  Consequence open =
      loss_along("W:W18,21,22,23,24,30,31:B2,9,10,11,13,14,16",
                 "31-27 10-15 24-20 15-19 30-26 19-24 18-15 11x18x25 20x11 24x31", 2);
  open.cause = Consequence::Cause::LeftOpen;
  open.key = open.line.back();
  CHECK_HAS(consequence_words(open, names), "Black's later jump 24x31");
}

}  // namespace lele::test
