#include "tools/self_play.h"

#include <algorithm>
#include <cmath>

namespace lele {
namespace {

// A win is worth a little less for each ply that it is away, so the network learns to get on.
constexpr double kDiscount = 0.998;
constexpr int kExplorePercent = 3;
// A game is called a draw after this many quiet plies, or a quarter of them if it looks level.
constexpr int kDullPlies = 48;
constexpr int kLevel = 30;
constexpr int kDecided = 300;
constexpr int kEndingPieces = 9;

struct Step {
  Position position;
  Score score;
  Move best;
  bool explored;  // A random move was played, so what followed says nothing of this position.
};

// Even among forced wins, the nearer is the better.
double value_of(Score score) {
  if (!score.is_forced()) return expectation(score);
  return 0.5 + (score.is_win() ? 0.5 : -0.5) * std::pow(kDiscount, score.plies() / 2.0);
}

// Played out, games would be mostly endings and foregone conclusions, which teach the least.
int break_off_percent(const Step& step) {
  const int pieces = step.position.occupied().count();
  if (pieces <= kBuiltInPieces) return 100;
  if (pieces <= kMostTablePieces) return 30;
  if (std::abs(step.score.value()) > kDecided) return 15;
  return pieces <= kEndingPieces ? 3 : 0;
}

}  // namespace

Game random_opening(const Rules& rules, int plies, Random& random) {
  Game game(rules);
  while (static_cast<int>(game.ply()) < plies) {
    game.play(random.pick(game.legal_moves()));
    if (game.outcome()) game = Game(rules);
  }
  return game;
}

void play_for_samples(const Rules& rules, Search& search, Effort effort, Random& random,
                      std::vector<Sample>& samples) {
  Game game = random_opening(rules, random.between(2, 11), random);
  std::vector<Step> steps;
  bool dull = false;
  do {
    const MoveList moves = game.legal_moves();
    const std::uint64_t nodes = moves.size() == 1 ? effort.nodes / 4 : effort.nodes;
    const SearchResult result = search.best(game, {.nodes = nodes});
    const bool explores = moves.size() > 1 && random.chance(kExplorePercent);
    steps.push_back({game.position(), result.score, result.line.front(), explores});
    game.play(explores ? random.pick(moves) : result.line.front());
    dull = game.quiet_plies() >=
           (std::abs(result.score.value()) < kLevel ? kDullPlies / 4 : kDullPlies);
  } while (!dull && !game.outcome() && !random.chance(break_off_percent(steps.back())));

  double target = dull ? 0.5 : 1 - value_of(steps.back().score);
  std::ranges::reverse(steps);
  for (const Step& step : steps) {
    const double lambda = step.explored || step.score.is_forced() ? 0 : effort.lambda;
    target = 0.5 + kDiscount * (lambda * (1 - target) + (1 - lambda) * value_of(step.score) - 0.5);
    if (!rules.is_capture_forced(step.position))
      samples.push_back({step.position, static_cast<float>(target), step.best.from, step.best.to});
  }
}

}  // namespace lele
