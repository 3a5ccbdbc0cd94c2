#include "ui/plain/board_reading.h"

#include "support.h"

namespace lele::test {

TEST_CASE("a checkers position is read by ranks, by sides and by squares") {
  const Game game = game_at("B:W15,K19,26:B1,10,K12");
  const BoardReading reading(game, {&checkers()}, SideColours{&checkers()}.names(),
                             Naming::Coordinates);
  CHECK_HAS(reading.board(),
            "Rank 6: empty.\nRank 5: c5 light king.\nRank 4: d4 light man.\nRank 3: a3 dark king, "
            "e3 dark man.");
  CHECK(reading.pieces() ==
        "Dark has 3 pieces. Men: e3, g1. Kings: a3.\nLight has 3 pieces. Men: d4, e7. Kings: c5.");
  CHECK(must(reading.place("square", "10")) ==
        "e3: dark man. Next to it: d2 empty, d4 light man, f2 empty, f4 empty. It can move e3 "
        "to f4.");
  CHECK(must(reading.place("file", "E")) == "File e: e3 dark man, e7 light man.");
  CHECK(error_of(reading.place("rank", "9")) == "there is no rank '9'");
}

TEST_CASE("moves are read with what they take, and a game with who made them") {
  const Game game = played(Game(konane()), "d5 d4 f5-d5");
  const BoardReading reading(game, {&konane()}, SideColours{&konane()}.names(),
                             Naming::Coordinates);
  CHECK(reading.history() == "1. Black d5, White d4\n2. Black f5-d5");
  CHECK(reading.moves() ==
        "White has 7 moves: b4-d4 takes 1, c5-e5 takes 1, d2-d4 takes 1, d6-d4 takes 1, e3-e5 "
        "takes 1, e7-e5 takes 1, f4-d4 takes 1.");
  CHECK_HAS(reading.pieces(), "Empty: d4, e5, f5.");
  CHECK_HAS(must(reading.place("square", "b4")), "It can jump b4 to d4, taking c4.");
}

}  // namespace lele::test
