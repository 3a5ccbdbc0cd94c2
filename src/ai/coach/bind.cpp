#include "ai/coach/bind.h"

#include <algorithm>

#include "ai/coach/attack.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

constexpr std::size_t kFarthestBind = 7;  // A ply.
constexpr int kLeastWeight = 2;
constexpr int kMostFree = 3;

// Nothing while a capture is due or threatened, since that stops every move.
std::optional<Squares> stuck_in(const Position& position, Side side) {
  const Position own = position.turn == side ? position : position.passed();
  if (Checkers::must_capture(own) || winning_shot(own.passed())) return std::nullopt;
  Squares stuck = own.own;
  for (const Move& move : safe_moves(own)) stuck = stuck - Squares{move.from};
  return stuck;
}

// Where the first few of those moves start. A piece that soon moves was not held.
Squares soon_moved(std::span<const Move> moves) {
  Squares moved = kNoSquares;
  for (const Move& move : moves.first(std::min(moves.size(), kFarthestBind))) moved |= move.from;
  return moved;
}

// Those that the move at that ply leaves stuck, if the other first move would not have.
Squares newly_stuck(const Consequence& squeeze, std::size_t ply) {
  const Side loser = other(squeeze.gainer);
  const auto before = stuck_in(squeeze.position_at(ply), loser);
  const auto now = stuck_in(squeeze.position_at(ply + 1), loser);
  if (!before || !now) return kNoSquares;
  const auto twin = squeeze.instead ? after_if_legal(squeeze.start.after(*squeeze.instead),
                                                     std::span(squeeze.line).subspan(1, ply))
                                    : std::nullopt;
  return *now - *before - (twin ? stuck_in(*twin, loser).value_or(kNoSquares) : kNoSquares);
}

}  // namespace

std::optional<Bind> bind_in(const Consequence& squeeze) {
  if (squeeze.cause != Consequence::Cause::NoSafeMove) return std::nullopt;
  std::optional<Bind> tightest;
  int most = kLeastWeight - 1;
  for (std::size_t ply = 0; ply <= std::min(squeeze.cause_ply, kFarthestBind); ++ply) {
    const Position next = squeeze.position_at(ply + 1);
    if (ply > 0 && next.turn == squeeze.gainer) continue;
    // A player must be able to find them on the board.
    Squares pieces =
        newly_stuck(squeeze, ply) & squeeze.position_at(1).pieces(other(squeeze.gainer));
    pieces = pieces - soon_moved(std::span(squeeze.line).subspan(ply + 1, squeeze.cause_ply - ply));
    for (std::size_t later = ply + 1; later <= std::min(squeeze.cause_ply, ply + kFarthestBind);
         ++later)
      pieces =
          pieces & stuck_in(squeeze.position_at(later), other(squeeze.gainer)).value_or(pieces);
    // A king has twice the moves to lose.
    const int weight = pieces.count() + (pieces & next.kings).count();
    if (weight <= most) continue;
    most = weight;
    tightest = Bind{ply, pieces};
  }
  return tightest;
}

std::string bind_words(const Bind& bind, const Consequence& squeeze, const Wording& wording) {
  const PlayerName& gainer = wording.sides[squeeze.gainer];
  const bool is_one = bind.pieces.count() == 1;
  const std::string pieces = wording.sides[other(squeeze.gainer)].possessive() +
                             (is_one ? " king on " : " pieces on ") +
                             squares_words(bind.pieces, wording);
  // A later move may need the ones before it.
  if (bind.ply > 1)
    return pieces + (is_one ? " is" : " are") + " stuck once " + gainer.inside() + ' ' +
           gainer.verb("get") + " in " + wording(squeeze.line[bind.ply]);
  if (bind.ply > 0)
    return gainer.possessive() + ' ' + wording(squeeze.line[bind.ply]) + " holds " + pieces;
  if (squeeze.follows_better_move())
    return gainer.inside() + ' ' + gainer.verb("hold") + ' ' + pieces;
  return pieces + (is_one ? " is" : " are") + " stuck";
}

std::optional<Hold> hold_on(Square piece, const Position& position) {
  std::optional<Hold> hold;
  for (const Move& step : checkers().moves(position)) {
    if (step.from != piece) continue;
    const std::optional<Move> jump = winning_shot(position.after(step));
    if (!jump || !jump->taken.has(step.to) || (hold && hold->jump.from != jump->from))
      return std::nullopt;
    if (!hold) hold = {step, *jump};
  }
  return hold;
}

std::optional<std::string> trap_words(const Position& position, const Wording& wording) {
  if (position.own.count() != 1 || !must_give_piece(position)) return std::nullopt;
  const Square prey = position.own.first();
  const std::optional<Hold> hold = hold_on(prey, position);
  return piece_on(prey, position, wording) + " is trapped: " +
         (hold ? "the piece on " + wording(hold->jump.from) + " can jump it" : "it can be jumped") +
         " wherever it steps";
}

std::optional<Square> bar_to(const Move& step, const Position& position) {
  const Position next = position.after(step);
  if (next.kings.has(step.to) || Checkers::must_capture(next)) return std::nullopt;
  const std::optional<Hold> hold = hold_on(step.to, next.passed());
  return hold ? std::optional(hold->jump.from) : std::nullopt;
}

bool is_barred_instead(const Consequence& king) {
  if (king.event != Consequence::Event::King || !king.follows_better_move() || !king.instead ||
      king.first_crowning() != king.line.size() - 1)
    return false;
  const Square man = king.origin_of(king.line.back().from);
  return king.instead->from == (man == king.line[0].to ? king.line[0].from : man) &&
         bar_to(*king.instead, king.start);
}

std::string bar_words(const Position& position, const Move& step, const Wording& wording) {
  return piece_on(bar_to(step, position).value(), position, wording) + " would bar the way";
}

std::string pressure_words(const Position& position, const Move& step, const Wording& wording,
                           std::span<const Move> line) {
  const Position next = position.after(step);
  if (threat_in(next)) return target_words(next, wording);
  const auto before = stuck_in(position, next.turn);
  const auto now = stuck_in(next, next.turn);
  if (!before || !now) return "";
  // A man on its own back row is at no loss for staying there.
  Squares held = kNoSquares;
  for (const Square piece : *now - *before) {
    if (next.kings.has(piece) || rank_of(piece) % (kBoardSize - 1) != 0) held |= piece;
  }
  held = held - soon_moved({std::ranges::find(line, step), line.end()});
  if (held.none()) return "";
  return ", holding " + (held.count() == 1 ? piece_on(held.first(), next, wording)
                                           : "the pieces on " + squares_words(held, wording));
}

Squares few_free_in(const Position& position, Side side) {
  const std::optional<Squares> stuck = stuck_in(position, side);
  if (!stuck) return kNoSquares;
  const Squares free = position.pieces(side) - *stuck;
  return free.count() <= std::min(kMostFree, stuck->count()) ? free : kNoSquares;
}

std::string free_words(Squares free, const PlayerName& owner, const Wording& wording) {
  return "only " + owner.possessive() + (free.count() == 1 ? " piece on " : " pieces on ") +
         squares_words(free, wording) + " can move safely";
}

}  // namespace lele
