#include "ui/study/analysis.h"

namespace lele {
namespace {

constexpr std::size_t kLines = 3;
constexpr std::uint64_t kFirstNodes = 10'000;
constexpr std::uint64_t kLastNodesWhileKeysWait = 100'000;

}  // namespace

void Analysis::follow(const std::optional<Game>& game) {
  pause();
  lines_.clear();
  mover_.reset();
  if (!is_on_ || !game || game->legal_moves().empty()) return;
  mover_ = game->turn();
  job_ = thinker_.start([this, game = *game, most = most_nodes_](Thinker& thinker) {
    const std::uint64_t last = thinker.holds_up_keys() ? kLastNodesWhileKeysWait : most;
    for (std::uint64_t nodes = kFirstNodes; nodes <= last && !*thinker.stop(); nodes *= 3) {
      thinker.tell(
          [this, lines = thinker.computer(game.rules())
                             .master()
                             .best_lines(game, kLines, {.nodes = nodes, .stop = thinker.stop()})] {
            lines_ = lines;
          });
    }
  });
}

}  // namespace lele
