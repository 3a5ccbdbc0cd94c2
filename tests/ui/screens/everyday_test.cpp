// The way from the start menu to the end of a game, and on to the next.
#include "ui/data/game_assets.h"
#include "ui/driver.h"
#include "ui/screens/learn/learn_menus.h"
#include "ui/screens/study/viewing.h"
#include "ui/store/save_format.h"
#include "ui/widgets/prompt.h"

namespace lele::test {
namespace {

constexpr BySide<Seat> kAgainstComputer{Seat::Here, Seat::Computer};

// A whole game of Kōnane, in which the first mover is about to win.
std::pair<Game, std::string> nearly_won() {
  for (Random random(1);;) {
    Game game = random_game(konane(), random);
    if (game.outcome().value().winner != Side::First) continue;
    const std::string last = text_of(game, game.played().back());
    game.undo();
    return {game, last + '\r'};
  }
}

int line_of(const std::string& screen, std::string_view text) {
  REQUIRE_MESSAGE(has(screen, text), text, screen);
  return static_cast<int>(std::ranges::count(screen.substr(0, screen.find(text)), '\n'));
}

}  // namespace

TEST_CASE("the start menu fits the smallest screen, and no row moves when a choice changes") {
  Driver ui;
  ui.play({played(Game(konane()), "d5")});
  ui.size = kSmallestScreen;
  const std::string first = ui.press(kToStartMenu);
  CHECK_HAS(first, "▸ Play");
  for (const std::string& keys : {kDown + kRight, kDown + kRight, kRight, kRight}) {
    const std::string screen = ui.press(keys);
    for (const char* row : {"Resume", "Against", "More…", "Friends", "Learn", "Games", "Settings"})
      CHECK(line_of(screen, row) == line_of(first, row));
  }
}

TEST_CASE("typing on the row of names types a name, and starts no game") {
  Driver ui;
  ui.app.go_home();
  ui.press(row("Against") + kRight + row("Names"));
  CHECK_HAS(ui.press("quip2\rKeōua\r"), "quip2 and Keōua");
  CHECK_HAS(ui.press(pick("Play")), "quip2 to move");
}

TEST_CASE("a new profile starts at auto, and the start menu then follows what is played") {
  Driver ui;
  ui.app.go_home();
  CHECK_HAS(ui.screen(), "‹ Auto ›");
  ui.play({.opening = Game(checkers()), .seats = kAgainstComputer, .level = Level::Hard});
  const std::string screen = ui.press("c3-d4\r" + kToStartMenu);
  for (const char* text : {"‹ Checkers ›", "‹ 7 Hard ›", "Resume: Checkers against Hard"})
    CHECK_HAS(screen, text);
}

TEST_CASE("the words do not give the answer away before it has moved") {
  Driver ui;
  ui.settings.set(setting::kAnimation, Speed::Slow);
  ui.play({.opening = game_at("B:W18:B10"), .seats = kAgainstComputer});
  ui.press("10-14\r");
  while (ui.profile.finished().empty()) ui.loop.run_once(Timer::now() + Milliseconds{5});
  for (const char* text : {"You moved", "Medium is thinking", "1 piece"})
    CHECK_HAS(ui.screen(), text);
  for (const char* text : {"wins", "18x9", "Rematch", "★"}) CHECK(!has(ui.screen(), text));
  // Enter skips the wait, and does not choose what has not been seen.
  CHECK_HAS(ui.press("\r"), "Medium wins: you have no pieces left.");
  CHECK_HAS(ui.screen(), "▸ Rematch");
  CHECK_HAS(ui.press(pick("See why")), "Review");
}

TEST_CASE("a win offers the next level, and counts the wins in a row") {
  const auto [game, last] = nearly_won();
  for (const LevelChoice level : {LevelChoice(Level::Easy), LevelChoice()}) {
    Driver ui;
    ui.profile.update_progress([](Progress& p) {
      p.add_result(konane(), {Level::Two, Verdict::Win});
    });
    MatchState match = match_after({.opening = game, .seats = kAgainstComputer, .level = level});
    match.level = Level::Easy;
    ui.go_on_with(match);
    CHECK_HAS(ui.press(last), "You win: Easy has no jump. That is 2 in a row.");
    const Level next = level ? Level::Four : ui.profile.progress().auto_level(konane());
    CHECK_HAS(ui.screen(), "▸ Try level " + std::to_string(number_of(next)));
    CHECK_HAS(ui.press("\r"), "against " + title_of(next));
  }
}

TEST_CASE("every move can be typed with no colon, and is nothing but a move") {
  Random random(3);
  for (const Rules* rules : all_rules()) {
    const Game whole = random_game(*rules, random);
    Driver ui;
    ui.play({Game(*rules)});
    for (const Move& move : whole.played())
      ui.press(rules->move_text(move, Naming::Coordinates) + '\r', true);
    ui.profile.wait_for_disk();
    CHECK(std::ranges::equal(ui.profile.finished().at(0).record.game().positions(),
                             whole.positions()));
    CHECK(has(ui.screen(), "a     b     c"));
  }
  Driver ui;
  open_puzzles(ui.app, checkers());
  const std::string title = ui.press("n").substr(0, 30);
  CHECK(ui.press("b2-c3").starts_with(title));
  CHECK_HAS(ui.screen(), "Move: b2-c3");
}

TEST_CASE("moves are read back as they were typed, also after a resume and in the review") {
  Driver ui;
  ui.play({.opening = game_at("B:W5:BK6"), .seats = kAgainstComputer});
  CHECK_HAS(ui.press("6-9\r"), "1. 6-9");
  ui.wait_for("Your turn");
  ui.press(kToStartMenu);
  CHECK(ui.profile.settings()[setting::kNotation] == Naming::Coordinates);
  CHECK_HAS(ui.press(pick("Resume")), "1. 6-9");
  ui.press(kResign + pick("See why"));
  ui.wait_for("1 mistake found");
  CHECK_HAS(ui.press("\r"), "you played 6-9");
  ui.press('m' + pick("Copy the game"));
  CHECK_HAS(ui.press("\x1B[F"), "6-1 wins at once");
}

TEST_CASE("a best of three keeps the order of its score, resumes between games, and has a winner") {
  Driver ui;
  ui.play({.opening = game_at("B:W5:BK6"), .names = {"Ana", "Bo"}, .best_of = 3});
  CHECK_HAS(ui.press("6-1\r"), "Score: Ana 1, Bo 0");
  ui.press(pick("Start menu") + pick("Resume"));
  CHECK_HAS(ui.press(pick("Next game")), "game 2 of 3");
  CHECK_HAS(ui.screen(), "Score: Ana 1, Bo 0");
  CHECK((ui.saved().size() == 1 && ui.profile.finished().size() == 1));

  ui.press(kToStartMenu + pick("Resume"));
  CHECK_HAS(ui.press("6-1\r"), "Score: Ana 1, Bo 1");
  CHECK_HAS(ui.press(pick("Next game") + kResign), "Bo wins the match, 2 to 1.");
  CHECK((ui.saved().empty() && ui.profile.finished().size() == 3));
  CHECK_HAS(ui.press(pick("New match")), "game 1 of 3");
  CHECK_HAS(ui.screen(), "Score: Ana 0, Bo 0");
  CHECK_HAS(ui.screen(), "Bo to move");
}

TEST_CASE("giving up a match between two games keeps the game that was finished") {
  Driver ui;
  ui.play({.opening = game_at("B:W5:BK6"), .best_of = 3});
  ui.press("6-1\r" + kToStartMenu);
  REQUIRE(ui.profile.discard(ui.saved().at(0)).succeeded());
  CHECK((ui.saved().empty() && ui.profile.finished().size() == 1));
}

TEST_CASE("a hint can be asked for from the menu") {
  Driver ui;
  ui.play({.opening = game_at("B:W5:BK6"), .seats = kAgainstComputer});
  ui.press(kEsc);
  ui.press(pick("Hint"));
  ui.wait_for("Hint: the piece on f2.");
  CHECK_HAS(ui.press('m' + pick("Hint")), "Hint: f2-g1.");
}

TEST_CASE("a review against the computer leads to the player's own mistakes alone") {
  Driver ui;
  ui.play({.opening = game_at("B:W5:BK6", "6-9"), .seats = {Seat::Computer, Seat::Here}});
  ui.press(kResign + 'v');
  CHECK(!has(ui.wait_for("You: no mistake found."), "Medium:"));
  CHECK_HAS(ui.press(kDown), "You: no mistake found.");
}

TEST_CASE("half an arrow, or an Esc before a typed move, leaves no menu open") {
  Driver ui;
  ui.play({Game(checkers())});
  CHECK_HAS(ui.press(kEsc), "Back to the game");
  ui.app.on_key({.kind = Key::Kind::Right, .is_late = true});
  CHECK(!has(ui.screen(), "Back to the game"));
  ui.press(kEsc);
  CHECK_HAS(ui.press(":c3-d4\r"), "1. c3-d4");
}

TEST_CASE("lessons that are done are remembered, and show on the page of progress") {
  Driver ui;
  ui.app.go_home();
  ui.press(pick("Learn") + pick("The rules") + "\r");
  CHECK_HAS(ui.press(kEsc), "1 of 6");
  CHECK_HAS(ui.press("\r"), "lesson 2 of");
  ui.press(kEsc);
  ui.profile.update_progress([](Progress& p) {
    p.add_result(konane(), {Level::Hard, Verdict::Win});
  });
  const std::string page = joined(words(ui.press(pick("Your progress"))));
  for (const char* text : {"Levels beaten 7", "Hard 1 won, 0 lost", "The rules 1 of 6"})
    CHECK_HAS(page, text);
}

TEST_CASE("the daily puzzle is the same for everyone, and a day that is missed ends the run") {
  const Day day{std::chrono::days{20'000}};
  const auto title_on = [](Day each) {
    Driver ui;
    open_puzzles(ui.app, konane(), each);
    return ui.screen().substr(0, 40);
  };
  CHECK(title_on(day) == title_on(day));
  CHECK(title_on(day) != title_on(day + std::chrono::days{1}));

  Progress progress;
  for (const auto& [later, run] : {std::pair{0, 1}, {0, 1}, {1, 2}, {2, 3}, {4, 1}}) {
    add_daily(progress, konane(), day + std::chrono::days{later});
    CHECK(days_in_a_row(progress, konane(), day + std::chrono::days{later + 1}) == run);
    CHECK(days_in_a_row(progress, konane(), day + std::chrono::days{later + 2}) == 0);
  }
}

TEST_CASE("a text box takes Delete, Ctrl-W and Ctrl-K") {
  const auto after = [](std::initializer_list<Key> keys) {
    Prompt prompt("", "one two  three");
    for (const Key& key : keys) prompt.on_key(key);
    return prompt.text();
  };
  const Key word = Key::of(control('w'));
  CHECK(after({word}) == "one two  ");
  CHECK(after({word, word}) == "one ");
  CHECK(after({word, word, word, word}).empty());
  CHECK(after({{Key::Kind::Home}, {Key::Kind::Delete}}) == "ne two  three");
  CHECK(after({{Key::Kind::Delete}, {Key::Kind::Left}, Key::of(control('k'))}) == "one two  thre");
}

TEST_CASE("a phone gets round pieces, and Hawaiian words can be drawn in ASCII") {
  CHECK(Layout::within({0, 0, 40, 60}).board.cell == Point{4, 2});
  const GameAssets assets = assets_of(konane());
  for (const std::string_view text : {assets.rules, assets.history, assets.lessons}) {
    for (const char32_t character : decoded(text))
      CHECK((character == '?' || stand_in(character, Glyphs::Ascii) != '?'));
  }
}

}  // namespace lele::test
