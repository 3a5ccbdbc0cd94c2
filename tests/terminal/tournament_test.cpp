#include <csignal>

#include "people.h"
#include "ui/club/tournament_file.h"

namespace lele::test {
namespace {

// The starter can win at once, with 6-1.
const std::string kShortGames = " --position B:W5:BK6";

std::size_t times_in(const Process& process, std::string_view text) {
  std::size_t count = 0;
  for (auto place = process.bytes().find(text); place != std::string::npos;
       place = process.bytes().find(text, place + 1))
    ++count;
  return count;
}

void wait_for_nth(Process& process, std::string_view text, std::size_t times = 1) {
  process.wait_until([&] { return times_in(process, text) >= times; });
}

// What it says in answer.
std::string ask(Process& process, const std::string& line) {
  const std::size_t before = process.bytes().size();
  const std::size_t errors = times_in(process, "type help for the list");
  process.send(line + "\nover\n");
  wait_for_nth(process, "type help for the list", errors + 1);
  return process.bytes().substr(before);
}

Tournament stored_by(const Person& organiser) {
  for (const auto& file :
       fs::directory_iterator(organiser.folder() / ".local/state/lele/tournaments")) {
    if (file.path().extension() == ".txt") return must(read_tournament(file.path())).tournament;
  }
  FAIL("no tournament is stored");
  throw std::logic_error("not reached");
}

}  // namespace

TEST_CASE("a Swiss of seven survives a latecomer, a withdrawal and the loss of its organiser") {
  const Home home;
  const Person teacher(home, "teacher");
  const std::string command =
      "tournament checkers --plain --record " + (home / "night.pdn").string() + kShortGames;
  Tty organiser = teacher.run(command);
  organiser->wait_for("lele join");
  std::map<std::string, Tty> players;
  const auto enter = [&](const std::string& name) {
    players[name] = Person(home, name).run("join --plain --names " + name);
    wait_for_nth(*organiser, name + " has entered");
  };
  for (const char* name : {"Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"}) enter(name);

  // The starter wins each game that is open.
  const auto play_round = [&](int round, std::size_t from_board, std::size_t to_board) {
    organiser->wait_until([&] { return stored_by(teacher).round() == round; });
    const Tournament now = stored_by(teacher);
    const auto matches = now.matches_of(round);
    for (std::size_t board = from_board; board < std::min(to_board, matches.size()); ++board) {
      const Bout& bout = now.bouts[matches[board].front()];
      if (bout.decision) continue;
      Process& starter = *players.at(now.entrants[bout.players.first].name);
      starter.wait_until([&] {
        const std::size_t begun = starter.bytes().rfind("Round " + std::to_string(round) + '.');
        return begun != std::string::npos && has(starter.bytes().substr(begun), "Your turn");
      });
      const std::size_t wins = times_in(starter, " wins: ");
      starter.send("6-1\n");
      wait_for_nth(starter, " wins: ", wins + 1);
    }
  };
  organiser->send("hold\nstart\n");
  play_round(1, 0, 9);
  wait_for_nth(*organiser, "Round 1 is over");
  enter("Hal");
  organiser->send("start\n");
  play_round(2, 0, 1);
  wait_for_nth(*organiser, "Result on board 1", 2);

  organiser->signal(SIGKILL);
  organiser->wait_for_end();
  const Tournament at_kill = stored_by(teacher);
  const auto play_unheard = [&](std::size_t board) {
    Process& starter = *players.at(
        std::string(at_kill.name_of(at_kill.bouts[at_kill.matches_of(2)[board][0]].players.first)));
    starter.wait_until(
        [&] { return has(starter.bytes().substr(starter.bytes().rfind("Round ")), "Your turn"); });
    const std::size_t wins = times_in(starter, " wins: ");
    starter.send("6-1\n");
    wait_for_nth(starter, " wins: ", wins + 1);
  };
  play_unheard(1);
  play_unheard(2);
  organiser = teacher.run(command);
  wait_for_nth(*organiser, "goes on with the unfinished tournament");
  organiser->send("hold\n");
  // The last board's starter goes home in mid-game.
  const std::string leaver(
      at_kill.name_of(at_kill.bouts[at_kill.matches_of(2)[3][0]].players.first));
  organiser->send("withdraw " + leaver + '\n');
  wait_for_nth(*organiser, "Round 2 is over");
  wait_for_nth(*players.at(leaver), "The organiser has settled your game");
  organiser->send("start\n");
  play_round(3, 0, 9);
  wait_for_nth(*organiser, "The tournament is over");
  for (const auto& [name, player] : players) wait_for_nth(*player, "The tournament is over");

  const std::string spoken = ask(*organiser, "standings");
  organiser->send("quit\n");
  CHECK(organiser->wait_for_end() == 0);
  const std::string listed = run(lele("standings", {home / "night.pdn"})).out;
  const auto rows = table_rows(listed);
  REQUIRE(rows.size() == 8);
  for (std::size_t place = 0; const auto& row : rows) {
    place = spoken.find(
        std::string(row[0]) + ". " + std::string(row[1]) + ": " + std::string(row[2]) + " point",
        place);
    REQUIRE_MESSAGE(place != std::string::npos, spoken, listed);
    CHECK(row[3] == (row[1] == "Hal" || row[1] == leaver ? "2" : "3"));
  }
  const std::vector<Record> games = records_in(contents(home / "night.pdn"));
  CHECK(games.size() == 12);
  CHECK(std::ranges::count(games, "Bye", [](const Record& game) { return game.tag("White"); }) ==
        2);
  CHECK(std::ranges::count_if(games,
                              [](const Record& game) { return game.line.plies.size() == 1; }) == 9);
  CHECK((games.back().tag("Event") == "Checkers tournament" && games.back().tag("Round") == "3"));
}

TEST_CASE("a nameless guest who drops gets their place and their game back, and nobody else does") {
  const Home home;
  const Tty organiser = Person(home, "teacher").run("tournament konane --opening centre");
  organiser->wait_for("Nobody has entered");
  const auto arrive = [&](const std::string& name) {
    Tty guest = Person(home, "play").run("guest");
    guest->wait_for("a tournament is on");
    press(*guest, pick("Friends"));
    guest->wait_for("Enter ");
    guest->send("\r");
    guest->wait_for("Your name");
    guest->send(name + '\r');
    return guest;
  };
  Tty ana = arrive("Ana");
  const std::string screen = ana->wait_for("the code ");
  const std::string code = screen.substr(screen.find("the code ") + 9, 6);
  const Tty bo = Person(home, "bo").run("join --names Bo");
  organiser->wait_for("2 players");
  organiser->send("\r");
  make_move(*bo, "d4");
  make_move(*ana, "f5-d5");
  organiser->send("\r\r");
  organiser->wait_for("Bo is to move");

  ana->signal(SIGKILL);
  bo->wait_for("Waiting for Ana");
  ana = arrive("ana");
  ana->wait_for("is taken");
  ana->send((code == "111111" ? "222222" : "111111") + std::string("\r"));
  ana->wait_for("not the code");
  ana->send(code + '\r');
  ana->wait_for("Bo is to move");
  bo->wait_for("Your turn");
  press(*bo, kResign);
  bo->wait_for("Standings");
  bo->send("\r");
  bo->wait_for("Ana wins the tournament");
}

TEST_CASE("a guest goes on from another account's copy of the game only on a yes" *
          doctest::skip(!may_change_account())) {
  const Home home;
  const Person stranger(home, "ana", 60'001);
  const Tty organiser = Person(home, "teacher").run("tournament konane --plain");
  organiser->wait_for("lele join");
  const auto arrive = [&](const std::string& answers) {
    Tty guest = Person(home, "play").run("guest --plain");
    guest->send("join\n" + answers);
    wait_for_nth(*guest, "and the code ");
    return guest;
  };
  const Tty ana = stranger.run("join --plain --names Ana");
  wait_for_nth(*organiser, "Ana has entered");
  Tty bo = arrive("Bo\n");
  const std::string code = bo->bytes().substr(bo->bytes().find("and the code ") + 13, 6);
  organiser->send("start\n");
  ana->wait_for("Your turn");
  ana->send("d5\n");
  bo->wait_for("Your turn");
  bo->send("d4\n");
  ana->wait_for("Bo removed d4");
  bo->signal(SIGKILL);
  bo = arrive("Bo\n" + code + '\n');
  wait_for_nth(*bo, "as Ana has it, after 2 moves? Type yes or no.");
  bo->send("yes\n");
  bo->wait_for("Ana to move");
}

TEST_CASE("at one keyboard a tournament runs by itself, and goes on after a quit") {
  const Home home;
  const CommandLine command =
      lele("tournament checkers --plain --format round-robin --players Ana,Bo,Cy" + kShortGames);
  const std::string first = run(command, "6-1\n6-9\nstandings\n").out;
  CHECK_HAS(first, "Result on board 1: ");
  CHECK_HAS(first, "1 point, 1 won");
  const std::string second = run(lele("resume --plain"), "resign\n6-1\n").out;
  CHECK_HAS(second, "Final standings.");
  CHECK_HAS(second, "The tournament is over.");
  for (const char* options :
       {"--players Ana", "--players Ana,ana", "--format league", "--rounds 0"})
    CHECK(run(lele(std::string("tournament konane --plain ") + options)).status == 2);
}

TEST_CASE("a diagram can be flipped and captioned, and a file reduced to its main lines") {
  const Home home;
  CHECK_HAS(run(lele("diagram checkers B:W32:B1 --flip --caption", {"Ana\x1B v Bo"})).out,
            "1 |   b   .   .   . |");
  const std::string svg =
      run(lele("diagram checkers B:W32:B1 --svg --caption", {"<b> & \"co\""})).out;
  CHECK_HAS(svg, ">&#60;b&#62; &#38; \"co\"</text>");
  CHECK_HAS(run(lele("convert - --main-line"), "11-15 {good} (9-13 (9-14)) 23-19").out,
            "11-15 {good} 1... 23-19 *");
}

}  // namespace lele::test
