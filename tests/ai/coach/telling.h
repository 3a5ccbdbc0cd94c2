// What the coach says of a move, once its line has been checked by the rules.
#pragma once

#include "ai/coach/line_checks.h"
#include "ai/coach/means.h"
#include "ai/coach/review.h"

namespace lele::test {

inline std::string told_of(const std::string& position, std::string_view played,
                           std::string_view better, double pains = 0.5) {
  const Game game = game_at(position);
  const auto move = [&](std::string_view text) {
    return must(parse_move(game.rules(), game.position(), text));
  };
  const Attempt tried = attempt(game, move(played), move(better), hasty_coach(game.rules(), pains));
  check_line(game.rules(), tried.consequence.value());
  return consequence_sentence(*tried.consequence, colour_names(game.rules()));
}

// The same, where the play after both moves is given.
inline std::string told_along(const std::string& position, std::string_view played,
                              std::string_view better) {
  const Game game = game_at(position);
  Assessor assessor(game.rules(), hasty_coach(game.rules(), 1));
  BestLine worse = line_along(assessor, game, played);
  BestLine instead = line_along(assessor, game, better);
  const Consequence told = consequence_of(game.rules(), instead, worse, Dwell::OnLoss).value();
  check_line(game.rules(), told);
  return consequence_sentence(told, colour_names(game.rules()));
}

// The mover loses so many pieces by these moves, for no cause yet.
inline Consequence loss_along(const std::string& position, std::string_view moves, int pieces = 1) {
  const Game game = game_at(position, moves);
  return {.event = Consequence::Event::PieceLost,
          .start = game.start(),
          .line = {game.played().begin(), game.played().end()},
          .gainer = other(game.start().turn),
          .gained = pieces};
}

}  // namespace lele::test
