#include "ui/link/connection.h"

#include <sys/socket.h>
#include <unistd.h>

#include "support.h"
#include "ui/link/lobby.h"

namespace lele::test {
namespace {

struct Ends {
  Descriptor theirs;
  Connection ours = [this] {
    std::array<int, 2> pair{};
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, pair.data()) == 0);
    theirs = Descriptor(pair[1]);
    return Connection::over(Descriptor(pair[0])).value();
  }();

  void write(const std::string& bytes) const {
    REQUIRE(::write(theirs.number(), bytes.data(), bytes.size()) == std::ssize(bytes));
  }
};

}  // namespace

TEST_CASE("lines arrive whole and in order, with the kernel's word for who sent them") {
  Ends ends;
  CHECK(ends.ours.account() == geteuid());
  ends.write("one\ntw");
  CHECK(ends.ours.next_line() == "one");
  CHECK(!ends.ours.next_line());
  ends.write("o\n");
  ends.theirs = Descriptor();
  CHECK(ends.ours.next_line() == "two");
  CHECK((!ends.ours.next_line() && ends.ours.has_ended()));
}

TEST_CASE("a line that is too long ends the connection, whether or not it ends") {
  for (const char* end : {"", "\n"}) {
    Ends ends;
    ends.write(std::string(Connection::kLongestLine + 1, 'x') + end);
    CHECK((!ends.ours.next_line() && ends.ours.has_ended()));
  }
}

TEST_CASE("a flood of lines is taken a burst at a time") {
  RateLimiter pace(Milliseconds{5}, 3);
  const Timer::time_point now = Timer::now();
  int taken = 0;
  for (; pace.allows(now); ++taken) pace.count(now);
  CHECK((taken == 3 && pace.next_allowed() == now + Milliseconds{5}));

  Ends ends;
  ends.write(std::string(4000, '\n'));
  for (taken = 0; ends.ours.next_line();) ++taken;
  CHECK((taken >= 256 && taken < 4000));
}

TEST_CASE("sending never waits for one who does not read, and in the end gives them up") {
  Ends ends;
  for (int i = 0; i < 5000; ++i) ends.ours.send(std::string(1000, 'x'));
  CHECK(ends.ours.has_ended());
}

TEST_CASE("a scan follows no link, skips the dead, and removes only our own dead sockets") {
  const Home home;
  const Lobby lobby{home / "lobby", Login::here()};
  ListeningSocket elsewhere = must(ListeningSocket::at(home / "private"));
  const ListeningSocket silent = must(lobby.listen({}));
  CHECK(fs::status(lobby.folder).permissions() == fs::perms{01777});
  fs::create_symlink(home / "private", lobby.folder / "lele-1-1.sock");
  REQUIRE(write_file(lobby.folder / "lele-1-2.sock", "a plain file").succeeded());
  const fs::path dead = lobby.folder / "lele-1-3.sock";
  fs::rename(must(lobby.listen({})).path(), dead);
  fs::last_write_time(dead, fs::last_write_time(dead) - std::chrono::minutes{1});

  CHECK(LobbyScan(lobby).wait().empty());
  CHECK(!elsewhere.accept());
  CHECK(!fs::exists(dead));
  CHECK(std::distance(fs::directory_iterator(lobby.folder), {}) == 3);
}

TEST_CASE("a lobby that cannot be used is named") {
  const Home home;
  CHECK_HAS(error_of(Lobby{home / std::string(120, 'x')}.listen({})), "too long");
  CHECK_HAS(error_of(Lobby{home / "no/such"}.listen({})), "no/such");
}

}  // namespace lele::test
