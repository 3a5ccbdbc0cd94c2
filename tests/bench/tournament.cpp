// How soon every guest of a tournament has a board, and what they cost a shared host.
#include <algorithm>
#include <cstdio>
#include <deque>

#include "base/event_loop.h"
#include "bench/bench.h"
#include "home.h"

namespace lele::test {
namespace {

// False if nothing came in that time.
bool read_all(std::deque<Process>& logins, Milliseconds patience) {
  Watch watch{.deadline = Timer::now() + patience};
  for (const Process& login : logins) watch.to_read.push_back(login.descriptor());
  const bool has_output = watch.wait();
  for (Process& login : logins) login.read_some(0);
  return has_output;
}

}  // namespace

void measure_tournament(const std::string& program, int guests) {
  const Home home;
  std::deque<Process> logins;
  Process& organiser = logins.emplace_back(CommandLine{program, "tournament", "konane"});
  organiser.wait_for("Nobody has entered");
  for (int number = 1; number <= guests; ++number) {
    Process& guest =
        logins.emplace_back(CommandLine{program, "guest", "pupil" + std::to_string(number)});
    guest.wait_for("a tournament is on");
    while (guest.screen().find("▸ Friends") == std::string::npos) {
      guest.send("\t");
      while (guest.read_some(10)) {
      }
    }
    guest.send("\r");
    guest.wait_for("▸ Enter ");
    guest.send("\r");
    guest.wait_for("You are in");
    read_all(logins, {});
  }
  while (read_all(logins, Milliseconds{1500})) {
  }

  const auto start = Timer::now();
  organiser.send("\r");
  const auto until_all_show = [&](const char* one, const char* another) {
    const auto shows = [&](const Process& guest) {
      const std::string screen = guest.screen();
      return screen.find(one) != std::string::npos || screen.find(another) != std::string::npos;
    };
    for (const Process& guest : logins) {
      while (&guest != &organiser && !shows(guest)) {
        if (!read_all(logins, std::chrono::seconds{20}))
          throw std::runtime_error("a board never came:\n" + guest.screen());
      }
    }
    return static_cast<long>(since(start).count());
  };
  const long boards = until_all_show("tournament game", "tournament game");
  const long ready = until_all_show("Your turn", "is to move");

  while (read_all(logins, Milliseconds{1500})) {
  }
  long wakes = 0;
  long peak = 0;
  for (const Process& login : logins) wakes -= wakes_of(login);
  read_all(logins, std::chrono::seconds{3});
  for (const Process& login : logins) {
    wakes += wakes_of(login);
    peak = std::max(peak, peak_kilobytes_of(login));
  }
  std::printf(
      "%d guests: every board is up in %ld ms and ready in %ld ms; peak %ld KB; %ld idle wakes\n",
      guests, boards, ready, peak, wakes);
}

}  // namespace lele::test
