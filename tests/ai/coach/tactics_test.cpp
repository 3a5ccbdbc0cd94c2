#include "ai/coach/tactics.h"

#include "ai/coach/means.h"

namespace lele::test {
namespace {

Position board(const std::string& text) { return game_at(text).position(); }

}  // namespace

TEST_CASE("a shot wins a piece, and an even trade does not") {
  const auto shot = winning_shot(board("B:W13,21,23,24,29:B1,2,6,10,15,16"));
  CHECK(checkers().move_text(shot.value(), Naming::Standard) == "15-19");
  CHECK(!winning_shot(checkers().start()));
  // 22-18 only trades.
  CHECK(safe_moves(played(Game(checkers()), "11-15").position()).size() == 7);
}

TEST_CASE("a siege counts the plies to a piece that cannot be saved") {
  const Siege siege(Side::First, 1);
  CHECK(siege.plies_needed(board("B:W29:B1,2")) == 0);
  CHECK(!siege.plies_needed(checkers().start()));
  // The king holds the man on the edge, which must then step into its way.
  CHECK(siege.plies_needed(board("W:W21:BK14")) == 1);
}

TEST_CASE("a siege's best moves reach the lead in just the plies that it counted") {
  Random random(5);
  int sieges = 0;
  for (int i = 0; i < 40; ++i) {
    Game game(checkers());
    while (!game.outcome() && game.ply() < 24) game.play(random.pick(game.legal_moves()));
    Position position = game.position();
    const int lead = lead_of(position.turn, position) + 1;
    const Side gainer = position.turn;
    const Siege siege(gainer, lead);
    const auto needed = siege.plies_needed(position);
    if (!needed) continue;
    ++sieges;
    int plies = 0;
    for (MoveList moves; !(moves = siege.best_moves(position)).empty();) {
      plies += Checkers::must_capture(position) ? 0 : 1;
      position = position.after(random.pick(moves));
    }
    CHECK(plies == *needed);
    CHECK((lead_of(gainer, position) >= lead || !Checkers::can_move(position)));
  }
  CHECK(sieges >= 10);
}

TEST_CASE("in random games, a shot's line is forced and ends with a piece won") {
  Random random(36);
  int sacrifices = 0;
  for (int i = 0; i < 60; ++i) {
    const Game game = random_game(checkers(), random);
    for (const Position& start : game.positions()) {
      const std::vector<Move> shot = shot_line(start);
      INFO(checkers().position_text(start));
      REQUIRE(shot.empty() == !winning_shot(start));
      if (shot.empty()) continue;
      Position position = start;
      for (const Move& move : shot) {
        REQUIRE(std::ranges::count(checkers().moves(position), move) == 1);
        CHECK((position.turn == start.turn || move.taken.any()));
        sacrifices += move.taken.none() ? 1 : 0;
        position = position.after(move);
      }
      CHECK(!Checkers::must_capture(position));
      CHECK(lead_of(start.turn, position) > lead_of(start.turn, start));
    }
  }
  CHECK(sacrifices >= 20);
}

TEST_CASE("a jump does not land on the square that it starts from") {
  const Move jump = game_at("W:WK3:B7,14", "3x10x17").played().front();
  CHECK((lands_on(jump, Checkers::numbered(10)) && lands_on(jump, Checkers::numbered(17))));
  CHECK(!lands_on(jump, Checkers::numbered(3)));
}

}  // namespace lele::test
