#include "ai/coach/bind.h"

#include "ai/coach/means.h"

namespace lele::test {
namespace {

// The side that makes the last move runs out of safe moves just before it.
Consequence squeeze_along(const std::string& position, std::string_view moves,
                          std::string_view instead) {
  const Game game = game_at(position, moves);
  return {.event = Consequence::Event::PieceLost,
          .cause = Consequence::Cause::NoSafeMove,
          .start = game.start(),
          .line = {game.played().begin(), game.played().end()},
          .instead = game_at(position, instead).played().front(),
          .gainer = game.turn(),
          .cause_ply = game.ply() - 2};
}

}  // namespace

TEST_CASE("a bind is a move that leaves pieces stuck for as long as the line lasts") {
  const auto words_of = [](const Consequence& squeeze) {
    const std::optional<Bind> bind = bind_in(squeeze);
    return bind ? bind_words(*bind, squeeze, colour_names(checkers())) : "";
  };
  CHECK(words_of(squeeze_along("B:W12,K18:B3,K25", "25-30 18-22 3-7 12-8 7-11", "25-21")) ==
        "White's 18-22 holds Black's king on 30");
  CHECK(words_of(squeeze_along("W:W12,K18:B3,K30", "18-22 3-7 12-8 7-11", "18-15")) ==
        "White holds Black's king on 30");
  // The king is let out again.
  CHECK(words_of(squeeze_along("W:W12,K18:B3,K30", "18-22 3-7 22-18 30-25 18-15 25-22", "18-15"))
            .empty());
  // It is held after the other move too.
  CHECK(words_of(squeeze_along("B:W12,K18:B1,3,K30", "1-5 18-22 5-9 22-18 9-13", "1-6")).empty());
}

TEST_CASE("the pieces that can move are named only if they are few") {
  const auto free_in = [](const std::string& text) {
    const Position position = game_at(text).position();
    return squares_words(few_free_in(position, position.turn), colour_names(checkers()));
  };
  CHECK(free_in("B:W17,18,21,22,24:B8,10,11,13,15") == "8");
  CHECK(free_in("B:W21,22,24:B8,10,11,13").empty());
  // A threat leaves few moves safe, but no piece is stuck for that.
  CHECK(free_in("W:W14,19,23,27,29:B2,4,7,10,11").empty());
}

TEST_CASE("a piece that is soon let out again is not stuck") {
  CHECK(!bind_in(squeeze_along("B:WK14,K15,K23,28,31:B8,16,20,K21,K29",
                               "21-25 15-18 8-12 23-27 25-21 14-10 21-17", "8-12")));
}

TEST_CASE("a step is said to hold a piece, but not a man on its own back row") {
  const Game game = game_at("B:WK2,K3,20,21,24,29:B5,12,13,K18,22,K26", "18-15");
  CHECK(pressure_words(game.start(), game.played().front(), colour_names(checkers())) ==
        ", holding the pieces on 2 and 24");
  const Game home = game_at("W:W20,21,22,23,24,28,29,30,31,32:B1,2,3,4,6,8,10,11,14,16", "22-18");
  CHECK(pressure_words(home.start(), home.played().front(), colour_names(checkers())).empty());
}

}  // namespace lele::test
