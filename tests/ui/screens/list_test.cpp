#include "ui/driver.h"
#include "ui/widgets/list_screen.h"

namespace lele::test {

TEST_CASE("a list cuts nothing while there is room") {
  const Listing::Row row{"Abernathy-Featherstone v Cholmondeley", "Club final", "", "2026.03.14",
                         "1/2-1/2"};
  Driver ui;
  ui.app.open<ListScreen>(Listing{.title = "Games", .rows = {row}});
  for (const std::string& text : {row.name, row.event, row.date, row.result})
    CHECK_HAS(ui.screen(), text);
  for (const int width : {60, 40, 32}) {
    ui.size.x = width;
    CHECK_HAS(ui.screen(), "Abernathy");
    CHECK_HAS(ui.screen(), row.date);
  }
}

TEST_CASE("a narrow list drops the opening first, and can still be filtered by it") {
  Driver ui;
  ui.app.open<ListScreen>(
      Listing{.rows = {{"Ana v Bo", "Club", "Old Fourteenth, ballot 126", "", "1-0"},
                       {"Bo v Ana", "Club", "Cross, ballot 121", "", "0-1"}}});
  CHECK_HAS(ui.screen(), "Old Fourteenth, ballot 126  1-0");
  ui.size.x = 32;
  CHECK_HAS(ui.press("/fourteenth"), "1 Ana v Bo  Club  1-0");
  CHECK(!has(ui.screen(), "Bo v Ana"));
}

TEST_CASE("a list that scrolls says so") {
  Driver ui;
  ui.app.open<ListScreen>(Listing{.rows = std::vector<Listing::Row>(30, {"Ana v Bo"})});
  CHECK_HAS(ui.screen(), " ↓ more");
  CHECK_HAS(ui.press("\x1B[F"), " ↑ more");
  CHECK(!has(ui.press("/none"), "more"));
}

}  // namespace lele::test
