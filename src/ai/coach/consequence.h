// Why one move is better than another: something that a player can see, which happens in the best
// play after one of them and not after the other.
#pragma once

#include <array>

#include "ai/coach/best_line.h"
#include "engine/games.h"

namespace lele {

Position after(Position position, std::span<const Move> moves);
// It goes on for as long as the only legal move is a capture that must be made.
Position after_sole_captures(const Rules& rules, Position position);

// Which of a side's moves a count is of.
enum class Counted : std::uint8_t {
  Usable,   // Every jump in Kōnane, and in checkers the moves that lose no piece.
  Reserve,  // In Kōnane, the safe jumps. Those that share a stone or a hole count as one.
};

struct Consequence {
  enum class Event : std::uint8_t {
    NoMove,      // The game ends.
    PieceLost,   // For good, unless `may_be_regained`.
    King,        // The gainer gets one.
    Trade,       // An even one, which the side that is ahead wants, or one of a man for a king.
    FewerMoves,  // The end is too far off to show, but the loser already has fewer moves to use.
  };
  // How it comes about.
  enum class Cause : std::uint8_t {
    None,
    // Checkers.
    Capture,     // The gainer starts by taking.
    Shot,        // The gainer starts by giving, to take more or to break through.
    Threat,      // The move at `cause_ply` threatens `key`.
    NoSafeMove,  // After the move at `cause_ply` there is no threat, but all moves lose a piece.
    Sacrifice,   // The move at `cause_ply`, `key`, gives a piece that takes long to pay.
    Stranded,    // The move at `cause_ply` attacks a piece that has hardly moved, with `key`.
    LeftOpen,    // `key`, which is made or threatened at the end, lands where the first move left.
    Attacks,     // The gainer's moves at `attacks` each make a threat, and the last one tells.
    Overtaken,   // The last threat is a king's, which has come up behind a man.
    DoubleCorner,  // The last king is driven out of it.
    BackRow,       // The king is made on the square that the first move left.
    Unguarded,     // The man that crowns steps at `cause_ply` to where `key` would have taken it.
    Race,          // The gainer's king is made long before the loser's first.
    KingForMan,    // The trade comes at once, and the loser gives more kings in it.
    Simplifies,    // The trade comes at once, and the gainer is ahead.
    // Kōnane.
    TooLate,       // The reply spoils the better move, `key`.
    Reserve,       // The gainer plays `key` later. It is safe now, but not after the other move.
    Outnumbered,   // In a plan, the gainer has more jumps after the first move, by `moves`.
    StoppedShort,  // `key` takes the stone, and the better move is the rest of its chain.
    WentOn,        // The first move is a chain that would have done better to stop, as `key` does.
    // Both games. With FewerMoves, the move at `cause_ply` does this to all of `changed`.
    Spoiled,  // `key` is a jump of the other line's, which the move at `cause_ply` makes
              // impossible.
    Opened,   // `key` is a jump that the other move would not have allowed.
  };

  // What the loser does in a line that costs a piece.
  enum class Defence : std::uint8_t {
    Best,      // What the search finds, which may be to give the piece before it must.
    Clinging,  // The best of the moves that lose nothing, for as long as there are any.
    Hopeless,  // Whatever lasts longest: no defence saves the piece.
  };

  // Where the line would fail if it were tried after the other move.
  struct Crux {
    std::size_t ply;
    Move move;
    enum class Kind : std::uint8_t {
      LetIn,    // The gainer's move at that ply, which only the line's first move makes playable.
      Stopped,  // The same, but it was there to play all along, and `instead` stops it.
      Threat,   // The gainer's move at that ply, which makes a threat in this line alone.
      Answer,   // What the loser could have played at that ply, after `instead`.
    } kind;
  };

  Event event;
  Cause cause = Cause::None;
  Position start;
  // From `start` to the event. It begins with the better move if the gainer is to move, and
  // otherwise with the worse.
  std::vector<Move> line;
  std::optional<Move> instead;  // The first move of the other line. A plan has none.
  Side gainer;
  bool is_proven = false;
  Defence defence = Defence::Best;
  bool may_be_regained = false;
  bool is_lent_instead = false;  // The other move allows as much, but only for a while.
  std::optional<Move> regain;    // The move that then takes the piece back, or starts to win it.
  bool crowns_instead = false;   // The loan buys a first king, which this line has only later.
  bool was_threatened = false;   // The gainer's first move was there to play before the line began.
  std::size_t cause_ply = 0;     // Where the cause begins.
  std::optional<Move> key;
  std::array<std::size_t, 2> attacks{};  // Plies.
  std::optional<Crux> crux;              // Only if it `needs_crux`.
  int gained = 0;                        // Pieces, from `cause_ply` on.
  int given = 0;
  // For FewerMoves, and for the causes that name them.
  Counted counted = Counted::Usable;
  std::vector<Move> changed;
  BySide<int> moves{};          // At the end of the line.
  BySide<int> moves_instead{};  // As far into the other line.

  bool follows_better_move() const { return gainer == start.turn; }
  bool is_bare_count() const { return event == Event::FewerMoves && cause == Cause::None; }
  bool has_gainer_ahead() const { return moves[gainer] > moves[other(gainer)]; }
  bool is_explained() const { return cause != Cause::None || crux; }
  // Whether its cause leaves open what the first move has to do with it.
  bool needs_crux() const {
    return cause == Cause::None || cause == Cause::Race ||
           (cause == Cause::NoSafeMove && !has_near_cause());
  }
  // A later move, or the end of a later exchange, cannot be found on the board at `start`.
  bool has_near_cause() const {
    return cause_ply <= 3 || (cause_ply == 4 && line[cause_ply].taken.none());
  }
  // Apart from the crux.
  bool names_other_move() const {
    return event == Event::FewerMoves || cause == Cause::WentOn || is_lent_instead;
  }
  // Whether the game ends with the hunt of a last piece, or of a king whose men are stuck.
  bool is_hunt() const;
  bool is_near_end() const;
  // With several pieces to spare, a long line to the end is only one way to win among others.
  bool is_rout() const;
  // How far ahead a player had to look to see it.
  int moves_to_see() const { return static_cast<int>(line.size() + 1) / 2; }
  Position position_at(std::size_t ply) const { return after(start, std::span(line).first(ply)); }
  // The first ply from there on that takes nothing, or the end of the line.
  std::size_t end_of_captures(std::size_t ply) const;
  // The ply at which the gainer gets a king, if it had none.
  std::optional<std::size_t> first_crowning() const;
  // Whether `move` takes the piece that moved first, where that of `instead` could not be taken.
  bool punishes_landing(const Rules& rules, const Move& move) const;
  // Whether the loser's first move starts a trade, and the piece that is on `square` after the move
  // at that ply is the one that took back there.
  bool takes_back_on(Square square, std::size_t ply) const {
    return !follows_better_move() && ply >= 2 && line[0].taken.none() && line[1].taken.any() &&
           line[2].taken.any() && line[2].to == square &&
           origin_of(square, ply + 1) == line[2].from;
  }
  // Where the piece that is on `square` after the move at that ply stood before it. An attacked
  // piece may be taken as it flees.
  Square before_move(std::size_t ply, Square square) const {
    return line[ply].to == square ? line[ply].from : square;
  }
  // Where the piece that is on `square` before the last move stands after the first.
  Square origin_of(Square square) const { return origin_of(square, line.size() - 1); }
  // The same for the piece that is there before the move at that ply.
  Square origin_of(Square square, std::size_t ply) const;
  // The same for the piece that the move at that ply takes.
  Square origin_of_victim(std::size_t ply) const { return origin_of(line[ply].taken.first(), ply); }
};

// Which line to tell of, where both would do.
enum class Dwell : std::uint8_t { OnLoss, OnGain };

// Nothing if the two lines come to no difference that can be seen.
std::optional<Consequence> consequence_of(const Rules& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell);
// What a line that `winner` wins brings about first.
std::optional<Consequence> plan_of(const Rules& rules, BestLine& line, Side winner);

// Each game's part of those.
std::optional<Consequence> consequence_of(const Checkers& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell);
std::optional<Consequence> consequence_of(const Konane& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell);
std::optional<Consequence> plan_of(const Checkers& rules, BestLine& line, Side winner);
std::optional<Consequence> plan_of(const Konane& rules, BestLine& line, Side winner);

// For those: the event that the first `plies` of a line lead to, with no cause yet.
Consequence event_in(const BestLine& line, std::size_t plies, Consequence::Event event,
                     Side gainer);

}  // namespace lele
