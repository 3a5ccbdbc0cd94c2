#include "ai/coach/aim.h"

#include <set>

#include "ai/amateur.h"
#include "ai/coach/bind.h"
#include "ai/coach/jumps.h"
#include "ai/coach/means.h"
#include "ai/coach/squeeze.h"
#include "ai/coach/tactics.h"
#include "ai/naive.h"

namespace lele::test {
namespace {

std::optional<Aim> aim_in(const Game& game, const Move& move, double pains) {
  Assessor assessor(checkers(), hasty_coach(checkers(), pains));
  BestLine line(assessor, game, assessor.assess(game, {move}, 4));
  return aim_of(checkers(), line, {}, {});
}

std::string aim_text(const std::string& position, std::string_view move) {
  const Move played = game_at(position, move).played().front();
  return aim_words(played, aim_in(game_at(position), played, 0.5).value(),
                   colour_names(checkers()));
}

std::string gift_text(const std::string& position, std::string_view moves) {
  Assessor assessor(checkers(), hasty_coach(checkers(), 0.5));
  BestLine line = line_along(assessor, game_at(position), moves);
  const Aim aim = gift_in(line).value();
  return aim_words(line.move(0), aim, colour_names(checkers()));
}

// Each move must be legal.
Position end_of(const Rules& rules, Position position, const std::vector<Move>& line) {
  for (const Move& move : line) {
    REQUIRE(std::ranges::count(rules.moves(position), move) == 1);
    position = position.after(move);
  }
  return position;
}

}  // namespace

TEST_CASE("a quiet move's aim is what it stops, prepares or brings about") {
  CHECK(aim_text("W:WK18,K23:BK30,K32", "18-22") ==
        "It keeps Black out of 25: 30-25 would now lose a piece to 22x29.");
  CHECK(aim_text("W:W14,19,23,24,25,26,27,30,32:B3,4,5,6,7,12,13,16,20", "32-28") ==
        "It prepares 19-15, which if played at once would lose two pieces to the shot 7-10.");
  const Game game = game_at("B:WK11,K15:B17,K23", "23-18 15x22x13");
  const Move first = game_at("B:WK11,K15:B17,K23", "17-22").played().front();
  CHECK(aim_words(first, {Aim::Kind::Protects, game.start(), game.played()[0], {game.played()[1]}},
                  colour_names(checkers())) ==
        "It prepares 23-18, which if played at once would lose two pieces to 15x22x13.");
  CHECK(aim_text("W:W22,23,24,28,29,30,31,32:B2,3,4,5,10,12,15,16", "24-19") ==
        "It forces an even trade: 15x24 28x19. That clears Black's man out of the centre, and puts "
        "one of White's men there.");
  CHECK(aim_text("W:W21,23,24,27,28,29,30,31,32:B1,2,3,4,5,10,12,15", "24-19") ==
        "It forces an even trade: 15x24 28x19. The fewer pieces are left, the more an extra one "
        "counts.");

  CHECK(aim_text("W:WK6,13:BK14,15,18,19", "6-2") ==
        "Only White's piece on 6 can move safely. The rest are blocked, or lose a piece: 13-9, "
        "say, to 14x5.");
  CHECK(aim_text("W:W9,17,20,24,32:B4,10,12,15,23", "9-5") ==
        "That man is on its way to a king, and crowns with 5-1.");
}

TEST_CASE("of two captures, a hint says what the better one does") {
  CHECK(aim_text("W:W17,19,21,22,27,29,30,32:B1,2,3,4,5,9,16,20,23", "19x12") ==
        "Take this one first. 27x18 can wait, as Black cannot then save the piece.");
  CHECK(aim_text("W:WK11,13,14,20,30:B1,2,6,15,25,K31", "30x21") ==
        "It takes the man that would otherwise crown, with 25-29.");
  const std::string either = "B:W9,19,21,25,26,27,28,30,31,32:B1,2,3,5,6,7,8,12,20";
  CHECK_HAS(aim_text(either, "5x14"), "It takes toward the centre");
  // One goes to the side, and the other is taken at once.
  for (const auto& [position, move] :
       {std::pair{either.c_str(), "6x13"},
        std::pair{"B:W18,21,24,25,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,11,12,14,15", "14x23"}}) {
    const auto aim = aim_in(game_at(position), game_at(position, move).played().front(), 0.5);
    CHECK(!(aim && aim->kind == Aim::Kind::Centres));
  }
}

TEST_CASE("a move that heads off an attack says how") {
  CHECK(aim_text("W:W10,11,K17,19,29:B3,K28,K31", "19-16") ==
        "It moves on before 28-24 can attack it, which would threaten 24x15x8.");
}

TEST_CASE("a move that stops another from afar names the jump that it blocks") {
  const Game game = game_at("W:WK8,13,K14,30:B16,23,K27,K29", "13-9 23-26 30x23 27x18 14x23");
  const std::vector line(game.played().begin(), game.played().end());
  const Aim aim{Aim::Kind::Stops, game.start(), line[1], {line.begin() + 2, line.end()}, line};
  CHECK(aim_words(line[0], aim, colour_names(checkers())) ==
        "23-26 would now lose a piece to 30x23, as the answer 27x18x9 is blocked.");
}

TEST_CASE("an attack is not told as stopping a defence that fails") {
  CHECK_HAS(aim_text("W:W15,19,24,25,26,27,28,29,30:B1,4,5,6,7,8,12,17,20", "25-21"),
            "It threatens 21x14");
}

TEST_CASE("a threat is not promised that only the opponent's next move makes possible") {
  const std::string position = "W:W20,21,23,24,25,27,29,30,31,32:B1,2,3,4,6,8,9,11,12,14";
  Assessor assessor(checkers(), hasty_coach(checkers(), 0.5));
  BestLine line = line_along(assessor, game_at(position), "25-22 1-5 22-17");
  const std::string text =
      aim_words(line.move(0), aim_of(checkers(), line, {}, {}).value(), colour_names(checkers()));
  CHECK_MESSAGE(!has(text, "17x10x1"), text);
}

TEST_CASE("with nothing else to say, a hint gives the plan for more pieces or fewer" *
          doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 1));
  };
  CHECK_HAS(text("B:W19,25,K27:BK11,K18"), "With two against three, avoid trades");
  CHECK_HAS(text("W:W9,K11,K12,13:BK27,K30,K31"),
            "With four against three, let the kings cover the men");
}

TEST_CASE("a piece that must go is given for as little harm as can be, or for the only king") {
  CHECK_HAS(gift_text("W:WK2,K3,14,K15,19,23,29:B12,16,17,20,22,K27,K30", "23-18 16x23"),
            "Every move loses a piece, but this one allows only 16x23.");
  CHECK(gift_text("B:WK5,21,22,25,26,29:B2,3,8,9,13,K31", "3-7 5x14 7-10 14x7 2x11") ==
        "It costs a piece, but trades off White's only king, with 7-10 next.");
}

TEST_CASE("a capture that wins only by a later shot is not said to win at once") {
  const Game game = game_at("B:W19,20,21,22,23,26,30,32:B1,2,3,10,12,13,14,16");
  CHECK(tactic_words(shot_line(game.position().passed()), colour_names(checkers())) == "20x11");
  CHECK(tactic_words(shot_line(game_at("B:W14,20,23,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,12,15,16")
                                   .position()
                                   .passed()),
                     colour_names(checkers())) == "20x11 and then the shot 23-19");
}

TEST_CASE("the better move's merit must show in its own line and fail in the other") {
  const auto merit = [](const std::string& position, std::string_view better,
                        std::string_view worse) {
    const Game game = game_at(position);
    Assessor assessor(game.rules(), hasty_coach(game.rules()));
    BestLine line = line_along(assessor, game, better);
    BestLine instead = line_along(assessor, game, worse);
    const std::optional<Aim> aim = merit_of(game.rules(), line, instead);
    return aim ? aim_words(line.move(0), *aim, colour_names(game.rules())) : "";
  };
  CHECK_HAS(merit("W:WK3,K7,20,21,24,29:B5,12,13,K18,22,K26", "24-19", "7-2 18-15"),
            "18-15 would now lose a piece");
  // 25-21 makes a threat, which is no more against 23-18 than against any other move.
  CHECK(!has(merit("W:WK11,20,25,29:B10,12,17,K23", "25-21 17-22", "11-8 10-14 8-11 23-18"),
             "23-18"));
  // 11-15 takes the threat out of 26-22 as well.
  CHECK(!has(merit("B:W21,24,25,26,27,29,32:B1,4,6,11,12,14,18", "4-8", "11-15 26-22"), "26-22"));
  // 23-27 comes after 16-19 too, and 7-10 after 2-7.
  CHECK(
      !has(merit("B:W7,11,29,30,31:B1,2,16,21,23", "16-20 7-3 23-27", "16-19 7-3 19-24 3-8 23-27"),
           "23-27"));
  CHECK(!has(
      merit("B:WK5,21,22,25,26,29:B2,3,8,9,13,K31", "3-7 5x14 7-10 14x7 2x11", "2-7 5x14 8-11"),
      "only king"));
  CHECK(!has(
      merit("W:W21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,12,23", "27x18", "26x19"),
      "centre"));
  // The worse line plays both moves too, only later.
  CHECK(!has(merit("W:W14,16,17,18,29,30,32:B1,2,4,7,10,23,27", "14-9 27-31 17-13",
                   "29-25 27-31 25-22 31-27 14-9 27-24 17-13"),
             "prepares 17-13"));
  CHECK(!has(merit(".wbwbwbw/w..bwbwb/.....w.w/wb.bwbwb/..b...../.b.b..../b......w/w..b.b.b w",
                   "d8-d6 c8-a8 d6-d4", "a1-a3 c8-a8 d8-d6 e8-e6 g7-e7 f5-f7 f8-f6 h5-f5 d6-d4"),
             "stops short"));
  const std::string opening =
      "bwbwbwbw/wbwbwbwb/bwbwbwbw/wbwbwbwb/bw....b./wbwbwbwb/bwbwbwbw/wbwbwbwb w";
  CHECK_HAS(merit(opening, "h2-h4 h5-h3 f2-h2", "d2-d4"), "It sets up f2-h2 as a reserve jump");
  // That one sets up h8-h6.
  CHECK(!has(merit(opening, "h2-h4 h5-h3 f2-h2", "h6-h4"), "sets up"));
  CHECK(merit(opening, "h2-h4 h5-h3 f2-h2", "h2-h4 h5-h3 f2-h2").empty());
}

TEST_CASE("a hint gives an aim, rather than a move that gives a piece away" *
          doctest::test_suite("long")) {
  const Game game = game_at("W:W13,14,20,21,24,25,27,31,32:B2,3,5,6,7,11,12,18,23");
  const Hint hint = hint_for(game, hasty_coach(checkers(), 1));
  CHECK(hint_words(hint, colour_names(checkers())) ==
        "Hint: 14-9. It gives two and takes two, with 25-22 to follow, and frees a man to crown.");
  CHECK(line_text(checkers(), hint.line().moves) == "14-9 5x14 25-22 18x25 27x18x9");
}

TEST_CASE("of moves that are as good, a hint picks one with something to teach" *
          doctest::test_suite("long")) {
  const std::string text = hint_text(game_at("B:W14,18,19,21,23,27,29,31,32:B1,2,3,5,6,7,11,12,20"),
                                     hasty_coach(checkers(), 1));
  CHECK_MESSAGE((has(text, "as good") && !has(text, "for nothing")), text);
}

TEST_CASE("a move that deals with an attack says how, and claims no other aim" *
          doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 0.5));
  };
  CHECK_HAS(text("W:W18,19,21,27,29,30,31,32:B3,4,5,7,9,11,12,14"),
            "Hint: 27-23. It backs up the attacked piece on 18.");
  CHECK(aim_text("W:W12,16,17,26,30:B3,6,8,13,18", "17-14") ==
        "It steps away from the attack on 17. To ignore it would lose two pieces to 13x22x31.");
  CHECK(aim_text("B:WK11,K23,30,31:B6,21,K22,24,28", "28-32") ==
        "White would like to play 23-27, trapping 24. Now that loses a piece to 32x23.");
}

TEST_CASE("a piece that is only lent is told of, and not as a loss") {
  CHECK(
      gift_text("B:W11,12,16,18,21,23:B2,3,4,14,K25", "14-17 21x14 25-22 18-15 22-18 14-9 18x27") ==
      "It gives up a piece, to 21x14, but wins one back in three moves, with 22-18, attacking 14.");
  CHECK_HAS(gift_text("B:W16,19,21,22,23,24:B9,10,12,13,14,15",
                      "14-17 21x14x7 9-14 19x10 12x19x26 7-3 26-30 3-7 30-25 7-11 25x18"),
            "It gives three and takes three, with 9-14 to follow.");
}

TEST_CASE("a combination is told to its end, with what it comes to") {
  CHECK(gift_text("B:W14,15,18,19,21,23,24,28,29,30,31:B1,3,5,6,7,8,12,13,16,17,22",
                  "22-25 29x22 17x26 31x22 6-10 15x6 1x10x17x26") ==
        "It gives three and takes four, with 6-10 to follow, and frees a man to crown.");
  CHECK(gift_text("B:W17,19,21,22:B2,10,13,14", "14-18 22x15x6 2x9 19-16 13x22") ==
        "It gives two and takes two, as 2x9 wins the last by force, and frees a man to crown.");
  CHECK(gift_text("W:W18,19,21,23,24,25,27,29,30,31,32:B1,4,5,6,8,9,10,11,12,14,16",
                  "18-15 11x18 21-17 14x21 23x14x7 16x23 27x18") ==
        "It gives three and takes three, with 21-17 to follow, and frees a man to crown.");
}

TEST_CASE("a piece that is let go is the one that is won in the end") {
  // 8x15 23x14 would be even.
  CHECK(gift_text("W:W11,24,25,26,27,28,29,30,31,32:B1,2,4,5,6,7,8,12,16,18", "27-23 8x15") ==
        "Black threatens 8x15. This lets the piece go, since holding on to it does no better.");
}

TEST_CASE("a king that steps away from the double corner is not said to head for it") {
  const Game game = game_at("B:WK8,11,K14,18,K22:B4,K24");
  Assessor assessor(checkers(), hasty_coach(checkers(), 0.5));
  BestLine line = line_along(assessor, game, "24-19 14-10 19-24 18-14 24-28");
  const std::optional<Aim> aim = aim_of(checkers(), line, {}, {});
  CHECK(!(aim && aim->kind == Aim::Kind::Shelters));
}

TEST_CASE("a side with kings enough is not told to bring up its men") {
  const auto policy = [](const std::string& position, std::string_view move) {
    const Game game = game_at(position, move);
    const Move& step = game.played().front();
    return aim_words(step, {Aim::Kind::Policy, game.start(), step, {}, {step}},
                     colour_names(checkers()));
  };
  CHECK_HAS(policy("W:W7,K8,K11,12,23,K26,29:B17,K30", "11-16"), "bring the kings together");
  CHECK_HAS(policy("B:WK1,K2,7:B4,K17,18,K19", "4-8"), "bring the men up to crown");
}

TEST_CASE("a gift of more than one piece is counted") {
  const Game game = game_at("B:WK7,17:B10,18,24,K25,K30", "25-21 7x14x23");
  const std::vector line(game.played().begin(), game.played().end());
  CHECK_HAS(aim_words(line[0], {Aim::Kind::Gives, game.start(), line[1], {}, line},
                      colour_names(checkers())),
            "It gives up two for one, to 7x14x23");
}

TEST_CASE("a hint says that a piece must go only if no move can save it" *
          doctest::test_suite("long")) {
  CHECK_HAS(
      gift_text("B:WK1,K18:B10,24,K27", "10-15"),
      "It gives up a piece, to 18x11, as one must go anyway: after 24-28, say, White wins one "
      "by force");
  CHECK_HAS(hint_text(game_at("W:W14,20,21,23,24,26,27,29,31,32:B2,4,5,7,8,9,11,12,13,18"),
                      hasty_coach(checkers(), 1)),
            "It gives up a piece, to 7x14, by choice: in the long run, the moves that keep it do "
            "no better.");
}

TEST_CASE("a trade is not promised that needs the opponent's help, nor called forced if it was on" *
          doctest::test_suite("long")) {
  // In the second, White need not take the way that lets Black take two.
  for (const char* position :
       {"B:WK8,10,K15,K18,19,23,31:B12,K22,28,K32", "B:W10,14,15,19,27,32:B1,3,6,12"}) {
    const std::string text = hint_text(game_at(position), hasty_coach(checkers(), 1));
    CHECK_MESSAGE((!has(text, "even trade") && !has(text, " and takes ")), text);
  }
  CHECK(aim_text("B:W12,17,18,21,22,24,27,28,29,31:B1,2,4,7,9,10,13,15,20", "1-5") ==
        "It accepts an even trade: 18x11 7x16.");
}

TEST_CASE("a trade that meets a threat says so, and one that goes on to win is not called even") {
  const auto words_for = [](const std::string& position, std::string_view moves) {
    const Game game = game_at(position, moves);
    const std::vector line(game.played().begin(), game.played().end());
    return aim_words(line[0], {Aim::Kind::Trades, game.start(), line[0], {}, line},
                     colour_names(checkers()));
  };
  CHECK(words_for("B:W19,20,21,22,23,26,30,32:B1,2,3,10,12,13,14,16", "3-7 20x11 7x16") ==
        "20x11 would have won a piece. Now it is an even trade: 20x11 7x16.");
  CHECK(words_for("B:WK2,K7,10,14,20:B8,12,K29,K30", "8-11 7x16 12x19") ==
        "It trades pieces, and gets a king for a man: 7x16 12x19.");
  CHECK(words_for("B:W14,18,25,26,28,30,31,32:B1,2,3,4,5,8,9,11", "11-15 18x11 9x18") ==
        "It starts an exchange that threatens 8x15, and every answer loses a piece.");
}

TEST_CASE("a hint in a hopeless game puts no wish in the winner's mouth") {
  CHECK_HAS(hint_text(game_at("W:WK1:BK9,K14,K18")),
            "It is the only safe move, and keeps to the double corner");
  CHECK_HAS(gift_text("B:WK10,23,24,25,26,27,28,30:B7,11,12,13,14,16,18,20,21", "11-15"),
            "White threatens 10x3, and the piece on 7 can neither get away nor be backed up.");
}

TEST_CASE("a jump is said to be able to wait only if it cannot be spoiled meanwhile" *
          doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(konane(), 1));
  };
  CHECK_HAS(
      text(".wbwbwbw/w....bwb/bw.w.wbw/.b...bwb/.....wbw/..w..bwb/bw....bw/wb...bwb b"),
      "Jump now, or White's b6-b4 moves off b6 before you can jump that stone. c8-a8 can wait.");
  // f5-h5 would spoil g5-g7.
  const Game game =
      game_at("bw..b..w/wb.bw..b/bw..bwbw/wbw.wbw./b.b..wb./wbw.wbwb/bwbwbwbw/wbwbwbwb w");
  const auto move = [&](std::string_view name) {
    return must(parse_move(konane(), game.position(), name));
  };
  const Move reply = must(parse_move(konane(), game.position().passed(), "f5-f7"));
  const Aim aim{Aim::Kind::Forestalls, game.position(), reply, {}, {move("g5-g7"), reply}};
  CHECK(aim_words(move("f6-d6"), aim, colour_names(konane())) ==
        "Jump now: after g5-g7, say, Black's f5-f7 takes f6 before it can jump.");
}

TEST_CASE("a jump that wins a race gains a move only if it opens none for the opponent") {
  const auto words_for = [](const std::string& position, std::string_view move,
                            std::string_view wish) {
    const Game game = game_at(position, move);
    const Move spoiled = must(parse_move(konane(), game.start().passed(), wish));
    return aim_words(game.played().front(), {Aim::Kind::Spoils, game.start(), spoiled},
                     colour_names(konane()));
  };
  CHECK_HAS(words_for("bwbwbwbw/wbwbwbwb/bwbwbw.w/wbwbwb.b/b....wbw/wbwbwbwb/bwbwbwbw/wbwbwbwb w",
                      "g3-g5", "g4-e4"),
            "Each jump spoils the other, so whoever jumps first gains a move.");
  CHECK_HAS(words_for("bwbwbwbw/wbwbwbwb/bwbwbwbw/..wb..wb/bwbwbwbw/wbwbwbwb/bwbwbwbw/wbwbwbwb b",
                      "d5-b5", "c5-e5"),
            "It cannot wait, as c5-e5 would spoil it in turn.");
}

TEST_CASE("a stone that jumps out of danger is not said to leave the opponent fewer jumps") {
  const std::string position =
      "......../......../......../......../......../w......./bw....../.b...... b";
  const Game game = game_at(position, "a2-a4");
  const Move& move = game.played().front();
  const Move wish = must(parse_move(konane(), game.start().passed(), "a3-a1"));
  const Move other = must(parse_move(konane(), game.start(), "a2-c2"));
  const auto words_for = [&](const Move& spoiler) {
    return aim_words(spoiler, {Aim::Kind::Spoils, game.start(), wish}, colour_names(konane()));
  };
  CHECK(words_for(other) == "It uses this stone before White's a3-a1 can take it.");
  CHECK_HAS(words_for(move),
            "It spoils White's a3-a1 by taking a3. The two stones attack each other");
}

TEST_CASE("in a lost game of Kōnane, a hint leaves the opponent the most ways to go wrong" *
          doctest::test_suite("long")) {
  const auto slips_after = [](const Position& position) {
    const MoveList replies = konane().moves(position);
    return std::pair{
        std::ranges::count_if(replies,
                              [&](const Move& reply) { return mover_wins(position.after(reply)); }),
        std::ssize(replies)};
  };
  Random random(32);
  int counted_traps = 0;
  for (int i = 0; i < 80; ++i) {
    const Game game = random_game(konane(), random, random.between(20, 26));
    if (game.outcome() || mover_wins(game.position())) continue;
    INFO(konane().position_text(game.position()));
    const Hint hint = hint_for(game, hasty_coach(konane(), 0.5));
    const auto [slips, replies] = slips_after(game.position().after(hint.move));
    for (const Move& move : game.legal_moves()) {
      const auto [other_slips, other_replies] = slips_after(game.position().after(move));
      CHECK(slips * other_replies >= other_slips * replies);
    }
    const auto* const trap = std::get_if<Trap>(&hint.reason);
    if (trap == nullptr || trap->replies == 0) continue;
    ++counted_traps;
    CHECK((trap->slips == slips && trap->replies == replies));
  }
  CHECK(counted_traps >= 2);
}

TEST_CASE("a hint gives no reason that is twenty moves off" * doctest::test_suite("long")) {
  const Hint hint =
      hint_for(game_at("W:W19,21,23,24,25,26,29,30,31,32:B1,2,3,4,8,9,10,12,13,16,22"),
               hasty_coach(checkers(), 1));
  CHECK(hint.line().moves.size() <= 28);
}

TEST_CASE("a hint that gives a piece away says what for" * doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 1));
  };
  CHECK_HAS(text("W:W5,10,19,23,24,26,29,31,32:B1,3,4,8,12,14,16,17,21"),
            "It gives up a piece, but 1x10 leaves the king row open, and 5-1 then crowns.");
  CHECK_HAS(text("W:WK7,9,K10,11,16,17,K18,19:BK27"), "as that is the quickest way to win.");
}

TEST_CASE("in a lost game of Kōnane, a hint still says what the jump is for") {
  const auto text = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(konane(), 1));
  };
  CHECK_HAS(text("b..w.w.w/w..b..wb/bwb..w../..w..b../..bw..bw/w.w...../..b.b.../wb...b.. b"),
            "It spoils White's f6-f4 by taking f6. It cannot wait");
  // The best reply, a7-a5, would make b7-d7 urgent.
  CHECK(!has(text("....b..w/w.w...../bw....../.bwb.bwb/.....w.w/wbwbwb.b/bwbwbw.w/wbwbwb.b b"),
             "cannot spoil"));
}

TEST_CASE("every aim of a jump is on the board, and no move that is as good belies it") {
  using enum Aim::Kind;
  Random random(29);
  std::set<Aim::Kind> seen;
  for (int i = 0; i < 250; ++i) {
    const Game game = random_game(konane(), random, random.between(28, 52));
    if (game.outcome()) continue;
    const Hint hint = hint_for(game, hasty_coach(konane(), 0.004));
    if (!std::holds_alternative<Aim>(hint.reason)) continue;
    const Aim& aim = std::get<Aim>(hint.reason);
    seen.insert(aim.kind);
    const Position start = game.position();
    const Position next = start.after(hint.move);
    INFO(konane().position_text(start), ' ', hint_words(hint, colour_names(konane())));
    const Position end = end_of(konane(), start, aim.line);
    if (aim.kind == Forestalls) {
      CHECK(!has_jump(end, start.turn, hint.move));
      CHECK(has_jump(next, start.turn, aim.line.front()));
    } else if (aim.kind == Spoils) {
      CHECK((has_jump(start, next.turn, aim.key) && !has_jump(next, next.turn, aim.key)));
      for (const Move& equal : hint.equals)
        CHECK(!has_jump(start.after(equal), next.turn, aim.key));
    } else if (aim.kind == Withholds) {
      const auto opened = [&](const Move& move) {
        return jumps_opened(start, move, next.turn).size();
      };
      CHECK(opened(hint.move) + 2 <= opened(aim.key));
      for (const Move& equal : hint.equals) CHECK(opened(equal) + 2 <= opened(aim.key));
    } else {
      CHECK((has_same_jump(aim.line, aim.key) && !has_jump(start, start.turn, aim.key)));
      CHECK(std::ranges::count(jumps_of(start.after(aim.line.front()), start.turn), aim.key) == 1);
      CHECK(has(hint_words(hint, colour_names(konane())), "stops short") ==
            (aim.kind == StopsShort));
      CHECK((aim.kind == Reserves ? is_safe_jump(next, start.turn, aim.key)
             : aim.kind == Opens  ? has_jump(next, start.turn, aim.key)
                                  : aim.key.from == hint.move.to));
    }
  }
  CHECK(seen.size() == 6);
}

TEST_CASE("every aim is on the board, and is the move's own doing") {
  using enum Aim::Kind;
  Random random(28);
  std::set<Aim::Kind> seen;
  for (int i = 0; i < 400; ++i) {
    const Game game = random_game(checkers(), random, random.between(6, 22));
    if (game.outcome() || Checkers::must_capture(game.position())) continue;
    const Move move = amateur_move(game, Level::Four, random, {}).line.front();
    const std::optional<Aim> aim = aim_in(game, move, 0.004);
    if (!aim) continue;
    seen.insert(aim->kind);
    const Position start = game.position();
    const Position next = start.after(move);
    INFO(checkers().position_text(start), ' ', aim_words(move, *aim, colour_names(checkers())));
    REQUIRE((aim->line.front() == move) == (aim->kind != FewSafe));
    const Position end = end_of(checkers(), start, aim->line);
    const int gain = lead_of(start.turn, end) - lead_of(start.turn, start);
    switch (aim->kind) {
      case FewSafe:
        for (const Move& safe : safe_moves(start))
          CHECK(
              (safe == move || safe == aim->key || few_free_in(start, start.turn).has(safe.from)));
        CHECK(gain < 0);
        break;
      case Stops:
        CHECK((is_safe(start.passed(), aim->key) && !is_safe(next, aim->key)));
        CHECK((gain > 0) != aim->shot.empty());
        break;
      case Parries:
        CHECK(threat_in(start) == aim->key);
        CHECK((aim->key.taken.any() ? !Checkers::must_capture(next) : is_safe(start, move)));
        break;
      case Runs:
        CHECK(has_free_run(next.passed(), move.to));
        CHECK(!has_free_run(start.after(aim->key).passed(), aim->key.to));
        break;
      case Guards:
        CHECK(winning_shot(start.passed().after(aim->key).passed()) == aim->shot.at(0));
        CHECK(!winning_shot(end.passed()));
        break;
      case Threatens:
        CHECK(winning_shot((aim->key == move ? next : end).passed()) == aim->shot.at(0));
        if (aim->key == move) {
          CHECK((aim->line.size() > 1) == (safe_moves(next).size() == 1));
          break;
        }
        [[fallthrough]];
      case Protects:
        CHECK((aim->line.back() == aim->key && !is_safe(start, aim->key) &&
               is_safe(next.passed(), aim->key)));
        break;

      case Trades: CHECK(end.occupied().count() < start.occupied().count() - 1); break;
      case Hunts:
        CHECK(threat_in(end).value().from == aim->key.to);
        CHECK((threat_in(end).value().taken - start.enemy).none());
        break;
      case Crowns: CHECK((aim->key.crowns && end.kings.has(aim->key.to))); break;
      case Shelters:
        CHECK((kDoubleCorners.has(aim->key.to) && end.kings.has(aim->key.to) &&
               (lead_of(start.turn, end) < 0 || start.own.count() == 1)));
        break;
      default: FAIL("that is no aim of a quiet move");
    }
  }
  CHECK(seen.size() == 11);
}

TEST_CASE("a piece that the opponent does best to give back is not said to be let go") {
  CHECK(gift_text("W:W13,17,19,23,24,25,27,28,29,30,31,32:B2,3,4,5,6,7,8,10,12,14,15,20",
                  "25-22 14x21 22-17 15-18 23x14") ==
        "It gives up a piece, to 14x21, but only for a while: after 22-17, Black finds nothing "
        "better than to give it back.");
}

TEST_CASE("a piece that comes back in an exchange is credited to the attack that forces it") {
  CHECK_HAS(gift_text("W:W14,25,26,28,30,31,32:B1,2,5,7,9,15,19",
                      "14-10 7x14 31-27 2-6 27-23 19-24 28x19x10 6x15"),
            "wins one back in three moves, with 27-23");
}

TEST_CASE("a piece that must go is said to go to the capture that wins it") {
  CHECK_HAS(gift_text("W:W19,20,21,24:B6,10,11,13,22,25,K28", "19-15 28x19 15x8"),
            "It gives up a piece, to 11x18");
}

TEST_CASE("a capture is said to be able to wait only if its victim cannot be saved") {
  // 25-22 blocks 15x22x29.
  CHECK(
      !has(aim_text("B:W8,18,20,21,23,25,26,27,30,31:B2,3,5,7,9,11,13,14,15", "3x12"), "can wait"));
  // The man on 24 is taken after either capture.
  CHECK_HAS(aim_text("B:W6,21,25,26,27,28,29,30,31,32:B1,2,3,4,5,7,8,11,12,24", "1x10"),
            "It takes toward the centre");
}

TEST_CASE("a move is not said to be prepared if it loses a piece even so") {
  const Game game = game_at("B:W18,19,20,21,23,24,26,27,32:B1,2,3,8,9,10,11,12,14");
  Assessor assessor(checkers(), hasty_coach(checkers(), 0.5));
  BestLine line = line_along(assessor, game, "1-5 26-22 9-13");
  const std::optional<Aim> aim = aim_of(checkers(), line, {}, {});
  CHECK(!(aim && aim->kind == Aim::Kind::Protects));
}

TEST_CASE("a trade says if it gains the centre, or opens the back row") {
  CHECK(aim_text("W:W13,19,21,23,24,25,27,28,29,30,32:B1,2,4,5,6,9,10,12,14,18,20", "21-17") ==
        "It forces an even trade: 14x21 23x14x7 2x11. That clears Black's men out of the centre.");
  CHECK(
      aim_text("W:W18,19,21,22,24,25,29,30,31,32:B1,2,3,4,5,7,9,10,11,12", "18-15") ==
      "It forces an even trade: 11x18 22x15x6 1x10. That draws Black's man on 1 off the back row.");
}

TEST_CASE("a gift that ends the game at once says how") {
  const Game game = game_at("B:W17:B1,6,9", "9-14 17x10 6x15");
  const std::vector line(game.played().begin(), game.played().end());
  CHECK_HAS(aim_words(line[0], {Aim::Kind::Finishes, game.start(), line[1], {}, line},
                      colour_names(checkers())),
            "but then 6x15 leaves White no move.");
}

TEST_CASE("a piece that is trapped is not promised for good, if one soon goes back") {
  CHECK_HAS(aim_text("B:W15,20,21,25,26,28,29,30,31,32:B1,3,4,5,6,7,8,9,14", "7-10"),
            "nor be backed up, though White can win a piece back.");
}

}  // namespace lele::test
