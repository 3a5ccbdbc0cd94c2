#include "ai/coach/jumps.h"

#include <algorithm>

#include "engine/games.h"

namespace lele {

MoveList jumps_of(const Position& position, Side side) {
  return konane().moves(position.turn == side ? position : position.passed());
}

bool has_same_jump(std::span<const Move> moves, const Move& jump) {
  return std::ranges::any_of(moves, [&](const Move& each) {
    return each.from == jump.from && (each.taken & jump.taken).any();
  });
}

bool has_jump(const Position& position, Side side, const Move& jump) {
  return has_same_jump(jumps_of(position, side), jump);
}

std::optional<Move> spoiler_after(const Move& delay, BestLine& urgent, double gap) {
  const Side mover = urgent.at(0).turn;
  const Move jump = urgent.move(0);
  const Position delayed = urgent.at(0).after(delay);
  if (!has_jump(delayed, mover, jump) || !urgent.reaches(2) ||
      !has_jump(urgent.at(2), mover, delay))
    return std::nullopt;
  MoveList spoilers;
  MoveList rest;
  for (const Move& reply : konane().moves(delayed))
    (has_jump(delayed.after(reply), mover, jump) ? rest : spoilers).push_back(reply);
  if (spoilers.empty()) return std::nullopt;
  const Assessment with = urgent.aside(delayed, spoilers);
  return rest.empty() || accounts_for(gap, with, urgent.aside(delayed, rest))
             ? std::optional(with.line.front())
             : std::nullopt;
}

}  // namespace lele
