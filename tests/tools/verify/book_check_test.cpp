#include "tools/verify/book_check.h"

#include "ai/naive.h"
#include "ai/solver/book.h"
#include "support.h"
#include "tools/verify/plain_prover.h"

namespace lele::test {

TEST_CASE("the check leaves a position to be proven unless each of its moves is answered") {
  const Position root = corner_opening();
  std::vector<Stones> lost{Stones(root)};
  const auto is_leaf = [&] {
    return std::ranges::any_of(must(BookCheck::of(book_file(lost))).leaves(),
                               [](const Position& leaf) { return leaf.occupied().count() == 62; });
  };
  for (const Move& move : konane().moves(root)) {
    CHECK(is_leaf());
    const Position next = root.after(move);
    lost.emplace_back(next.after(konane().moves(next).front()));
  }
  CHECK(!is_leaf());

  Moves openings;
  for (const Move& move : must(BookCheck::of(book_file(lost))).lost_openings())
    openings.push_back(konane().move_text(move, Naming::Standard));
  std::ranges::sort(openings);
  CHECK(openings == Moves{"a8", "h1"});
}

TEST_CASE("the plain prover agrees with a naive search, even with a tiny table") {
  PlainProver plain(4);
  Random random(27);
  for (int i = 0; i < 200; ++i) {
    const Position position = random_game(konane(), random, random.between(14, 21)).position();
    REQUIRE(plain.mover_wins(position) == mover_wins(position));
  }
}

}  // namespace lele::test
