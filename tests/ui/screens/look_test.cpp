// What can be read from a screen at a glance.
#include "ui/driver.h"
#include "ui/screens/study/editor_screen.h"

namespace lele::test {
namespace {

constexpr std::array kUsualSizes{Point{32, 18}, Point{56, 24}, Point{70, 18}, Point{80, 24},
                                 Point{160, 50}};

bool comes_before(const std::string& screen, std::string_view upper, std::string_view lower) {
  return has(screen, lower) && screen.find(upper) < screen.find(lower);
}

}  // namespace

TEST_CASE("each name is on its own side of the board, and the player here is at the bottom") {
  for (const Rules* rules : all_rules()) {
    for (const Point size : kUsualSizes) {
      Driver ui;
      ui.size = size;
      Game game(*rules);
      game.play(game.legal_moves().front());
      ui.play({.opening = game, .seats = {Seat::Computer, Seat::Here}, .names = {"", "Ana"}});
      const auto below_title = [&](const char* keys) {
        const std::string screen = ui.press(keys);
        return screen.substr(screen.find('\n', screen.find("gainst")));
      };
      CHECK(comes_before(below_title(""), "Medium  ", "Ana ◂"));
      CHECK(comes_before(below_title("x"), "Ana ◂", "Medium  "));
    }
  }
}

TEST_CASE("a side has one name, from the first move to the result") {
  Driver ui;
  ui.play(
      {.opening = played(game_at("B:W13:BK1"), "1-6 13-9"), .seats = {Seat::Here, Seat::Computer}});
  std::string seen = ui.screen();
  CHECK_HAS(seen, "Medium moved");
  seen += ui.press(kResign);
  CHECK_HAS(seen, "Medium wins: you resigned.");
  seen += ui.press("u:6x13\r");
  CHECK_HAS(seen, "You win: Medium has no pieces left.");
  ui.press(pick("Review"));
  seen += ui.wait_for("mistake");
  ui.press(kCopyGame);
  const Record copied = records_in(ui.app.take_copied()).at(0);
  for (const Note& note : copied.line.plies.back().notes) seen += '{' + note.text;
  CHECK_HAS(seen, "{You: no mistake found.");
  CHECK(!has(seen, "Light"));
  CHECK(!has(seen, "Dark"));
}

TEST_CASE("in Kōnane the panel counts each side's jumps") {
  Driver ui;
  ui.play({Game(konane())});
  CHECK(!has(ui.screen(), "jumps"));
  CHECK(comes_before(ui.press(":a8\r:b8\r"), "2 jumps", "1 jump"));
}

TEST_CASE("a win has a band with the result, and what can follow, at every size") {
  for (const Point size : kUsualSizes) {
    Driver ui;
    ui.size = size;
    ui.play({game_at("B:W5:BK6")});
    const std::string screen = ui.press(":6-1\r");
    CHECK(comes_before(screen, "Dark wins", "▸ Rematch"));
    const Canvas canvas = ui.picture();
    const Layout layout = Layout::within(canvas.area());
    const auto row =
        static_cast<int>(std::ranges::count(screen.substr(0, screen.find("Dark wins")), '\n'));
    CHECK(row > layout.board.rect_of(square_at(0, 0)).bottom());
    CHECK(canvas.at({layout.status.x, row}).style == ui.app.display().banner());
    ui.play({.opening = game_at("B:W5:BK6", "6-1"), .seats = {Seat::Computer, Seat::Here}});
    CHECK(comes_before(ui.screen(), "Medium wins", "See why"));
    CHECK(ui.picture().at({layout.status.x, row}).style != ui.app.display().banner());
  }
}

TEST_CASE("the editor names the square under the cursor, and the terminal's cursor is on it") {
  for (const Point size : kUsualSizes) {
    Driver ui;
    ui.size = size;
    ui.app.open<EditorScreen>(SideColours{&checkers()}, checkers().start());
    CHECK_HAS(ui.press("hhhhhhhjjjjjjjb"), "a1: dark king");
    const Canvas canvas = ui.picture();
    CHECK(Layout::within(canvas.area()).board.square_at(canvas.cursor.value()) == square_at(0, 0));
  }
}

}  // namespace lele::test
