// Why a threat to jump in checkers is hard to meet.
#pragma once

#include "ai/coach/wording.h"

namespace lele {

struct Attack {
  enum class Kind : std::uint8_t {
    Plain,
    Fork,     // Either of two pieces can be won.
    Trapped,  // The piece is jumped wherever it steps, and no move blocks or answers the jump.
    Pinned,   // The piece has no safe step, but some other move saves it or gets one back.
    Backed,   // The piece could jump the attacker first, but for the one behind that.
  };

  Kind kind;
  std::vector<Move> shot;  // One that starts with a sacrifice is always Plain.
  Squares victims;
  Square backer;
  bool is_decisive;  // Every answer loses a piece.
};

// What the side that has just moved threatens, if anything.
std::optional<Attack> attack_in(const Position& position);
// It follows "threatens": "two pieces at once, on 11 and 18", or "the shot 9-14".
std::string attack_words(const Attack& attack, const Wording& wording);
// The same, with the moves of a short shot, or with why the piece is in trouble. A piece that is
// not there yet is said to come to its square.
std::string threat_words(const Attack& attack, const Wording& wording, bool is_there = true);
// "backs up the attacked piece on 18": how a move deals with an attack on that piece.
std::string defence_words(const Position& position, const Move& move, Square victim,
                          const Wording& wording);
// Whether the move meets the threat of a shot that would win a piece for good.
bool foils_shot(const Position& position, const Move& move);
// " by filling 11": how it does that, if a few words can say.
std::string foiling_words(const Position& position, const Move& move, std::span<const Move> shot,
                          const Wording& wording);
// Either of those, for any threat that the move meets. It is empty if there is none, as in Kōnane.
std::string parry_words(const Position& position, const Move& move, const Wording& wording);
// ", attacking 14", if the side that has just moved threatens to take a piece.
std::string target_words(const Position& position, const Wording& wording);

}  // namespace lele
