#include "tools/prove/prover.h"

#include "support.h"
#include "tools/verify/book_check.h"
#include "tools/verify/plain_prover.h"

namespace lele::test {
namespace {

// The first of the known positions with that result whose proof takes about that many nodes.
Stones known_position(std::string_view result, std::uint64_t nodes) {
  const auto solver = Solver::create(konane(), master_knowledge(konane()), {.megabytes = 1});
  for (const auto& row : table("konane-solved.tsv")) {
    const Position position = game_at(row[0]).position();
    if (row[2] == result && solver->solve(position, {.nodes = 2 * nodes}) &&
        solver->nodes() > nodes / 2)
      return Stones(position);
  }
  FAIL("there is no such position");
  return Stones(kNoSquares);
}

constexpr ProverOptions kSmallProver{.megabytes = 1, .threads = 1, .leaf_nodes = 100};

void check_book(const std::string& file, Stones root) {
  CHECK(must(Book::in(file)).is_lost(root));
  const BookCheck check = must(BookCheck::of(file));
  const std::vector<Position> leaves = check.leaves();
  CHECK(leaves.size() + 1 < check.positions().size());
  PlainProver plain(18);
  CHECK(std::ranges::none_of(leaves, [&](const Position& leaf) { return plain.mover_wins(leaf); }));
}

}  // namespace

TEST_CASE("the prover carries on from its book, and what it writes passes the check") {
  const Home home;
  const Stones root = known_position("loss", 4000);
  std::ostringstream log;
  Prover unbroken({}, home / "whole", kSmallProver, log);
  REQUIRE(must(unbroken.prove(root, {})));
  check_book(contents(home / "whole"), root);

  const Limits most{.nodes = unbroken.nodes() * 9 / 10};
  REQUIRE(!must(Prover({}, home / "parts", kSmallProver, log).prove(root, most)));
  const std::string so_far = contents(home / "parts");
  REQUIRE(
      must(Prover(must(Book::in(so_far)), home / "parts", kSmallProver, log).prove(root, most)));
  check_book(contents(home / "parts"), root);
}

TEST_CASE("the prover saves and reports as it goes, with threads, and stops if it cannot save") {
  const Home home;
  const Stones root = known_position("loss", 4000);
  ProverOptions options = kSmallProver;
  options.threads = 2;
  options.between_saves = Milliseconds{0};
  std::ostringstream log;
  CHECK(!must(Prover({}, home / "book", options, log).prove(root, {.nodes = 300})));
  CHECK_HAS(log.str(), "% of the forecast work is left");
  CHECK_HAS(error_of(Prover({}, home / "book/inside", options, log).prove(root, {})), "book");
}

TEST_CASE("the prover does not prove what is false") {
  const Home home;
  const Stones root = known_position("win", 500);
  std::ostringstream log;
  CHECK(!must(Prover({}, home / "book", kSmallProver, log).prove(root, {})));
  CHECK(!must(Book::in(contents(home / "book"))).is_lost(root));
}

}  // namespace lele::test
