// Why one move is better than another: something that a player can see, which happens in the best
// play after one of them and not after the other.
#pragma once

#include "ai/coach/best_line.h"
#include "engine/games.h"

namespace lele {

struct Consequence {
  enum class Event : std::uint8_t {
    NoMove,      // The game ends.
    PieceLost,   // For good, unless `may_be_regained`.
    King,        // The gainer gets one.
    Trade,       // An even one, which the side that is ahead wants in a won ending.
    FewerJumps,  // The end is too far off to show, but the count of jumps is already lopsided.
  };
  // How it comes about.
  enum class Cause : std::uint8_t {
    None,
    // Checkers.
    Capture,       // The gainer starts by taking. If that follows the better move too, `key` is it.
    Shot,          // The gainer starts by giving, to take more or to break through.
    Threat,        // `key` makes one that no move can meet.
    NoSafeMove,    // Nothing is threatened, but every move loses a piece.
    DoubleCorner,  // The last king is driven out of it.
    KingFirst,     // The gainer gets a king on the way.
    BackRow,       // The king is made on the square that the first move left.
    // Kōnane.
    Reserve,  // `key` waits from the first moves to the last, and then the gainer plays it.
    Spoiled,  // `key` is the other line's jump, which the gainer's first move makes impossible.
    Opened,   // `key` is the reply, and the first move made it possible.
    StoppedShort,  // The same, and the better move is the rest of the chain.
  };

  Event event;
  Cause cause = Cause::None;
  Position start;
  // From `start` to the event. It begins with the better move if the gainer is to move, and
  // otherwise with the worse.
  std::vector<Move> line;
  Side gainer;
  bool is_proven = false;
  bool may_be_regained = false;
  std::size_t cause_ply = 0;  // Where the cause begins.
  std::optional<Move> key;
  int gained = 0;  // Pieces, from `cause_ply` on.
  int given = 0;
  BySide<int> jumps{};          // At the end of the line, for FewerJumps.
  BySide<int> jumps_instead{};  // As far into the other line, which starts with `key`.

  bool follows_better_move() const { return gainer == start.turn; }
  // How far ahead a player had to look to see it.
  int moves_to_see() const { return static_cast<int>(line.size() + 1) / 2; }
};

// Which line to tell of, where both would do.
enum class Dwell : std::uint8_t { OnLoss, OnGain };

// Nothing if the two lines come to no difference that can be seen.
std::optional<Consequence> consequence_of(const Rules& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell);
// What a winning line brings about first.
std::optional<Consequence> plan_of(const Rules& rules, BestLine& winning);

// Each game's part of those.
std::optional<Consequence> consequence_of(const Checkers& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell);
std::optional<Consequence> consequence_of(const Konane& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell);
std::optional<Consequence> plan_of(const Checkers& rules, BestLine& winning);
std::optional<Consequence> plan_of(const Konane& rules, BestLine& winning);

// For those: the event that the first `plies` of a line lead to, with no cause yet.
Consequence event_in(const BestLine& line, std::size_t plies, Consequence::Event event,
                     Side gainer);

}  // namespace lele
