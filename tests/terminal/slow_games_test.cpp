// Games between two logins that go on while one of them is away, or cannot be reached.
#include <csignal>

#include "people.h"

namespace lele::test {
namespace {

// With two accounts where we may become them.
struct Pair {
  std::optional<uid_t> account(uid_t number) const {
    return may_change_account() ? std::optional(number) : std::nullopt;
  }
  std::string bos_user() const { return std::to_string(account(60'002).value_or(geteuid())); }

  // Both --plain, with Ana to move.
  std::pair<Tty, Tty> sit_down(const std::string& options = "") const {
    Tty host = ana.run("host checkers --plain --names Ana " + options);
    host->wait_for("Waiting for a friend");
    Tty guest = bo.run("join --plain --names Bo");
    host->wait_for("Your turn");
    guest->wait_for("to move");
    guest->wait_until([&] { return bo.saved_moves().empty() && ana.saved_moves().empty(); });
    return {std::move(host), std::move(guest)};
  }

  Home home;
  Person ana{home, "ana", account(60'001)};
  Person bo{home, "bo", account(60'002)};
};

// All that is said, in a login that types those lines and leaves.
std::string visit(const Person& person, const std::string& command, const std::string& lines = "") {
  const Tty login = person.run(command);
  if (command != "status") login->send(lines + "quit\n");
  const int status = login->wait_for_end();
  return login->bytes() + "status " + std::to_string(status);
}

TEST_CASE("a whole game is played with the two never there together, and the folder emptied") {
  const Pair two;
  visit(two.ana, "host checkers --plain --names Ana --for " + two.bos_user());
  CHECK_HAS(visit(two.bo, "status"), "you are invited");
  CHECK_HAS(visit(two.bo, "join --plain --names Bo", "say aloha\n"), "Said.");
  Random random(27);
  const Game whole = random_game(checkers(), random);
  for (std::size_t ply = 0; ply < whole.ply(); ++ply) {
    const Person& mover = ply % 2 == 0 ? two.ana : two.bo;
    const Person& waiter = ply % 2 == 0 ? two.bo : two.ana;
    if (ply == whole.ply() / 2) {
      fs::remove_all(two.home / "lobby");
      CHECK(visit(mover, "status") == "status 1");
      CHECK(visit(waiter, "status") == "status 1");
    }
    REQUIRE(has(visit(mover, "status"), "your move\r\nstatus 0"));
    const std::string said =
        visit(mover, "resume --plain", text_of(whole, whole.played()[ply]) + '\n');
    CHECK(has(said, "Bo: aloha") == (ply == 0));
  }
  const Person& last = whole.ply() % 2 == 0 ? two.ana : two.bo;
  CHECK_HAS(visit(last, "status"), "it is over");
  visit(last, "resume --plain");
  for (const Person& player : {two.ana, two.bo, two.ana, two.bo}) {
    CHECK(visit(player, "status") == "status 1");
    CHECK(std::ranges::equal(game_in(player.saves("finished").at(0)).played(), whole.played()));
    CHECK(!has(contents(player.saves("finished").at(0)), "aloha"));
  }
  CHECK((two.ana.saves("outbox").empty() && two.bo.saves("outbox").empty()));
}

TEST_CASE("an invitation is declined or withdrawn, and the other hears of it") {
  const Pair two;
  const std::string host = "host konane --plain --for " + two.bos_user();
  visit(two.ana, host);
  const Tty guest = two.bo.run("");
  guest->wait_for("Friends: 1 invitation");
  press(*guest, pick("Friends") + '\r' + pick("Decline"));
  CHECK_HAS(visit(two.ana, "status"), "is declined");
  CHECK_HAS(visit(two.ana, "resume --plain"), "has declined the invitation");
  CHECK(visit(two.ana, "status") == "status 1");
  visit(two.ana, host);
  CHECK_HAS(visit(two.bo, "status"), "you are invited");
  CHECK_HAS(visit(two.ana, "resume --plain", "resign\n"), "withdrawn");
  CHECK(visit(two.bo, "status") == "status 1");
}

TEST_CASE("a draw, a rematch and a resignation reach a friend who is away") {
  const Pair two;
  auto [host, guest] = two.sit_down();
  guest->send("quit\n");
  host->wait_for("Bo is away");
  host->send("say " + std::string(201, 'a') + "\ndraw\n11-15\nquit\n");
  host->wait_for("may have 200");
  host->wait_for_end();
  CHECK_HAS(visit(two.bo, "resume --plain", "yes\nrematch\n"), "Ana offers a draw");
  const std::string seen = visit(two.ana, "resume --plain", "yes\nresign\n");
  CHECK_HAS(seen, "Draw: both sides agreed");
  fs::remove_all(two.home / "lobby");
  visit(two.bo, "status");
  visit(two.ana, "status");
  CHECK_HAS(visit(two.bo, "resume --plain"), "Bo wins: Ana resigned");
  CHECK((two.ana.saves("finished").size() == 2 && two.bo.saves("finished").size() == 2));
}

TEST_CASE("two who are there meet, though a socket was cleaned away or a program stalled") {
  for (const bool stalls : {false, true}) {
    const Pair two;
    auto [host, guest] = two.sit_down("--clock 5+0");
    guest.reset();
    host->wait_for("Bo is away");
    host->signal(SIGSTOP);
    for (const fs::path& socket : stalls ? std::vector<fs::path>() : sockets_in(two.home))
      fs::remove(socket);
    guest = two.bo.run("resume --plain");
    guest->wait_for("Ana is away");
    host->signal(SIGCONT);
    guest->wait_for("Ana is here");
  }
}

TEST_CASE("a move counts from when it was made, though the host has stalled") {
  const Pair two;
  auto [host, guest] = two.sit_down("--clock 0.03+0");
  host->send("11-15\n");
  guest->wait_for("Your turn");
  host->signal(SIGSTOP);
  guest->send("23-19\nclock\n");
  // That line waits for the host for longer than the whole clock.
  guest->wait_for("Ana has");
  host->signal(SIGCONT);
  host->wait_for("Bo moved");
}

TEST_CASE("a dead line does not lose on time, and the game goes on when it revives") {
  const Pair two;
  const Tty host = two.ana.run("host konane --clock 0.03+0");
  host->wait_for("Waiting for a friend");
  const Tty guest = two.bo.run("join");
  guest->wait_for("is to move");
  guest->set_silent(true);
  make_move(*host, "d5");
  host->wait_for("The clock waits");
  guest->set_silent(false);
  host->wait_for("ran out of time");
}

TEST_CASE("a terminal that has stopped reading keeps no guest from being ended") {
  const Home home;
  const Tty guest = Person(home, "play").run("guest --idle 0.02");
  guest->wait_for("not kept");
  guest->set_silent(true);
  for (int i = 0; i < 100; ++i) {
    guest->send("\f");
    guest->read_some(5);
  }
  CHECK(guest->wait_for_end() == 0);
  CHECK(guest->is_cooked());
}

}  // namespace
}  // namespace lele::test
