#include "ai/coach/ending_aims.h"

#include <algorithm>

#include "ai/coach/bind.h"
#include "ai/coach/tactics.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr int kFewPiecesLeft = 12;
constexpr double kClearLead = 0.1;  // Of the point.
// In plies.
constexpr std::size_t kShortestHold = 5;
constexpr std::size_t kFarthestShelter = 10;

bool is_quiet_ending(const BestLine& line) {
  return line.at(0).occupied().count() <= kFewPiecesLeft && !Checkers::must_capture(line.at(0)) &&
         !Checkers::must_capture(line.at(1)) && !threat_in(line.at(0)) && !threat_in(line.at(1));
}

std::string holds_words(const Move& move, const Aim& aim, const Wording& wording) {
  const Position next = aim.start.after(move);
  const Move& jump = aim.shot.front();
  const std::string hold = " holds " + piece_on(aim.key.from, next, wording) + ": " +
                           wording(aim.key) + " would lose it to " + wording(jump) + '.';
  if (jump.from == move.to) return "It" + hold + " That leaves the other pieces free to work.";
  return capitalised(piece_on(jump.from, next, wording)) + hold + " So stay on " +
         wording(jump.from) + ", and bring up another piece.";
}

std::string runs_words(const Aim& aim, const Wording& wording) {
  return "It keeps that man's way to a king free. After " + wording(aim.key) + ", " +
         bar_words(aim.start, aim.key, wording) + '.';
}

std::string shelters_words(const Move& move, const Aim& aim) {
  const char* const verb = move != aim.key                 ? "heads for"
                           : kDoubleCorners.has(move.from) ? "keeps to"
                                                           : "takes";
  return std::string(is_only_safe(aim.start, move) ? "It is the only safe move, and " : "It ") +
         verb + " the double corner, where a king can step to and fro, and is hardest to catch.";
}

}  // namespace

std::optional<Aim> hold_in(BestLine& line) {
  const Position start = line.at(0);
  if (!is_quiet_ending(line) || lead_of(start.turn, start) <= 0 || !line.reaches(kShortestHold))
    return std::nullopt;
  const std::vector<Move> moves = line.moves(kShortestHold);
  const auto stays = [&](Square square) {
    return std::ranges::count(moves.begin() + 1, moves.end(), square, &Move::from) == 0;
  };
  for (const Square piece : start.enemy) {
    const auto hold = hold_on(piece, line.at(1));
    // A man that holds another is often held in turn, so that is news only when it comes about.
    if (hold && stays(hold->jump.from) &&
        (line.at(1).kings.has(hold->jump.from) || !hold_on(piece, start.passed())))
      return Aim{Aim::Kind::Holds,
                 start,
                 hold->step,
                 {hold->jump},
                 {moves.front(), hold->step, hold->jump}};
  }
  return std::nullopt;
}

std::optional<Aim> run_in(const BestLine& line, const std::vector<Move>& equals) {
  const Position start = line.at(0);
  const Move move = line.move(0);
  if (!is_quiet_ending(line) || !has_free_run(line.at(1).passed(), move.to)) return std::nullopt;
  for (const Move& step : safe_moves(start)) {
    if (step.from == move.from && std::ranges::count(equals, step) == 0 && bar_to(step, start))
      return Aim{Aim::Kind::Runs, start, step, {}, {move}};
  }
  return std::nullopt;
}

std::optional<Aim> shelter_in(BestLine& line) {
  const Position start = line.at(0);
  const Move move = line.move(0);
  const bool is_outmatched =
      lead_of(start.turn, start) < 0 || (start.own.count() == 1 && line.share(start.turn) <= 0.5);
  if (!start.kings.has(move.from) || !is_outmatched ||
      (kDoubleCorners.has(move.from) && !kDoubleCorners.has(move.to)))
    return std::nullopt;
  // A king needs both of a corner's squares.
  Squares refuges = kNoSquares;
  for (const Squares corner : kEachDoubleCorner) {
    if ((corner & start.enemy).none()) refuges |= corner;
  }
  return arrival_in(line, Aim::Kind::Shelters, [&](std::size_t ply) {
    const Square end = line.move(ply).to;
    return ply <= kFarthestShelter && refuges.has(end) &&
           distance(move.to, end) < distance(move.from, end);
  });
}

std::optional<Aim> policy_in(const BestLine& line) {
  const Position start = line.at(0);
  const int lead = lead_of(start.turn, start);
  const bool is_dead_draw = lead == 0 && start.kings == start.occupied() && line.is_proven() &&
                            line.share(start.turn) == 0.5;
  // A move that brings a trade nearer is no example of avoiding one.
  if (Checkers::must_capture(start) || Checkers::must_capture(line.at(1)) ||
      (lead < 0 && Checkers::must_capture(line.at(1).passed())) ||
      (!is_dead_draw && std::clamp(lead, -1, 1) * (line.share(start.turn) - 0.5) < kClearLead))
    return std::nullopt;
  return Aim{Aim::Kind::Policy, start, line.move(0), {}, {line.move(0)}};
}

std::string policy_words(const Aim& aim) {
  const int lead = lead_of(aim.start.turn, aim.start);
  if (lead == 0)
    return "With even kings, keep a way open to a double corner, and never let two be taken for "
           "one.";
  const std::string with = "With " + number_words(aim.start.own.count()) + " against " +
                           number_words(aim.start.enemy.count()) + ", ";
  if (lead < 0) return with + "avoid trades, which make the gap count for more.";
  const Squares kings = aim.start.own & aim.start.kings;
  if (kings == aim.start.own || kings.count() > aim.start.enemy.count())
    return with + "bring the kings together, and force trades.";
  return with + (kings.has(aim.line.front().from)
                     ? "let the kings cover the men on their way to crown, and then force trades."
                     : "bring the men up to crown, and then use the kings to force trades.");
}

std::string ending_words(const Move& move, const Aim& aim, const Wording& wording) {
  switch (aim.kind) {
    case Aim::Kind::Holds: return holds_words(move, aim, wording);
    case Aim::Kind::Runs: return runs_words(aim, wording);
    case Aim::Kind::Shelters: return shelters_words(move, aim);
    default: return policy_words(aim);
  }
}

}  // namespace lele
