#include "ui/driver.h"
#include "ui/screens/learn/learn_menus.h"
#include "ui/screens/study/editor_screen.h"
#include "ui/screens/study/viewing.h"

namespace lele::test {

TEST_CASE("the list filters, and the viewer steps through comments and variations") {
  Driver ui;
  open_games(ui.app, "games", must(read_games("tests/data/pdn/annotated.pdn")));
  CHECK_HAS(ui.screen(), "3 games");
  CHECK_HAS(ui.press("/SECOND q"), "None match.");
  CHECK_HAS(ui.press("\b\r"), "1 game with");
  ui.profile.choose(setting::kNotation, Naming::Standard);
  CHECK_HAS(ui.press("\r"), "Before the start.");
  CHECK_HAS(ui.press(kRight), "A usual choice.");
  CHECK_HAS(ui.press(kLeft + kDown), "11-15! [9-14]");
  CHECK_HAS(ui.press(kRight + kDown + kRight), "or this");
  CHECK_HAS(ui.press('m' + pick("Copy the position")), "B:W17,21,23,");
}

TEST_CASE("from the viewer one can try moves, save a copy and play on") {
  Driver ui;
  open_game(ui.app, records_in("11-15 23-19").at(0));
  CHECK_HAS(ui.press(":9-13\r"), "In a variation: Dark moved 9-13.");
  CHECK_HAS(ui.press("s~/copy\r"), "Saved as");
  CHECK_HAS(contents(ui.home / "copy.pdn"), "1. 11-15 (1. 9-13) 1... 23-19 *");
  CHECK_HAS(ui.press('s' + pick("Save as a new") + "~/copy\r"), "exists");
  ui.press(kEsc);
  CHECK_HAS(ui.press(">2"), "Light to move");
}

TEST_CASE("one key from the end of a game reviews it, and offers another try") {
  Driver ui;
  ui.play({game_at("......../.....bw./......../......../bw....../......../......bw/........ b",
                   "a4-c4 g7-e7")});
  ui.press("v");
  ui.wait_for("1 mistake found");
  CHECK(shows(ui, "The game turned at move 1, when Black played a4-c4."));
  CHECK_HAS(ui.press("\r"), "Mistake 1 of 1: Black played a4-c4, at move 1.");
  CHECK(shows(ui, "a4-c4 could have waited. Now White's g7-e7 takes f7"));
  // One key plays the line, and the same key comes back.
  CHECK_HAS(ui.press(kRight), "What if");
  CHECK_HAS(ui.press(kRight), "White jumped g7 to e7");
  CHECK_HAS(ui.press(""), "g7-e7 leaves Black no");
  CHECK_HAS(ui.press(kRight), "Mistake 1 of 1");
  CHECK_HAS(ui.press("\t"), "The game turned");
  CHECK_HAS(ui.press("\t>\r"), "Your turn");
}

TEST_CASE("a review of the player's own game leads to its lesson, and the mistake comes back") {
  Driver ui;
  ui.play({.opening =
               game_at("......../.....bw./......../......../bw....../......../......bw/........ b",
                       "a4-c4 g7-e7"),
           .seats = seats_with_computer(Side::Second)});
  ui.press("v");
  ui.wait_for("You: 1 mistake found");
  CHECK(shows(ui, "when you played a4-c4."));
  CHECK_HAS(ui.press(kRight + "\r"), "Keep a reserve");
  CHECK_HAS(ui.press(kEsc + kLeft + "\r"), "Your mistake 1 of 1: you played a4-c4");

  open_puzzles(ui.app, konane());
  CHECK_HAS(ui.screen(), "from a game of yours");
  ui.press(":a4-c4\r");
  ui.wait_for("the move that was played");
  ui.press("\r:f7-h7\r");
  ui.wait_for("coach's move");
  // That took two tries.
  CHECK(unsolved_mistakes(ui.profile.progress(), konane()).size() == 1);
  open_puzzles(ui.app, konane());
  ui.press(":f7-h7\r");
  ui.wait_for("coach's move");
  ui.profile.wait_for_disk();
  CHECK(unsolved_mistakes(Profile(Folders::from_environment(), ui.loop).progress(), konane())
            .empty());
  CHECK_HAS(ui.press("\r"), "to move and win");
}

TEST_CASE("a mistake that comes back is painted as in its game, and the next puzzle as usual") {
  Driver ui;
  const Game game = game_at("B:W19,30,31,32:B1,2,10,11");
  ui.profile.update_progress([game](Progress& progress) {
    const MoveList moves = game.legal_moves();
    add_mistake(progress, checkers(),
                {game.position(), moves.back(), moves.front(), Colour::Light});
  });
  open_puzzles(ui.app, checkers());
  CHECK_HAS(ui.screen(), "light man");
  const std::string next = ui.press("n");
  CHECK(has(next, "Dark to move") == has(next, ": dark "));
}

TEST_CASE("a puzzle that is given up opens in the analysis") {
  Driver ui;
  open_puzzles(ui.app, konane());
  ui.press('m' + pick("Give up"));
  ui.wait_for("wins");
  CHECK_HAS(ui.press(kEsc), "to move and win");
}

TEST_CASE("another try at a mistake is judged and answered") {
  Driver ui;
  ui.play({game_at("......../.....bw./......../......../bw....../......../......bw/........ b",
                   "a4-c4 g7-e7")});
  ui.press("v");
  ui.wait_for("1 mistake found");
  ui.press("\r\r");
  ui.wait_for("Find a better move");
  ui.press(":a4-c4\r");
  CHECK_HAS(ui.wait_for("takes f7"), "That is the move that was played. a4-c4 could have waited. ");
  ui.press("\r:f7-h7\r");
  ui.wait_for("Yes, that is the coach's move. White answers");
  CHECK_HAS(ui.press("\r"), "Mistake 1 of 1");
  ui.press("\r");
  ui.wait_for("Find a better move");
  CHECK_HAS(ui.press("\x1b"), "Mistake 1 of 1");
}

TEST_CASE("a review goes on after a look at the help, and is kept for a second visit") {
  Driver ui;
  const Record record = records_in("[FEN \"B:W5:BK6\"] 6-9 5-1").at(0);
  open_game(ui.app, record, {.review_at_once = true});
  ui.press("");
  ui.press("?\x1b");
  ui.wait_for("1 mistake found");
  open_game(ui.app, record);
  CHECK_HAS(ui.press("v"), "1 mistake found");
}

TEST_CASE("the editor explains what it cannot accept, and analyses what it can") {
  Driver ui;
  ui.app.open<EditorScreen>(SideColours{&checkers()}, checkers().start());
  CHECK_HAS(ui.press('m' + pick("Clear") + '>'), "the board is empty");
  CHECK_HAS(ui.press(kRight + "b"), "never stand on that square");
  CHECK_HAS(ui.press(kUp + "w" + kUp + kUp + kUp + kLeft + "b"), "must be a king");
  CHECK_HAS(ui.press("b"), "B:W18:BK31");
  ui.press(":B:W5:BK6\ra");
  CHECK_HAS(ui.wait_for("wins in 1"), "f2-g1");
  CHECK(!has(ui.press("a"), "wins in"));
}

TEST_CASE("another try at a past game is against its level, and the start menu keeps its own") {
  Driver ui;
  open_game(ui.app, records_in(contents("tests/data/formats/checkers-1.pdn")).at(0));
  CHECK_HAS(ui.press(">\r"), "against Hard");
  CHECK_HAS(ui.press(kToStartMenu), "‹ Auto ›");
}

TEST_CASE("among very many variations, the chosen one is in sight") {
  std::string text = "11-15";
  for (int i = 0; i < 27'000; ++i) text += " (9-13)";
  Driver ui;
  open_game(ui.app, records_in(text + " (12-16)").at(0));
  CHECK_HAS(ui.press(kUp), "g3-h4 [a3-b4]");
}

TEST_CASE("a mark of three rows stands under the board with its heading, and spares the panel" *
          doctest::test_suite("long")) {
  Driver ui;
  open_game(
      ui.app,
      records_in(
          "[FEN \"W:W13,19,21,22,24,25,27,28,29,30,31,32:B2,3,4,5,6,8,9,10,11,12,14,15\"] 27-23")
          .at(0),
      {.review_at_once = true});
  ui.profile.choose(setting::kNotation, Naming::Standard);
  ui.wait_for("1 mistake found");
  const std::string screen = ui.press("\r");
  CHECK_HAS(screen, "27-23?");
  CHECK_HAS(screen, " Mistake 1 of 1: Light played 27-23");
  CHECK_HAS(screen, " After 27-23, Dark gets in the exchange 15-18");
  CHECK(shows(ui, "15-18 would lose to the shot 19-15."));
}

}  // namespace lele::test
