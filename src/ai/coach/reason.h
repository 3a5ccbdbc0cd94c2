// Why a move is good: a claim that can be checked by replaying it, and its words.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ai/search/search.h"
#include "engine/games.h"
#include "engine/player_name.h"

namespace lele {

struct Reason {
  // `ours` and `theirs` are the two numbers that a kind speaks of.
  enum class Kind : std::uint8_t {
    None,
    OnlyMove,
    WinsIn,  // `ours` moves, or an unknown number if that is 0.
    HoldsDraw,
    AlreadyLost,
    Equal,
    // Checkers.
    Takes,        // `ours` for `theirs`, in the forced `line`.
    StopsThreat,  // The threat is `line`, which would win `theirs`.
    AvoidsShot,   // The rival loses `theirs` to the forced `line`.
    AvoidsLoss,   // The rival is `theirs` down after the searched `line`.
    Crowns,       // Within `ours` more moves, whatever the other does.
    Threatens,    // To win `ours` by `line`.
    Cramps,       // The other has `ours` safe moves, and `theirs` after the rival.
    KeepsRoom,    // The same, of the mover's own safe moves.
    KeepsBackRow,
    TakesCentre,
    // Kōnane.
    StopsToSave,    // The rival goes on, and so loses the jump in `line`.
    StopsToDeny,    // The rival goes on, and so gives the other the jump in `line`.
    KeepsReserve,   // The jump in `line`, which the rival does not keep.
    DeniesReserve,  // The rival would leave the other the reserve in `line`.
    Spoils,      // The other's jump in `line`; they have `ours` left, and `theirs` after the rival.
    GainsJumps,  // A lead in jumps of `ours`, which is `theirs` after the rival.
  };

  Kind kind = Kind::None;
  std::optional<Move> rival;  // The worse move that it is compared with.
  std::vector<Move> line;
  int ours = 0;
  int theirs = 0;
  std::vector<Move> equals;  // The other moves that are as good.
};

// What the first move of `best` does that one of `rivals` does not. All have been searched, the
// rivals are clearly worse, and the one that a player would likeliest choose comes first.
Reason contrast(const Game& game, const SearchResult& best, std::span<const SearchResult> rivals);

// As the end of a sentence that starts "It", with no full stop.
std::string reason_words(const Reason& reason, const Game& game, const PlayerName& opponent,
                         Naming naming);

// Each game's part of `contrast`.
Reason contrast(const Checkers& rules, const Position& position, const SearchResult& best,
                std::span<const SearchResult> rivals);
Reason contrast(const Konane& rules, const Position& position, const SearchResult& best,
                std::span<const SearchResult> rivals);

// For those: the first reason that one of `finders` has against any rival, trying them in order.
template <class Finders>
Reason first_reason(const Finders& finders, const Position& position, const SearchResult& best,
                    std::span<const SearchResult> rivals) {
  for (const auto& finder : finders) {
    for (const SearchResult& rival : rivals) {
      std::optional<Reason> reason = finder(position, best, rival);
      if (!reason) continue;
      reason->rival = rival.line.front();
      return *reason;
    }
  }
  return {};
}

}  // namespace lele
