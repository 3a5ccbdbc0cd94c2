// The real game, against another program that does not keep to the protocol.
#include "people.h"
#include "ui/link/lobby.h"
#include "ui/link/referee.h"

namespace lele::test {
namespace {

// With no hello, it only connects.
Connection call(const Home& home, const std::string& hello) {
  Connection connection = Connection::to(sockets_in(home).at(0)).value();
  if (!hello.empty()) connection.send(hello);
  return connection;
}

// The rest of the next line that starts with `verb`.
std::string hear(Connection& connection, std::string_view verb) {
  const Timer::time_point deadline = Timer::now() + std::chrono::minutes{1};
  while (!connection.has_ended()) {
    REQUIRE(Timer::now() < deadline);
    Watch watch{.deadline = deadline};
    connection.add_to(watch);
    watch.wait();
    if (const auto line = connection.next_line(); line && Message(*line).verb == verb)
      return std::string(Message(*line).rest);
  }
  return "the line closed";
}

}  // namespace

TEST_CASE("a player who sends what is not allowed is refused, and changes nothing") {
  const Home home;
  const Person ana(home, "ana");
  const Tty host = ana.run("host checkers");
  host->wait_for("Waiting for a friend");
  Connection peer = call(home, "join 2 - Eve \"] [FEN \"x \x1B[2J../../x");
  CHECK(hear(peer, "end") == "second no");
  make_move(*host, "11-15");
  for (const auto& [request, reason] : {std::pair{"move 1 9-13", "other side"},
                                        {"move 0 23-19", "has changed"},
                                        {"move 1 23-14", "illegal"},
                                        {"accept draw", "no longer open"},
                                        {"flag", "not up"},
                                        {"redo", "by hand"},
                                        {"rematch", "not over"},
                                        {"", "no sense"}}) {
    peer.send(std::string("ask 0 ") + request);
    CHECK_HAS(hear(peer, "refused"), reason);
  }
  peer.send("say 1 \x1B]0;title\a\xC2\x9B");
  peer.send("ask 0 move 1 23-19");
  peer.send("ask 0 move 2 8-11");
  CHECK_HAS(hear(peer, "refused"), "other side's turn");
  peer.send("done first 0 0 resign");
  host->wait_for("makes no sense");
  CHECK((!has(host->bytes(), "\x1B]0;") && !has(host->bytes(), "\x1B[2J../")));
  host->send("q");
  CHECK(host->wait_for_end() == 0);
  CHECK(ana.saved_moves() == "11-15 23-19");
}

TEST_CASE("no caller, however many, silent or stalled, keeps the friend out or holds up a move") {
  const Home home;
  const Tty host = Person(home, "ana").run("host konane");
  host->wait_for("Waiting for a friend");
  Connection older = call(home, "join 1 -");
  CHECK_HAS(hear(older, "bye"), "different versions");
  Connection meddler = call(home, "watch 2 -");
  hear(meddler, "end");
  meddler.send("ask 0 resign");
  CHECK(hear(meddler, "done") == "the line closed");

  std::vector<Connection> crowd;
  for (std::size_t i = 0; i < Referee::kMostWatchers; ++i)
    hear(crowd.emplace_back(call(home, "watch 2 -")), "end");
  Connection late = call(home, "watch 2 -");
  CHECK_HAS(hear(late, "bye"), "too many");
  for (std::size_t i = 0; i < 2 * Referee::kMostCallers; ++i) crowd.push_back(call(home, ""));

  const Tty guest = Person(home, "bo").run("join");
  make_move(*host, "d5");
  make_move(*guest, "d4");
  Connection second = call(home, "join 2 - Eve");
  CHECK(hear(second, "bye") == "the seat is taken");
}

TEST_CASE("a host that breaks the rules is left, and one of another version is named") {
  for (const auto& [greeting, line, complaint] : std::vector<std::array<const char*, 3>>{
           {"lele 2", "done first 0 0 move 0 11-20", "illegal"},
           {"lele 2", "done second 0 0 resign", "acted for your side"},
           {"lele 2", "done first 0 0 accept draw", "no longer open"},
           {"lele 2", "done second 0 0 flag", "acted for your side"},
           {"lele 2", "end first no", "damaged"},
           {"lele 1", "", "different versions"}}) {
    const Home home;
    ListeningSocket socket = must(Lobby{home / "lobby"}.listen({.id = 7}));
    const Person bo(home, "bo");
    const Tty guest = bo.run("join");
    std::vector<Connection> callers;
    const std::string invitation = std::string(greeting) + " 7 checkers dark - free yes - -\t\t\t";
    guest->wait_until([&, line = line, complaint = complaint] {
      if (auto caller = socket.accept()) callers.emplace_back(std::move(*caller)).send(invitation);
      if (!callers.empty() && callers.back().next_line()) {
        for (const std::string& each :
             copy_lines({MatchState({Game(checkers())}), Side::Second}, {}))
          callers.back().send(each);
        callers.back().send("together 0");
        callers.back().send(line);
      }
      return has(joined(words(guest->screen())), complaint);
    });
    guest->send("q");
    guest->wait_for_end();
    CHECK(bo.saves("finished").empty());
  }
}

TEST_CASE("the host itself keeps a seat for its user, and keeps guests and members apart") {
  for (const auto& [command, hello, reason] : std::vector<std::array<std::string, 3>>{
           {"host konane --for 60009", "join 2 - Eve", "kept for someone else"},
           {"host konane", "join 2 eve Eve", "guests play only each other"},
           {"host konane", "watch 2 eve", "guests play only each other"}}) {
    const Home home;
    const Tty host = Person(home, "ana").run(command);
    host->wait_for("Waiting for a friend");
    Connection caller = call(home, hello);
    caller.send("");  // If it is let in, this has it thrown out for another reason.
    CHECK_HAS(hear(caller, "bye"), reason);
  }
}

}  // namespace lele::test
