#include <csignal>

#include "people.h"

namespace lele::test {
namespace {

// Two logins of one account, and then two accounts where we may become them.
std::vector<bool> account_choices() {
  return may_change_account() ? std::vector{false, true} : std::vector{false};
}

std::optional<uid_t> account_if(bool wanted, uid_t account) {
  return wanted ? std::optional(account) : std::nullopt;
}

}  // namespace

TEST_CASE("two logins play a whole game of each kind, with a watcher, and both save it") {
  Random random(24);
  for (const Rules* rules : all_rules()) {
    for (const bool apart : account_choices()) {
      const Home home;
      const Person ana(home, "ana", account_if(apart, 60'001));
      const Person bo(home, "bo", account_if(apart, 60'002));
      const Person cy(home, "cy", account_if(apart, 60'003));
      for (const Person& player : {ana, bo}) player.choose("animation = off");
      const Tty host = ana.run("host --names Ana " + std::string(rules->traits().name));
      host->wait_for("Tell your friend");
      const Tty guest = bo.run("join --names Bo");

      const Game whole = random_game(*rules, random);
      Tty watcher;
      for (std::size_t ply = 0; ply < whole.ply(); ++ply) {
        if (ply == 5) (watcher = cy.run("watch"))->wait_for(" 3. ");
        make_move(ply % 2 == 0 ? *host : *guest, text_of(whole, whole.played()[ply]));
      }
      const std::string ending = whole.outcome().value().winner ? "win" : "Draw";
      for (Process* each : {watcher.get(), host.get(), guest.get()}) {
        each->wait_for(ending);
        each->send("q");
        CHECK(each->wait_for_end() == 0);
      }
      for (const Person& player : {ana, bo}) {
        const Record record = records_in(contents(player.saves("finished").at(0))).at(0);
        CHECK(std::ranges::equal(record.game().played(), whole.played()));
        CHECK((record.tag("Black") == "Ana" && record.tag("White") == "Bo" &&
               player.saves().empty()));
      }
      CHECK((fs::is_empty(cy.folder()) && sockets_in(home).empty()));
    }
  }
}

TEST_CASE("either side may be killed, or both, and whoever resumes first the game goes on") {
  for (const bool apart : account_choices()) {
    const Home home;
    const Person ana(home, "ana", account_if(apart, 60'001));
    const Person bo(home, "bo", account_if(apart, 60'002));
    Tty first = ana.run("host checkers --clock 5+0");
    first->wait_for("Waiting for a friend");
    Tty second = bo.run("join");
    std::string moves;
    const auto play = [&](const std::string& opening, const std::string& reply) {
      make_move(*first, opening);
      make_move(*second, reply);
      moves += (moves.empty() ? "" : " ") + opening + ' ' + reply;
      first->wait_until([&] { return ana.saved_moves() == moves && bo.saved_moves() == moves; });
    };
    play("11-15", "23-19");
    const Tty watcher = Person(home, "cy", account_if(apart, 60'003)).run("watch");
    watcher->wait_for("d6-c5");

    second.reset();
    first->wait_for("The clock waits");
    second = bo.run("resume");
    play("8-11", "22-17");

    first.reset();
    second->wait_for("is away");
    first = ana.run("resume");
    play("4-8", "17-13");
    watcher->wait_for("g5-h4");

    first.reset();
    second.reset();
    (second = bo.run("resume"))->wait_for("is away");
    first = ana.run("resume");
    play("15-18", "24-20");

    first.reset();
    second.reset();
    first = ana.run("resume");
    second = bo.run("resume");
    play("11-15", "28-24");
  }
}

TEST_CASE("two logins with one home each get their own seat back") {
  const Home home;
  const Person ana(home, "ana");
  Tty first = ana.run("host checkers");
  first->wait_for("Waiting for a friend");
  Tty second = ana.run("join");
  make_move(*first, "11-15");
  second->wait_for("Your turn");
  second->send("q");
  CHECK(second->wait_for_end() == 0);
  second = ana.run("resume");
  make_move(*second, "23-19");
  first->wait_for("Your turn");

  const Tty third = ana.run("resume");
  CHECK_HAS(third->wait_for("Leave it there"), "Take over Dark's seat");
}

TEST_CASE("a save that has a move of ours which our own lacks is taken only on our word") {
  const Home home;
  const Person ana(home, "ana");
  const Person bo(home, "bo");
  Tty host = ana.run("host checkers");
  host->wait_for("Waiting for a friend");
  Tty guest = bo.run("join");
  make_move(*host, "11-15");
  make_move(*guest, "23-19");
  host->wait_until(
      [&] { return ana.saved_moves() == "11-15 23-19" && bo.saved_moves() == "11-15 23-19"; });
  host.reset();
  guest.reset();
  std::string text = contents(bo.saves().at(0));
  REQUIRE(write_file(bo.saves().at(0), text.insert(text.rfind('*'), "9-14 ")).succeeded());

  (host = ana.run("resume"))->wait_for("is away");
  guest = bo.run("resume");
  host->wait_for("The other save also has g3-f4.");
  host->send(kEsc);
  guest->wait_for("The saves differ at move 2");
  CHECK(ana.saved_moves() == "11-15 23-19");
  guest->send("y");
  make_move(*host, "8-11");
  make_move(*guest, "27-23");
  for (const Person& player : {ana, bo}) {
    host->wait_until([&] { return player.saved_moves() == "11-15 23-19 8-11 27-23"; });
    CHECK_HAS(joined(words(contents(player.saves().at(0)))), "9-14 {Set aside");
  }
}

TEST_CASE("takebacks, pauses, draws and rematches go by consent, and there is chat but no hint") {
  const Home home;
  const Tty host = Person(home, "ana").run("host checkers --clock 5+0 --names Ana");
  host->wait_for("Waiting for a friend");
  const Tty guest = Person(home, "bo").run("join --names Bo");
  host->wait_until([&] { return has(host->bytes(), "\a"); });
  CHECK_HAS(guest->wait_for("is to move"), "h     g     f");
  host->send("t");
  host->wait_for("no hints");
  host->send("x");
  make_move(*host, "11-15");
  const auto asks = [](Process& asker, const std::string& keys, Process& other,
                       const char* question, const std::string& answer) {
    // The same question from before may still be on the screen.
    other.wait_until([&] { return !has(other.screen(), question); });
    press(asker, keys);
    other.wait_for(question);
    other.send(answer);
  };

  asks(*host, "u", *guest, "Ana asks for a takeback.", kEsc);
  host->wait_for("Bo declines the takeback.");
  asks(*host, "u", *guest, "Ana asks for a takeback.", "y");
  host->wait_for("The move is taken back.");
  asks(*guest, "z", *host, "Bo asks for a pause.", "y");
  guest->wait_for("Paused.");
  asks(*guest, "i\x1B[200~good \x1B[31mgame\x1B[201~\r", *host, "Bo: good", "");
  CHECK(!has(host->bytes(), "\x1B[31mgame"));
  asks(*host, kOfferDraw, *guest, "Ana offers a draw.", "y");
  host->wait_for("Draw: both sides agreed.");
  asks(*host, "n", *guest, "Ana offers a rematch.", "n");
  host->wait_for("Drawn: 1");
  guest->wait_for("Paused.");
  asks(*guest, "z", *host, "restart of the clock", "y");
  guest->wait_for("Your turn");
  press(*guest, kResign);
  host->wait_for("Ana wins: Bo resigned.");
}

TEST_CASE("a player who is there loses on time, on both screens") {
  const Home home;
  const Tty host = Person(home, "ana").run("host konane --clock 0.01");
  host->wait_for("Waiting for a friend");
  const Tty guest = Person(home, "bo").run("join");
  make_move(*host, "d5");
  guest->wait_for("you ran out of time.");
  CHECK_HAS(host->wait_for("Your friend ran out of time."), "You win");
}

TEST_CASE("two logins play a best of three, and each is told who wins the match") {
  const Home home;
  const Tty host = Person(home, "ana").run("host konane --best-of 3 --names Ana");
  host->wait_for("Waiting for a friend");
  const Tty guest = Person(home, "bo").run("join --names Bo");
  guest->wait_for("game 1 of 3");
  press(*guest, kResign);
  host->wait_for("Next game");
  host->send("\r");
  guest->wait_for("Ana offers a rematch");
  press(*guest, pick("Yes"));
  guest->wait_for("game 2 of 3");
  press(*guest, kResign);
  for (Process* const player : {host.get(), guest.get()})
    player->wait_for("Ana wins the match, 2 to 0.");
}

TEST_CASE("the start menu hosts a game, and shows one that is open") {
  const Home home;
  const Tty host = Person(home, "ana").run("");
  host->wait_for("Friends");
  press(*host, pick("Friends"));
  host->wait_for("Host a game of Kōnane");
  host->send("\r");
  host->wait_for("Waiting for a friend");
  const Tty guest = Person(home, "bo").run("");
  guest->wait_for("Friends: 1 open game");
  press(*guest, pick("Friends"));
  guest->wait_for("Join " + Login::here().name() + "'s Kōnane");
  guest->send("\r");
  make_move(*host, "d5");
  guest->wait_for("Your turn");
}

TEST_CASE("with no game or several, join shows a list, which leaves out the dead") {
  const Home home;
  const Person ana(home, "ana");
  const Tty guest = Person(home, "bo").run("join");
  guest->wait_for("No game has a seat for you.");
  const Tty first = ana.run("host konane");
  guest->wait_for("'s Kōnane");
  const Tty second = ana.run("host checkers --no-watchers");
  second->wait_for("Waiting for a friend");
  ana.run("host konane --clock 7+7")->wait_for("Waiting for a friend");
  const Tty other = ana.run("join");
  other->wait_for("'s Checkers");
  CHECK((has(other->wait_for("'s Kōnane"), "Open games") && !has(other->screen(), "7+7")));
  CHECK_HAS(ana.run("watch")->wait_for("watching"), "Kōnane");
}

TEST_CASE("a seat that is for one account, or kept for one, is not given to another" *
          doctest::skip(!may_change_account())) {
  const Home home;
  const Person bo(home, "bo", 60'002);
  const Person eve(home, "eve", 60'003);
  const Tty host = Person(home, "ana", 60'001).run("host konane --for 60002");
  host->wait_for("Tell 60002");
  eve.run("join")->wait_for("No game has a seat for you.");
  Tty guest = bo.run("join 60001");
  make_move(*host, "d5");
  guest->wait_until([&] { return bo.saved_moves() == "d5"; });
  guest.reset();
  host->wait_for("is away");

  REQUIRE(run({"sh", "-c",
               "cp -R bo/.local eve && rm -f eve/.local/state/lele/secrets && chown -R 60003 eve"})
              .status == 0);
  eve.run("resume")->wait_for("That seat is not kept for you.");
  make_move(*bo.run("resume"), "d4");
}

TEST_CASE("a suspended player is away, so no clock runs against the other") {
  const Home home;
  Process shell({"sh", "-i"}, {.environment = {"PS1=ready>", "ENV="}});
  shell.wait_for("ready>");
  shell.send(program.string() + " host konane --clock 5+0 --play-as white\n");
  shell.wait_for("Waiting for a friend");
  const Tty guest = Person(home, "bo").run("join");
  guest->wait_for("Your turn");
  shell.send("\x1A");
  guest->wait_for("The clock waits");
  shell.wait_for("Stopped");
  shell.send("fg\n");
  make_move(*guest, "d5");
  shell.wait_for("Your turn");
}

TEST_CASE("the bell rings for a friend, threats are not marked, and a rematch closes a review") {
  const Home home;
  const Person ana(home, "ana");
  ana.choose("threats = on");
  const Tty host = ana.run("host checkers");
  host->wait_for("Waiting for a friend");
  const Tty guest = Person(home, "bo").run("join");
  const auto rings = [&] { return std::ranges::count(host->bytes(), '\a'); };
  make_move(*host, "11-15");
  CHECK(rings() == 1);
  make_move(*guest, "22-18");
  host->wait_for("Your turn");
  press(*host, "");
  CHECK(rings() == 2);
  CHECK(!has(host->screen(), "!"));

  press(*host, kResign);
  host->wait_for("resigned");
  host->send("n");
  host->wait_for("offered a rematch");
  host->send("v");
  host->wait_until([&] { return !has(host->screen(), "offered a rematch"); });
  guest->wait_for("offers a rematch");
  guest->send("y");
  make_move(*guest, "9-13");
  host->wait_for("Your turn");
}

}  // namespace lele::test
