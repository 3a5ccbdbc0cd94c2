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
  for (const char* line : {"You are Light.", "\nLight moved 11-15.\nDark moved", "\nYour turn",
                           "\nHint: ", "\nTaken back.", "\nPlayed again.", "\nLight has "}) {
    place = out.find(line, place);
    REQUIRE_MESSAGE(place != out.npos, line, " is not next in ", out);
  }
  CHECK_HAS(run(lele("resume --plain"), "history\nresign\n").out, "1. Light 11-15, Dark ");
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
  host->wait_for("White removed d4.");
  CHECK_HAS(run(lele("watch --plain"), "f5-d5\n").out,
            "1. Black d5, White d4\nAna, Black, to move.\nYou are only watching.");
  guest->send("u");
  host->wait_for("Bo asks for a takeback. Type yes or no.");
  host->send("yes\nsay of course\n");
  guest->wait_for("Ana: of course");
  guest->send("q");
  host->wait_for("Bo is away");
  CHECK(guest->wait_for_end() == 0);
  const Tty again = Person(home, "bo").run("resume --plain");
  again->send("c5\n");
  host->wait_for("White removed c5.");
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
