// The real game, for the tests in this folder.
#pragma once

#include "keys.h"
#include "process.h"

namespace lele::test {

inline CommandLine lele(std::string_view arguments, const CommandLine& more = {}) {
  CommandLine command{program};
  for (const std::string_view word : words(arguments)) command.emplace_back(word);
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

inline std::vector<fs::path> saves(const char* kind = "unfinished") {
  return files_in(state_folder() / kind);
}

inline Game game_in(const fs::path& path) {
  const std::vector<Record> records = records_in(contents(path));
  REQUIRE(records.size() == 1);
  REQUIRE(!records[0].fault);
  return records[0].game();
}

// Sends the keys, and waits until a repaint shows that they have been dealt with.
inline void press(Process& game, const std::string& keys) {
  press_with_rows(keys, [&](const std::string& plain) {
    // What lies between two repaints is one whole picture.
    std::vector<std::size_t> starts;
    for (const std::string& bytes : {plain + '\f', std::string("\f")}) {
      const std::size_t before = game.bytes().size();
      game.send(bytes);
      game.wait_until([&] {
        return game.bytes().find("\x1B[2J", before) != std::string::npos || game.has_ended();
      });
      starts.push_back(std::min(game.bytes().find("\x1B[2J", before), game.bytes().size()));
    }
    Emulator picture = game.emulator();
    picture.feed("\x1B[H" + game.bytes().substr(starts[0], starts[1] - starts[0]));
    return picture.text();
  });
}

}  // namespace lele::test
