// Plays two UGI engines against each other, and says whether the first is stronger.
#include <fcntl.h>
#include <getopt.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <mutex>

#include "base/cpu.h"
#include "base/files.h"
#include "base/text.h"
#include "engine/checkers/openings.h"
#include "engine/notation.h"
#include "engine/pdn/writer.h"
#include "tools/match/tally.h"
#include "tools/self_play.h"

namespace lele {
namespace {

constexpr std::string_view kUsage =
    "usage: lele-match GAME COMMAND COMMAND [--games N] [--go LIMIT] [--plies N] [--seed N]\n"
    "                  [--jobs N] [--sprt ELO] [--ballots] [--losses FILE]\n"
    "Plays each opening of --plies random moves, or each ballot, with both colours. LIMIT follows\n"
    "UGI's go, as in 'movetime 10'. With --sprt it stops once a gain of ELO, or of none, is 95%\n"
    "sure. The games that the first engine loses are added to FILE.\n";

struct Options {
  const Rules* rules = nullptr;
  std::array<std::string, 2> commands;
  std::string go = "movetime 10";
  int games = 1000;
  int plies = 6;
  int seed = 1;
  int jobs = 1;
  int gain = 0;
  bool uses_ballots = false;
  std::string losses;
};

[[noreturn]] void fail(const std::string& message) {
  std::cerr << "lele-match: " << message << '\n';
  std::_Exit(1);
}

class Engine {
 public:
  explicit Engine(std::string command) : command_(std::move(command)) {
    start();
    ask("ugi", "ugiok");
  }
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine() {
    std::fputs("quit\n", input_);
    std::fclose(input_);
    waitpid(child_, nullptr, 0);
    std::fclose(output_);
  }

  // The word after `answer`, on the first line that starts with it.
  std::string ask(const std::string& question, std::string_view answer) {
    std::fputs((question + '\n').c_str(), input_);
    std::fflush(input_);
    for (std::array<char, 4096> line{}; std::fgets(line.data(), line.size(), output_) != nullptr;) {
      const auto reply = words(line.data());
      if (!reply.empty() && reply[0] == answer)
        return std::string(reply.size() > 1 ? reply[1] : "");
    }
    fail(command_ + " ended without saying " + std::string(answer));
  }

 private:
  // No other engine may inherit these pipes, or this one would never see the end of its input.
  void start() {
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    std::array<int, 2> to{};
    std::array<int, 2> from{};
    if (pipe(to.data()) != 0 || pipe(from.data()) != 0) fail("cannot start " + command_);
    for (const int end : {to[0], to[1], from[0], from[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);
    child_ = fork();
    if (child_ < 0) fail("cannot start " + command_);
    if (child_ == 0) {
      dup2(to[0], STDIN_FILENO);
      dup2(from[1], STDOUT_FILENO);
      execl("/bin/sh", "sh", "-c", command_.c_str(), nullptr);
      std::_Exit(127);
    }
    close(to[0]);
    close(from[1]);
    input_ = fdopen(to[1], "w");
    output_ = fdopen(from[0], "r");
  }

  std::string command_;
  pid_t child_ = -1;
  std::FILE* input_;
  std::FILE* output_;
};

Game played_out(Game game, BySide<Engine*> engines, const std::string& go) {
  for (const Side side : kSides) engines[side]->ask("uginewgame\nisready", "readyok");
  while (!game.outcome()) {
    const std::string moves = line_text(game.rules(), game.played());
    const std::string reply =
        engines[game.turn()]->ask("position startpos moves " + moves + "\ngo " + go, "bestmove");
    const Result<Move> move = parse_move(game.rules(), game.position(), reply);
    if (!move) fail("after " + moves + ", " + move.error().message);
    game.play(*move);
  }
  return game;
}

// Out of 2.
int points_of(Side side, const Game& game) {
  const auto winner = game.outcome().value().winner;
  return !winner ? 1 : winner == side ? 2 : 0;
}

void report(const Tally& tally, const Options& options) {
  std::printf("%d games  +%d =%d -%d  %.1f%%  Elo %+.0f [%+.0f, %+.0f]", tally.games(),
              tally.wins(), tally.draws(), tally.losses(), 100 * tally.score(), tally.elo(),
              tally.elo(-1.96), tally.elo(1.96));
  if (options.gain > 0) {
    const double evidence = tally.evidence(0, options.gain);
    const bool decided = std::abs(evidence) >= Tally::kDecisive;
    std::printf("  LLR %+.2f %s", evidence,
                !decided       ? "undecided"
                : evidence > 0 ? "gain"
                               : "no gain");
  }
  std::printf("\n");
  std::fflush(stdout);
}

void run(const Options& options) {
  std::mutex mutex;
  Random random(options.seed);
  Tally tally;
  int started = 0;
  const std::vector<const NamedOpening*> deck = ballot_deck();
  std::ofstream losses;
  if (!options.losses.empty()) losses.open(options.losses, std::ios::app);
  if (!losses) fail(file_error(options.losses).message);
  in_parallel(options.jobs, [&](int /*job*/) {
    std::unique_lock lock(mutex);
    Engine first(options.commands[0]);
    Engine second(options.commands[1]);
    while (started < options.games) {
      const Game opening = options.uses_ballots
                               ? deck[started / 2 % deck.size()]->game
                               : random_opening(*options.rules, options.plies, random);
      started += 2;
      lock.unlock();
      const BySide<Game> games{played_out(opening, {&first, &second}, options.go),
                               played_out(opening, {&second, &first}, options.go)};
      lock.lock();
      tally.add_pair(points_of(Side::First, games.first), points_of(Side::Second, games.second));
      for (const Side side : kSides) {
        if (losses.is_open() && points_of(side, games[side]) == 0)
          losses << pdn_text(Record::of(games[side])) << std::flush;
      }
      if (tally.games() % 100 == 0 && tally.games() < options.games) report(tally, options);
      if (options.gain > 0 && std::abs(tally.evidence(0, options.gain)) >= Tally::kDecisive)
        started = options.games;
    }
  });
  report(tally, options);
}

std::optional<Options> parse(int argc, char** argv) {
  Options options;
  const std::array<int*, 5> numbers{&options.games, &options.plies, &options.seed, &options.jobs,
                                    &options.gain};
  constexpr std::array<option, 9> kOptions{{{"games", required_argument, nullptr, 0},
                                            {"plies", required_argument, nullptr, 1},
                                            {"seed", required_argument, nullptr, 2},
                                            {"jobs", required_argument, nullptr, 3},
                                            {"sprt", required_argument, nullptr, 4},
                                            {"go", required_argument, nullptr, 'g'},
                                            {"losses", required_argument, nullptr, 'l'},
                                            {"ballots", no_argument, nullptr, 'b'},
                                            {}}};
  for (int code = 0; (code = getopt_long(argc, argv, "", kOptions.data(), nullptr)) != -1;) {
    if (code == 'g' || code == 'l') {
      (code == 'g' ? options.go : options.losses) = optarg;
      continue;
    }
    if (code == 'b') {
      options.uses_ballots = true;
      continue;
    }
    const auto number =
        code == '?' ? std::nullopt : parse_number(optarg, 1, code == 1 ? 30 : 1'000'000);
    if (!number) return std::nullopt;
    *numbers[code] = *number;
  }
  if (argc - optind != 3 || (options.rules = rules_named(argv[optind])) == nullptr ||
      (options.uses_ballots && !options.rules->traits().has_ballots))
    return std::nullopt;
  options.commands = {argv[optind + 1], argv[optind + 2]};
  return options;
}

}  // namespace
}  // namespace lele

int main(int argc, char** argv) {
  const auto options = lele::parse(argc, argv);
  if (!options) {
    std::cerr << lele::kUsage;
    return 2;
  }
  std::signal(SIGPIPE, SIG_IGN);
  lele::run(*options);
}
