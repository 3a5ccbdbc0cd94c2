// A consequence in words. They never spell out more than three moves: the board shows the rest.
#pragma once

#include <string>

#include "ai/coach/consequence.h"
#include "engine/player_name.h"

namespace lele {

inline constexpr std::size_t kMostMovesSpelled = 3;
inline constexpr std::size_t kRoomInThreeRows = 210;  // At 80 columns.

struct Wording {
  const Rules* rules;
  BySide<PlayerName> sides;
  Naming naming = Naming::Standard;

  std::string operator()(const Move& move) const { return rules->move_text(move, naming); }
  std::string operator()(Square square) const { return rules->square_name(square, naming); }
};

// What follows the first move of its line, as a clause: "Dark takes a man for nothing, with 23x14".
std::string consequence_words(const Consequence& consequence, const Wording& wording);
// The same as a sentence: "After 10-14, Dark takes a man for nothing, with 23x14."
std::string consequence_sentence(const Consequence& consequence, const Wording& wording);
// The event alone, where it is far off: "10-14 loses a piece in the end."
std::string brief_sentence(const Consequence& consequence, const Wording& wording);
inline std::string first_sentence(const std::string& text) {
  return text.substr(0, text.find('.') + 1);
}
// The first that fits, or else the last.
std::string first_to_fit(std::initializer_list<std::string> texts);
// "one", "twelve" or "13".
std::string number_words(int number);
// "one move" or "two moves".
std::string moves_words(int count);
// "a piece" or "two pieces".
std::string pieces_words(int count);
// "9 and 14".
std::string squares_words(Squares squares, const Wording& wording);
// "your king on 11".
std::string piece_on(Square square, const Position& position, const Wording& wording);
// By how its moves begin: "15x8", "the shot 9-14", or "15x8 and then the shot 9-14".
std::string tactic_words(std::span<const Move> shot, const Wording& wording);
// What it costs the other side: "two pieces to 15x22x13".
std::string cost_words(std::span<const Move> shot, const Wording& wording);

}  // namespace lele
