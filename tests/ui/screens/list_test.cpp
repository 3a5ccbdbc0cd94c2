#include "ui/driver.h"
#include "ui/widgets/list_screen.h"

namespace lele::test {

TEST_CASE("a list cuts nothing while there is room") {
  const Listing::Row row{"Abernathy-Featherstone v Cholmondeley", "Club final, 2026.03.14", "",
                         "1/2-1/2"};
  Driver ui;
  ui.app.open<ListScreen>(Listing{.title = "Games", .rows = {row}});
  for (const std::string& text : row) CHECK_HAS(ui.screen(), text);
  ui.size.x = 32;
  CHECK_HAS(ui.screen(), row.back());
}

TEST_CASE("a narrow list drops the opening first, and can still be filtered by it") {
  Driver ui;
  ui.app.open<ListScreen>(
      Listing{.rows = {{"Ana v Bo", "Club", "Old Fourteenth, ballot 126", "1-0"},
                       {"Bo v Ana", "Club", "Cross, ballot 121", "0-1"}}});
  CHECK_HAS(ui.screen(), "Old Fourteenth, ballot 126  1-0");
  ui.size.x = 32;
  CHECK_HAS(ui.press("/fourteenth"), "1 Ana v Bo  Club  1-0");
  CHECK(!has(ui.screen(), "Bo v Ana"));
}

}  // namespace lele::test
