#include "lele.h"

namespace lele::test {

TEST_CASE(
    "notes on a game that was found outlive a dropped line, and are saved into that game alone") {
  const Home home;
  const fs::path path = home / "club.pdn";
  std::string before;
  for (const char c : contents("tests/data/pdn/club.pdn"))
    before += c == '\n' ? "\r\n" : std::string(1, c);
  REQUIRE(!write_file(path, before));
  {
    Process viewer(lele("view", {path}));
    viewer.wait_for("4 games");
    viewer.send("\rg2...\r/");
    viewer.wait_for("3 games");
    viewer.send("j\r:3-8\rcThe Alma, quietly.\r");
    viewer.wait_for("In a variation");
    press(viewer, "");
    viewer.hang_up();
    viewer.wait_for_end();
  }
  CHECK(contents(path) == before);

  Process viewer(lele("view", {path}));
  viewer.wait_for("unsaved");
  viewer.send("\rs\r");
  viewer.wait_for("Saved into club.pdn");
  viewer.send("x");
  const std::string position =
      checkers().position_text(played(Game(checkers()), "11-15 22-17 8-11 23-19 3-8").position());
  viewer.wait_until([&] { return has(viewer.bytes(), "\x1B]52;c;" + base64(position) + '\a'); });
  viewer.send("q");
  CHECK(viewer.wait_for_end() == 0);

  CHECK(run(lele("check", {path})).status == 0);
  const std::string after = contents(path);
  CHECK_HAS(joined(words(after)), "3. 9-13 (3. 3-8 {The Alma, quietly.}) *");
  CHECK(after.starts_with(before.substr(0, before.find("[Black \"Bo\"]"))));
  CHECK(after.ends_with(
      before.substr(before.find("\r\n\r\n[Event \"Club night\"]\r\n[Black \"Cy\"]"))));
  CHECK(saves("unsaved").empty());
}

TEST_CASE("problems come from a file, which must have some") {
  const Home home;
  const Finished none = run(lele("puzzles konane -"), contents("tests/data/pdn/club.pdn"));
  CHECK((none.status == 1 && has(none.errors, "no set-up konane position")));
  CHECK(run(lele("puzzles")).status == 2);
  REQUIRE(!write_file(home / "book.pdn", "[FEN \"B:W5:BK6\"] 1-0"));
  Process problems(lele("puzzles checkers", {home / "book.pdn"}));
  problems.wait_for("Dark to win");
  problems.send(":6-1\r");
  problems.wait_for("Solved!");
}

}  // namespace lele::test
