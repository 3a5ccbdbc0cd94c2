#include "ui/driver.h"
#include "ui/screens/learn/learn_menus.h"

namespace lele::test {

TEST_CASE("a problem hides its solution, takes any move that wins, and is remembered") {
  const std::vector<Record> book = records_in(
      "[FEN \"B:W5:BK6\"] [Result \"1-0\"] 6-1 {The secret.} *\n"
      "[FEN \"B:WK29:BK18\"] [Result \"1-0\"] *\n");
  Driver ui;
  open_problems(ui.app, book);
  CHECK(!has(ui.wait_for("The result is proven"), "secret"));
  ui.press(":6-2\r");
  CHECK(has(ui.wait_for("Try again"), "That lets the win go. Light answers"));
  CHECK_HAS(ui.press("\r:6-1\r"), "Solved! The book plays 6-1.");

  open_problems(ui.app, book);
  CHECK_HAS(ui.screen(), "problem 2 of 2");
  ui.press(":18-22\r");
  ui.wait_for("That keeps the win");
  CHECK_HAS(ui.press("/"), "solved");
}

TEST_CASE("after a wrong move, the hint's key takes it back") {
  Driver ui;
  open_problems(ui.app, records_in("[FEN \"B:W5:BK6\"] [Result \"1-0\"] 6-1 *"));
  ui.wait_for("The result is proven");
  ui.press(":6-2\r");
  ui.wait_for("Try again");
  CHECK(!has(ui.press("t"), "Try again"));
}

TEST_CASE("a problem whose book is wrong says so, and is set for the side that wins") {
  Driver ui;
  open_problems(ui.app, records_in("[FEN \"W:WK29:BK22\"] [Result \"1/2-1/2\"] *"));
  ui.wait_for("You are Dark");
  CHECK(shows(ui, "Dark to win The book says a draw, but that is provably wrong."));
}

TEST_CASE("a problem of Kōnane is played to its end") {
  Driver ui;
  open_problems(
      ui.app,
      records_in(
          "[FEN \"......../.....bw./......../......../bw....../......../......bw/........ b\"] *"));
  ui.wait_for("Black to win");
  ui.press(":a4-c4\r");
  ui.wait_for("That lets the win go");
  ui.press("\r:f7-h7\r");
  ui.wait_for("That keeps the win");
}

}  // namespace lele::test
