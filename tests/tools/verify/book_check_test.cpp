#include "tools/verify/book_check.h"

#include "ai/naive.h"
#include "ai/solver/book.h"
#include "support.h"
#include "tools/verify/leaf_log.h"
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

TEST_CASE("a log of leaves goes on after a kill, and counts only whole lines of its own method") {
  const Home home;
  const Position first = corner_opening();
  const Position second = first.after(konane().moves(first).front());
  const auto opened = [&](const char* method) { return must(LeafLog::open(home / "log", method)); };
  REQUIRE(!opened("solver").add(first, Milliseconds{7}).failed());
  std::ofstream(home / "log", std::ios::app) << konane().position_text(second) << "\t12\tsol";
  CHECK(opened("solver").time_of(first) == Milliseconds{7});
  CHECK(!opened("plain").time_of(first));
  CHECK(!opened("solver").time_of(second));
  REQUIRE(!opened("solver").add(second, Milliseconds{9}).failed());
  CHECK(opened("solver").time_of(second) == Milliseconds{9});
  CHECK_HAS(error_of(LeafLog::open(home / "log/inside", "plain")), "inside");
}

}  // namespace lele::test
