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

std::vector<Move> one_of_each_chain(const std::vector<Move>& jumps) {
  std::vector<Move> distinct;
  for (const Move& jump : jumps) {
    if (!has_same_jump(distinct, jump)) distinct.push_back(jump);
  }
  return distinct;
}

bool has_jump(const Position& position, Side side, const Move& jump) {
  return has_same_jump(jumps_of(position, side), jump);
}

Move as_in(const Position& position, Side side, const Move& jump) {
  Move longest = jump;
  for (const Move& each : jumps_of(position, side)) {
    if (each == jump) return jump;
    if (is_start_of(each, jump)) longest = each;
  }
  return longest;
}

std::vector<Move> jumps_opened(const Position& position, const Move& move, Side side) {
  const MoveList before = jumps_of(position, side);
  std::vector<Move> opened;
  for (const Move& jump : jumps_of(position.after(move), side)) {
    if (!has_same_jump(before, jump)) opened.push_back(jump);
  }
  return one_of_each_chain(opened);
}

bool is_at_risk(const Move& jump, const BestLine& line, std::size_t ply) {
  const Square landing = line.move(ply).to;
  return jump.from == landing && konane().can_take(line.at(ply + 1), landing);
}

bool lengthens_chain(const Position& position, const Move& move, Side side) {
  const MoveList before = jumps_of(position, side);
  return std::ranges::any_of(jumps_of(position.after(move), side), [&](const Move& jump) {
    return has_same_jump(before, jump) && std::ranges::count(before, jump) == 0;
  });
}

bool has_need(const Move& jump, const Need& need) {
  if (need.kind == Need::Kind::Victim) return jump.taken.has(need.cell);
  if (need.kind == Need::Kind::Jumper) return jump.from == need.cell;
  return jump.from != need.cell && std::ranges::count(konane().path(jump), need.cell) > 0;
}

std::optional<Need> unmet_need(const Move& jump, const Position& position) {
  return unmet_need(jump, position, position);
}

// A cell's stone is always of one colour, so only where the stones are matters.
std::optional<Need> unmet_need(const Move& jump, const Position& one, const Position& another) {
  const Squares holes = one.empty() & another.empty();
  const Squares stones = one.occupied() & another.occupied();
  if (holes.has(jump.from)) return Need{Need::Kind::Jumper, jump.from};
  const Path path = konane().path(jump);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Square victim = between(path[i - 1], path[i]);
    if (holes.has(victim)) return Need{Need::Kind::Victim, victim};
    if (stones.has(path[i])) return Need{Need::Kind::Hole, path[i]};
  }
  return std::nullopt;
}

MoveList spoilers_of(const Move& jump, const Position& position) {
  const Side jumper = other(position.turn);
  MoveList spoilers;
  if (!has_jump(position, jumper, jump)) return spoilers;
  for (const Move& move : konane().moves(position)) {
    if (!has_jump(position.after(move), jumper, jump)) spoilers.push_back(move);
  }
  return spoilers;
}

bool can_wait(const Position& position, const Move& delay, const Move& urgent) {
  const Position next = position.after(urgent);
  const auto has_whole = [&](const Position& each) {
    return std::ranges::count(jumps_of(each, position.turn), delay) > 0;
  };
  return has_whole(next) && std::ranges::all_of(konane().moves(next), [&](const Move& reply) {
           return has_whole(next.after(reply));
         });
}

std::optional<Move> spoiler_after(const Move& delay, BestLine& urgent, double gap) {
  const Side mover = urgent.at(0).turn;
  const Move jump = urgent.move(0);
  const Position delayed = urgent.at(0).after(delay);
  if (!has_jump(delayed, mover, jump) || !urgent.reaches(2) ||
      !has_jump(urgent.at(2), mover, delay))
    return std::nullopt;
  const MoveList spoilers = spoilers_of(jump, delayed);
  MoveList rest;
  for (const Move& reply : konane().moves(delayed)) {
    if (std::ranges::count(spoilers, reply) == 0) rest.push_back(reply);
  }
  if (spoilers.empty()) return std::nullopt;
  const Assessment with = urgent.aside(delayed, spoilers);
  return rest.empty() || accounts_for(gap, with, urgent.aside(delayed, rest))
             ? std::optional(with.line.front())
             : std::nullopt;
}

}  // namespace lele
