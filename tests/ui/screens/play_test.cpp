#include <set>

#include "engine/checkers/openings.h"
#include "ui/driver.h"

namespace lele::test {
namespace {

MatchChoices against(Level level, Game game) {
  return {.opening = std::move(game), .seats = {Seat::Here, Seat::Computer}, .level = level};
}

}  // namespace

TEST_CASE("the player's move is drawn before the computer's, and undo steps back past both") {
  Driver ui;
  ui.play(against(Level::Medium, Game(checkers())));
  CHECK_HAS(ui.press(":11-15\r"), "You moved 11-15.");
  ui.wait_for("Your turn");
  ui.press("u");
  CHECK(ui.saved().at(0).match.game.ply() == 0);
  ui.press("r");
  CHECK(ui.saved().at(0).match.game.ply() == 2);
}

TEST_CASE("keys typed ahead do not move in a position that has not been drawn") {
  Driver ui;
  ui.play({Game(checkers())});
  ui.press("\r\r\r\r\r\r", true);
  CHECK(ui.saved().at(0).match.game.ply() == 1);
}

TEST_CASE("Enter only ends an animation, and another key also acts") {
  for (const bool enter : {true, false}) {
    Driver ui;
    ui.settings.set(setting::kAnimation, Speed::Normal);
    ui.play(against(Level::Easy, played(Game(checkers()), "11-15")));
    const auto is_lifting = [&] { return ui.loop.watched().deadline.has_value(); };
    for (ui.screen(); !is_lifting();) ui.loop.run_once();
    CHECK(has(ui.press(enter ? "\r" : ":"), enter ? "hoose a" : "Move:"));
  }
}

TEST_CASE("a piece that cannot move says why") {
  Driver ui;
  ui.play({game_at("B:W15,19,26:B1,10,12,16")});
  CHECK_HAS(ui.press("1-5\r"), "a capture is forced, and that piece has none.");
}

TEST_CASE("clicks move a piece, also on a flipped board") {
  Driver ui;
  ui.play({Game(checkers())});
  ui.press("x");
  BoardPlace place = Layout::within(ui.picture().area()).board;
  place.flipped = true;
  for (const int number : {11, 15}) {
    const Rect square = place.rect_of(Checkers::numbered(number));
    ui.app.on_key({Key::Kind::Click, 0, {square.x, square.y}});
  }
  CHECK_HAS(ui.screen(), "1. c3-d4");
}

TEST_CASE("a finished game stays on the screen, and a rematch swaps sides and keeps the score") {
  Driver ui;
  ui.play({.opening = game_at("B:W5:BK6"), .names = {"Ana", "李"}});
  CHECK_HAS(ui.press(":6-1\r\r\r", true), "Ana wins: 李 has no move.");
  const std::string screen = ui.press("n");
  CHECK_HAS(screen, "李 to move");
  CHECK_HAS(screen, "Score: Ana 1, 李 0");
}

TEST_CASE("a ballot is played again in the rematch, and cannot be undone") {
  Driver ui;
  ui.go_on_with(MatchState({.opening = ballot_deck().front()->game}));
  CHECK_HAS(ui.press("u"), "nothing to undo");
  ui.press(":17-14\r" + kResign);
  ui.press("n");
  CHECK(ui.saved().empty());
  ui.press(":17-14\ru");
  CHECK(ui.saved().at(0).match.game.position() == ballot_deck().front()->game.position());
}

TEST_CASE("the other side answers an offer of a draw by name") {
  Driver ui;
  ui.play({.opening = Game(checkers()), .names = {"Ana", "Bo"}});
  CHECK_HAS(ui.press(kOfferDraw), "Ana offers a draw. Bo, do you accept?");
  CHECK_HAS(ui.press("\r"), "Bo declines");
  CHECK_HAS(ui.press(kOfferDraw + "y"), "Draw: both sides agreed.");
}

TEST_CASE("the computer takes a draw only when it is not winning") {
  for (const auto& [position, answer] :
       {std::pair{"B:WK32,K31:BK1", "declines"}, {"B:WK32:BK1,K2", "Draw:"}}) {
    Driver ui;
    ui.play(against(Level::Easy, game_at(position)));
    ui.press(kOfferDraw);
    CHECK_HAS(ui.wait_for(answer), answer);
  }
}

TEST_CASE("a long hint is shown whole, on a wide screen and on a tall one") {
  Driver ui;
  ui.play(against(
      Level::Medium,
      game_at("bwb.bwbw/wbw..bwb/b..w..bw/..w..b../...w..../w.w..b../......bw/wb..wbwb b")));
  ui.press("t");
  ui.wait_for("Hint: the stone on ");
  ui.press("t");
  for (const Point size : {Point{80, 24}, Point{40, 60}}) {
    ui.size = size;
    CHECK_MESSAGE((shows(ui, "replies would then lose.") && shows(ui, " moves.")), ui.screen());
  }
  CHECK_HAS(ui.screen(), "against Medium ");
}

TEST_CASE("a hint marks the piece, then gives the move and its reason") {
  Driver ui;
  ui.play(against(Level::Easy, game_at("B:W5:BK6")));
  ui.press("t");
  ui.wait_for("Hint: the piece on f2.");
  CHECK_HAS(ui.press("t"), "Hint: f2-g1. It wins at once: Easy has no move left.");
  CHECK_HAS(ui.press("t"), "What if");
  ui.press(kEsc);
  CHECK_HAS(ui.press("\r"), "You win");
}

TEST_CASE("threat marks are optional") {
  Driver ui;
  ui.play({game_at("B:W18,22,30:B2,8,15")});
  CHECK(!has(ui.screen(), "!"));
  ui.settings.set(setting::kThreats, true);
  CHECK(std::ranges::count(ui.screen(), '!') == 2);
}

TEST_CASE("the board can turn to the side to move") {
  Driver ui;
  ui.settings.set(setting::kTurnBoard, true);
  ui.play({Game(checkers())});
  CHECK_HAS(ui.screen(), "a     b     c");
  CHECK_HAS(ui.press(":11-15\r"), "c     b     a");
}

TEST_CASE("a flag that falls loses, and a paused clock asks for no wake-up") {
  Driver ui;
  MatchState match({.opening = Game(konane()), .time_control = TimeControl::parse("60")});
  match.clock = Clock({std::chrono::hours{1}, {}}, {std::chrono::hours{1}, Milliseconds{1}});
  ui.go_on_with(match);
  CHECK_HAS(ui.press("z"), "Paused");
  CHECK(!ui.loop.watched().deadline);
  ui.press("z\r");
  CHECK_HAS(ui.wait_for("wins"), "Black wins: White ran out of time.");
}

TEST_CASE("results are counted once, and show in the start menu") {
  Driver ui;
  ui.play(against(Level::Medium, Game(konane())));
  ui.press(kResign + "u" + kResign);
  CHECK(ui.profile.progress().results(konane(), Level::Medium) == LevelRecord{0, 0, 1});
  for (int i = 0; i < 3; ++i)
    ui.profile.update_progress([](Progress& p) {
      p.add_result(konane(), {Level::Medium, Verdict::Win});
    });
  REQUIRE(ui.profile.choose(setting::kLevel, "5").succeeded());
  CHECK_HAS(ui.press(kToStartMenu), "Level 5 of 10: 3 won, 1 lost.");
}

TEST_CASE("the start menu offers auto, and says where it stands") {
  Driver ui;
  ui.profile.update_progress([](Progress& p) {
    p.add_result(konane(), {Level::Easy, Verdict::Win, true});
  });
  ui.app.go_home();
  CHECK_HAS(ui.press(row("Level") + kRight + kRight + kRight + kRight), "Level 4 of 10.");
  CHECK_HAS(ui.press(kLeft), "Level 3 of 10: 0 won, 1 won with hints or undo, 0 lost.");
  CHECK_HAS(ui.press(kLeft + kLeft + kLeft), "Auto follows your results, and is at level 3");
  CHECK_HAS(ui.press("1"), "against Easy");
  ui.profile.wait_for_disk();
  CHECK(!Profile(Folders::from_environment(), ui.loop).settings()[setting::kLevel]);
}

TEST_CASE("the start menu remembers its choices") {
  Driver ui;
  ui.app.go_home();
  ui.press(kDown + kRight + kDown + kRight);
  ui.profile.wait_for_disk();
  const Profile next(Folders::from_environment(), ui.loop);
  CHECK(next.settings()[setting::kGame] == &checkers());
  CHECK(next.settings()[setting::kOpponent] == Opponent::SameKeyboard);
}

TEST_CASE("every size of screen has a whole board or says what it needs") {
  Driver ui;
  ui.play({Game(konane())});
  std::set<int> heights;
  for (ui.size.x = 1; ui.size.x < 170; ui.size.x += 13) {
    for (ui.size.y = 2; ui.size.y < 60; ui.size.y += 4) {
      const Canvas canvas = ui.picture();
      if (ui.size.x < kSmallestScreen.x || ui.size.y < kSmallestScreen.y) {
        CHECK(canvas.row_text(0).starts_with("T"));
        continue;
      }
      const Layout layout = Layout::within(canvas.area());
      const Rect corner = layout.board.rect_of(square_at(7, 0));
      CHECK((corner.right() <= ui.size.x && corner.bottom() < layout.status.y &&
             layout.keys.y < ui.size.y));
      CHECK(canvas.area().has(canvas.cursor.value()));
      CHECK_HAS(ui.screen(), "e4: black stone");
      heights.insert(layout.board.cell.y);
    }
  }
  CHECK(heights.size() >= 3);
}

TEST_CASE("when the computer runs out of memory, the game goes on and says so") {
  Driver ui;
  ui.play({Game(konane())});
  ui.screen();
  const Job job = ui.app.thinker().start([](Thinker&) { throw std::bad_alloc(); });
  ui.wait_for("Too little memory");
  CHECK_HAS(ui.press("\r"), "Black removed");
}

TEST_CASE("the clock stops while the screen is too small for the board") {
  Driver ui;
  ui.play({.opening = played(Game(konane()), "d5"),
           .time_control = TimeControl{std::chrono::hours{1}, {}}});
  for (const int width : {80, 20, 80}) {
    ui.size.x = width;
    ui.press("x");
    CHECK(ui.loop.watched().deadline.has_value() == (width == 80));
  }
}

TEST_CASE("no round of moves, undo and redo gains time") {
  using std::chrono::minutes;
  Driver ui;
  const auto minutes_left = [&] {
    return std::chrono::round<minutes>(ui.saved().at(0).match.clock->left(Side::First, {})).count();
  };
  ui.play({.opening = Game(checkers()), .time_control = TimeControl{minutes{600}, minutes{100}}});
  ui.press(":11-15\ru:11-15\r:23-19\ruurruu");
  CHECK(minutes_left() == 600);
  ui.press("r");
  CHECK(minutes_left() == 700);
}

TEST_CASE("undoing a fallen flag gives time to move, but only once") {
  Driver ui;
  ui.play(
      {.opening = game_at("W:W25:B1", "25-21"), .time_control = TimeControl{Milliseconds{60}, {}}});
  ui.wait_for("ran out of time");
  ui.press("urururu");
  CHECK(ui.saved().at(0).match.clock->left(Side::First, {}) <= Milliseconds{5000});
}

TEST_CASE("the numbers on the board and the notation of moves are two settings") {
  Driver ui;
  ui.play({played(Game(checkers()), "11-15")});
  CHECK_HAS(ui.press("#"), "1. c3-d4");
  CHECK_HAS(ui.screen(), "19");
  ui.profile.choose(setting::kNotation, Naming::Standard);
  CHECK_HAS(ui.press("#"), "1. 11-15");
  CHECK(!has(ui.screen(), "19"));
}

TEST_CASE("letter keys work with Caps Lock on") {
  Driver ui;
  ui.play({Game(konane())});
  CHECK_HAS(ui.press(":D5\r"), "Black removed d5.");
  CHECK_HAS(ui.press("U"), "Black to move");
  CHECK_HAS(ui.press("M" + pick("Resign") + "Y"), "White wins");
  ui.press("Q");
  CHECK(!ui.app.is_running());
}

TEST_CASE("a move can be typed with no colon, and a key with no meaning points to the help") {
  Driver ui;
  ui.play({Game(checkers())});
  CHECK_HAS(ui.press("11-15\r"), "Dark moved 11-15.");
  CHECK_HAS(ui.press("f6-e5\r"), "Light moved f6 to e5.");
  CHECK_HAS(ui.screen(), "a     b     c");
  for (const char* key : {"z", "n", "w", "李"}) CHECK_HAS(ui.press(key), "Press ? to see");
  CHECK(!has(ui.press("h"), "Press ?"));
  CHECK_HAS(ui.press(kToStartMenu + "z"), "Press ? to see");
}

TEST_CASE(
    "looking back undoes nothing and leaves the clock running, and any other key only returns") {
  Driver ui;
  ui.play({.opening = played(Game(checkers()), "11-15 23-19 8-11"),
           .time_control = TimeControl{std::chrono::hours{1}, {}}});
  CHECK_HAS(ui.press(","), "Light moved d6 to c5.");
  CHECK_HAS(ui.press(",,,,"), "The start.");
  CHECK_HAS(ui.press("."), "Dark moved c3 to d4.");
  CHECK(ui.loop.watched().deadline);
  CHECK_HAS(ui.press("u"), "Dark moved b2 to c3.");
  CHECK_HAS(ui.press(",."), "Light to move");
  CHECK(ui.saved().at(0).match.game.ply() == 3);
}

TEST_CASE("a pasted move goes to the prompt, and a position or a game is offered") {
  const auto pasted = [](const std::string& text) { return "\x1B[200~" + text + "\x1B[201~"; };
  Driver ui;
  ui.play({Game(checkers())});
  CHECK_HAS(ui.press(pasted("1. 11-15\r\n")), "Move: 11-15");
  CHECK_HAS(ui.press("\r" + pasted("unique")), "What was pasted is not a move.");
  CHECK_HAS(ui.press(pasted(" B:W5:BK6\n")), "That is a Checkers position.");
  CHECK_HAS(ui.press("\r"), "set up a position");
  ui.press(kEsc);
  CHECK_HAS(ui.press(pasted("[Event \"Final\"]\r\r1. d5 d4 *")), "That is a game.");
  CHECK_HAS(ui.press("y"), "Final");
  CHECK_HAS(ui.press(kEsc), "two players");
  CHECK(ui.saved().at(0).match.game.ply() == 1);
}

TEST_CASE("an opening is chosen in the start menu, named in play, saved, and played again") {
  Driver ui;
  REQUIRE(ui.profile.choose(setting::kGame, "checkers").succeeded());
  ui.app.go_home();
  ui.press(pick("More") + pick("Opening") + "/fourteenth\r");
  CHECK_HAS(ui.press("\r"), "‹ Old Fourteenth ›");
  CHECK_HAS(ui.press(pick("Done") + '2'), "Old Fourteenth, ballot 126");
  CHECK_HAS(ui.press("u"), "nothing to undo");
  CHECK(ui.saved().at(0).match.choices.opening.ply() == 5);
  CHECK_HAS(ui.press(kResign + "n"), "Old Fourteenth");
  CHECK(Profile(Folders::from_environment(), ui.loop).settings()[setting::kOpening].chosen ==
        find_opening(checkers(), "old 14th"));
}

}  // namespace lele::test
