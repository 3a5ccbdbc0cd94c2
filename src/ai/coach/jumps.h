// Which jumps a side has in Kōnane, and which of them cannot wait.
#pragma once

#include <span>

#include "ai/coach/best_line.h"

namespace lele {

// Whether or not that side is to move.
MoveList jumps_of(const Position& position, Side side);
inline bool is_start_of(const Move& stop, const Move& chain) {
  return stop.from == chain.from && stop.taken.any() && (stop.taken - chain.taken).none();
}
// A chain is the same jump wherever it stops, since one spoiler ends them all.
bool has_same_jump(std::span<const Move> moves, const Move& jump);
std::vector<Move> one_of_each_chain(const std::vector<Move>& jumps);
bool has_jump(const Position& position, Side side, const Move& jump);

// With a stop that it has in that position, which must have the jump.
Move as_in(const Position& position, Side side, const Move& jump);
// The new jumps that a move gives that side, one of each chain.
std::vector<Move> jumps_opened(const Position& position, const Move& move, Side side);
// Whether the jump is by the stone that makes the line's move at that ply, and that stone can then
// be taken. It may never get to make the jump.
bool is_at_risk(const Move& jump, const BestLine& line, std::size_t ply = 0);
// Whether a move lets one of that side's jumps go on further.
bool lengthens_chain(const Position& position, const Move& move, Side side);

// One of the things that a jump needs.
struct Need {
  enum class Kind : std::uint8_t { Jumper, Victim, Hole } kind;
  Square cell;

  bool operator==(const Need&) const = default;
};

bool has_need(const Move& jump, const Need& need);
// The first along the jump that `position` lacks. Nothing if the jump can be made.
std::optional<Need> unmet_need(const Move& jump, const Position& position);
// The first that both positions lack.
std::optional<Need> unmet_need(const Move& jump, const Position& one, const Position& another);

// The mover's jumps that end one which the other side has.
MoveList spoilers_of(const Move& jump, const Position& position);
// Whether the mover would still have all of `delay` after `urgent`, whatever the reply.
bool can_wait(const Position& position, const Move& delay, const Move& urgent);

// The reply to `delay` that spoils the first move of `urgent`, if that is why `delay` is worse by
// `gap` of the point. Nothing unless the best line leaves `delay` there to play.
std::optional<Move> spoiler_after(const Move& delay, BestLine& urgent, double gap);

}  // namespace lele
