// What a move is for, where nothing that can be seen is soon won or lost by it.
#pragma once

#include "ai/coach/attack.h"

namespace lele {

inline constexpr std::size_t kFarthestArrival = 12;  // A ply.

struct Aim {
  enum class Kind : std::uint8_t {
    // Checkers.
    Gives,     // It lets a piece be taken, with `key`.
    Doomed,    // The same, where a piece is lost by force after any move, as the line shows of one.
    MustGive,  // The same, where every move loses one at once.
    Lends,     // The same, and the best line wins at least as much back with its last move.
    GetsBack,  // The same, where the opponent does best to give it back, but need not.
    Clears,    // The same, and the best line soon crowns on the square that `key` leaves.
    Finishes,  // The same, and the best line soon wins the game by force.
    Dethrones,   // The same, and the best line soon takes the opponent's only king, by force.
    Defers,      // The other capture, `key`, is still there afterwards, and cannot be escaped.
    Intercepts,  // After another capture, the man that this one takes would crown with `key`.
    Centres,     // `key` takes the same pieces, but ends near the side of the board.
    TakesMore,   // `key` takes fewer.
    Parries,     // It stops `key`, which would win a piece, or a capture that worse moves allow.
    FewSafe,   // Few pieces can move safely, or else only `key` is safe too. The line shows a slip.
    Stops,     // The opponent would like to play `key`, and now it is blocked or loses a piece.
    Guards,    // The same, and now it no longer threatens `shot`.
    Protects,  // `key` comes soon in the best line, and without this move it would lose a piece.
    Threatens,  // `key` is this move, or comes soon and needs it. It makes a threat.
    Trades,     // The same, but it starts an exchange that costs nothing.
    Hunts,      // The same piece goes on to make a threat, with `key`.
    Crowns,     // The same man goes on to a king, with `key`.
    Races,      // The same, for a first king that comes much later after the worse move.
    Holds,      // A king stays where it is, and `key` or any other step loses an enemy piece to it.
    Runs,       // The man's way to a king is free, and is barred after its other step, `key`.
    Shelters,   // The king goes on to a double corner, with `key`.
    Policy,     // There is no more to say than what to aim for with more pieces, or fewer.
    // Kōnane.
    Forestalls,  // After a worse move, `key` would spoil this one.
    Spoils,      // The opponent plays `key` after most of the worse moves, and now cannot.
    Withholds,   // It opens few jumps for the opponent. Most worse moves open more, as `key` does.
    Reserves,    // `key` is a new jump that cannot be spoiled, and the best line uses it.
    Opens,       // `key` is a new jump that the best line soon uses.
    StopsShort,  // `key` is the rest of this move's chain, and the best line uses it.
  };

  Kind kind;
  Position start;
  Move key;
  // What wins a piece if `key` comes too soon, or what `key` threatens, or what punishes another
  // move.
  std::vector<Move> shot;
  // It shows the aim. It starts with the move, or else with a worse one.
  std::vector<Move> line;
  // Best play soon takes back the piece that a threat wins, or the extra one before a trade.
  bool is_fleeting = false;
};

// The pieces that the mover wins in its line.
int gain_in(const Aim& aim);
// The threat that an exchange ends in, if every answer to it loses a piece.
std::optional<Attack> attack_after(const Aim& trade);
// Whether the side that starts it is ahead, and stays so.
bool simplifies(const Aim& trade);
// Whether its first capture would otherwise have won a piece.
bool meets_threat(const Aim& trade);
// Whether it ends with a new king for the side that started it.
bool crowns_in(const Aim& trade);
// Whether it says no more of the move than anyone can see at a glance.
bool is_plain(const Aim& aim);

// Nothing unless the first move of `line` lets a piece be taken at once, for no return.
std::optional<Aim> gift_in(BestLine& line);
// The same where the captures that it forces cost nothing.
std::optional<Aim> offer_in(BestLine& line);
// In checkers, what the move does at once that matters more than any slip that it may invite.
std::optional<Aim> blow_in(BestLine& line, const std::vector<Move>& equals);
// The piece that moves first goes on to make the step at such a ply, before any capture.
std::optional<Aim> arrival_in(BestLine& line, Aim::Kind kind,
                              const std::function<bool(std::size_t)>& arrives);
// `rivals` are the moves that are worse than the first of `line`, and `equals` those as good.
std::optional<Aim> aim_of(const Rules& rules, BestLine& line, const std::vector<Assessment>& rivals,
                          const std::vector<Move>& equals);
// Each game's part of that.
std::optional<Aim> aim_of(const Checkers& rules, BestLine& line,
                          const std::vector<Assessment>& rivals, const std::vector<Move>& equals);
std::optional<Aim> aim_of(const Konane& rules, BestLine& line,
                          const std::vector<Assessment>& rivals, const std::vector<Move>& equals);

// What the first move of `better` does that the first of `worse` fails to do. It must show in the
// one line and not in the other.
std::optional<Aim> merit_of(const Rules& rules, BestLine& better, BestLine& worse);
std::optional<Aim> merit_of(const Checkers& rules, BestLine& better, BestLine& worse);
std::optional<Aim> merit_of(const Konane& rules, BestLine& better, BestLine& worse);

// "It prepares 11-15, which if played at once would lose a piece to 18x11."
std::string aim_words(const Move& move, const Aim& aim, const Wording& wording);

}  // namespace lele
