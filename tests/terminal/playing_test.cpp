#include <csignal>

#include "lele.h"

namespace lele::test {

TEST_CASE("whole games can be played with Enter alone, in both games and both modes") {
  for (const char* arguments : {"konane -2", "checkers -2", "konane --level easy --seed 1",
                                "checkers --seed 1 --play-as dark"}) {
    INFO(std::string(arguments));
    const Home home;
    Process game(lele(arguments, {"--record", "game.pdn"}));
    game.wait_for("quit");
    while (!has(game.screen(), "Start menu")) {
      press(game, "\r");
      game.wait_for("help");
    }
    game.send("q");
    CHECK(game.wait_for_end() == 0);
    CHECK(game_in(home / "game.pdn").outcome());
    CHECK((saves().empty() && saves("finished").size() == 1));
  }
}

TEST_CASE("from the start menu, one key begins a game with a friend") {
  const Home home;
  Process game(lele(""));
  game.wait_for("Play Kōnane");
  game.send("2");
  CHECK_HAS(game.wait_for("Black to move"), "two players");
}

TEST_CASE("arrows in either form, and the mouse, move the terminal's own cursor") {
  const Home home;
  Process game(lele("checkers -2"));
  game.wait_for("quit");
  game.wait_until([&] { return game.emulator().cursor() == std::pair{15, 12}; });
  game.send("\x1BOC\x1B[C");
  game.wait_until([&] { return game.emulator().cursor() == std::pair{39, 12}; });
  game.send("\x1B[<0;17;13M\x1B[<0;23;11M");
  CHECK_HAS(game.wait_for("Dark to move"), "Light moved c3 to d4.");
}

TEST_CASE("it plays under any terminal") {
  for (const char* name : {"xterm", "xterm-256color", "xterm-direct", "screen", "tmux-256color",
                           "linux", "vt100", "putty", "xterm-unheard-of", ""}) {
    INFO(std::string(name));
    const Home home;
    // ncurses itself leaks a little when it does not know a terminal.
    Process game(lele("konane -2"),
                 {.environment = {std::string("TERM=") + name, "LSAN_OPTIONS=detect_leaks=0"}});
    game.wait_for("quit");
    game.send(":d5\r");
    game.wait_for("Black removed d5.");
    game.send("q");
    CHECK(game.wait_for_end() == 0);
  }
}

TEST_CASE("without UTF-8 every byte is ASCII, and with NO_COLOR none sets a colour") {
  const Home home;
  for (const auto& [arguments, variable] : {std::pair{"konane --names Zoë,李", "LC_ALL=C"},
                                            {"konane", "LC_ALL=xx_XX.ISO-8859-1"},
                                            {"konane --ascii", "A=1"}}) {
    Process game(lele(arguments), {.environment = {variable}});
    CHECK_HAS(game.wait_for("quit"), "Konane");
    CHECK(std::ranges::all_of(game.bytes(), [](char c) { return (c & 0x80) == 0; }));
  }
  Process plain(lele("checkers"), {.environment = {"NO_COLOR=1"}});
  plain.wait_for("quit");
  CHECK(!has(plain.bytes(), "8;5;"));
}

TEST_CASE("a UTF-8 locale that the server lacks is still UTF-8") {
  const Home home;
  for (const CommandLine& variables : {CommandLine{"LC_ALL=xx_XX.UTF-8"},
                                       {"LC_ALL=", "LC_CTYPE=UTF-8", "LANG=C"},
                                       {"LC_ALL=", "LC_CTYPE=", "LANG=xx_XX.utf8@euro"}}) {
    Process game(lele("konane"), {.environment = variables});
    CHECK_HAS(game.wait_for("quit"), "Kōnane");
  }
}

TEST_CASE("a direct-colour terminal is sent red, green and blue") {
  const Home home;
  Process game(lele("checkers"), {.environment = {"TERM=xterm-direct"}});
  game.wait_for("quit");
  // Where that entry is not installed, the fallback's palette is right too.
  CHECK((has(game.bytes(), ":135:95:0m") || has(game.bytes(), "48;5;94m")));
}

TEST_CASE("names and files cannot send control codes") {
  const Home home;
  REQUIRE(
      write_file(home / "a.pdn", "[Event \"\x1B]0;title\a\"] {\x1B[31;7;5m} 11-15").succeeded());
  for (const CommandLine& command :
       {lele("konane -2 --names", {"\x1B]0;title\a,\x1B[31;7;5m"}), lele("view a.pdn")}) {
    Process game(command);
    game.wait_for("help");
    CHECK((!has(game.bytes(), "\x1B]0;") && !has(game.bytes(), "\x1B[31;7;5m")));
  }
}

TEST_CASE("a resize picks another board, or says what is needed, and keeps the game") {
  const Home home;
  Process game(lele("checkers -2"));
  game.wait_for("quit");
  game.send(":11-15\r");
  game.resize(20, 8);
  game.wait_for("32x18");
  game.resize(40, 20);
  game.wait_for("a  b  c");
  game.resize(140, 50);
  game.wait_for("a           b");
  CHECK_HAS(game.wait_for("quit"), "11-15");
}

TEST_CASE("every way out leaves the terminal as it was found, even in mid-search") {
  for (const int way : {0 - 'q', -3, SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
    const Home home;
    Process game(lele("konane --level master --play-as white"));
    game.wait_for("thinking");
    CHECK((!game.is_cooked() && game.emulator().is_set(1000)));
    way < 0 ? game.send(std::string(1, static_cast<char>(-way))) : game.signal(way);
    CHECK(game.wait_for_end() == 0);
    CHECK((game.is_cooked() && !game.emulator().is_set(1000) && !game.emulator().is_set(1049)));
    CHECK(!game.emulator().is_set(2004));
  }
}

TEST_CASE("Ctrl-Z gives the shell its terminal, and fg brings the game back") {
  const Home home;
  Process shell({"sh", "-i"}, {.environment = {"PS1=ready>", "ENV="}});
  shell.wait_for("ready>");
  shell.send(program.string() + " checkers -2\n");
  shell.wait_for("quit");
  shell.send("\x1A");
  shell.wait_for("Stopped");
  CHECK((!shell.emulator().is_set(1000) && !shell.emulator().is_set(1049)));
  CHECK_HAS(shell.bytes(), "\x1B[?2004l");
  shell.send("fg\n");
  shell.wait_until([&] { return shell.emulator().is_set(1000); });
  CHECK(shell.emulator().is_set(2004));
  shell.send(":11-15\r");
  CHECK_HAS(shell.wait_for("Dark to move"), "11-15");
}

TEST_CASE("a running clock sends only its digits") {
  const Home home;
  Process game(lele("konane -2 --clock 5+0"));
  game.wait_for("5:00");
  game.send("\r");
  game.wait_for("4:58");
  const std::size_t before = game.bytes().size();
  game.wait_for("4:57");
  CHECK(game.bytes().size() - before < 80);
}

TEST_CASE("a file viewed from a pipe takes its keys from the terminal") {
  const Home home;
  Process viewer({"sh", "-c", "echo 11-15 23-19 | \"$0\" view -", program});
  viewer.wait_for("The start.");
  viewer.send("l");
  viewer.wait_for("Dark moved 11-15.");
  viewer.send("q");
  CHECK(viewer.wait_for_end() == 0);
}

TEST_CASE("pasted text goes into an open prompt, and never acts as keys") {
  const Home home;
  const auto pasted = [](const std::string& text) { return "\x1B[200~" + text + "\x1B[201~"; };
  Process game(lele("checkers -2"));
  game.wait_for("quit");
  CHECK(game.emulator().is_set(2004));
  press(game, ":11-15\r");
  press(game, pasted("undo this\r\r\r:23-19\rq\x03"));
  press(game, ':' + pasted("22-18\r"));
  game.wait_for("Move: 22-18");
  game.send("\rq");
  CHECK(game.wait_for_end() == 0);
  CHECK(line_text(checkers(), game_in(saves().at(0)).played()) == "11-15 22-18");
}

}  // namespace lele::test
