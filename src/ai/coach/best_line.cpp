#include "ai/coach/best_line.h"

#include <algorithm>

namespace lele {
namespace {

constexpr double kEffortEachPly = 0.25;
constexpr double kEffortAside = 1;

}  // namespace

BestLine::BestLine(Assessor& assessor, const Game& game, const Assessment& assessment, double pains)
    : assessor_(assessor),
      game_(game),
      start_(game.ply()),
      is_proven_(assessment.verdict.has_value()),
      share_(assessment.share()),
      effort_(pains * kEffortEachPly) {
  // The far end of a principal variation was hardly searched at all.
  const std::size_t trusted = std::min(assessment.line.size(), 2 + assessment.line.size() / 4);
  for (std::size_t ply = 0; ply < trusted && !game_.outcome(); ++ply)
    game_.play(assessment.line[ply]);
}

BestLine BestLine::among(const std::function<MoveList(const Position&)>& choices) const {
  BestLine line = *this;
  Game& game = line.game_;
  while (game.ply() > start_ + 1) game.undo();
  for (MoveList moves; !game.outcome() && !(moves = choices(game.position())).empty();) {
    game.play(moves.size() == 1 ? moves.front()
                                : assessor_.assess(game, moves, effort_).line.front());
  }
  return line;
}

Assessment BestLine::aside(const Position& position, const MoveList& moves) const {
  return assessor_.assess(Game(game_.rules(), position), moves, kEffortAside);
}

bool BestLine::reaches(std::size_t ply) {
  while (game_.ply() < start_ + ply && !game_.outcome())
    game_.play(assessor_.best_move(game_, effort_));
  return game_.ply() >= start_ + ply;
}

std::size_t BestLine::length() {
  while (reaches(game_.ply() - start_ + 1)) {
  }
  return game_.ply() - start_;
}

std::vector<Move> BestLine::moves(std::size_t plies) const {
  const auto part = game_.played().subspan(start_, plies);
  return {part.begin(), part.end()};
}

std::vector<Move> BestLine::moves_up_to(std::size_t plies) {
  return moves(reaches(plies) ? plies : length());
}

std::optional<Side> BestLine::loser_by(std::size_t ply) {
  reaches(ply);
  const bool has_ended = game_.ply() <= start_ + ply && game_.legal_moves().empty();
  return has_ended ? std::optional(game_.turn()) : std::nullopt;
}

}  // namespace lele
