#include "ai/drawn_ending.h"

#include "ai/built_in.h"
#include "ai/master.h"
#include "support.h"

namespace lele::test {

TEST_CASE("Master holds a drawn ending, and a careless opponent goes wrong more often for it") {
  const Endgames& tables = built_in_endgames();
  Master master(checkers(), {built_in_weights(checkers()), &tables}, 1);
  Random random(48);
  // The share of the replies that lose, though not to a capture at once.
  const auto danger = [&](const Position& position) {
    const MoveList replies = checkers().moves(position);
    return static_cast<double>(std::ranges::count_if(
               replies,
               [&](const Move& reply) {
                 const Position next = position.after(reply);
                 return tables.verdict(next) == Verdict::Win && !Checkers::must_capture(next);
               })) /
           static_cast<double>(replies.size());
  };
  const Slice slice{0, 2, 1, 1};
  double masters = 0;
  double plain = 0;
  for (int draws = 0; draws < 100;) {
    const auto position = slice.position(random.below(slice.size()));
    if (!position || tables.verdict(*position) != Verdict::Draw) continue;
    ++draws;
    const Game game(checkers(), *position);
    const Position next = position->after(master.think(game, {.depth = 1}).line.front());
    REQUIRE(tables.verdict(next) == Verdict::Draw);
    masters += danger(next);
    plain += danger(position->after(master.search().best(game, {.depth = 1}).line.front()));
  }
  CHECK(masters > 1.2 * plain);
  CHECK(hardest_draws(tables, game_at("B:WK32:BK1,K2")).empty());
}

}  // namespace lele::test
