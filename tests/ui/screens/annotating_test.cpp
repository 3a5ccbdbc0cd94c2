#include "ui/driver.h"
#include "ui/screens/study/viewing.h"

namespace lele::test {
namespace {

// With a collection in the home folder.
struct Desk : Driver {
  Desk() { REQUIRE(write_file(path, contents("tests/data/pdn/club.pdn")).succeeded()); }

  std::string open(const std::string& keys) {
    app.go_home();
    return press(pick("Games") + pick("Open a file") + keys);
  }
  void open_file() { CHECK_HAS(open("~/club/games.pdn\r"), "4 games"); }

  fs::path path = home / "club/games.pdn";
};

}  // namespace

TEST_CASE("a file is opened from the start menu by completing its name, and is then a recent one") {
  Desk ui;
  CHECK_HAS(ui.open("~/c\t"), "Name: ~/club/");
  CHECK_HAS(ui.press("x\r"), "No such file");
  CHECK_HAS(ui.press("\bG\t"), "Name: ~/club/games.pdn");
  CHECK_HAS(ui.press("\r"), "126 Old Fourteenth");
  ui.press("\r");
  CHECK(shows(ui, "Old Fourteenth, ballot 126"));
  ui.app.go_home();
  ui.screen();
  CHECK(!ui.profile.settings()[setting::kNumbers]);
  CHECK_HAS(ui.open(""), "recent, in ~/club/");
  CHECK_HAS(ui.press("\r"), "4 games");
}

TEST_CASE("the viewer goes to a move, and from game to game as the list was filtered") {
  Desk ui;
  ui.open_file();
  CHECK_HAS(ui.press("/ana\r\r"), "1 of 3");
  CHECK_HAS(ui.press("g2...\r"), "Bo moved 22-17");
  CHECK_HAS(ui.press("g3\r"), "Ana moved 4-8");
  CHECK_HAS(ui.press("g4\r"), "Move 3... is the last");
  ui.press(kEsc);
  CHECK_HAS(ui.press("n"), "Cy moves first");
  CHECK_HAS(ui.press("nn"), "This is the last game");
  CHECK_HAS(ui.press(kEsc), "▸ 4 Bo v Ana");
}

TEST_CASE("a position is found by any order of moves, from the viewer and from the editor") {
  Desk ui;
  ui.open_file();
  CHECK_HAS(ui.press("\rg2...\r/"), "3 games");
  CHECK_HAS(ui.press(kDown + "\r"), "By another road.");
  CHECK_HAS(ui.press("e\t/"), "No game in games.pdn reaches this position");
  CHECK_HAS(ui.press('m' + pick("Initial position") + '/'), "4 games");
}

TEST_CASE("the explorer counts moves and results, and following it is not a change to save") {
  Desk ui;
  ui.open_file();
  ui.press("\ro");
  CHECK((shows(ui, "Games W% D% L% Book ▸11-15 3 33 33 33") && shows(ui, "9-13 1 0 0 100")));
  CHECK(shows(ui, "11-15 in 3 games: Dark won 1, drew 1 and lost 1."));
  ui.press("\r" + kDown + "\r\r\r");
  CHECK((shows(ui, "▸4-8 2 50 0 50") && shows(ui, "9-13 1 0 100 0")));
  CHECK_HAS(ui.press(kRight + kRight + kRight), "In a variation");
  CHECK(ui.profile.unsaved_notes().empty());
  CHECK_HAS(ui.press(kCopyGame), "(1... 22-17");
  ui.press(kEsc);
  CHECK(!has(ui.press("g1\r" + kCopyGame), "(1... 22-17"));
}

TEST_CASE("marks, tags and the engine's line are added, undone and discarded") {
  Desk ui;
  ui.open_file();
  ui.press("\r" + kRight + "!5m" + pick("Tags") + kDown + "\rHilo\r");
  ui.press(kEsc);
  ui.press("a");
  ui.wait_for("depth");
  CHECK_HAS(ui.press("=a"), "Unsaved");
  const std::string text = ui.press(kCopyGame);
  for (const char* part : {"[Site \"Hilo\"]", "11-15!?", "depth"}) CHECK_HAS(text, part);
  CHECK(records_in(ui.app.take_copied()).at(0).tag("Site") == "Hilo");
  ui.press(kEsc);
  CHECK(!has(ui.press("uuu"), "Unsaved"));
  CHECK(ui.profile.unsaved_notes().empty());
  ui.press("r");
  CHECK(ui.profile.unsaved_notes().size() == 1);
}

TEST_CASE("a long comment is edited in its middle, and none of it is lost") {
  Driver ui;
  std::string comment;
  while (comment.size() < 3000) comment += "so 李 on ";
  open_game(ui.app, records_in("{" + comment + "end} 11-15").at(0));
  CHECK_HAS(ui.press("c" + kLeft + kLeft + kLeft + "q "), "q end");
  ui.press('\r' + kCopyGame);
  CHECK(records_in(ui.app.take_copied()).at(0).line.preface.at(0).text == comment + "q end");
}

TEST_CASE("a file that has changed is left alone, unless the game is to be sought in it again") {
  Desk ui;
  ui.open_file();
  ui.press("\rcMine\r");
  const std::string theirs = "[Event \"New\"] 12-16 *\n\n" + contents(ui.path);
  REQUIRE(write_file(ui.path, theirs).succeeded());
  CHECK(has(ui.press("s"), "games.pdn has changed since"));
  ui.press("\r");
  CHECK(contents(ui.path) == theirs);
  CHECK_HAS(ui.press("sy"), "Saved into games.pdn");
  CHECK(records_in(contents(ui.path)).at(1).line.preface.at(0).text == "Mine");

  ui.press("c too\r");
  REQUIRE(write_file(ui.path, "9-14").succeeded());
  CHECK_HAS(ui.press("sy"), "Not saved: this game has changed in games.pdn too");
  CHECK(contents(ui.path) == "9-14");
  // With its game gone from the file, the work still opens.
  CHECK_HAS(ui.open("~/club/games.pdn\r"), "1 more unsaved annotation");
  CHECK_HAS(ui.open("\r\r"), "no longer in games.pdn");
  CHECK_HAS(ui.press("\r" + kDown), "Mine too");
}

TEST_CASE("a large file is read and saved behind a box") {
  Desk ui;
  REQUIRE(write_file(ui.path, contents(ui.path) + std::string(1'000'000, ' ')).succeeded());
  CHECK_HAS(ui.open("~/club/games.pdn\r"), "Reading games.pdn");
  ui.wait_for("4 games");
  CHECK_HAS(ui.press("\rcMine\rs\r"), "Saving into games.pdn");
  ui.wait_for("Saved into");
  CHECK_HAS(contents(ui.path).substr(0, 200), "{Mine}");
}

TEST_CASE("unsaved notes and recent files of format 1 open") {
  Driver ui;
  for (const auto& [sample, place] :
       {std::pair{"unsaved-1.pdn", "unsaved/a.pdn"}, {"recent-1", "recent"}})
    REQUIRE(write_file(state_folder() / place, contents(fs::path("tests/data/formats") / sample))
                .succeeded());
  REQUIRE(write_file(state_folder() / "unsaved/b.pdn", "% format = 2\n\n").succeeded());
  CHECK(ui.profile.recent_files() == std::vector<fs::path>{"/club/konane.pdn", "/club/games.pdn"});
  ui.app.go_home();
  CHECK_HAS(ui.press(pick("Games") + pick("Unsaved notes")), "1 annotation");
  CHECK_HAS(ui.press("\r" + pick("Go on") + kDown), "Worth a try.");
  CHECK(files_in(state_folder() / "unsaved").size() == 2);
}

TEST_CASE("while moves are tried, a square's letter is not a command") {
  Driver ui;
  open_game(ui.app, records_in("d5 d4 1-0").at(0));
  ui.press('m' + pick("Try moves") + "e4\re5\rc4-e4\r");
  CHECK_HAS(ui.press(kCopyGame), "(1. e4 e5 2. c4-e4)");
}

TEST_CASE("a letter that the file's encoding lacks is not saved, and a UTF-8 copy is offered") {
  Desk ui;
  const std::string before = "[Event \"Caf\xE9\"] 9-13 *\n\n[Event \"\xC5\"] 11-15 *\n";
  REQUIRE(write_file(ui.path, before).succeeded());
  ui.open("~/club/games.pdn\r\r");
  CHECK_HAS(ui.press("cKōnane\rs\r"), "UTF-8 copy");
  CHECK_HAS(ui.press("\r~/copy\r"), "Saved as");
  CHECK(contents(ui.path) == before);
  CHECK(contents(ui.home / "copy.pdn") ==
        "[Event \"Café\"]\n\n{Kōnane} 1. 9-13 *\n\n[Event \"Å\"] 11-15 *\n");
}

TEST_CASE("a file that changes after the last look at it is not written over") {
  Desk ui;
  const std::vector<StoredGame> games = must(read_games(ui.path));
  REQUIRE(write_file(ui.path, "9-14").succeeded());
  for (const bool is_our_save : {false, true}) {
    games[0].file->is_our_save = is_our_save;
    CHECK_HAS(games[0].file->write("11-15").value_or(Error{}).message, "has changed");
    CHECK(contents(ui.path) == "9-14");
  }
}

TEST_CASE("glyphs show as marks, and every paste gets an answer") {
  Driver ui;
  open_game(ui.app, records_in("1. 11-15 $1 23-19 $2 2. 8-11* 22-17 $4 *").at(0));
  for (const char* move : {"c3-d4!", "d6-c5?", "b2-c3*", "f6-g5??"}) CHECK_HAS(ui.screen(), move);
  ui.app.go_home();
  for (const auto& [text, answer] : {std::pair{"hello", "cannot be read"},
                                     {"B:W:W21,22:B1,2", "given twice"},
                                     {"Black: 1; White: 21", "who is to move"},
                                     {"Black: 1; White: 21; White to move", "Checkers position"}})
    CHECK_HAS(ui.press(std::string("\x1B[200~") + text + "\x1B[201~"), answer);
}

}  // namespace lele::test
