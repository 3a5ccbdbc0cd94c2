#include "ai/coach/aim.h"

#include <algorithm>

#include "ai/coach/attack.h"
#include "ai/coach/jump_words.h"
#include "ai/coach/tactics.h"
#include "base/text.h"
#include "engine/notation.h"

namespace lele {
namespace {

// Those that the mover takes, less those that are lost.
int kings_won_in(const Aim& aim) {
  int count = 0;
  Position position = aim.start;
  for (const Move& move : aim.line) {
    count += (position.turn == aim.start.turn ? 1 : -1) * (move.taken & position.kings).count();
    position = position.after(move);
  }
  return count;
}

int gain_in(const Aim& aim) {
  return lead_of(aim.start.turn, after(aim.start, aim.line)) - lead_of(aim.start.turn, aim.start);
}

// "It gives up a piece, to 7x14", or "It gives up two for one, to 7x14x23".
std::string gift_words(const Move& move, const Aim& aim, const Wording& wording) {
  const int given = aim.key.taken.count();
  const int regained = gain_by_exchange(aim.start.after(move).after(aim.key));
  return "It gives up " +
         (regained > 0 && regained < given ? number_words(given) + " for " + number_words(regained)
                                           : pieces_words(given)) +
         ", to " + wording(aim.key);
}

std::string trade_words(const Aim& aim, const Wording& wording) {
  const Position end = after(aim.start, aim.line);
  if (const auto attack = attack_in(end);
      attack && end.turn != aim.start.turn && safe_moves(end).empty())
    return "It starts an exchange that threatens " + attack_words(*attack, wording) +
           ", and every answer loses a piece.";
  const std::string captures =
      line_text(checkers(), std::span(aim.line).subspan(1), wording.naming) + '.';
  if (const int kings = kings_won_in(aim); kings != 0) {
    return std::string(kings > 0 ? "It trades a man for a king" : "It trades a king for a man") +
           (aim.line.size() > kMostMovesSpelled + 1 ? "." : ": " + captures);
  }
  const bool was_on = std::ranges::count(checkers().moves(aim.start.passed()), aim.line[1]) > 0;
  const std::string trade =
      aim.line.size() > kMostMovesSpelled + 1
          ? "It gives up a piece, but soon makes that an even trade."
      : threat_in(aim.start) == aim.line[1]
          ? wording(aim.line[1]) + " would have won a piece. Now it is an even trade: " + captures
          : std::string(was_on ? "It accepts" : "It forces") + " an even trade: " + captures;
  return lead_of(aim.start.turn, aim.start) > 0
             ? trade + " The fewer pieces are left, the more an extra one counts."
             : trade;
}

// A line that goes on past a threat does so with the one move that meets it.
std::string own_threat_words(const Aim& aim, const Wording& wording) {
  const Attack attack = attack_in(aim.start.after(aim.key)).value();
  if (aim.line.back() == aim.key) return threat_words(attack, wording);
  return attack_words(attack, wording) + ", and only " + wording(aim.line.back()) + " meets that";
}

// What a jump of the opponent's would have done, had it not been spoiled.
std::string harm_of_wish(const Move& move, const Aim& aim, const Wording& wording) {
  if (aim.key.taken.has(move.from))
    return " The two stones attack each other, so whoever jumps first gains a move.";
  const std::string effect = effect_words(aim.key, aim.start.passed(), aim.start, wording);
  return effect.empty()
             ? " That is one move fewer for " + wording.sides[other(aim.start.turn)].inside() + '.'
             : " That matters, because " + wording(aim.key) + ' ' + effect + '.';
}

std::string opens_words(const Aim& aim, const Wording& wording) {
  const Position position = after(aim.start, std::span(aim.line).first(aim.line.size() - 1));
  const std::string effect = effect_words(aim.key, position, aim.start, wording);
  return "It opens a new jump, " + wording(aim.key) + ", " +
         opening_words(unmet_need(aim.key, aim.start).value()) + ". Best play soon uses it" +
         (effect.empty() ? "" : ", and that " + effect) + '.';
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
      return gift_words(move, aim, wording) + ", since holding on to it does no better.";
    case Aim::Kind::Doomed:
      return gift_words(move, aim, wording) + ", as one must go anyway: after " +
             wording(aim.line.front()) + ", say, " + opponent.inside() + ' ' +
             opponent.verb("win") + " it by force, starting with " + wording(aim.line[1]) + '.';
    case Aim::Kind::MustGive:
      if (const std::optional<Attack> attack = attack_in(aim.start))
        return capitalised(opponent.inside()) + ' ' + opponent.verb("threaten") + ' ' +
               threat_words(*attack, wording) + ". Every move loses a piece.";
      return "Every move loses at least a piece, and this one allows " + key + '.';
    case Aim::Kind::Lends:
      return gift_words(move, aim, wording) + ", but wins one back in " +
             moves_words(static_cast<int>(aim.line.size()) / 2) + '.';
    case Aim::Kind::Clears:
      return "It gives up a piece, but " + key + " leaves the king row open, and " +
             wording(aim.line.back()) + " then crowns.";
    case Aim::Kind::Finishes:
      return gift_words(move, aim, wording) + ", so as to trap what is left the sooner.";
    case Aim::Kind::FewSafe:
      return "Every other move " + (is_at_once ? "" : "but " + key + ' ') +
             "loses a piece: " + wording(aim.line.front()) + ", say, to " +
             tactic_words(aim.capture.value(), wording) + '.';
    case Aim::Kind::Guards:
      if (aim.capture.value().taken.has(move.from))
        return "It moves that piece out of danger before " + key + " attacks it.";
      return "It guards against " + key + ", which would otherwise threaten " +
             tactic_words(aim.capture.value(), wording) + '.';
    case Aim::Kind::Stops:
      return "It " + std::string(aim.capture ? "stops " : "blocks ") + key + ", which " +
             opponent.inside() + " would like to play" +
             (aim.capture ? ": now that loses " + pieces_words(gain_in(aim)) + " to " +
                                tactic_words(*aim.capture, wording)
                          : "") +
             '.';
    case Aim::Kind::Protects:
      return "It prepares " + key + ", which if played at once would lose a piece to " +
             tactic_words(aim.capture.value(), wording) + '.';
    case Aim::Kind::Threatens:
      if (is_at_once) return "It threatens " + own_threat_words(aim, wording) + '.';
      return "It prepares " + key + ", which will threaten " +
             tactic_words(aim.capture.value(), wording) + '.';
    case Aim::Kind::Trades:
      if (!is_at_once) return "It prepares " + key + ", which will force an even trade.";
      return trade_words(aim, wording);
    case Aim::Kind::Forestalls:
      return "Jump now, or " + forestalling_words(aim.key, move, wording, aim.start.turn) + '.' +
             (can_wait(aim.start, aim.line.front(), move)
                  ? ' ' + wording(aim.line.front()) + " can wait."
                  : "");
    case Aim::Kind::Spoils:
      if (aim.key.taken.has(move.from) && !move.taken.has(aim.key.from))
        return "It uses this stone before " + opponent.possessive() + ' ' + key +
               " can take it, and so costs " + opponent.inside() + " that jump.";
      return "It spoils " + opponent.possessive() + ' ' + key + ' ' +
             spoiling_words(unmet_need(aim.key, aim.start.after(move)).value(), move) + '.' +
             harm_of_wish(move, aim, wording);
    case Aim::Kind::Reserves:
      return "It sets up " + key + " as a spare move, which " + opponent.inside() +
             " cannot spoil at once.";
    case Aim::Kind::Opens: return opens_words(aim, wording);
    case Aim::Kind::StopsShort:
      // The next stone of a chain can always jump back over the one that stopped.
      return "It stops short, to keep " + key +
             " as another move. Spoiling that is no better for " + opponent.inside() + '.';
    case Aim::Kind::Runs:
      return "That man now has a free run to a king, which can move and jump backwards too.";
    case Aim::Kind::Shelters:
      return std::string(is_at_once ? "It takes" : "It heads for") +
             " the double corner, where a king is hardest to catch.";
    case Aim::Kind::Crowns: break;
  }
  return is_at_once ? "It makes a king."
                    : "That man is on its way to a king, and crowns with " + key + '.';
}

}  // namespace lele
