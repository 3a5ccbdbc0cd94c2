#include "ai/drawn_ending.h"

#include <algorithm>

#include "engine/checkers/checkers.h"

namespace lele {
namespace {

// One gains nothing on the search alone, and three would take too long for a quick game.
constexpr int kTurnsAhead = 2;

// The chance that the mover loses within `turns`, if he picks at random among the moves that do not
// lose to a capture at once.
double chance_of_error(const Endgames& endgames, const Position& position, int turns) {
  double errors = 0;
  int choices = 0;
  for (const Move& move : checkers().moves(position)) {
    const Position next = position.after(move);
    const bool loses = endgames.verdict(next) == Verdict::Win;
    if (loses && Checkers::must_capture(next)) continue;
    ++choices;
    double chance = loses ? 1 : 0;
    if (!loses && turns > 1) {
      for (const Move& reply : checkers().moves(next)) {
        if (endgames.verdict(next.after(reply)) == Verdict::Draw)
          chance = std::max(chance, chance_of_error(endgames, next.after(reply), turns - 1));
      }
    }
    errors += chance;
  }
  return choices == 0 ? 0 : errors / choices;
}

}  // namespace

MoveList hardest_draws(const Endgames& endgames, const Game& game) {
  if (endgames.verdict(game.position()) != Verdict::Draw) return {};
  const auto recent = game.positions().last(game.quiet_plies() + 1);
  std::vector<std::pair<double, Move>> draws;
  double most = 0;
  for (const Move& move : game.legal_moves()) {
    const Position next = game.position().after(move);
    if (endgames.verdict(next) != Verdict::Draw) continue;
    // He has already found his way from a position that has stood before.
    const bool is_new = std::ranges::count(recent, next) == 0;
    draws.emplace_back(is_new ? chance_of_error(endgames, next, kTurnsAhead) : 0, move);
    most = std::max(most, draws.back().first);
  }
  MoveList moves;
  for (const auto& [chance, move] : draws) {
    if (chance >= most / 2) moves.push_back(move);
  }
  return moves;
}

}  // namespace lele
