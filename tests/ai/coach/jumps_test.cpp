#include "ai/coach/jumps.h"

#include "ai/coach/jump_words.h"
#include "ai/coach/means.h"

namespace lele::test {

TEST_CASE("a jump lacks something just when it cannot be made") {
  Random random(34);
  for (int i = 0; i < 30; ++i) {
    const Game game = random_game(konane(), random);
    for (std::size_t ply = 2; ply < game.ply(); ++ply) {
      const Position& next = game.positions()[ply + 1];
      for (const Side side : kSides) {
        for (const Move& jump : jumps_of(game.positions()[ply], side))
          CHECK(!unmet_need(jump, next) == (std::ranges::count(jumps_of(next, side), jump) == 1));
      }
    }
  }
}

TEST_CASE("the words for a spoiled or an opened jump name the cell that changed") {
  const Position start =
      game_at("......../......../......../......../.w....../w.w...../.wb...../.b.b.... w")
          .position();
  const auto jump = [](const Position& position, std::string_view text) {
    return must(parse_move(konane(), position, text));
  };
  const auto spoiled = [&](const Position& position, std::string_view spoiler, const Move& lost) {
    const Move move = jump(position, spoiler);
    return spoiling_words(unmet_need(lost, position.after(move)).value(), move);
  };
  const Position black = start.passed();
  CHECK(spoiled(start, "b2-d2", jump(start, "c3-c1")) == "by taking the stone needed on c2");
  CHECK(spoiled(start, "b2-d2", jump(black, "c2-c4")) == "by taking c2");
  CHECK(spoiled(start, "b2-d2", jump(black, "b1-b3")) == "by moving off b2");
  const Position rivals =
      game_at("......../......../......../......../......../......../......../wb.bw... w")
          .position();
  CHECK(spoiled(rivals, "a1-c1", jump(rivals, "e1-c1")) == "by filling the hole on c1");

  const Move take = jump(start, "b2-d2");
  CHECK(effect_words(take, start, start, colour_names(konane())).starts_with("spoils Black's "));
  CHECK(!has(effect_words(take, start, rivals, colour_names(konane())), "spoils"));

  const Position next = start.after(jump(start, "b2-d2"));
  CHECK(opening_words(unmet_need(jump(next, "d1-d3"), start).value()) == "over the stone on d2");
}

TEST_CASE("a chain can wait only if all of it can") {
  const Game game =
      game_at("b.b..wbw/..wb.bwb/.....wb./......wb/...w..b./wb.b.bw./.w....../w.wb.bw. w");
  const auto move = [&](std::string_view text) {
    return must(parse_move(konane(), game.position(), text));
  };
  CHECK(can_wait(game.position(), move("h8-h6"), move("g3-e3")));
  CHECK(!can_wait(game.position(), move("h8-h4"), move("g3-e3")));
}

}  // namespace lele::test
