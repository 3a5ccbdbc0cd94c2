#include "ui/screens/table_offer.h"

#include "ui/driver.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/study/editor_screen.h"
#include "ui/screens/study/viewing.h"

namespace lele::test {

TEST_CASE("the settings offer the tables with their cost, and Esc stops the work") {
  Driver ui;
  ui.app.go_home();
  open_settings(ui.app);
  CHECK_HAS(ui.screen(), "Stronger play in endings");
  const std::string offer = ui.press(kUp + kUp + "\r");
  CHECK((has(offer, "minutes") && has(offer, "90 MB")));
  CHECK_HAS(ui.press("y"), "Esc stops");
  CHECK_HAS(ui.press(kEsc), "Stronger play in endings");
}

TEST_CASE("a build of the tables that cannot start says why") {
  Driver ui;
  REQUIRE(write_file(ui.home / ".cache", "").succeeded());
  ui.app.go_home();
  offer_tables(ui.app);
  ui.press("y");
  ui.wait_for("Not built");
  CHECK(!has(ui.press("x"), "Not built"));
}

TEST_CASE("the analysis of an ending that is set up offers the tables") {
  Driver ui;
  ui.app.open<EditorScreen>(SideColours{&checkers(), Colour::Dark},
                            game_at("W:WK4,K18,K21:BK27,K30,K32").position());
  CHECK(!has(ui.screen(), "tables"));
  CHECK_HAS(ui.press("a"), "Endgame tables: see menu");
  CHECK_HAS(ui.press('m' + pick("Get the six-piece")), "Build them");
}

TEST_CASE("an analysis lacks the tables only in a checkers ending beyond those built in") {
  Driver ui;
  const auto lacks = [&](const App& app, std::string_view position) {
    const Game game = game_at(position);
    return analysis_lacks_tables(app, game.rules(), game.position());
  };
  const std::string six = "W:WK4,K18,K21:BK27,K30,K32";
  CHECK(lacks(ui.app, six));
  CHECK(!lacks(ui.app, "B:WK32:BK1,K2"));
  CHECK(!lacks(ui.app, "startpos"));
  CHECK(!analysis_lacks_tables(ui.app, konane(), game_at(six).position()));

  Profile guest{Folders::from_environment(), ui.loop, {.may_open_files = false}};
  CHECK(!lacks(App{ui.loop, guest, ui.app.lobby(), screen_navigator()}, six));
}

TEST_CASE("the viewer's analysis offers the tables too") {
  Driver ui;
  open_game(ui.app, Record::of(game_at("W:WK4,K18,K21:BK27,K30,K32")));
  CHECK_HAS(ui.press("a"), "Endgame tables: see menu");
  CHECK_HAS(ui.press('m' + pick("Get the six-piece")), "Build them");
}

}  // namespace lele::test
