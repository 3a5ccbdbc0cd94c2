#include "ui/club/tournament_file.h"
#include "ui/driver.h"
#include "ui/screens/study/file_chooser.h"
#include "ui/screens/study/viewing.h"

namespace lele::test {

TEST_CASE("a game is entered into a club's file, corrected on the way, and deleted with undo") {
  Driver ui;
  const std::string old =
      "[Black \"Ana\"]\r\n[White \"Bo\"]\r\n[Result \"1-0\"]\r\n1. 9-13   22-18 1-0\r\n";
  const fs::path path = ui.home / "club.pdn";
  REQUIRE(write_file(path, old).succeeded());
  ui.app.go_home();
  open_collection(ui.app, collection_of_file(ui.profile, must(read_games(path))));
  CHECK_HAS(ui.press('m' + pick("Add a game")), "Enter the move of");
  ui.press("11-15\r23-19\r8-11\r22-17\r,,,,");
  // 23-19 is still legal after the correction, and 8-11 is not.
  ui.press("10-14\r");
  CHECK(shows(ui, "The last 2 moves could no longer be played"));
  ui.press("u..:9-13\r");
  CHECK_HAS(ui.press("sCy\rAna\r" + pick("A draw")), "The game is added");
  const std::string with_both = contents(path);
  CHECK(with_both.starts_with(old));
  CHECK_HAS(with_both, "1. 11-15 23-19 2. 9-13 22-17");
  CHECK(ui.profile.unsaved_notes().empty());
  CHECK_HAS(joined(words(ui.press('m' + pick("Standings")))), "1 Ana 1.5 1 1 0");

  CHECK_HAS(ui.press(kEsc + kUp + 'd'), "1 game");
  CHECK(records_in(contents(path)).at(0).tag("Black") == "Cy");
  CHECK_HAS(ui.press("d"), "There are none yet");
  CHECK_HAS(ui.press("uu"), "2 games");
  CHECK(contents(path) == with_both);
  REQUIRE(write_file(path, with_both + "{someone's}").succeeded());
  CHECK_HAS(ui.press("u"), "has changed since");
}

TEST_CASE("a game can be saved after those of a file, and a diagram from the viewer") {
  Driver ui;
  REQUIRE(write_file(ui.home / "club.pdn", "9-13 22-18 *\n").succeeded());
  REQUIRE(write_file(ui.home / "letter.pdn", "Dear all,\n").succeeded());
  open_game(ui.app, records_in("[Black \"A & B\"] 11-15 23-19").at(0));
  CHECK_HAS(ui.press("s~/letter\ry"), "exists, and is not a");
  CHECK(contents(ui.home / "letter.pdn") == "Dear all,\n");
  CHECK_HAS(ui.press(kEsc + "s~/club\ry"), "Added to");
  CHECK(records_in(contents(ui.home / "club.pdn")).size() == 2);
  ui.press(kRight + 'm' + pick("Save a diagram") + "~/news\r");
  CHECK_HAS(contents(ui.home / "news.svg"), "A &#38; B v Light, after 1. ");
}

TEST_CASE("from the Friends menu a family runs a tournament, and corrects a result") {
  Driver ui;
  ui.app.go_home();
  ui.press(pick("Friends"));
  ui.wait_for("Run a tournament");
  ui.press(pick("Run a tournament") + row("Players are") + kRight + pick("Open the"));
  CHECK_HAS(ui.press("\r"), "It takes two players");
  CHECK_HAS(ui.press("+Ana\r+ana\r"), "is taken");
  CHECK_HAS(ui.press(kEsc + "+Bo\r\r"), "round 1 of 1");
  CHECK_HAS(ui.press("\r\r"), "Ana to move");
  CHECK_HAS(ui.press(kResign), "▸ Standings");
  CHECK_HAS(ui.press("\r"), "Bo wins the tournament");
  CHECK_HAS(ui.press('\r' + pick("Result: Ana won")), "Ana wins the tournament");
  ui.size = kSmallestScreen;
  CHECK_HAS(ui.screen(), "Ana  1-0  Bo");
}

TEST_CASE("a tournament of format 1 opens whole") {
  const StoredTournament stored = must(read_tournament("tests/data/formats/tournament-1.txt"));
  CHECK((stored.tournament.round() == 2 && stored.tournament.standings().size() == 2));
  CHECK_HAS(tournament_games(stored.tournament).at(0).text, "1. 6-1");
}

}  // namespace lele::test
