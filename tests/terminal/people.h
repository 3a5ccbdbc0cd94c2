// Several logins on one host, each with a home of their own.
#pragma once

#include <unistd.h>

#include <memory>

#include "base/login.h"
#include "lele.h"

namespace lele::test {

using Tty = std::unique_ptr<Process>;

inline bool may_change_account() { return geteuid() == 0; }

class Person {
 public:
  // With no account, it is another login of our own.
  Person(const Home& home, const std::string& name, std::optional<uid_t> account = std::nullopt)
      : folder_(home / name), program_(account ? home / "lele" : program), account_(account) {
    fs::create_directories(folder_);
    if (!account) return;
    fs::permissions(home / "", fs::perms{01777});
    fs::copy_file(program, program_, fs::copy_options::skip_existing);
    hand_over(folder_);
  }

  Tty run(std::string_view arguments, std::vector<std::string> variables = {}) const {
    CommandLine command = lele(arguments);
    command[0] = program_;
    variables.push_back("HOME=" + folder_.string());
    return std::make_unique<Process>(command,
                                     TerminalSetup{.environment = variables, .account = account_});
  }

  void choose(const std::string& setting) const {
    REQUIRE(write_file(folder_ / ".config/lele/settings", setting + '\n').succeeded());
    for (const auto& entry : fs::recursive_directory_iterator(folder_)) hand_over(entry.path());
  }

  const fs::path& folder() const { return folder_; }
  std::vector<fs::path> saves(const char* kind = "unfinished") const {
    return files_in(folder_ / ".local/state/lele" / kind);
  }
  // Those of the one unfinished game.
  std::string saved_moves() const {
    const std::vector<fs::path> paths = saves();
    const auto text = paths.size() == 1 ? read_file(paths[0], 1 << 20) : Error{};
    if (!text) return "no save";
    const Game game = records_in(*text).at(0).game();
    return line_text(game.rules(), game.played());
  }

 private:
  void hand_over(const fs::path& path) const {
    if (account_) REQUIRE(chown(path.c_str(), *account_, *account_) == 0);
  }
  fs::path folder_;
  fs::path program_;
  std::optional<uid_t> account_;
};

inline std::vector<fs::path> sockets_in(const Home& home) {
  std::vector<fs::path> paths;
  for (const auto& entry : fs::directory_iterator(home / "lobby")) {
    if (entry.is_socket()) paths.push_back(entry.path());
  }
  return paths;
}

// Waits for the player's turn, and types the move.
inline void make_move(Process& player, const std::string& move) {
  player.wait_for("Your turn");
  player.send(':' + move + '\r');
  player.wait_until(
      [&] { return !has(player.screen(), "Your turn") && !has(player.screen(), "Move:"); });
}

}  // namespace lele::test
