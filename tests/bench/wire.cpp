// What the game costs a slow link and a shared host, beside nbcheckers where that is installed.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "bench/bench.h"
#include "home.h"

namespace lele::test {
namespace {

constexpr int kRuns = 21;
constexpr int kQuietMilliseconds = 60;

std::size_t bytes_until_quiet(Process& game) {
  const std::size_t before = game.bytes().size();
  while (game.read_some(kQuietMilliseconds)) {
  }
  return game.bytes().size() - before;
}

// Up to the last byte before the first silence.
double milliseconds_to_board(const CommandLine& command, std::string_view answers) {
  std::vector<double> times;
  for (int i = 0; i < kRuns; ++i) {
    const auto start = std::chrono::steady_clock::now();
    auto last = start;
    Process game(command);
    game.send(answers);
    for (int patience = 5000; game.read_some(patience); patience = kQuietMilliseconds)
      last = std::chrono::steady_clock::now();
    times.push_back(std::chrono::duration<double, std::milli>(last - start).count());
  }
  std::ranges::sort(times);
  return times[kRuns / 2];
}

// `answers` are typed ahead, for a program that asks questions before it shows a board.
void measure(const char* name, const CommandLine& command, std::string_view answers = "") {
  const Home home;
  const double time = milliseconds_to_board(command, answers);
  Process game(command);
  game.send(answers);
  game.read_some(5000);
  bytes_until_quiet(game);
  const std::size_t first = game.bytes().size();

  std::size_t step = 0;
  for (const char direction : std::string("CCADDDABBBCA")) {
    game.send(std::string("\x1BO") + direction);
    step = std::max(step, bytes_until_quiet(game));
  }
  const long wakes = wakes_of(game);
  const std::size_t before = game.bytes().size();
  game.read_some(2000);
  std::printf("%-22s %8zu %8zu %8.1f %8ld %8zu %8ld\n", name, first, step, time,
              peak_kilobytes_of(game), game.bytes().size() - before, wakes_of(game) - wakes);
}

}  // namespace
}  // namespace lele::test

int main(int argc, char** argv) {
  using namespace lele::test;
  if (argc != 2) return 2;
  const std::string program = std::filesystem::absolute(argv[1]);
  std::printf("%-22s %8s %8s %8s %8s %8s %8s\n", "at 80x24", "board B", "step B", "board ms",
              "peak kB", "idle B", "wakes");
  for (const std::string game : {"konane", "checkers"}) {
    measure(game.c_str(), {program, game, "-2"});
    measure((game + " --ascii").c_str(), {program, game, "-2", "--ascii"});
  }
  if (const char* const peer = "/usr/games/nbcheckers"; std::filesystem::exists(peer))
    measure("nbcheckers", {peer, "-n"}, "hh");

  std::printf("\n%-22s %8s %8s %8s %8s %8s %8s\n", "between logins", "moves", "median ms", "99% ms",
              "worst ms", "peak kB", "wakes");
  for (const int games : {1, 50}) measure_friends(program, games);
  measure_tournament(program, 32);

  std::printf("\n%-22s %8s %8s %8s\n", "games in a file", "find ms", "check ms", "peak kB");
  for (const int games : {25'000, 250'000}) measure_find(program, games);
}
