#include "ai/coach/consequence.h"

#include <algorithm>

#include "ai/coach/crux.h"
#include "ai/coach/tactics.h"

namespace lele {

Position after(Position position, std::span<const Move> moves) {
  for (const Move& move : moves) position = position.after(move);
  return position;
}

Position after_sole_captures(const Rules& rules, Position position) {
  while (rules.is_capture_forced(position)) {
    const MoveList captures = rules.moves(position);
    if (captures.size() > 1) break;
    position = position.after(captures.front());
  }
  return position;
}

Square Consequence::origin_of(Square square, std::size_t ply) const {
  while (ply > 1) square = before_move(--ply, square);
  return square;
}

std::size_t Consequence::end_of_captures(std::size_t ply) const {
  while (ply < line.size() && line[ply].taken.any()) ++ply;
  return ply;
}

std::optional<std::size_t> Consequence::first_crowning() const {
  if ((start.kings & start.pieces(gainer)).any()) return std::nullopt;
  for (std::size_t ply = follows_better_move() ? 0 : 1; ply < line.size(); ply += 2) {
    if (line[ply].crowns) return ply;
  }
  return std::nullopt;
}

bool Consequence::punishes_landing(const Rules& rules, const Move& move) const {
  const Move& another = instead.value();
  return move.taken.has(line.front().to) && !rules.can_take(start.after(another), another.to);
}

bool Consequence::is_hunt() const {
  const Squares pieces = start.pieces(other(gainer));
  if (event != Event::NoMove) return false;
  return pieces.count() == 1 || ((pieces & start.kings).count() == 1 &&
                                 after(start, line).pieces(other(gainer)) == pieces - start.kings);
}

bool Consequence::is_near_end() const {
  constexpr int kMostMoves = 5;
  return event == Event::NoMove && moves_to_see() <= kMostMoves;
}

bool Consequence::is_rout() const {
  return event == Event::NoMove && !is_hunt() && lead_of(gainer, start) > 1 && !is_near_end();
}

std::optional<Consequence> consequence_of(const Rules& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell) {
  // A win in one is named before anything else.
  if (better.loser_by(1)) return event_in(better, 1, Consequence::Event::NoMove, better.at(0).turn);
  auto told = with_game(
      rules, [&](const auto& game) { return consequence_of(game, better, worse, dwell); });
  if (!told) return told;
  BestLine& line = told->follows_better_move() ? better : worse;
  BestLine& instead = told->follows_better_move() ? worse : better;
  told->instead = instead.move(0);
  if (told->needs_crux()) told->crux = crux_of(rules, *told, line, instead);
  return told;
}

std::optional<Consequence> plan_of(const Rules& rules, BestLine& line, Side winner) {
  if (line.loser_by(1)) return event_in(line, 1, Consequence::Event::NoMove, winner);
  return with_game(rules, [&](const auto& game) { return plan_of(game, line, winner); });
}

Consequence event_in(const BestLine& line, std::size_t plies, Consequence::Event event,
                     Side gainer) {
  return {.event = event,
          .start = line.at(0),
          .line = line.moves(plies),
          .gainer = gainer,
          .is_proven = line.is_proven()};
}

}  // namespace lele
