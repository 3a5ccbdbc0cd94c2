// The Universal Game Interface: UCI for other games.
#pragma once

#include <atomic>
#include <iosfwd>
#include <mutex>
#include <span>
#include <string>
#include <thread>

#include "ai/computer.h"

namespace lele {

using Words = std::span<const std::string_view>;

struct GoCommand {
  Limits limits;
  bool infinite = false;
};

// These parse what follows the command's own name.
Result<Game> parse_position_command(const Rules& rules, Words words);
Result<GoCommand> parse_go_command(Side mover, Words words);

class UgiEngine {
 public:
  static constexpr std::size_t kLongestLine = 1 << 20;

  UgiEngine(const Rules& rules, Level level, std::uint64_t seed, std::ostream& out,
            std::ostream& errors);
  UgiEngine(const UgiEngine&) = delete;
  UgiEngine& operator=(const UgiEngine&) = delete;
  ~UgiEngine() { stop(); }

  // Obeys each line until `quit` or the end of the input.
  void run(std::istream& in);

 private:
  Failure obey(std::string_view command, Words words);
  void introduce();
  Failure set_option(Words words);
  Failure query(Words words);
  Failure go(Words words);
  void think(const GoCommand& command, Timer::time_point start);
  void report(const Thought& thought, Timer::time_point start);
  void stop();
  void finish();
  void say(const std::string& line);
  void complain(const Error& error);

  Game game_;
  Level level_;
  std::uint64_t seed_;
  std::uint64_t games_ = 0;
  std::size_t megabytes_ = kDefaultMegabytes;
  std::string weights_;
  Computer computer_;

  std::ostream& out_;
  std::ostream& errors_;
  std::mutex speaking_;
  std::thread thinker_;
  std::atomic<bool> stop_ = false;
  bool endless_ = false;
};

}  // namespace lele
