// The opponent, at any level.
#pragma once

#include <optional>

#include "ai/level.h"
#include "ai/master.h"
#include "base/random.h"

namespace lele {

class Computer {
 public:
  explicit Computer(const Rules& rules) : rules_(&rules) {}

  // Master's tables are large, so they are made only when first needed.
  Master& master();
  // Ends the present Master, and says how to make the next.
  void configure_master(const Knowledge& knowledge, std::size_t megabytes);

  // Below Master, the same seed and game give the same move on any host, whatever was searched
  // before, unless a limit on time cuts in.
  SearchResult choose(const Game& game, Level level, std::uint64_t seed, const Limits& limits,
                      const Listener& listener = {});
  // How the side to move stands. Below Master, this too is the same on any host.
  Score judge(const Game& game, Level level, const Limits& limits);

 private:
  std::optional<SearchResult> book_move(const Game& game, Level level, Random& random) const;

  const Rules* rules_;
  std::optional<Knowledge> knowledge_;
  std::size_t megabytes_ = kDefaultMegabytes;
  std::optional<Master> master_;
};

}  // namespace lele
