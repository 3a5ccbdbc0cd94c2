// Runs a real program, on a pseudo-terminal or with its output caught.
#pragma once

#include <sys/types.h>
#include <termios.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "emulator.h"

namespace lele::test {

using CommandLine = std::vector<std::string>;

struct Finished {
  int status;
  std::string out;
  std::string errors;
};

// With no terminal. HOME must be a folder that may be written to.
Finished run(const CommandLine& command, const std::string& input = "");

struct TerminalSetup {
  int columns = 80;
  int rows = 24;
  std::vector<std::string> environment;  // NAME=VALUE, after a usual TERM and locale.
  bool ignores_hangup = false;
  std::optional<uid_t> account;  // Only root can give one.
};

// Waits are for output, and throw with the screen if it does not come within a minute.
class Process {
 public:
  explicit Process(const CommandLine& command, const TerminalSetup& setup = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(std::string_view keys);
  void signal(int number) const;
  void resize(int columns, int rows);
  void hang_up() { master_ = Descriptor(); }
  // As a line that has died with no hang-up: nothing is read, and so nothing is answered.
  void set_silent(bool is_silent) { is_silent_ = is_silent; }

  // Reads what comes within that time. False if nothing did.
  bool read_some(int milliseconds);
  void wait_until(const std::function<bool()>& is_done);
  std::string wait_for(std::string_view text);
  bool has_ended();
  // The exit status, or 128 and the signal.
  int wait_for_end();

  int descriptor() const { return master_.number(); }
  pid_t pid() const { return pid_; }
  const Emulator& emulator() const { return emulator_; }
  std::string screen() const { return emulator_.text(); }
  const std::string& bytes() const { return bytes_; }
  bool is_cooked() const;

 private:
  Descriptor master_;
  Descriptor slave_;  // Held so that the terminal's modes can be read after the program has gone.
  pid_t pid_ = -1;
  int status_ = -1;
  bool is_silent_ = false;
  Emulator emulator_;
  std::string bytes_;
};

}  // namespace lele::test
