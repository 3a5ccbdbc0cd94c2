#include <sys/stat.h>

#include "people.h"

namespace lele::test {

TEST_CASE(
    "notes on a game that was found outlive a dropped line, and are saved into that game alone") {
  const Home home;
  const fs::path path = home / "club.pdn";
  std::string before;
  for (const char c : contents("tests/data/pdn/club.pdn"))
    before += c == '\n' ? "\r\n" : std::string(1, c);
  REQUIRE(write_file(path, before).succeeded());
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
  press(viewer, 'm' + pick("Copy the position"));
  const std::string position =
      checkers().position_text(played(Game(checkers()), "11-15 22-17 8-11 23-19 3-8").position());
  viewer.wait_until([&] { return has(viewer.bytes(), "\x1B]52;c;" + base64(position) + '\a'); });
  viewer.send("q");
  CHECK(viewer.wait_for_end() == 0);

  CHECK(run(lele("check", {path})).status == 0);
  const std::string after = contents(path);
  CHECK_HAS(joined(words(after)), "3. 9-13 (3. 3-8 {The Alma, quietly.}) 1/2-1/2");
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
  REQUIRE(write_file(home / "book.pdn", "[FEN \"B:W5:BK6\"] 1-0").succeeded());
  Process problems(lele("puzzles checkers", {home / "book.pdn"}));
  problems.wait_for("Dark to win");
  problems.send(":6-1\r");
  problems.wait_for("Solved!");
}

TEST_CASE("two accounts annotate a shared file in turn, in a folder that neither may write to") {
  if (!may_change_account()) return;
  const Home home;
  const fs::path path = home / "club/games.pdn";
  REQUIRE(write_file(path, "[Event \"a\"]\n\n1. 11-15 *\n").succeeded());
  fs::permissions(home / "club", fs::perms{0555});
  fs::permissions(path, fs::perms{0660});
  // The one is its owner, and the other is in its group.
  REQUIRE(chown(path.c_str(), 60'001, 60'002) == 0);
  for (const uid_t account : {60'002, 60'001, 60'002}) {
    const Tty viewer = Person(home, std::to_string(account), account).run("view " + path.string());
    viewer->wait_for("The start");
    viewer->send("c " + std::to_string(account) + "\rs\r");
    viewer->wait_for("Saved into");
  }
  struct stat status {};
  REQUIRE(stat(path.c_str(), &status) == 0);
  CHECK((status.st_uid == 60'001 && status.st_gid == 60'002));
  CHECK_HAS(contents(path), "60002 60001 60002}");
}

TEST_CASE("a half-typed comment outlives a dropped line, whatever the file is called") {
  const Home home;
  const fs::path path = home / "caf\xE9\n100% .pdn ";
  REQUIRE(write_file(path, "1. 11-15 *\n").succeeded());
  {
    Process viewer(lele("view", {path}));
    viewer.wait_for("The start");
    viewer.send("cA long thou");
    viewer.wait_for("A long thou");
    viewer.hang_up();
    viewer.wait_for_end();
  }
  Process viewer(lele("view", {path}));
  viewer.wait_for("not saved yet");
  viewer.send("s\r");
  viewer.wait_for("Saved into");
  CHECK_HAS(contents(path), "{A long thou}");
}

TEST_CASE("under GNU screen the mouse is not asked for, and a long copy is not sent") {
  const Home home;
  REQUIRE(write_file(home / "a.pdn", "{" + std::string(600, 'a') + "} 11-15 *\n").succeeded());
  Process viewer(lele("view", {home / "a.pdn"}), {.environment = {"STY=1.pts"}});
  viewer.wait_for("The start");
  press(viewer, kCopyGame);
  viewer.wait_for("too long");
  CHECK((!has(viewer.bytes(), "\x1B]52") && !has(viewer.bytes(), "1000h")));
}

TEST_CASE("check says when a result contradicts the board, and the game is still ok") {
  const Home home;
  const Finished wrong = run(lele("check -"), "[FEN \"B:W18:B14\"] 14x23 0-1");
  CHECK((wrong.status == 0 && wrong.out.ends_with("\tok\n")));
  CHECK_HAS(wrong.errors, "contradicts the board");
  CHECK(run(lele("check -"), "[FEN \"B:W18:B14\"] 14x23 1-0").errors.empty());
}

TEST_CASE("any command first undoes a save that a kill cut short") {
  const Home home;
  REQUIRE(write_file(state_folder() / "writing/1.before", "11-15 23-19").succeeded());
  REQUIRE(write_file(home / "a.pdn", "11-15 {n-19").succeeded());
  REQUIRE(write_file(state_folder() / "writing/1.after",
                     (home / "a.pdn").string() + '\0' + "11-15 {note} 23-19")
              .succeeded());
  const Finished check = run(lele("check", {home / "a.pdn"}));
  CHECK((check.status == 0 && has(check.errors, "back as it was")));
}

}  // namespace lele::test
