// How soon a move shows on the friend's screen, and what such games cost a shared host.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <list>

#include "base/event_loop.h"
#include "base/random.h"
#include "bench/bench.h"
#include "engine/game.h"
#include "engine/konane/konane.h"
#include "home.h"

namespace lele::test {
namespace {

constexpr std::size_t kPlies = 30;
// Every game is played far faster than people do.
constexpr int kMeanPauseMilliseconds = 400;

// A host, the friend and a watcher.
class FriendlyGame {
 public:
  FriendlyGame(const std::string& program, const Home& home, int number) {
    const auto start = [&](const CommandLine& command, const char* sign) {
      const fs::path folder = home / (std::to_string(number) + command[1]);
      // Otherwise the words would wait for the piece to land.
      std::ignore = write_file(folder / ".config/lele/settings", "animation = off\n");
      logins_.emplace_back(command, TerminalSetup{.environment = {"HOME=" + folder.string()}})
          .wait_for(sign);
    };
    // Each has its own lobby, so that the friend and the watcher have no list to choose from.
    setenv("LELE_LOBBY", (home / std::to_string(number)).c_str(), 1);
    start({program, "host", "konane"}, "Waiting for a friend");
    start({program, "join"}, "is to move");
    start({program, "watch"}, "is to move");
  }

  std::deque<Process>& logins() { return logins_; }
  bool is_done() const { return !sent_ && (game_.ply() == kPlies || game_.outcome()); }
  std::optional<Timer::time_point> next_move() const {
    return sent_ || is_done() ? std::nullopt : std::optional(due_);
  }

  void go_on(Random& random, std::vector<double>& delays) {
    Process& mover = logins_[game_.ply() % 2];
    if (sent_ && mover.screen().find(sign_) != std::string::npos) {
      delays.push_back(std::chrono::duration<double, std::milli>(Timer::now() - *sent_).count());
      sent_.reset();
      due_ = Timer::now() + Milliseconds{random.below(2 * kMeanPauseMilliseconds)};
    } else if (next_move() && Timer::now() >= due_) {
      const Move move = random.pick(game_.legal_moves());
      sign_ = (move.is_removal() ? "removed " : "jumped " + coordinates(move.from) + " to ") +
              coordinates(move.to);
      sent_ = Timer::now();
      mover.send(':' + konane().move_text(move, Naming::Standard) + '\r');
      game_.play(move);
    }
  }

  void start_within(Milliseconds delay) { due_ = Timer::now() + delay; }

 private:
  std::deque<Process> logins_;
  Game game_{konane()};
  Timer::time_point due_;
  std::optional<Timer::time_point> sent_;
  std::string sign_;
};

// False if nothing came before the deadline.
bool read_screens(std::list<FriendlyGame>& games, Timer::time_point deadline) {
  Watch watch{.deadline = deadline};
  for (FriendlyGame& game : games) {
    watch.until(game.next_move());
    for (const Process& login : game.logins()) watch.to_read.push_back(login.descriptor());
  }
  const bool has_output = watch.wait();
  for (FriendlyGame& game : games) {
    for (Process& login : game.logins()) login.read_some(0);
  }
  return has_output;
}

}  // namespace

void measure_friends(const std::string& program, int games) {
  const Home home;
  Random random(1);
  std::list<FriendlyGame> all;
  for (int number = 0; number < games; ++number) all.emplace_back(program, home, number);
  for (FriendlyGame& game : all)
    game.start_within(Milliseconds{random.below(2 * kMeanPauseMilliseconds)});

  std::vector<double> delays;
  const Timer::time_point give_up = Timer::now() + std::chrono::minutes{2};
  while (!std::ranges::all_of(all, &FriendlyGame::is_done)) {
    if (Timer::now() > give_up) throw std::runtime_error("a move never showed");
    read_screens(all, give_up);
    for (FriendlyGame& game : all) game.go_on(random, delays);
  }
  while (read_screens(all, Timer::now() + std::chrono::seconds{1})) {
  }

  long wakes = 0;
  long peak = 0;
  for (const int sign : {-1, 1}) {
    for (FriendlyGame& game : all) {
      for (const Process& login : game.logins()) {
        wakes += sign * wakes_of(login);
        peak = std::max(peak, peak_kilobytes_of(login));
      }
    }
    if (sign < 0) read_screens(all, Timer::now() + std::chrono::seconds{2});
  }
  std::ranges::sort(delays);
  std::printf("%-22s %8zu %8.1f %8.1f %8.1f %8ld %8ld\n",
              (std::to_string(games) + " at once").c_str(), delays.size(),
              delays[delays.size() / 2], delays[delays.size() * 99 / 100], delays.back(), peak,
              wakes);
}

}  // namespace lele::test
