#include <csignal>
#include <fstream>

#include "people.h"

namespace lele::test {

TEST_CASE("a guest with no name leaves nothing behind, and can neither write files nor suspend") {
  const Home home;
  const Person account(home, "play");
  const Tty guest = account.run("guest", {"SSH_ORIGINAL_COMMAND=checkers"});
  guest->wait_for("Your turn");
  guest->send(":11-15\r");
  guest->wait_for("Medium moved");
  press(*guest, "#\x1Am" + pick("Save or copy"));
  CHECK(!has(guest->wait_for("Copy the position"), "Save as"));
  CHECK(!has(guest->bytes(), "\x1B[?1049l"));
  press(*guest, 'm' + kResign + "vm");
  guest->wait_for("Edit this position");
  CHECK(!has(guest->wait_for("Settings"), "Save"));
  guest->send("q");
  CHECK(guest->wait_for_end() == 0);
  CHECK(fs::is_empty(account.folder()));
}

TEST_CASE("a guest's command is a game and nothing more, and a guest's name is no path") {
  const Home home;
  const Person account(home, "play");
  for (const char* command : {"sh", "konane -2", "konane --record x", "view /etc/hostname"})
    CHECK(account.run("guest", {std::string("SSH_ORIGINAL_COMMAND=") + command})->wait_for_end() ==
          2);
  for (const char* name : {"../bo", ".", "a b", "-"})
    CHECK(account.run("guest", {std::string("LELE_GUEST=") + name})->wait_for_end() == 1);
}

TEST_CASE("guests with names have their own games and seats, and meet only each other") {
  const Home home;
  const Person account(home, "play");
  const auto saves_of = [&](const std::string& name) {
    return account.folder() / ".local/state/lele/guests" / name / "unfinished";
  };
  const Tty member = Person(home, "member").run("host checkers");
  member->wait_for("Waiting for a friend");
  const Tty ana = account.run("guest ana");
  ana->wait_for("Welcome, ana");
  press(*ana, row("Against") + kLeft + pick("Host"));
  ana->wait_for("Join ana's Kōnane");
  Tty bo = account.run("guest", {"LELE_GUEST=bo"});
  bo->wait_for("Friends: 1 open game");
  press(*bo, pick("Friends"));
  bo->wait_for("Join ana's Kōnane");
  bo->send("\r");
  make_move(*ana, "d5");
  bo->wait_for("Your turn");
  bo->send("q");
  CHECK(bo->wait_for_end() == 0);

  CHECK(!has(account.run("guest eve")->wait_for("1 open game"), "Resume"));
  fs::create_directories(saves_of("eve"));
  fs::copy(saves_of("bo"), saves_of("eve"));
  const Tty eve = account.run("guest eve");
  eve->send("\r");
  eve->wait_for("That seat is not kept for you.");

  bo = account.run("guest bo");
  bo->send("\r");
  make_move(*bo, "d4");
}

TEST_CASE("a guest keeps the latest fifty finished games, and never loses an unfinished one") {
  const Home home;
  const Person account(home, "play");
  const fs::path folder = account.folder() / ".local/state/lele/guests/ana";
  for (int i = 0; i < 50; ++i) {
    const std::string name = std::to_string(i) + ".pdn";
    REQUIRE(write_file(folder / "finished" / name, contents("tests/data/formats/konane-1.pdn"))
                .succeeded());
    REQUIRE(write_file(folder / "unfinished" / name, contents("tests/data/formats/checkers-1.pdn"))
                .succeeded());
  }
  const std::vector<fs::path> unfinished = files_in(folder / "unfinished");
  const std::vector<fs::path> finished = files_in(folder / "finished");
  const Tty guest = account.run("guest ana", {"SSH_ORIGINAL_COMMAND=konane"});
  guest->wait_for("Your turn");
  guest->send(":d5\r");
  guest->wait_for("a guest may keep 50 unfinished games");
  press(*guest, kResign);
  guest->wait_for("resigned");
  guest->send("q");
  CHECK(guest->wait_for_end() == 0);
  CHECK(files_in(folder / "unfinished") == unfinished);
  CHECK((files_in(folder / "finished").size() == 50 && files_in(folder / "finished") != finished));
}

TEST_CASE("a guest's name may have any letters, and with --keys it comes from the key alone") {
  const Home home;
  const Person account(home, "play");
  for (const std::string name : {"Keōua", "Kaʻiu", "ʻIolani", "李"})
    account.run("guest " + name)->wait_for("Welcome, " + name.substr(0, 3));
  REQUIRE(write_file(home / "keys",
                     "# environment=\"LELE_GUEST=old\" ssh-ed25519 AAAA\r\n"
                     "environment=\"LELE_GUEST=bo\" ssh-ed25519 AAAAB\n"
                     "no-pty,environment=\"LELE_GUEST=ana\" ssh-ed25519 AAAA ana@home\n")
              .succeeded());
  const std::string command = "guest --keys " + (home / "keys").string();
  for (const auto& [method, greeting] : {std::pair{"publickey ssh-ed25519 AAAA\n", "Welcome, ana"},
                                         {"password\n", "games are not kept"}}) {
    REQUIRE(write_file(home / "auth", method).succeeded());
    account.run(command, {"LELE_GUEST=bo", "SSH_USER_AUTH=" + (home / "auth").string()})
        ->wait_for(greeting);
  }
  CHECK(account.run(command, {"SSH_USER_AUTH="})->wait_for_end() == 1);
}

TEST_CASE("a guest who is idle, or has used up the processor, is told so and saved") {
  const Home home;
  const Person account(home, "play");
  const Tty idle = account.run("guest --idle 0.001");
  CHECK((idle->wait_for_end() == 0 && has(idle->bytes(), "no key has been pressed")));

  const Tty busy = account.run("guest");
  busy->wait_for("Settings");
  if (std::ifstream limits("/proc/" + std::to_string(busy->pid()) + "/limits"); limits) {
    const std::string text(std::istreambuf_iterator<char>(limits), {});
    CHECK_HAS(joined(words(text)), "Max cpu time 1200 1210 seconds Max file size 1048576");
  }
  busy->signal(SIGXCPU);
  CHECK((busy->wait_for_end() == 0 && has(busy->bytes(), "thinking time")));
}

TEST_CASE("a guest who waits for a move is not idle, and a nameless friend is said to have left") {
  const Home home;
  const Person account(home, "play");
  const Tty host = account.run("guest");
  host->wait_for("not kept");
  press(*host, row("Against") + kLeft + pick("Host"));
  host->wait_for("Waiting for a friend");
  const Tty bo = account.run("guest bo --idle 0.05");
  bo->wait_for("1 open game");
  press(*bo, pick("Friends"));
  bo->wait_for("Join guest-");
  bo->send("\r");
  bo->wait_for("is to move");
  // Another guest's longer limit measures the wait.
  CHECK(account.run("guest cy --idle 0.06")->wait_for_end() == 0);
  host->send("q");
  bo->wait_for("has left.");
}

TEST_CASE("named guests invite each other, and ask for their status") {
  const Home home;
  const Person account(home, "play");
  const Tty ana = account.run("guest ana");
  ana->wait_for("Welcome, ana");
  press(*ana, row("Against") + kLeft + pick("For") + "bo\r" + pick("Host"));
  ana->wait_for("the invitation stands");
  ana->send("q");
  ana->wait_for_end();
  CHECK(account.run("guest eve", {"SSH_ORIGINAL_COMMAND=status"})->wait_for_end() == 1);
  account.run("guest bo", {"SSH_ORIGINAL_COMMAND=status"})->wait_for("with ana: you are invited");
}

}  // namespace lele::test
