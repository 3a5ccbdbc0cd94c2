#include <unistd.h>

#include <csignal>

#include "lele.h"

namespace lele::test {
namespace {

void check_every_save_replays() {
  CHECK(saves("damaged").empty());
  for (const char* kind : {"unfinished", "finished"}) {
    for (const fs::path& path : saves(kind)) game_in(path);
  }
}

void check_survives_random_input(int count, Random random) {
  const Home home;
  REQUIRE(write_file(home / "games.pdn", contents("tests/data/pdn/annotated.pdn")).succeeded());
  const auto keys = split(
      "\r|\r|\r|\r| "
      "|\t|\t|\x1B[Z|\x1B[A|\x1B[B|\x1B[B|\x1BOC|\x1BOD|\x1B|\x1B|\x7F|\x1B[H|\x1B[6~|h|j|k|l|u|r|"
      "t|f|n|m|?|:|#|a|v|p|y|d|e|b|w|x|s|c|o|g|i|!|+|=|2|z|>|/|,|\x1B[3~|\x17|李|\xFF",
      '|');
  const Moves starts{
      "",       "checkers -2",      "konane --level easy", "checkers --clock 1+1",
      "resume", "puzzles checkers", "learn konane",        "view " + (home / "games.pdn").string()};
  for (int sent = 0, start = 0; sent < count; ++start) {
    const std::string& arguments = starts[start % starts.size()];
    Process game(lele(arguments == "resume" && saves().empty() ? "" : arguments),
                 {.columns = 40, .rows = 20});
    game.wait_until([&] { return has(game.screen(), "Enter"); });
    for (int burst = 0; burst < 100 && !game.has_ended(); ++burst) {
      std::string bytes;
      for (int i = 0; i < 40; ++i, ++sent) {
        bytes += random.chance(10) ? "\x1B[<0;" + std::to_string(random.below(45)) + ';' +
                                         std::to_string(random.below(22)) + 'M'
                                   : std::string(random.pick(keys));
      }
      if (random.chance(5)) game.resize(random.between(28, 90), random.between(16, 30));
      press(game, bytes);
    }
    if (!game.has_ended()) game.signal(SIGTERM);
    REQUIRE_MESSAGE(game.wait_for_end() == 0, game.screen());
  }
  check_every_save_replays();
  CHECK(!saves().empty());
  CHECK(run(lele("check games.pdn")).status == 0);
}

}  // namespace

TEST_CASE("when the line drops the game ends, signal or no signal, and resumes") {
  for (const bool ignores_hangup : {false, true}) {
    const Home home;
    // From the book it would answer at once.
    Process game(lele("checkers --level master --clock 9+0 --position "
                      "B:W21,22,23,24,25,26,27,28:B5,6,7,8,9,10,11,12"),
                 {.ignores_hangup = ignores_hangup});
    game.wait_for("quit");
    game.send(":11-15\r");
    game.wait_for("thinking");
    game.hang_up();
    CHECK(game.wait_for_end() == 0);

    // It was the computer's turn, so it moves.
    Process again(lele("resume"));
    const std::string screen = again.wait_for("Your turn");
    CHECK((has(screen, "11-15") && has(screen, "Master") && has(screen, "8:5")));
  }
}

TEST_CASE(
    "a game that another login still holds is taken over, even if that is stuck, and not forked") {
  for (const bool is_stopped : {false, true}) {
    const Home home;
    Process first(lele("checkers -2"));
    first.wait_for("quit");
    first.send(":11-15\r");
    first.wait_until([] { return !saves().empty(); });

    Process timid(lele("resume"));
    timid.wait_for("Take it over");
    timid.send("nq");
    CHECK((timid.wait_for_end() == 0 && !first.has_ended()));

    Process second(lele("resume"));
    second.wait_for("Take it over");
    first.send(":22-18\r");
    first.wait_for("Light to move");
    if (is_stopped) first.signal(SIGSTOP);
    second.send("\r");
    CHECK(first.wait_for_end() == 0);
    CHECK_HAS(first.bytes(), "taken the game over");
    second.wait_for("Light to move");
    second.send(":15x22\rq");
    CHECK(second.wait_for_end() == 0);
    REQUIRE(saves().size() == 1);
    CHECK(line_text(checkers(), game_in(saves()[0]).played()) == "11-15 22-18 15x22");
  }
}

TEST_CASE("--record follows a resumed game, and refuses a file that holds something else") {
  const Home home;
  for (const auto& [arguments, move] :
       {std::pair{"checkers -2", ":11-15\rq"}, {"resume", ":23-19\rq"}}) {
    Process game(lele(arguments, {"--record", "a.pdn"}));
    game.wait_for("quit");
    game.send(move);
    CHECK(game.wait_for_end() == 0);
  }
  REQUIRE(write_file(home / "notes.pdn", "Dear all,").succeeded());
  CHECK(Process(lele("konane --record notes.pdn")).wait_for_end() == 1);
  CHECK(game_in(home / "a.pdn").ply() == 2);
}

TEST_CASE("on a full disk the game goes on, and says that it is not being saved") {
  const Home home;
  Process game({"sh", "-c", "ulimit -f 0; exec \"$0\" konane -2", program});
  game.wait_for("quit");
  game.send(":d5\r");
  game.wait_for("Not being saved");
  game.send(":d4\r");
  CHECK_HAS(game.wait_for("White removed d4."), "Not being saved");
}

TEST_CASE("a save that failed is not hidden by a later write, and is tried again on quitting") {
  for (const bool is_mended : {false, true}) {
    const Home home;
    REQUIRE(
        write_file(state_folder() / "unfinished", "a file where the folder should be").succeeded());
    Process game(lele("checkers -2"));
    game.wait_for("quit");
    game.send(":11-15\r");
    game.wait_for("Not being saved");
    game.send("#");
    game.wait_until([] { return fs::exists(config_folder() / "settings"); });
    press(game, kToStartMenu);
    game.wait_for("Settings");
    game.wait_for("Not being saved");

    if (is_mended) fs::remove(state_folder() / "unfinished");
    game.send("q");
    CHECK(game.wait_for_end() == (is_mended ? 0 : 1));
    CHECK(has(game.bytes(), "lele: not saved") == !is_mended);
    if (is_mended) CHECK(game_in(saves().at(0)).ply() == 1);
  }
}

TEST_CASE("200 kills at random moments cost at most the move in hand" *
          doctest::test_suite("long")) {
  const Home home;
  Random random(16);
  const auto saved_plies = [] { return saves().empty() ? 0 : game_in(saves().at(0)).ply(); };
  Game whole(checkers());
  const auto typed = [&](std::size_t ply) {
    return ':' + text_of(whole, whole.played()[ply]) + '\r';
  };
  for (int i = 0; i < 200; ++i) {
    while (saved_plies() + 2 >= whole.ply()) {
      fs::remove_all(state_folder());
      whole = random_game(checkers(), random);
    }
    const std::size_t plies = saved_plies();
    Process game(lele(plies == 0 ? "checkers -2" : "resume"));
    game.wait_for("quit");
    game.send(typed(plies));
    game.wait_until([&] { return saved_plies() == plies + 1; });
    game.send(typed(plies + 1));
    usleep(random.below(6000));
    game.signal(SIGKILL);
    game.wait_for_end();

    REQUIRE((saves().size() == 1 && saves("damaged").empty()));
    const Game saved = game_in(saves()[0]);
    REQUIRE((saved.ply() == plies + 1 || saved.ply() == plies + 2));
    REQUIRE(saved.position() == whole.positions()[saved.ply()]);
    // The save, and at most the draft of this very kill.
    CHECK(std::distance(fs::directory_iterator(state_folder() / "unfinished"), {}) <= 2);
  }
}

TEST_CASE("32,000 random keys, clicks and resizes end with no crash and legal saves") {
  check_survives_random_input(32'000, Random(17));
}

TEST_CASE("68,000 more random keys do no harm either" * doctest::test_suite("long")) {
  check_survives_random_input(68'000, Random(18));
}

}  // namespace lele::test
