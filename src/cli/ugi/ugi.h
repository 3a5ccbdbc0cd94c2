// The Universal Game Interface: UCI for other games.
#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>

#include "ai/computer.h"
#include "cli/ugi/inbox.h"

namespace lele {

using Words = std::span<const std::string_view>;

struct GoCommand {
  Limits limits;
  bool infinite = false;
};

// These parse what follows the command's own name.
Result<Game> parse_position_command(const Rules& rules, Words words);
Result<GoCommand> parse_go_command(Side mover, Words words);

// It has one thread, which looks at the input now and then as it thinks.
class UgiEngine {
 public:
  // A script may send its commands early, and wants whole answers in order. So for this long, a
  // search with commands waiting behind it is not overtaken. It is more than a plain `go` takes.
  static constexpr Milliseconds kPatience{1500};

  UgiEngine(const Rules& rules, Level level, std::uint64_t seed, int input, std::ostream& out,
            std::ostream& errors);

  // Obeys each line until `quit` or the end of the input.
  void run();

 private:
  struct Thinking {
    bool infinite;
    bool stopped = false;
    bool holds_a_line = false;  // The first in the inbox must wait for the search to end.
    Timer::time_point start = Timer::now();
    Timer::time_point next_look = start;
  };

  void obey(const Inbox::Line& line);
  Failure obey(std::string_view command, Words words);
  void introduce();
  bool prepare_master();
  Failure set_option(Words words);
  Failure query(Words words);
  Failure go(Words words);
  bool is_interrupted();
  bool attend_to_input();
  bool must_wait(const Inbox::Line& line) const;
  void report(const SearchResult& result);
  void say(const std::string& line);
  void complain(const Error& error);

  Game game_;
  Level level_;
  std::uint64_t seed_;
  std::uint64_t games_ = 0;
  std::size_t megabytes_ = kDefaultMegabytes;
  bool uses_book_ = true;
  std::string weights_;
  Computer computer_;

  Inbox inbox_;
  std::ostream& out_;
  std::ostream& errors_;
  std::optional<Thinking> thinking_;
  bool hurried_ = false;  // A `stop` or `quit` in the inbox has overtaken the lines before it.
};

}  // namespace lele
