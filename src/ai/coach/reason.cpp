#include "ai/coach/reason.h"

#include <array>

#include "base/text.h"
#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::size_t kMostEqualsNamed = 3;

std::string in_words(int number) {
  constexpr std::array<std::string_view, 13> kWords{"no",   "one",    "two",   "three", "four",
                                                    "five", "six",    "seven", "eight", "nine",
                                                    "ten",  "eleven", "twelve"};
  return number < std::ssize(kWords) ? std::string(kWords[number]) : std::to_string(number);
}

std::string so_many(int number, const std::string& noun) {
  return in_words(number) + ' ' + noun + (number == 1 ? "" : "s");
}
std::string pieces_words(int number) { return number == 1 ? "a piece" : so_many(number, "piece"); }

std::string lead_words(int lead) {
  return lead == 0 ? "level" : in_words(std::abs(lead)) + (lead > 0 ? " ahead" : " behind");
}

std::string claim_words(const Reason& reason, const Game& game, const PlayerName& opponent,
                        Naming naming) {
  const std::string them = opponent.inside();
  const std::string their = opponent.possessive();
  const Rules& rules = game.rules();
  const std::string line = line_text(rules, reason.line, naming);
  const std::string rival = reason.rival ? rules.move_text(*reason.rival, naming) : "";
  const std::string move(rules.traits().move);
  const int ours = reason.ours;
  const int theirs = reason.theirs;
  using enum Reason::Kind;
  switch (reason.kind) {
    case None: return "is the best move found, but there is no simple reason";
    case OnlyMove: return "is the only legal move";
    case WinsIn:
      if (ours == 0) return "is proven to win";
      return "leaves " + them + " no " + move +
             (ours == 1 ? "" : " within " + in_words(ours) + " moves");
    case HoldsDraw:
      return "is proven to draw" + (reason.rival ? ", where " + rival + " loses" : "");
    case AlreadyLost: return "is as good a try as any: the position is proven lost";
    case Equal:
      return "is one of " + in_words(static_cast<int>(reason.equals.size()) + 1) +
             " equally good moves";
    case Takes:
      if (ours == theirs)
        return "trades " + in_words(theirs) + " for " + in_words(ours) + ": " + line;
      if (theirs == 0)
        return "takes " + in_words(ours) + " and gives none back, which " + rival + " does not";
      return "gives " + in_words(theirs) + " and takes " + in_words(ours) + ": " + line;
    case StopsThreat:
      return "stops " + their + " threat of " + line + ", which would win " + pieces_words(theirs);
    case AvoidsShot:
      return "avoids a loss: " + rival + " drops " + pieces_words(theirs) + " to " + line;
    case AvoidsLoss:
      return "avoids trouble: " + rival + " is " + pieces_words(theirs) + " down after " + line;
    case Crowns: {
      const std::string king = game.position().kings.none() ? "the first king" : "a king";
      return ours == 0
                 ? "crowns " + king
                 : "gets " + king + " in " + so_many(ours, "more move") + ", and cannot be stopped";
    }
    case Threatens: return "threatens " + line + ", which would win " + pieces_words(ours);
    case Cramps:
      return "leaves " + them + ' ' + so_many(ours, "safe move") + ", where " + rival + " leaves " +
             in_words(theirs);
    case KeepsRoom:
      return "keeps " + so_many(ours, "safe move") + " in hand, where " + rival + " keeps " +
             (theirs == 0 ? "none" : in_words(theirs));
    case KeepsBackRow:
      return "keeps the back row, which " + rival + " would open to " + their + " men";
    case TakesCentre: return "goes to the centre, where " + rival + " goes to the edge";
    case StopsToSave:
      return "stops early: going on with " + rival + " would spoil the jump " + line;
    case StopsToDeny:
      return "stops early: going on with " + rival + " would give " + them + " the jump " + line;
    case KeepsReserve:
      return "keeps " + line + " in reserve, a jump that " + them + " cannot take away";
    case DeniesReserve:
      return "gives nothing away: " + rival + " would leave " + them + " a jump in reserve, " +
             line;
    case Spoils:
      return "spoils " + their + " jump " + line + ", leaving " + counted(ours, "jump") +
             " where " + rival + " leaves " + std::to_string(theirs);
    case GainsJumps:
      return "comes out " + lead_words(ours) + " in jumps, where " + rival + " comes out " +
             lead_words(theirs);
  }
  return "";
}

}  // namespace

Reason contrast(const Game& game, const SearchResult& best, std::span<const SearchResult> rivals) {
  return with_game(game.rules(), [&](const auto& rules) {
    return contrast(rules, game.position(), best, rivals);
  });
}

std::string reason_words(const Reason& reason, const Game& game, const PlayerName& opponent,
                         Naming naming) {
  std::string claim = claim_words(reason, game, opponent, naming);
  if (reason.equals.empty()) return claim;
  std::vector<std::string> moves;
  for (const Move& move : reason.equals) {
    if (moves.size() < kMostEqualsNamed) moves.push_back(game.rules().move_text(move, naming));
  }
  if (moves.size() < reason.equals.size()) moves.emplace_back("others");
  if (reason.kind == Reason::Kind::Equal) return claim + ", with " + listed(moves);
  return claim + "; " + listed(moves) + (moves.size() == 1 ? " is" : " are") + " as good";
}

}  // namespace lele
