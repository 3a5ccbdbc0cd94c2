#include "process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "patience.h"

namespace lele::test {
namespace {

[[noreturn]] void become(CommandLine command) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  std::signal(SIGPIPE, SIG_DFL);
  if (chdir(std::getenv("HOME")) == 0) execvp(arguments[0], arguments.data());
  std::_Exit(127);
}

// A program that is not read from soon blocks, and another may be waiting for it.
std::vector<Process*> running;

int status_of(int raw) { return WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw); }

}  // namespace

Finished run(const CommandLine& command, const std::string& input) {
  const fs::path home = std::getenv("HOME");
  const std::array<fs::path, 3> files{home / ".stdin", home / ".stdout", home / ".stderr"};
  for (const fs::path& file : files) {
    if (const Failure failure = write_file(file, file == files[0] ? input : ""))
      throw std::runtime_error(failure->message);
  }
  const pid_t child = fork();
  if (child == 0) {
    setsid();
    for (int i = 0; i < 3; ++i) dup2(open(files[i].c_str(), O_RDWR), i);
    become(command);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return {status_of(status), *read_file(files[1], 1 << 26), *read_file(files[2], 1 << 26)};
}

Process::Process(const CommandLine& command, const TerminalSetup& setup)
    : master_(posix_openpt(O_RDWR | O_NOCTTY)), emulator_(setup.columns, setup.rows) {
  if (!master_ || grantpt(master_.number()) != 0 || unlockpt(master_.number()) != 0)
    throw std::runtime_error("no pseudo-terminal");
  fcntl(master_.number(), F_SETFD, FD_CLOEXEC);
  slave_ = Descriptor(open(ptsname(master_.number()), O_RDWR | O_NOCTTY | O_CLOEXEC));
  resize(setup.columns, setup.rows);
  pid_ = fork();
  if (pid_ != 0) {
    running.push_back(this);
    return;
  }

  setsid();
  ioctl(slave_.number(), TIOCSCTTY, 0);
  for (int i = 0; i < 3; ++i) dup2(slave_.number(), i);
  if (setup.ignores_hangup) std::signal(SIGHUP, SIG_IGN);
  if (setup.account && (setgid(*setup.account) != 0 || setuid(*setup.account) != 0))
    std::_Exit(127);
  setenv("TERM", "xterm-256color", 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  for (const std::string& pair : setup.environment) putenv(const_cast<char*>(pair.c_str()));
  become(command);
}

Process::~Process() {
  std::erase(running, this);
  if (has_ended()) return;
  signal(SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void Process::send(std::string_view keys) {
  if (write(master_.number(), keys.data(), keys.size()) != std::ssize(keys))
    throw std::runtime_error("cannot send keys");
}

void Process::signal(int number) const { kill(pid_, number); }

void Process::resize(int columns, int rows) {
  emulator_.resize(columns, rows);
  winsize size{};
  size.ws_col = columns;
  size.ws_row = rows;
  ioctl(master_.number(), TIOCSWINSZ, &size);
}

bool Process::read_some(int milliseconds) {
  pollfd output{master_.number(), POLLIN, 0};
  if (poll(&output, is_silent_ ? 0 : 1, milliseconds) <= 0) return false;
  std::string some(1 << 14, '\0');
  some.resize(std::max<ssize_t>(0, read(output.fd, some.data(), some.size())));
  bytes_ += some;
  emulator_.feed(some);
  if (some.find("\x1B[6n") != some.npos) send("\x1B[1;1R");
  return !some.empty();
}

void Process::wait_until(const std::function<bool()>& is_done) {
  const auto deadline = std::chrono::steady_clock::now() + patience();
  while (!is_done()) {
    for (Process* const other : running) {
      if (other != this) other->read_some(0);
    }
    const bool had_ended = has_ended();
    if (read_some(had_ended ? 100 : 5)) continue;
    if (had_ended && is_done()) return;
    if (had_ended || std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error("gave up waiting at:\n" + screen());
  }
}

std::string Process::wait_for(std::string_view text) {
  wait_until([&] { return screen().find(text) != std::string::npos; });
  return screen();
}

bool Process::has_ended() {
  if (int raw = 0; status_ < 0 && waitpid(pid_, &raw, WNOHANG) == pid_) status_ = status_of(raw);
  return status_ >= 0;
}

int Process::wait_for_end() {
  wait_until([&] { return has_ended(); });
  while (read_some(0)) {
  }
  return status_;
}

bool Process::is_cooked() const {
  termios modes{};
  tcgetattr(master_.number(), &modes);
  return (modes.c_lflag & (ICANON | ECHO | ISIG)) == (ICANON | ECHO | ISIG);
}

}  // namespace lele::test
