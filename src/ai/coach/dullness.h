// How little a consequence would teach as the reason for a hint.
#pragma once

#include "ai/coach/bind.h"
#include "ai/coach/tactics.h"

namespace lele {

inline constexpr int kTellingEnough = 3;
inline constexpr int kDull = 7;
inline constexpr int kDullTrap = 10;
inline constexpr int kDullInLostGame = 30;
// A near end with so few pieces can be followed in the head.
inline constexpr int kFewPieces = 8;

// That some move puts a piece where it is simply taken is true nearly anywhere.
inline bool only_hangs(const Consequence& consequence) {
  return consequence.cause == Consequence::Cause::Capture && !consequence.follows_better_move() &&
         !consequence.was_threatened &&
         (consequence.given == 0 ||
          checkers().can_take(consequence.position_at(1), consequence.line[0].to));
}

// That a threat to jump can be overlooked is no news either.
inline bool ignores_jump(const Consequence& consequence) {
  return consequence.cause == Consequence::Cause::Capture && consequence.was_threatened;
}

// Nor is it that a man which is on the last rows can crown.
inline bool only_crowns(const Consequence& consequence) {
  return consequence.event == Consequence::Event::King && consequence.follows_better_move() &&
         !consequence.is_explained() && consequence.line.size() <= kMostMovesSpelled &&
         !is_barred_instead(consequence);
}

// A count says little of a move if it is of another move's line, or leaves the gainer behind.
inline bool is_weak_count(const Consequence& consequence) {
  return consequence.event == Consequence::Event::FewerMoves &&
         !(consequence.follows_better_move() && consequence.has_gainer_ahead());
}

// It comes about only after several moves that either side might have chosen otherwise.
inline bool is_drawn_out(const Consequence& consequence) {
  using enum Consequence::Cause;
  constexpr int kMostMovesForced = 4;
  const Consequence::Cause cause = consequence.cause;
  if (consequence.event == Consequence::Event::FewerMoves)
    return consequence.line.size() > consequence.cause_ply + 1;
  // The pieces that such a jump takes must be there to see.
  if (cause == LeftOpen)
    return (consequence.key.value().taken - consequence.position_at(1).occupied()).any();
  return cause == Attacks || (cause == Sacrifice && consequence.cause_ply > 2) ||
         ((cause == Stranded || cause == NoSafeMove || cause == Sacrifice) &&
          consequence.moves_to_see() > kMostMovesForced && !consequence.has_near_cause());
}

// Anyone can follow a man that runs to a king in a few moves, with no more cause than that.
inline bool is_near_king(const Consequence& consequence) {
  constexpr int kMostMoves = 4;
  return consequence.event == Consequence::Event::King && consequence.moves_to_see() <= kMostMoves;
}

// A near event with a known cause teaches the most.
inline int dullness_of(const Consequence& consequence) {
  return (only_hangs(consequence) ? 14 : 0) + (ignores_jump(consequence) ? 7 : 0) +
         (consequence.may_be_regained || consequence.is_lent_instead ? 8 : 0) +
         (is_drawn_out(consequence) ? 4 : 0) +
         (consequence.follows_better_move() || consequence.was_threatened ? 0 : 1) +
         (consequence.cause != Consequence::Cause::None ? 0
          : is_near_king(consequence)                   ? 4
          : consequence.crux                            ? 6
                                                        : 12) +
         (consequence.event == Consequence::Event::FewerMoves ? 2 : 0) + consequence.moves_to_see();
}

// Whether a player can tell from it alone what was wrong with a move.
inline bool speaks_for_itself(const Consequence& consequence) {
  using enum Consequence::Cause;
  if (consequence.moves_to_see() <= 1 || consequence.is_hunt()) return true;
  if (consequence.is_near_end() && consequence.start.occupied().count() <= kFewPieces) return true;
  if (consequence.cause == NoSafeMove) return consequence.has_near_cause();
  if ((consequence.cause == Overtaken || consequence.cause == Race) && !consequence.crux)
    return consequence.moves_to_see() <= kDull;
  return consequence.is_explained();
}

inline bool is_worth_telling(const std::optional<Consequence>& consequence) {
  return consequence && !only_hangs(*consequence) && consequence->moves_to_see() <= 2 * kDull &&
         (consequence->cause != Consequence::Cause::None || is_near_king(*consequence) ||
          (consequence->crux && consequence->moves_to_see() <= kDull));
}

}  // namespace lele
