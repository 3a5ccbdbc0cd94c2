#include "ui/play/words.h"

#include <cmath>

#include "engine/notation.h"

namespace lele {

std::string journey_words(const Rules& rules, const Move& move, Naming naming) {
  if (move.is_removal()) return rules.square_name(move.from, naming);
  const Path path = rules.path(move);
  std::vector<std::string> taken;
  for (std::size_t i = 1; i < path.size() && move.taken.any(); ++i) {
    taken.push_back(rules.square_name(square_between(path[i - 1], path[i]), naming));
  }
  const bool is_by_number = naming == Naming::Standard && rules.traits().has_numbers;
  return (is_by_number ? rules.move_text(move, naming)
                       : rules.square_name(move.from, naming) + " to " +
                             rules.square_name(move.to, naming)) +
         (taken.empty() ? "" : ", taking " + listed(taken));
}

std::string move_words(const Rules& rules, const PlayerName& mover, const Move& move,
                       Naming naming) {
  const char* const verb = move.is_removal()  ? " removed "
                           : move.taken.any() ? " jumped "
                                              : " moved ";
  return mover.text + verb + journey_words(rules, move, naming) +
         (move.crowns ? ", and " + mover.verb("have") + " a king." : ".");
}

std::string piece_words(const SideColours& colours, const Position& position, Square square) {
  if (position.empty().has(square)) return "empty";
  const GameTraits& traits = colours.rules->traits();
  const Side side = position.pieces(Side::First).has(square) ? Side::First : Side::Second;
  const std::string_view kind = !traits.has_kings            ? traits.piece
                                : position.kings.has(square) ? "king"
                                                             : "man";
  return lower_case(colours.name(side)) + ' ' + std::string(kind);
}

std::string square_words(const SideColours& colours, const Position& position, Square square,
                         Naming naming) {
  return colours.rules->square_name(square, naming) + ": " + piece_words(colours, position, square);
}

std::string ending_words(const Rules& rules, const Outcome& outcome,
                         const BySide<PlayerName>& players) {
  const PlayerName& name = players[other(outcome.winner.value_or(Side::First))];
  const std::string loser = name.inside();
  const std::string has_no = loser + ' ' + name.verb("have") + " no ";
  switch (outcome.ending) {
    case Ending::NoMove: return has_no + std::string(rules.traits().move) + '.';
    case Ending::NoPiece: return has_no + std::string(rules.traits().piece) + "s left.";
    case Ending::Repetition: return "the same position stands for the third time.";
    case Ending::FortyMoves: return "40 moves each with no capture and no man moved.";
    case Ending::Agreement: return "both sides agreed.";
    case Ending::Resignation: return loser + " resigned.";
    case Ending::Time: return loser + " ran out of time.";
  }
  return "";
}

std::string score_words(Score score) {
  if (!score.is_forced()) return std::to_string(std::lround(100 * expectation(score))) + '%';
  const std::string result = score.is_win() ? "wins" : "loses";
  if (std::abs(score.value()) == Score::win_sometime().value()) return result + " (proven)";
  return score.has_length() ? result + " in " + std::to_string((score.plies() + 1) / 2) : result;
}

std::string summary(const MatchState& match) {
  const std::string title(match.game.rules().traits().title);
  if (match.computer()) return title + " against " + title_of(match.level);
  if (match.choices.names == BySide<std::string>{}) return title + ", two players";
  return title + ", " + match.player(Side::First).text + " v " + match.player(Side::Second).text;
}

}  // namespace lele
