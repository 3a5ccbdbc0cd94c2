// These need OpenSSH's server, which only CI installs: run them with --no-skip.
#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>

#include "people.h"
#include "ui/store/game_locks.h"

namespace lele::test {
namespace {

std::string free_port() {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;
  auto* const name = reinterpret_cast<sockaddr*>(&address);
  REQUIRE((bind(probe.number(), name, size) == 0 && getsockname(probe.number(), name, &size) == 0));
  return std::to_string(ntohs(address.sin_port));
}

// Each key is a name, and its options in authorized_keys.
using Keys = std::vector<std::pair<std::string, std::string>>;

class SshServer {
 public:
  SshServer(const Home& home, const std::string& config, const Keys& keys) {
    make_key("host");
    std::string authorized;
    for (const auto& [name, options] : keys) {
      make_key(name);
      authorized += options + contents(home / (name + ".pub"));
    }
    REQUIRE((write_file(home / "authorized", authorized).succeeded() &&
             write_file(home / "config", config).succeeded()));
    process_.emplace(CommandLine{"/usr/sbin/sshd", "-D", "-e", "-f", home / "config", "-h",
                                 home / "host", "-oListenAddress=127.0.0.1:" + port_,
                                 "-oAuthorizedKeysFile=" + (home / "authorized").string(),
                                 "-oStrictModes=no", "-oPidFile=none",
                                 "-oPasswordAuthentication=no", "-oKbdInteractiveAuthentication=no",
                                 "-oPermitUserRC=no", "-oUsePAM=yes",
                                 "-oSetEnv=LC_ALL=C.UTF-8 HOME=" + (home / "").string() +
                                     " LELE_LOBBY=" + (home / "lobby").string()});
    process_->wait_for("listening");
  }

  Process& process() { return process_.value(); }
  const std::string& port() const { return port_; }

  CommandLine login(const std::string& key, const CommandLine& more = {}) const {
    CommandLine command{"ssh",
                        "-t",
                        "-F",
                        "/dev/null",
                        "-i",
                        key,
                        "-p",
                        port_,
                        "-oIdentitiesOnly=yes",
                        "-oIdentityAgent=none",
                        "-oStrictHostKeyChecking=no",
                        "-oUserKnownHostsFile=/dev/null",
                        "127.0.0.1"};
    command.insert(command.end(), more.begin(), more.end());
    return command;
  }

 private:
  static void make_key(const std::string& name) {
    REQUIRE(run({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", name}).status == 0);
  }

  std::string port_ = free_port();
  std::optional<Process> process_;
};

// With our own account and program in place of the example's.
std::string lines_in_manual(const Home& home) {
  const std::string manual = contents("man/lele.6");
  const std::size_t start = manual.find("\nMatch User play");
  std::string lines = manual.substr(start, manual.find(".Ed", start) - start);
  for (const auto& [example, ours] :
       {std::pair<std::string, std::string>{"User play", "User " + Login::here().name()},
        {"/usr/local/bin/lele", program},
        {"/etc/ssh/lele_keys", home / "authorized"},
        {"PasswordAuthentication yes", "PasswordAuthentication no"}}) {
    for (std::size_t at = 0; (at = lines.find(example)) != lines.npos;)
      lines.replace(at, example.size(), ours);
  }
  return lines;
}

}  // namespace

TEST_CASE("over real SSH, a killed client loses nothing" * doctest::skip()) {
  const Home home;
  SshServer server(home, "", {{"user", ""}});
  Process first(server.login("user", {program.string() + " checkers -2"}));
  first.wait_for("quit");
  first.send(":11-15\r");
  first.wait_for("Dark to move");
  first.signal(SIGKILL);
  server.process().wait_until([] { return !saves().empty(); });
  const std::string id(records_in(contents(saves().at(0))).at(0).tag("LeleId"));
  server.process().wait_until([&] { return !GameLocks(state_folder()).is_held_elsewhere(id); });

  Process second(server.login("user", {program.string() + " resume"}));
  CHECK_HAS(second.wait_for("Dark to move"), "Light moved 11-15.");
  second.send("q");
  CHECK(second.wait_for_end() == 0);
}

TEST_CASE("with the manual's lines for sshd, guests play each other and get nothing else" *
          doctest::skip()) {
  const Home home;
  const std::string earlier =
      "PermitUserEnvironment no\nAcceptEnv *\nX11Forwarding yes\nMatch User nobody\n  PermitTTY "
      "no\n";
  SshServer server(home, earlier + lines_in_manual(home),
                   {{"ana", "environment=\"LELE_GUEST=ana\" "}, {"anyone", ""}});
  const std::string in_force = run({"/usr/sbin/sshd", "-T", "-f", home / "config", "-h",
                                    home / "host", "-C", "user=" + Login::here().name()})
                                   .out;
  for (const char* line : {"x11forwarding no", "allowagentforwarding no", "permittty yes"})
    CHECK_HAS(in_force, line);
  Process ana(server.login("ana"));
  ana.wait_for("Welcome, ana");
  press(ana, row("Against") + kLeft + pick("Host"));
  ana.wait_for("Waiting for a friend");
  Process anyone(server.login("anyone", {"-oSetEnv=LELE_GUEST=ana"}));
  CHECK_HAS(anyone.wait_for("1 open game"), "games are not kept");
  press(anyone, pick("Friends"));
  anyone.wait_for("Join ana's");
  anyone.send("\r");
  make_move(ana, "d5");
  make_move(anyone, "d4");
  ana.send("q");
  CHECK(ana.wait_for_end() == 0);
  CHECK(files_in(state_folder() / "guests/ana/unfinished").size() == 1);

  Process shell(server.login("anyone", {"konane; touch escaped"}));
  CHECK((shell.wait_for_end() == 2 && !fs::exists(home / "escaped")));
  Process forwarding(server.login(
      "anyone", {"-oExitOnForwardFailure=yes", "-R", "127.0.0.1:0:127.0.0.1:" + server.port()}));
  forwarding.wait_for("forwarding failed");
  CHECK_HAS(Process(server.login("anyone", {"checkers"})).wait_for("Your turn"), "against Medium");
}

TEST_CASE("a guest may also be named by PermitUserEnvironment" * doctest::skip()) {
  const Home home;
  SshServer server(
      home, "PermitUserEnvironment LELE_GUEST\nForceCommand " + program.string() + " guest\n",
      {{"ana", "environment=\"LELE_GUEST=ana\" "}});
  Process(server.login("ana")).wait_for("Welcome, ana");
}

}  // namespace lele::test
