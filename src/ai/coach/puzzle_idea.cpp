#include "ai/coach/puzzle_idea.h"

#include <algorithm>

#include "ai/coach/consequence.h"
#include "base/text.h"
#include "engine/games.h"

namespace lele {
namespace {

struct PiecesTaken {
  int by_mover = 0;
  int by_other = 0;

  int gain() const { return by_mover - by_other; }
  PiecesTaken preceded_by(const Move& move) const {
    return {by_other + move.taken.count(), by_mover};
  }
};

// A line may end in the middle of an exchange. This is the rest of it, with each side at its best.
PiecesTaken rest_of_exchange(const Position& position) {
  if (!Checkers::must_capture(position)) return {};
  std::optional<PiecesTaken> best;
  for (const Move& move : checkers().moves(position)) {
    const PiecesTaken taken = rest_of_exchange(position.after(move)).preceded_by(move);
    if (!best || taken.gain() > best->gain()) best = taken;
  }
  return best.value();
}

PiecesTaken taken_along(const Position& position, std::span<const Move> line) {
  if (line.empty()) return rest_of_exchange(position);
  return taken_along(position.after(line.front()), line.subspan(1)).preceded_by(line.front());
}

PuzzleIdea own_puzzle_idea(const Checkers& rules, const Puzzle& puzzle) {
  const Move& first = puzzle.line.front();
  if (first.taken.any()) {
    return {"Which jump",
            "of " + counted(rules.moves(puzzle.start).size(), "capture") + ", only this one wins"};
  }

  const auto [took, gave] = taken_along(puzzle.start, puzzle.line);
  if (gave > 0) {
    return {took > gave    ? "Shot"
            : took == gave ? "Exchange"
                           : "Sacrifice",
            "you give " + counted(gave, "piece") + " and take " +
                (took == 0 ? "none" : std::to_string(took))};
  }
  if (took > 0) return {"Trap", "you take " + counted(took, "piece") + " and give none"};

  for (std::size_t ply = 0; ply < puzzle.line.size(); ply += 2) {
    if (puzzle.line[ply].crowns) return {"Crowning", "you get a king, and give nothing for it"};
  }
  const Position next = puzzle.start.after(first);
  if (Checkers::must_capture(puzzle.start.passed()))
    return {"Defence", "you were about to be jumped, and the first move stops that"};
  if (Checkers::must_capture(next.passed())) return {"Threat", "the first move threatens a jump"};
  return {"Quiet move", "the first move takes nothing, offers nothing and threatens no jump"};
}

// What each side is left with by one of the mover's moves.
struct JumpsLeft {
  int own = 0;
  int enemy = 0;
  int lasting = 0;  // Own jumps that are still there after every reply.

  JumpsLeft(const Position& position, const Move& move) {
    const Position next = position.after(move);
    const MoveList replies = konane().moves(next);
    const MoveList jumps = konane().moves(next.passed());
    own = static_cast<int>(jumps.size());
    enemy = static_cast<int>(replies.size());
    lasting = static_cast<int>(std::ranges::count_if(jumps, [&](const Move& jump) {
      return std::ranges::all_of(replies, [&](const Move& reply) {
        return std::ranges::count(konane().moves(next.after(reply)), jump) > 0;
      });
    }));
  }
};

PuzzleIdea own_puzzle_idea(const Konane& rules, const Puzzle& puzzle) {
  const Move& first = puzzle.line.front();
  const JumpsLeft left(puzzle.start, first);
  if (left.enemy == 0) return {"Last jump", "it leaves the enemy no jump"};

  std::vector<JumpsLeft> others;
  for (const Move& move : rules.moves(puzzle.start)) {
    if (move == first) continue;
    if (move.from == first.from && (first.taken - move.taken).none())
      return {"Stopping", "the first move could go on, but that would lose"};
    others.emplace_back(puzzle.start, move);
  }
  if (first.taken.count() > 1)
    return {"Going on", "the first move takes " + counted(first.taken.count(), "stone") +
                            ", and to stop sooner would lose"};

  // A count is the idea only if it picks out the winning move from all the others.
  const auto has_most = [&](const auto& count) {
    return std::ranges::all_of(others,
                               [&](const JumpsLeft& other) { return count(other) < count(left); });
  };
  if (has_most([](const JumpsLeft& jumps) { return jumps.lasting; })) {
    return {"Reserve", "the first move leaves you " + counted(left.lasting, "jump") +
                           " that no reply can spoil, more than any other does"};
  }
  if (has_most([](const JumpsLeft& jumps) { return -jumps.enemy; })) {
    return {"Spoiling", "the first move leaves the enemy " + counted(left.enemy, "jump") +
                            ", fewer than any other does"};
  }
  if (has_most([](const JumpsLeft& jumps) { return jumps.own - jumps.enemy; })) {
    return {"Counting", "the first move leaves you " + counted(left.own, "jump") + " against " +
                            std::to_string(left.enemy) + ", a better balance than any other does"};
  }
  if (rules.can_take(puzzle.start.passed(), first.from) &&
      !rules.can_take(puzzle.start.after(first), first.to))
    return {"Escape", "the first stone could have been jumped, and lands where it cannot be"};
  return {"Look ahead", "a count of both sides' jumps does not single out the move"};
}

}  // namespace

PuzzleIdea idea_of(const Rules& rules, const Puzzle& puzzle) {
  return with_game(rules, [&](const auto& game) { return own_puzzle_idea(game, puzzle); });
}

}  // namespace lele
