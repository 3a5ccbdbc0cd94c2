#include "people.h"

namespace lele::test {

TEST_CASE("whole games are played line by line, with no control codes, and saved") {
  Random random(25);
  for (const Rules* rules : all_rules()) {
    const Home home;
    const Game whole = random_game(*rules, random);
    std::string script;
    for (const Move& move : whole.played()) script += text_of(whole, move) + "\r\nboard\r\n";
    const Finished finished = run(
        lele("-2 --plain --names", {"A\x1B[2Jna,Bo", std::string(rules->traits().name)}), script);
    CHECK((finished.status == 0 && finished.errors.empty()));
    CHECK_HAS(finished.out, whole.outcome().value().winner ? " wins: " : "Draw: ");
    CHECK(std::ranges::none_of(decoded(finished.out),
                               [](char32_t c) { return is_control(c) && c != '\n'; }));
    CHECK(game_in(saves("finished").at(0)).position() == whole.position());
  }
}

TEST_CASE("a script's lines wait for the computer, and the game resumes") {
  const Home home;
  const std::string out =
      run(lele("checkers --plain --seed 1 --clock 5+0"), "11-15\nhint\nundo\nredo\nclock").out;
  std::size_t place = 0;
  for (const char* line : {"You are Light.", "\nYou moved 11-15.\nMedium moved", "\nYour turn",
                           "\nHint: ", "\nTaken back.", "\nPlayed again.", "\nYou have "}) {
    place = out.find(line, place);
    REQUIRE_MESSAGE(place != out.npos, line, " is not next in ", out);
  }
  CHECK_HAS(run(lele("resume --plain"), "history\nresign\n").out, "1. You 11-15, Medium ");
  CHECK((saves().empty() && saves("finished").size() == 1));
}

TEST_CASE("a best-of match says its score, resumes between games, and announces its winner") {
  const Home home;
  const std::string first =
      run(lele("konane -2 --plain --best-of 3 --names Ana,Bo"), "resign\n").out;
  CHECK_HAS(first, "game 1 of 3");
  CHECK_HAS(first, "Score: Ana 0, Bo 1.\nType rematch for the next game");
  CHECK_HAS(run(lele("resume --plain"), "rematch\nd5\nresign\n").out, "Bo wins the match, 2 to 0.");
  CHECK((saves().empty() && saves("finished").size() == 2));
  CHECK(run(lele("konane --best-of 0")).status == 2);
}

TEST_CASE("a forced capture is announced, and what cannot be done gets its reason") {
  const Home home;
  const std::string out = run(lele("checkers -2 --plain --position B:W15,32:B1,10"),
                              "1-5\ndance\nsquare z9\nyes\nsay hi\n" + std::string(5000, '1') +
                                  "\n10x19\ndraw\nno\ndraw\nyes\n32-27\n")
                              .out;
  for (const char* line :
       {"A capture is forced. Dark has 1 move: e3xc5 takes 1.",
        "1-5 is illegal: a capture is forced", "type help", "There is no square 'z9'.",
        "no offer to answer", "between two logins", "too long", "Dark jumped 10x19, taking 15.",
        "Light offers a draw. Type yes or no.", "Dark declines the draw.",
        "Draw: both sides agreed.", "The game is over."}) {
    CHECK_HAS(out, line);
  }
}

TEST_CASE("line by line, one can host, watch, and play a friend who has a screen") {
  const Home home;
  const Tty host = Person(home, "ana").run("host konane --plain --names Ana", {"TERM=dumb"});
  host->wait_for("lele join");
  const Tty guest = Person(home, "bo").run("join --names Bo");
  host->wait_for("Your turn");
  host->send("d5\nd4\n");
  host->wait_for("It is not your turn.");
  make_move(*guest, "d4");
  host->wait_for("Bo removed d4.");
  CHECK_HAS(run(lele("watch --plain"), "f5-d5\n").out,
            "1. Ana d5, Bo d4\nAna to move.\nYou are only watching.");
  guest->send("u");
  host->wait_for("Bo asks for a takeback. Type yes or no.");
  host->send("yes\nsay of course\n");
  guest->wait_for("Ana: of course");
  guest->send("q");
  host->wait_for("Bo is away");
  CHECK(guest->wait_for_end() == 0);
  const Tty again = Person(home, "bo").run("resume --plain");
  again->send("c5\n");
  host->wait_for("Bo removed c5.");
  CHECK(!has(host->bytes(), "\x1B"));
}

TEST_CASE("line by line, a game that is open elsewhere is taken over only on a yes") {
  const Home home;
  Process first(lele("konane -2 --plain"));
  first.send("d5\n");
  first.wait_until([] { return !saves().empty(); });
  CHECK(run(lele("resume --plain"), "no\n").status == 1);
  CHECK_HAS(run(lele("resume --plain"), "yes\nd4\n").out, "White removed d4.");
  CHECK((first.wait_for_end() == 0 && saves().size() == 1));
}

namespace {

void check_in_order(const std::string& out, std::initializer_list<const char*> parts) {
  for (std::size_t place = 0; const char* const part : parts) {
    place = out.find(part, place);
    REQUIRE_MESSAGE(place != out.npos, std::string(part), " is not next in ", out);
  }
}

}  // namespace

TEST_CASE("line by line, one can take lessons and drills, and solve puzzles") {
  const Home home;
  check_in_order(
      run(lele("learn checkers --plain"),
          "numbers\nc3-d4\nnext\nhint\n14x23\nlessons\n8-12\nundo\nsolution\ndrills\nhint\n")
          .out,
      {"Lesson 1 of ", "Your turn", "Light moved 11-15.", "That is a move.", "Lesson 2 of ",
       "A capture is forced.", "Hint: 14x23.", "Taken.", "Two for one", "That forces nothing.",
       "Taken back.", "Suppose this were played.\nLight moved 8-11.", "Dark jumped 16x7",
       "The board is as it was.", "Drill 1 of ", "Hint: "});
  check_in_order(run(lele("learn checkers --plain"), "").out, {"Lesson 3 of "});
  check_in_order(run(lele("puzzles konane --daily --plain"), "hint\n").out,
                 {"Today's puzzle", "stones. They are on ", "Your turn", "Hint: "});
}

TEST_CASE("line by line, a game is reviewed, and its mistake is shown and tried again") {
  const Home home;
  check_in_order(
      run(lele("konane --plain --position",
               {"......../.....bw./......../......../bw....../......../......bw/........ b"}),
          "review\na4-c4\nreview\nmistake\nshow\ntry\nf7-h7\nnext\nlesson\nback\nback\n")
          .out,
      {"when the game is over", "Medium wins", "when you played a4-c4", "Your mistake 1 of 1",
       "Suppose this were played.\nYou jumped a4 to c4", "That leaves you no jump.",
       "Find a better move", "the coach's move", "Your mistake 1 of 1", "Keep a reserve",
       "Type rematch"});
}

TEST_CASE("line by line, a mistake comes back in its game's colours, named as the player asks") {
  const Home home;
  run(lele("checkers --plain --first light --position B:W19,30,31,32:B1,2,10,11"),
      "11-16\nresign\nreview\n");
  const std::string out = run(lele("puzzles checkers --plain"), "numbers\ntask\n11-16\n").out;
  check_in_order(
      out, {"From a game of yours", "You played c3-b4", "You played 11-16", "Dark jumped 19x12"});
}

TEST_CASE("line by line, a review with nothing to show says so") {
  const Home home;
  const std::string out =
      run(lele("checkers --plain --level 1"), "9-14\nresign\nreview\nmistake\nshow\n").out;
  check_in_order(
      out, {"no mistake found", "There is no mistake to go to.", "There is nothing to show here."});
}

TEST_CASE("line by line, the moves of a hint in a file can be heard, until the position changes") {
  const Home home;
  REQUIRE(write_file(home / "shot.pdn", "[FEN \"B:W19,27,32:B3,6,11,12\"] *").succeeded());
  const std::string out =
      run(lele("view shot.pdn --plain"), "numbers\nsquare 6\nhint\nshow\n6-9\nshow\n").out;
  check_in_order(out, {"It can move 6-", "Hint: ", "Suppose this were played.",
                       "There is nothing to show here."});
}

TEST_CASE("line by line, a drill on holding a draw counts down its moves") {
  const Home home;
  const std::string out =
      run(lele("learn checkers --plain"), "drills\nnext\nnext\nnext\nnext\nhint\n").out;
  const std::size_t hint = out.rfind("Hint: ");
  REQUIRE_MESSAGE(hint != out.npos, out);
  const std::string move = out.substr(hint + 6, 5);
  CHECK_HAS(
      run(lele("learn checkers --plain"), "drills\nnext\nnext\nnext\nnext\n" + move + '\n').out,
      "That holds. 14 moves to go.");
}

TEST_CASE("line by line, one can step through a file, with its comments and variations") {
  const Home home;
  check_in_order(run(lele("view --plain", {fs::absolute("tests/data/pdn/annotated.pdn")}),
                     "next\ngames second\ngame 1\nnext\nprevious\n9-14\nmain\nend\nnext\n")
                     .out,
                 {"Game 3: ", "Type game and a number first.", "Game 1: ", "Before the start.",
                  "The record has 11-15 and 9-14 here.", "11-15. It is marked !", "A usual choice.",
                  "In a variation", "That is the end.", "There are no more moves."});
  CHECK(run(lele("view - --plain")).status == 2);
}

TEST_CASE("a guest can play and learn line by line") {
  const Home home;
  const Tty menu = Person(home, "host").run("guest", {"SSH_ORIGINAL_COMMAND=plain"});
  menu->send("learn konane\nback\nkonane 2\nd5\n");
  menu->wait_for("Level 2 removed");
  const Tty game =
      Person(home, "host").run("guest --idle 0.01", {"SSH_ORIGINAL_COMMAND=checkers --plain"});
  game->wait_for("Your turn");
  game->wait_for("too long");
  CHECK(game->wait_for_end() == 0);
  CHECK_HAS(menu->bytes(), "Lesson 1 of");
  CHECK(!has(menu->bytes() + game->bytes(), "\x1B"));
}

TEST_CASE("either game can start after an opening") {
  const Home home;
  CHECK_HAS(run(lele("checkers -2 --plain --opening", {"Single Corner"}), "moves\n").out, "xf6");
  CHECK_HAS(run(lele("konane -2 --plain --opening", {"d5 d4"}), "undo\n").out, "nothing to undo");
}

TEST_CASE("line by line, a player is warned when time is short") {
  const Home home;
  const Tty game = Person(home, "ana").run("konane -2 --plain --clock 0.175+0");
  game->send("d5\n");
  game->wait_for("seconds left.");
}

}  // namespace lele::test
