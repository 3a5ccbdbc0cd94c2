#include "ai/coach/puzzle_idea.h"
#include "ui/data/game_assets.h"
#include "ui/data/lessons.h"
#include "ui/driver.h"
#include "ui/screens/learn/learn_menus.h"
#include "ui/store/puzzle_progress.h"

namespace lele::test {
namespace {

std::string typed(const Rules& rules, const Move& move) {
  return ':' + rules.move_text(move, Naming::Standard) + '\r';
}

Puzzle puzzle_shown(const Rules& rules, const std::string& screen) {
  return must(parse_puzzles(rules, assets_of(rules).puzzles))
      .at(std::stoi(screen.substr(screen.find("puzzle ") + 7)) - 1);
}

void solve_puzzle(Driver& ui, const Rules& rules, const Puzzle& puzzle) {
  for (Game game(rules, puzzle.start); const Move& move : puzzle.line) {
    if (game.ply() % 2 == 0 && game.legal_moves().size() > 1) ui.press(typed(rules, move));
    game.play(move);
  }
  CHECK_HAS(ui.screen(), "Solved!");
}

void fail_puzzle(Driver& ui, const Rules& rules, const Puzzle& puzzle) {
  const MoveList moves = rules.moves(puzzle.start);
  ui.press(typed(rules, moves.front() == puzzle.line.front() ? moves.back() : moves.front()));
}

void take_course(Driver& ui, const Rules& rules, std::string_view course) {
  for (const Lesson& lesson : must(parse_lessons(rules, course))) {
    INFO(lesson.title);
    CHECK(shows(ui, lesson.task));
    for (const Move& move : rules.moves(lesson.start)) {
      if (std::ranges::any_of(lesson.lines, [&](const auto& line) { return line.front() == move; }))
        continue;
      const auto pitfall = std::ranges::find(lesson.pitfalls, move,
                                             [](const Pitfall& known) { return known.line[0]; });
      ui.press(typed(rules, move));
      CHECK_MESSAGE(shows(ui, pitfall == lesson.pitfalls.end() ? lesson.otherwise : pitfall->text),
                    ui.screen());
      ui.press("\r");
    }
    const std::vector<Move>& line = lesson.lines.back();
    for (std::size_t ply = 0; ply < line.size(); ply += 2) ui.press(typed(rules, line[ply]));
    CHECK(shows(ui, lesson.praise));
    ui.press("\r");
  }
}

// Plays a move of a drill, and waits for the defence.
std::string drill_move(Driver& ui, const std::string& move) {
  ui.press(':' + move + '\r');
  for (const auto start = Timer::now(); has(ui.screen(), "Working out");) {
    REQUIRE(since(start) < patience());
    ui.loop.run_once(Timer::now() + Milliseconds{20});
  }
  return ui.screen();
}

}  // namespace

TEST_CASE("every lesson can be played to its end, and every wrong try is explained") {
  for (const Rules* rules : all_rules()) {
    Driver ui;
    open_course(ui.app, *rules, CourseKind::Rules);
    take_course(ui, *rules, assets_of(*rules).lessons);
    ui.press(kDown + "\r");
    take_course(ui, *rules, assets_of(*rules).good_play);
    CHECK_HAS(ui.press("\r"), "drill 1 of");
  }
}

TEST_CASE("the rules lead on to a game against Easy") {
  Driver ui;
  open_course(ui.app, konane(), CourseKind::Rules);
  ui.press(std::string(must(parse_lessons(konane(), assets_of(konane()).lessons)).size(), 'n'));
  CHECK_HAS(ui.press("\r"), "against Easy");
}

TEST_CASE("the start menu leads to both courses and the drills") {
  for (std::string downs; const char* title : {"The opening", "Count the jumps", "drill 1 of"}) {
    Driver ui;
    REQUIRE(ui.settings.set(setting::kGame, "konane").succeeded());
    ui.app.go_home();
    for (int i = 0; i < 20 && !has(ui.screen(), "▸ Learn"); ++i) ui.press(kDown);
    CHECK_HAS(ui.press('\r' + downs + '\r'), title);
    CHECK_HAS(ui.press(kEsc), "Puzzles");
    downs += kDown;
  }
}

TEST_CASE("a drill says at once that a move lets the win go, and takes it back") {
  Driver ui;
  open_course(ui.app, konane(), CourseKind::Drills);
  CHECK_HAS(drill_move(ui, "g2-g6"), "That lets the win go. White answers d2-");
  CHECK_HAS(ui.press("\r"), "hoose a stone");
  CHECK_HAS(drill_move(ui, "g2-g4"), "White jumped d2 to d4");
  ui.press("u");
  ui.press("t");
  ui.wait_for("★");
  for (const char* move : {"g2-g4", "g4-g6"}) drill_move(ui, move);
  CHECK_HAS(drill_move(ui, "b5-b3"), "Won.");
  CHECK_HAS(ui.press("\r"), "drill 2 of");
}

TEST_CASE("a draw is drilled too, and is done once it has been held") {
  Driver ui;
  open_course(ui.app, checkers(), CourseKind::Drills, "Hold the draw: the only move");
  CHECK_HAS(drill_move(ui, "24-28"), "That lets the draw go.");
  ui.press("\r");
  for (int i = 0; i < 15 && !has(ui.screen(), "Held."); ++i) {
    ui.press("tt");
    ui.wait_for("Enter plays");
    drill_move(ui, "");
    ui.press("\r");
    drill_move(ui, "");
  }
  CHECK_HAS(ui.screen(), "Held.");
}

TEST_CASE("a drill warns of a draw by repetition") {
  Driver ui;
  open_course(ui.app, checkers(), CourseKind::Drills);
  for (int i = 0; i < 12 && !has(ui.screen(), "lets the win go"); ++i)
    drill_move(ui, i % 2 == 0 ? "11-8" : "8-11");
  CHECK(shows(ui, "can draw by repetition."));
  CHECK_HAS(ui.press("u"), "hoose a piece");
}

TEST_CASE("keys are heard while a drill's table is computed") {
  Driver ui;
  open_course(ui.app, checkers(), CourseKind::Drills);
  CHECK_HAS(ui.press("n:15-19\r"), "Working out");
  CHECK_HAS(ui.press("u"), "hoose a piece");
  CHECK_HAS(ui.press("p"), "drill 1 of");
  CHECK_HAS(drill_move(ui, "11-15"), "Dark moved");
}

TEST_CASE("a solved puzzle is remembered, and success brings harder ones") {
  for (const Rules* rules : all_rules()) {
    Driver ui;
    open_puzzles(ui.app, *rules);
    CHECK(puzzle_shown(*rules, ui.screen()).difficulty <= 2);
    for (int i = 0; i < 8; ++i) {
      const Puzzle puzzle = puzzle_shown(*rules, ui.screen());
      solve_puzzle(ui, *rules, puzzle);
      CHECK(shows(ui, idea_of(*rules, puzzle).words));
      ui.press("\r");
    }
    CHECK(puzzle_shown(*rules, ui.screen()).difficulty > 2);
    ui.profile.wait_for_disk();
    CHECK(solved_puzzles(Profile(Folders::from_environment(), ui.loop).progress(), *rules).size() ==
          8);
  }
}

TEST_CASE("a wrong move in a puzzle is refuted") {
  Driver ui;
  open_puzzles(ui.app, konane());
  fail_puzzle(ui, konane(), puzzle_shown(konane(), ui.screen()));
  CHECK_HAS(ui.wait_for(" White "), "That lets the win go.");
  CHECK_HAS(ui.press("\r"), "hoose a stone");
}

TEST_CASE("a failed puzzle comes back later, until it is solved unaided") {
  Driver ui;
  open_puzzles(ui.app, konane());
  const auto shown = [&] { return puzzle_shown(konane(), ui.screen()); };
  const Puzzle failed = shown();
  fail_puzzle(ui, konane(), failed);
  ui.press("\r");
  solve_puzzle(ui, konane(), failed);
  for (int i = 0; i < 4; ++i) {
    ui.press("n");
    CHECK(shown().start != failed.start);
  }
  ui.press("n");
  CHECK(shown().start == failed.start);

  // And in a later sitting.
  ui.profile.wait_for_disk();
  CHECK(missed_puzzles(Profile(Folders::from_environment(), ui.loop).progress(), konane()) ==
        std::vector{puzzle_id(failed.start)});
  open_puzzles(ui.app, konane());
  ui.press("nn");
  REQUIRE(shown().start == failed.start);
  CHECK(shows(ui, "You missed this one before."));
  solve_puzzle(ui, konane(), failed);
  CHECK(missed_puzzles(ui.profile.progress(), konane()).empty());
}

TEST_CASE("the player can choose the puzzles' difficulty and idea") {
  Driver ui;
  open_puzzles(ui.app, checkers());
  ui.press("/" + kRight + kRight + kRight + kDown);
  for (int i = 0; i < 10 && !has(ui.screen(), "Shot"); ++i) ui.press(kRight);
  ui.press("\r");
  for (int i = 0; i < 5; ++i, ui.press("n")) {
    const Puzzle puzzle = puzzle_shown(checkers(), ui.screen());
    CHECK(puzzle.difficulty == 3);
    CHECK(idea_of(checkers(), puzzle).name == "Shot");
  }
}

TEST_CASE("progress of format 1 is added to, and loses nothing") {
  Progress progress(must(KeyValues::load("tests/data/formats/progress-1")));
  CHECK(missed_puzzles(progress, checkers()).empty());
  // A puzzle that the first release had.
  const Position old = game_at("B:WK11,K18:BK6,K19").position();
  CHECK(std::ranges::count(must(parse_puzzles(checkers(), assets_of(checkers()).puzzles)), old,
                           &Puzzle::start) == 1);
  add_miss(progress, checkers(), old);
  add_solved(progress, checkers(), old, false);
  CHECK(solved_puzzles(progress, checkers()) ==
        std::vector<std::string>{"3043247427", puzzle_id(old)});
  CHECK(missed_puzzles(progress, checkers()) == std::vector{puzzle_id(old)});
  CHECK(puzzle_skill(progress, konane()) == 26);
}

TEST_CASE("on a phone, a judged exercise still says what Enter does") {
  Driver ui;
  ui.size = kSmallestScreen;
  open_course(ui.app, konane(), CourseKind::Rules);
  const Lesson first = must(parse_lessons(konane(), assets_of(konane()).lessons)).front();
  std::string screen;
  for (std::size_t ply = 0; ply < first.lines[0].size(); ply += 2)
    screen = ui.press(':' + konane().move_text(first.lines[0][ply], Naming::Standard) + '\r');
  CHECK_HAS(screen, "▸ Next");
}

TEST_CASE("a named opening is practised from the Learn menu, from either side") {
  Driver ui;
  REQUIRE(ui.app.profile().choose(setting::kGame, "checkers").succeeded());
  open_learn_menu(ui.app);
  CHECK_HAS(ui.press(pick("Openings") + "/Single Corner\r\r"), "Play Light");
  CHECK_HAS(ui.press(pick("Play Light")), "11-15");
  CHECK_HAS(ui.press(":24-20\r"), "That leaves the lines, which play 22-18 here.");
}

}  // namespace lele::test
