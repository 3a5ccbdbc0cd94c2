#include "ui/board/move_picker.h"

#include "support.h"

namespace lele::test {
namespace {

MovePicker picker_at(std::string_view position, std::string_view near) {
  const Game game = game_at(position);
  return {game.rules(), game.position(), parse_coordinates(near).value()};
}

}  // namespace

TEST_CASE("the cursor starts on a piece that can move, and goes only to others that can") {
  MovePicker picker = picker_at("B:W15,19,26:B1,10,12,16", "h8");
  CHECK(Checkers::number_of(picker.cursor()) == 16);
  for (int i = 0; i < 9; ++i) picker.move_cursor({-1, 0});
  CHECK(coordinates(picker.cursor()) == "b4");
  CHECK(!picker.click(Checkers::numbered(1)));
  CHECK((coordinates(picker.cursor()) == "b4" && has(picker.refusal(), "a capture is forced")));
}

TEST_CASE("every stop along a Kōnane line is a destination, and shows what it takes") {
  MovePicker picker =
      picker_at("bw.w.w../......../......../......../......../......../......../........ b", "a8");
  picker.choose();
  for (const int taken : {1, 2, 3, 3}) {
    CHECK(picker.candidate().value().taken.count() == taken);
    picker.move_cursor({1, 0});
  }
}

TEST_CASE("a route is asked for only when routes differ in what they take") {
  MovePicker circle = picker_at("B:W14,15,22,23:BK10", "a1");
  circle.choose();
  CHECK(circle.choose());

  MovePicker fork = picker_at("B:W14,15,22,23:B10", "a1");
  fork.choose();
  CHECK(!fork.choose());
  const Move first = fork.candidate().value();
  fork.tab(1, false);
  CHECK(fork.choose().value().taken != first.taken);
}

TEST_CASE("Tab reaches every legal move of random games") {
  Random random(15);
  for (int i = 0; i < 20; ++i) {
    const Game game = random_game(*all_rules()[i % 2], random);
    for (std::size_t ply = 0; ply < game.ply(); ++ply) {
      const Move& wanted = game.played()[ply];
      MovePicker picker(game.rules(), game.positions()[ply], Square{});
      std::optional<Move> move;
      for (int keys = 0; !move && keys < 60; ++keys) {
        const bool here =
            picker.stage() == MovePicker::Stage::Route
                ? picker.candidate().value().same_result(wanted)
                : picker.cursor() ==
                      (picker.stage() == MovePicker::Stage::Piece ? wanted.from : wanted.to);
        if (here) move = picker.choose();
        if (!here) picker.tab(i % 4 < 2 ? 1 : -1, false);
      }
      REQUIRE(move.value().same_result(wanted));
    }
  }
}

TEST_CASE("the arrows stop only where they should, and reach every stop" *
          doctest::test_suite("long")) {
  Random random(7);
  for (int i = 0; i < 300; ++i) {
    Squares stops = kNoSquares;
    for (int n = random.between(1, 16); n > 0; --n)
      stops |= static_cast<Square>(random.below(kSquareCount));
    Squares reached = stops.first();
    for (Squares before = kNoSquares; before != reached;) {
      for (const Square from : before = reached) {
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
          reached |= next_stop(stops, from, way);
      }
    }
    REQUIRE(reached == stops);
  }
}

}  // namespace lele::test
