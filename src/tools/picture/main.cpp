// Writes the README's picture: the real screen, part way through a game.
#include <iostream>

#include "engine/checkers/checkers.h"
#include "tools/picture/svg.h"
#include "ui/app/app.h"
#include "ui/screens/navigation.h"

namespace lele {
namespace {

constexpr Point kScreen{132, 48};

// The first position of a game of seeded moves in which each side has a king, something has just
// been taken, and the board is still well filled.
Game game_to_show() {
  for (Random random(1);;) {
    Game game(checkers());
    while (!game.outcome() && game.position().occupied().count() > 14) {
      game.play(random.pick(game.legal_moves()));
      const Position& now = game.position();
      if (now.turn == Side::First && (now.kings & now.own).any() && (now.kings & now.enemy).any() &&
          game.played().back().taken.any() && !checkers().is_capture_forced(now))
        return game;
    }
  }
}

}  // namespace
}  // namespace lele

int main() {
  using namespace lele;
  EventLoop loop;
  Allowances allowances;
  allowances.most_games = 0;
  Profile profile({}, loop, allowances);
  App app(loop, profile, {}, screen_navigator());
  app.play(profile.begin({.opening = game_to_show(),
                          .first_colour = Colour::Light,
                          .seats = {Seat::Here, Seat::Computer}}));
  Canvas canvas(kScreen.x, kScreen.y);
  app.draw(canvas);
  std::cout << svg_of(canvas) << std::flush;
  return std::cout ? 0 : 1;
}
