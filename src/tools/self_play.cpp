#include "tools/self_play.h"

#include <algorithm>

namespace lele {
namespace {

// A target is this much the next position's target, and the rest its own search's opinion.
constexpr double kTrust = 0.7;
// A win is worth a little less for each ply that it is away, so the network learns to get on.
constexpr double kPatience = 0.998;
constexpr int kStrayPercent = 4;
// A game is called a draw after this many quiet plies, or a quarter of them if it looks level.
constexpr int kDullPlies = 48;
constexpr int kLevel = 20;

struct Step {
  Position position;
  double opinion;
  bool strayed;  // A random move was played, so what followed says nothing of this position.
};

}  // namespace

Game random_opening(const Rules& rules, int plies, Random& random) {
  Game game(rules);
  while (static_cast<int>(game.ply()) < plies) {
    game.play(random.pick(game.legal_moves()));
    if (game.outcome()) game = Game(rules);
  }
  return game;
}

void play_for_samples(const Rules& rules, Search& search, std::uint64_t nodes, Random& random,
                      std::vector<Sample>& samples) {
  Game game = random_opening(rules, random.between(2, 9), random);
  std::vector<Step> steps;
  // Play stops soon after the result is plain, to spend the time where there is more to learn.
  bool dull = false;
  for (int plain = 0; plain < 8 && !dull && !game.outcome();) {
    const MoveList moves = game.legal_moves();
    const Thought thought = search.best(game, {.nodes = moves.size() == 1 ? nodes / 4 : nodes});
    const bool strays = moves.size() > 1 && random.chance(kStrayPercent);
    steps.push_back({game.position(), expectation(thought.score), strays});
    game.play(strays ? random.pick(moves) : thought.line.front());
    const bool settled =
        thought.score.is_forced() || game.position().occupied().count() <= kBuiltInPieces;
    if (settled) ++plain;
    dull = game.quiet_plies() >=
           (std::abs(thought.score.value()) < kLevel ? kDullPlies / 4 : kDullPlies);
  }
  if (steps.empty()) return;

  double target = dull ? 0.5 : 1 - steps.back().opinion;
  std::ranges::reverse(steps);
  for (const Step& step : steps) {
    const bool certain = step.opinion < 1e-9 || step.opinion > 1 - 1e-9;
    const double trust = step.strayed || certain ? 0 : kTrust;
    target = 0.5 + kPatience * (trust * (1 - target) + (1 - trust) * step.opinion - 0.5);
    if (!rules.is_capture_forced(step.position))
      samples.push_back({step.position, static_cast<float>(target)});
  }
}

}  // namespace lele
