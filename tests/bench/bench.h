#pragma once

#include <fstream>
#include <string>

#include "terminal/process.h"

namespace lele::test {

// A sum over the process's threads, or -1 where there is no /proc to ask.
inline long from_status(pid_t pid, const std::string& name, bool each_thread) {
  long total = -1;
  std::error_code ignored;
  for (const auto& thread :
       fs::directory_iterator("/proc/" + std::to_string(pid) + "/task", ignored)) {
    std::ifstream status(thread.path() / "status");
    for (std::string word; status >> word;) {
      if (long value = 0; word == name && status >> value)
        total = each_thread ? std::max(0L, total) + value : value;
    }
  }
  return total;
}

inline long wakes_of(const Process& process) {
  return from_status(process.pid(), "voluntary_ctxt_switches:", true);
}
inline long peak_kilobytes_of(const Process& process) {
  return from_status(process.pid(), "VmHWM:", false);
}

// That many games between two logins at once, each with a watcher.
void measure_friends(const std::string& program, int games);
// The start of a round, with that many guests.
void measure_tournament(const std::string& program, int guests);
// A search by position, in a file of that many games.
void measure_find(const std::string& program, int games);

}  // namespace lele::test
