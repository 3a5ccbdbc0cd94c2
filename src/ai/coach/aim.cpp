#include "ai/coach/aim.h"

#include "ai/coach/tactics.h"
#include "engine/notation.h"

namespace lele {
namespace {

std::string trade_words(const Aim& aim, const Wording& wording) {
  const std::string trade =
      aim.line.size() > kMostMovesSpelled + 1
          ? "It gives up a piece, but soon makes that an even trade."
          : "It forces an even trade: " +
                line_text(checkers(), std::span(aim.line).subspan(1), wording.naming) + '.';
  return lead_of(aim.start.turn, aim.start) > 0
             ? trade + " The fewer pieces are left, the more an extra one counts."
             : trade;
}

}  // namespace

std::optional<Aim> aim_of(const Rules& rules, BestLine& line, const std::vector<Assessment>& rivals,
                          const std::vector<Move>& equals) {
  return with_game(rules, [&](const auto& game) { return aim_of(game, line, rivals, equals); });
}

std::string aim_words(const Move& move, const Aim& aim, const Wording& wording) {
  const std::string key = wording(aim.key);
  const PlayerName& opponent = wording.sides[other(aim.start.turn)];
  const bool is_at_once = move == aim.key;
  switch (aim.kind) {
    case Aim::Kind::Gives:
      return "It gives up a piece, to " + key + ", since holding on to it does no better.";
    case Aim::Kind::MustGive:
      return "Every move loses at least a piece, and this one allows " + key + '.';
    case Aim::Kind::Lends:
      return "It gives up a piece, to " + key + ", but wins one back in " +
             moves_words(static_cast<int>(aim.line.size()) / 2) + '.';
    case Aim::Kind::Clears:
      return "It gives up a piece, but " + key + " leaves the king row open, and " +
             wording(aim.line.back()) + " then crowns.";
    case Aim::Kind::Finishes:
      return "It gives up a piece, to " + key + ", so as to trap what is left the sooner.";
    case Aim::Kind::FewSafe:
      return "Every other move " + (is_at_once ? "" : "but " + key + ' ') +
             "loses a piece: " + wording(aim.line.front()) + ", say, to " +
             tactic_words(aim.capture.value(), wording) + '.';
    case Aim::Kind::Guards:
      return "It guards against " + key + ", which would otherwise threaten " +
             tactic_words(aim.capture.value(), wording) + '.';
    case Aim::Kind::Stops:
      return "It " + std::string(aim.capture ? "stops " : "blocks ") + key + ", which " +
             opponent.inside() + " would like to play" +
             (aim.capture ? ": now that loses a piece to " + tactic_words(*aim.capture, wording)
                          : "") +
             '.';
    case Aim::Kind::Protects:
      return "It prepares " + key + ", which if played at once would lose a piece to " +
             tactic_words(aim.capture.value(), wording) + '.';
    case Aim::Kind::Threatens:
      return (is_at_once ? "It threatens " : "It prepares " + key + ", which will threaten ") +
             tactic_words(aim.capture.value(), wording) + '.';
    case Aim::Kind::Trades:
      if (!is_at_once) return "It prepares " + key + ", which will force an even trade.";
      return trade_words(aim, wording);
    case Aim::Kind::JumpsFirst:
      return "Jump now, or " + opponent.possessive() + ' ' + key + " takes that stone first. " +
             wording(aim.line.front()) + " can wait.";
    case Aim::Kind::Catches:
      return "Jump now, or " + opponent.possessive() + " stone gets away with " + key + ". " +
             wording(aim.line.front()) + " can wait.";
    case Aim::Kind::Spoils:
      return "It spoils " + key + ", which " + opponent.inside() + " would like to play, " +
             how_spoiled(move, aim.key, wording) + '.';
    case Aim::Kind::Reserves:
      return "It sets up " + key + ", which " + opponent.inside() +
             " cannot spoil, as a spare move.";
    case Aim::Kind::StopsShort:
      return "It stops short, so that the rest of the chain, " + key +
             ", is another move for later.";
    case Aim::Kind::Crowns: break;
  }
  return is_at_once ? "It makes a king."
                    : "That man is on its way to a king, and crowns with " + key + '.';
}

}  // namespace lele
