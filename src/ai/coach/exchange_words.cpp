// What a move of checkers gives or trades, in words.
#include <algorithm>

#include "ai/coach/bind.h"
#include "ai/coach/exchange_aims.h"
#include "ai/coach/tactics.h"
#include "base/text.h"
#include "engine/notation.h"

namespace lele {
namespace {

// "It gives up a piece, to 7x14", or "It gives up two for one, to 7x14x23".
std::string gift_words(const Move& move, const Aim& aim, const Wording& wording) {
  const int given = aim.key.taken.count();
  const int regained = gain_by_exchange(aim.start.after(move).after(aim.key));
  return "It gives up " +
         (regained > 0 && regained < given ? number_words(given) + " for " + number_words(regained)
                                           : pieces_words(given)) +
         ", to " + wording(aim.key);
}

// What an even trade changes, if that is more than the number of pieces.
std::string ground_words(const Aim& trade, const Wording& wording) {
  if (is_only_safe(trade.start, trade.line[0])) return " Every other move loses a piece.";
  const Side mover = trade.start.turn;
  const Position end = after(trade.start, trade.line);
  const auto men_on = [](Squares squares, Side side, const Position& position) {
    return (position.pieces(side) - position.kings) & squares;
  };
  const auto change_in_centre = [&](Side side) {
    return men_on(kCentre, side, end).count() - men_on(kCentre, side, trade.start).count();
  };
  const std::string whose = wording.sides[other(mover)].possessive();
  if (const int lost = -change_in_centre(other(mover)); lost > 0 && change_in_centre(mover) > -lost)
    return " That clears " + whose + (lost == 1 ? " man" : " men") + " out of the centre" +
           (change_in_centre(mover) > 0
                ? ", and puts one of " + wording.sides[mover].possessive() + " men there."
                : ".");
  const Squares drawn =
      men_on(back_row_of(other(mover)), other(mover), trade.start) - end.occupied();
  const bool keeps_own =
      (men_on(back_row_of(mover), mover, trade.start) - end.pieces(mover)).none();
  return drawn.any() && keeps_own
             ? " That draws " + whose + " man on " + wording(drawn.first()) + " off the back row."
             : "";
}

std::string target_at(std::size_t ply, const Aim& aim, const Wording& wording) {
  return target_words(after(aim.start, std::span(aim.line).first(ply + 1)), wording);
}

// ", with 6-10 to follow": how an exchange goes on, where it is not all captures.
std::string means_words(const Aim& aim, const Wording& wording) {
  std::string words;
  for (std::size_t ply = 1; ply < aim.line.size(); ++ply) {
    if (aim.line[ply].taken.any()) continue;
    const Side mover = aim.start.turn;
    if (ply % 2 == 1 && lead_of(mover, after(aim.start, std::span(aim.line).first(ply))) >
                            lead_of(mover, aim.start))
      return ", as " + wording.sides[other(mover)].inside() + ' ' +
             wording.sides[other(mover)].verb("win") + " the last back after " +
             wording(aim.line[ply]);
    if (ply % 2 == 0)
      return ", with " + wording(aim.line[ply]) + " to follow" + target_at(ply, aim, wording);
    words = ", as " + wording(aim.line[ply - 1]) + " wins the last by force";
  }
  return words;
}

// The king that an exchange leads to, if any.
std::string breakthrough_words(const Aim& aim) {
  constexpr int kLongestRun = 2;
  if (crowns_in(aim)) return ", and breaks through to a king";
  const Position end = after(aim.start, aim.line);
  const Position next = end.turn == aim.start.turn ? end : end.passed();
  for (const Square man : next.own - next.kings) {
    const auto jumped_there = [&](const Move& move) { return move.taken.any() && move.to == man; };
    if (std::ranges::any_of(aim.line, jumped_there) && has_free_run(next, man, kLongestRun))
      return ", and frees a man to crown";
  }
  return "";
}

std::string combination_words(const Aim& aim, const Wording& wording) {
  const int given =
      aim.start.own.count() - after(aim.start, aim.line).pieces(aim.start.turn).count();
  if (gain_in(aim) == 0 && means_words(aim, wording).empty())
    return "It forces an even trade, " + number_words(given) + " for " + number_words(given) +
           breakthrough_words(aim) + '.';
  // An even exchange needs no other reason, if a piece would otherwise go.
  const std::optional<Move> threat = gain_in(aim) == 0 ? threat_in(aim.start) : std::nullopt;
  const bool is_put_off = threat && std::ranges::count(std::span(aim.line).subspan(2), *threat) > 0;
  return (threat && threat->taken.any() && !is_put_off
              ? "It meets the threat of " + wording(*threat) + ": it gives "
              : "It gives ") +
         number_words(given) + " and takes " + number_words(given + gain_in(aim)) +
         means_words(aim, wording) + breakthrough_words(aim) + '.';
}

std::string lends_words(const Move& move, const Aim& aim, const Wording& wording) {
  bool is_forced = true;
  for (std::size_t ply = 1; ply < aim.line.size(); ply += 2)
    is_forced = is_forced && aim.line[ply].taken.any();
  const bool gives_again =
      aim.line.size() > 3 && aim.line[2].taken.none() && aim.line[3].taken.any();
  if (is_forced || gives_again || gain_in(aim) > 0) return combination_words(aim, wording);
  // The mover's last free move is the one that does it.
  const std::size_t moves = (aim.line.size() - 1) / 2;
  std::size_t ply = 2 * moves;
  while (aim.line[ply].taken.any()) ply -= 2;
  const bool is_shot = aim.line[ply + 1].taken.any();
  return gift_words(move, aim, wording) + ", but wins " + number_words(aim.key.taken.count()) +
         " back in " + moves_words(static_cast<int>(moves)) +
         (ply == 0 ? ""
                   : (is_shot ? ", with the shot " : ", with ") + wording(aim.line[ply]) +
                         target_at(ply, aim, wording)) +
         '.';
}

// What a trade is for, unless it breaks through or wins a piece.
std::string purpose_words(const Aim& trade, const Wording& wording) {
  if (!breakthrough_words(trade).empty() || gain_in(trade) > 0) return "";
  return simplifies(trade) ? " The fewer pieces are left, the more an extra one counts."
                           : ground_words(trade, wording);
}

std::string trade_words(const Aim& aim, const Wording& wording) {
  if (const std::optional<Attack> attack = attack_after(aim))
    return "It starts an exchange that threatens " + attack_words(*attack, wording) +
           ", and every answer loses a piece.";
  if (aim.line.size() > kMostMovesSpelled + 1) {
    const std::string words = combination_words(aim, wording);
    return words + purpose_words(aim, wording);
  }
  const std::string captures =
      line_text(checkers(), std::span(aim.line).subspan(1), wording.naming) + '.';
  if (const int gain = gain_in(aim); gain > 0)
    return "It wins " + pieces_words(gain) + " by a shot: " + captures;
  if (crowns_in(aim)) return "It forces a trade that ends in a new king: " + captures;
  if (const int kings = kings_won(aim.start, aim.line); kings != 0)
    return std::string("It trades pieces, and ") + (kings > 0 ? "gets" : "gives") +
           " a king for a man: " + captures;
  if (meets_threat(aim))
    return wording(aim.line[1]) + " would have won a piece. Now it is an even trade: " + captures;
  const bool was_on = is_legal(aim.start.passed(), aim.line[1]);
  return std::string(was_on ? "It accepts" : "It forces") + " an even trade" +
         breakthrough_words(aim) + ": " + captures + purpose_words(aim, wording);
}

std::string gives_words(const Move& move, const Aim& aim, const Wording& wording) {
  const std::optional<Move> threat = threat_in(aim.start);
  if (!threat)
    return gift_words(move, aim, wording) + ", by choice: in the long run, the moves that keep " +
           (aim.key.taken.count() > 1 ? "them" : "it") + " do no better.";
  const bool lets_go =
      threat->taken.count() == 1 && gain_in(aim) == -1 && aim.line.back().taken == threat->taken;
  return (lets_go ? wording.sides[other(aim.start.turn)].does("threaten") + ' ' + wording(*threat) +
                        ". This lets the piece go"
                  : gift_words(move, aim, wording)) +
         ", since holding on to " + (aim.key.taken.count() > 1 ? "them" : "it") +
         " does no better.";
}

std::string must_give_words(const Aim& aim, const Wording& wording) {
  const std::string key = wording(aim.key);
  const std::optional<Attack> attack = attack_in(aim.start);
  if (const auto trap = trap_words(aim.start, wording)) return capitalised(*trap) + '.';
  if (!attack) return "Every move loses at least a piece, and this one allows " + key + '.';
  const PlayerName& opponent = wording.sides[other(aim.start.turn)];
  const bool is_lesser = aim.key.taken.count() < attack->shot.front().taken.count();
  return opponent.does("threaten") + ' ' + threat_words(*attack, wording) +
         (is_lesser ? ". Every move loses a piece, but this one allows only " + key + '.'
          : aim.key.taken.count() > 1
              ? ". Every move loses a piece or more: this one allows " + key + '.'
              : ". Every move loses a piece.");
}

// Whether the opponent takes something after the first gift too.
bool gives_more(const Aim& gift) {
  const Position end = after(gift.start, gift.line);
  return gift.start.own.count() - end.pieces(gift.start.turn).count() > gift.key.taken.count();
}

std::string dethrones_words(const Aim& aim, const Wording& wording) {
  const int cost = -gain_in(aim);
  return "It " + (cost > 0 ? "costs " + pieces_words(cost) + ", but " : "") + "trades off " +
         wording.sides[other(aim.start.turn)].possessive() + " only king, with " +
         wording(aim.line[2]) + " next.";
}

}  // namespace

std::string exchange_words(const Move& move, const Aim& aim, const Wording& wording) {
  const std::string key = wording(aim.key);
  const PlayerName& opponent = wording.sides[other(aim.start.turn)];
  switch (aim.kind) {
    case Aim::Kind::Gives: return gives_words(move, aim, wording);
    case Aim::Kind::Doomed:
      return gift_words(move, aim, wording) + ", as one must go anyway: after " +
             wording(aim.line.front()) + ", say, " + opponent.inside() + ' ' +
             opponent.verb("win") + " one by force, starting with " + wording(aim.line[1]) + '.';
    case Aim::Kind::MustGive: return must_give_words(aim, wording);
    case Aim::Kind::Dethrones: return dethrones_words(aim, wording);
    case Aim::Kind::Lends: return lends_words(move, aim, wording);
    case Aim::Kind::GetsBack:
      return gift_words(move, aim, wording) + ", but only for a while: after " +
             wording(aim.line[2]) + ", " + opponent.inside() + ' ' + opponent.verb("find") +
             " nothing better than to give it back.";
    case Aim::Kind::Clears:
      return "It gives up a piece, but " + key + " leaves the king row open, and " +
             wording(aim.line.back()) + " then crowns.";
    case Aim::Kind::Finishes:
      if (const Position end = after(aim.start, aim.line);
          aim.line.size() == kMostMovesSpelled && checkers().moves(end).empty())
        return gift_words(move, aim, wording) + ", but then " + wording(aim.line.back()) +
               " leaves " + opponent.inside() + " no move.";
      return gift_words(move, aim, wording) + (gives_more(aim) ? ", and then more" : "") +
             ", as that is the quickest way to win.";
    default:
      return move == aim.key ? trade_words(aim, wording)
                             : "It prepares " + key + ", which will force an even trade.";
  }
}

}  // namespace lele
