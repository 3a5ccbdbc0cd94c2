#include "ai/built_in.h"
#include "ai/solver/book.h"
#include "lele.h"

namespace lele::test {

TEST_CASE("help and version work everywhere") {
  for (const char* command : {"", "konane", "solve", "perft checkers"}) {
    CHECK_HAS(run(lele(command, {"--help"})).out, "lele solve GAME POSITION");
    CHECK(run(lele(command, {"--version"})).out.starts_with("lele 1."));
  }
}

TEST_CASE("bad usage is status 2, bad data is status 1, and the cause is named") {
  const Home home;
  for (const auto& [command, status, cause] :
       std::vector<std::tuple<const char*, int, const char*>>{
           {"chess", 2, "'chess'"},
           {"konane --fast", 2, "'--fast'"},
           {"konane --level", 2, "needs a value"},
           {"konane --level expert", 2, "'expert'"},
           {"konane --level 11", 2, "auto, 1 to 10"},
           {"engine konane --level auto", 2, "is 1 to 10"},
           {"konane --ballot", 2, "for checkers"},
           {"checkers --ballot --opening 5", 2, "cannot go together"},
           {"checkers --opening Sicilian", 1, "no opening is called"},
           {"konane --clock soon", 2, "'soon'"},
           {"konane --theme plaid", 2, "'plaid'"},
           {"perft konane", 2, "GAME DEPTH"},
           {"bench --ascii", 2, "--ascii"},
           {"endgames --pieces 9", 2, "2 to 6"},
           {"solve checkers B:W5:BK6 --memory 0", 2, "--memory"},
           {"solve checkers B:W40:B1", 1, "'40'"},
           {"book checkers B:W5:BK6", 2, "only konane"},
           {"book konane bw", 1, "eight rows"},
           {"check missing.pdn", 1, "missing.pdn"},
           {"check .", 1, "directory"},
           {"convert -", 1, "no game"},
           {"resume", 1, "no unfinished game"},
           {"konane", 1, "needs a terminal"}}) {
    const std::string line = command;
    INFO(line);
    const Finished finished = run(lele(line));
    CHECK(finished.status == status);
    CHECK((finished.out.empty() && finished.errors.starts_with("lele: ")));
    CHECK_HAS(finished.errors, cause);
  }
}

TEST_CASE("perft lists each move and then the total") {
  CHECK(run(lele("perft checkers 2 --position B:W10,11:BK15")).out == "15x8 2\n15x6 2\n4\n");
  CHECK(run(lele("perft checkers 3 --position B:W9,14:B5")).out == "0\n");
}

TEST_CASE("solve gives the result and a move, or says that it does not know") {
  CHECK(run(lele("solve checkers B:W5:BK6")).out == "win 6-1\n");
  CHECK(run(lele("solve checkers B:W9,14:B5")).out == "loss\n");
  CHECK(run(lele("solve checkers B:WK32:BK1")).out.starts_with("draw 1-"));
  CHECK(run(lele("solve konane --threads 2",
                 {"......../.....bw./......../......../bw....../......../......bw/........ b"}))
            .out == "win f7-h7\n");
  const Finished unknown =
      run(lele("solve konane --seconds 0.01", {konane().position_text(konane().start())}));
  CHECK((unknown.out == "unknown\n" && unknown.status == 1));
}

TEST_CASE("book gives the winner's move, or says that it does not know") {
  const Book& book = *built_in_book(konane());
  const auto ask = [](const Position& position) {
    return run(lele("book konane", {konane().position_text(position)}));
  };
  const Position lost = std::ranges::max(book.positions(), {}, &Stones::count).position();
  for (const Position& position : {lost, konane().start()}) {
    const Finished finished = ask(position);
    CHECK((finished.out == "unknown\n" && finished.status == 1));
  }
  const Position won = lost.after(konane().moves(lost).front());
  const Finished finished = ask(won);
  REQUIRE((finished.out.starts_with("win ") && finished.status == 0));
  const Game game = played(Game(konane(), won), finished.out.substr(4));
  CHECK(book.is_lost(Stones(game.position())));
}

TEST_CASE("check gives one line for each game, and fails if any is faulty") {
  const Finished finished =
      run(lele("check -"), "[FEN \"B:W5:BK6\"] 6-1 *\n[FEN \"B:W5:BK6\"] 6-9 5-2 *\n[FEN \"B\"] *");
  const auto rows = table_rows(finished.out);
  REQUIRE(rows.size() == 3);
  CHECK(rows[0] == std::vector<std::string_view>{"-", "1", "1", "W:W5:BK1", "ok"});
  CHECK((rows[1][2] == "1" && rows[1][4].starts_with("line 2: ply 2: 5-2 is illegal")));
  CHECK((rows[2][2] == "0" && rows[2][3].empty()));
  CHECK(finished.status == 1);
}

TEST_CASE("convert and review write PDN, and report a faulty game") {
  CHECK(run(lele("convert -"), "11–15 2-0").out ==
        "[Result \"1-0\"]\n[GameType \"21\"]\n\n1. 11-15 *\n\n");
  CHECK_HAS(run(lele("review -"), "[FEN \"B:W5:BK6\"] 6-9").out, "6-9??");
  const Finished faulty = run(lele("convert -"), "11-15 11-16");
  CHECK((faulty.status == 1 && has(faulty.out, "11-16") && has(faulty.errors, "game 1: line 1")));
}

TEST_CASE("the engine speaks on standard input and output") {
  CHECK(run(lele("engine checkers --level easy"), "position fen B:W5:BK6\ngo movetime 10\n")
            .out.ends_with("bestmove 6-1\n"));
}

TEST_CASE("endgames reports what the tables hold") {
  CHECK_HAS(run(lele("endgames --pieces 2")).out, "1\t1\t3488\t716\t2370\t402\t13\n");
}

TEST_CASE("an option may be cut short for as long as no other starts the same") {
  const Home home;
  CHECK_HAS(run(lele("checkers --play-a white")).errors, "this needs a terminal");
  CHECK_HAS(run(lele("checkers --se 1")).errors, "there is no option");
}

TEST_CASE("a shell is offered the commands, the games, a command's options and their values") {
  const Home home;
  for (const auto& [typed, offered] :
       {std::pair<CommandLine, std::string>{{"c"}, "checkers check convert"},
        {{"--theme", "dark", "le"}, "learn"},
        {{"host", ""}, "konane checkers"},
        {{"solve", "konane", "--"}, "--help --version --seconds --threads --memory"},
        {{"konane", "--level", "m"}, "medium master"},
        {{"view", ""}, ""},
        {{"nonsense", "--"}, ""}})
    CHECK(joined(words(run(lele("complete --", typed)).out)) == offered);
}

TEST_CASE("find writes the games whose main line reaches a position, by any order of moves") {
  const std::string games =
      "[Event \"a\"] 11-15 23-19 9-13 22-18 *\n[Event \"b\"] 9-13 23-19 11-15 *\n"
      "[Event \"c\"] 11-15 23-19 8-11 (9-13) *\n[Event \"d\"] [Variant \"Konane\"] d5 d4 *\n";
  const auto events = [&](const std::string& option, const std::string& value) {
    std::string found;
    for (const Record& record : records_in(run(lele("find -", {option, value}), games).out))
      found += record.tag("Event");
    return found;
  };
  CHECK(events("--opening", "11-15 23-19 9-13") == "ab");
  CHECK(events("--opening", "d5") == "d");
  CHECK(events("--position", "B:W21-32:B1-12") == "abc");
  const Finished none = run(lele("find - --opening 12-16"), games);
  CHECK((none.status == 1 && none.out.empty()));
  CHECK_HAS(run(lele("find - --opening 11-14"), games).errors, "bad opening: in ");
  CHECK(run(lele("find -"), games).status == 2);
}

TEST_CASE("a diagram is text, or a picture with a disc for each piece") {
  const std::string text = run(lele("diagram checkers W:W32,K5:B1,K29")).out;
  CHECK_HAS(text, "8 |   w   .   .   B |\n");
  CHECK_HAS(text, "2 |   .   .   .   W |\n1 | .   .   .   b   |\n");
  CHECK(text.ends_with("White to move\n"));
  const std::string svg = run(lele("diagram checkers W:W32,K5:B1 --svg")).out;
  CHECK_HAS(svg, R"svg(translate(388 340)"><rect)svg");
  CHECK(std::ranges::count(words(svg), "r=\"17\"") == 3);
  CHECK(std::ranges::count(words(svg), "d=\"M-9") == 1);
  CHECK(run(lele("diagram konane nonsense")).status == 1);
}

}  // namespace lele::test
