#include "tools/prove/prover.h"

#include <fstream>

#include "support.h"
#include "tools/prove/probe.h"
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

// Without an opening book.
Result<std::optional<Verdict>> prove(const Book& so_far, const fs::path& path, Stones root,
                                     const Limits& limits = {}) {
  std::ostringstream log;
  return Prover(so_far, path, kSmallProver, log)
      .prove(root.position(), OpeningBook(konane()), limits);
}

void check_book(const std::string& file, Stones root) {
  CHECK(must(Book::in(file)).is_lost(root));
  const BookCheck check = must(BookCheck::of(file));
  const std::vector<Position> leaves = check.leaves();
  CHECK(leaves.size() + 1 < check.positions().size());
  PlainProver plain(18);
  CHECK(std::ranges::none_of(leaves, [&](const Position& leaf) { return plain.mover_wins(leaf); }));
}

}  // namespace

TEST_CASE("what the prover writes passes the check") {
  const Home home;
  const Stones root = known_position("loss", 4000);
  REQUIRE(must(prove({}, home / "book", root)) == Verdict::Loss);
  check_book(contents(home / "book"), root);
}

TEST_CASE("a proof that is made in twelfths takes no more than twice as many runs") {
  const Home home;
  const Position root =
      game_at("b....wbw/.b.bw..b/b..wbwbw/.b...b../bw.w..bw/.....bwb/.w.w.wbw/wb...bwb b")
          .position();
  constexpr ProverOptions kOptions{.megabytes = 4, .threads = 1, .leaf_nodes = 300};
  std::ostringstream log;
  Prover unbroken({}, home / "whole", kOptions, log);
  const Verdict verdict = must(unbroken.prove(root, OpeningBook(konane()), {})).value();

  std::string so_far = book_file({});
  std::optional<Verdict> found;
  for (int run = 0; run < 24 && !found; ++run) {
    CHECK(fs::exists(home / "parts.setbacks") == (run > 0));
    Prover resumed(must(Book::in(so_far)), home / "parts", kOptions, log);
    found = must(resumed.prove(root, OpeningBook(konane()), {.nodes = unbroken.nodes() / 12}));
    so_far = contents(home / "parts");
  }
  CHECK(found == verdict);
  CHECK(!fs::exists(home / "parts.setbacks"));
}

TEST_CASE("the prover names a file of setbacks that is damaged") {
  const Home home;
  std::ofstream(home / "book.setbacks") << Setbacks().file() << "12345678";
  CHECK_HAS(error_of(prove({}, home / "book", Stones(corner_opening()))), "book.setbacks: ");
}

TEST_CASE("a goal is given up at once if one of its moves is known to win") {
  const Stones goal = known_position("win", 4000);
  ProofTables tables(1);
  ProofSearch search(tables, built_in_forecasts());
  const Stones::Successors moves = goal.successors();
  Budget whole;
  REQUIRE(search.prove_any({moves.begin(), moves.end()}, whole));
  Budget brief(Limits{.nodes = 2 + moves.size()});
  search.prove_any(std::array{goal}, brief);
  CHECK(tables.results.find(ProofPath::key_of(goal)) == true);
}

TEST_CASE("the prover saves and reports as it goes, with threads, and stops if it cannot save") {
  const Home home;
  const Stones root = known_position("loss", 4000);
  ProverOptions options = kSmallProver;
  options.threads = 2;
  options.between_saves = Milliseconds{0};
  std::ostringstream log;
  const auto prove_into = [&](const fs::path& path, const Limits& limits) {
    return Prover({}, path, options, log).prove(root.position(), OpeningBook(konane()), limits);
  };
  CHECK(!must(prove_into(home / "book", {.nodes = 300})));
  CHECK_HAS(log.str(), "% of the forecast work is left");
  CHECK_HAS(error_of(prove_into(home / "book/inside", {})), "book");
}

TEST_CASE("for a root that is won, the book gets the winning move") {
  const Home home;
  const Stones root = known_position("win", 500);
  CHECK(must(prove({}, home / "book", root)) == Verdict::Win);
  const std::string file = contents(home / "book");
  CHECK(!must(Book::in(file)).is_lost(root));
  const Move move = must(Book::in(file)).winning_move(root.position()).value();
  CHECK(!PlainProver(18).mover_wins(root.position().after(move)));
}

TEST_CASE("proving a leaf deepens the book under it, and keeps all that the book had") {
  const Home home;
  const Stones root = known_position("loss", 4000);
  const std::string shallow = book_file(std::vector{root, Stones(corner_opening())});
  REQUIRE(must(prove(must(Book::in(shallow)), home / "book", root)) == Verdict::Loss);
  const std::string file = contents(home / "book");
  const Book book = must(Book::in(file));
  CHECK(book.is_lost(Stones(corner_opening())));
  for (const Stones next : root.successors())
    CHECK(!PlainProver(18).mover_wins(
        next.position().after(book.winning_move(next.position()).value())));
}

TEST_CASE("a proof follows the opening book, and is right whatever the book's scores are") {
  const Stones root = known_position("loss", 4000);
  Random random(31);
  for (int trial = 0; trial < 3; ++trial) {
    BookScores scores;
    const auto add = [&](Stones stones) {
      for (const Side side : kSides) {
        const Squares cells = side == Side::First ? stones.cells() : stones.cells().upside_down();
        const Position position{cells & Konane::kCells[side], cells & Konane::kCells[other(side)],
                                kNoSquares, side};
        scores[opening_key(konane(), position)] = Score{random.between(-50, 50)};
      }
    };
    for (const Stones next : root.successors()) {
      add(next);
      for (const Stones reply : next.successors()) add(reply);
    }
    const std::string file = opening_book_file(scores);
    const OpeningBook openings = must(OpeningBook::in(konane(), file));
    const std::vector<Part> parts = Partition(openings, root.position()).parts();
    CHECK(parts.size() > root.successors().size() + 1);
    CHECK(parts.back().position == root.position());

    const Home home;
    std::ostringstream log;
    CHECK(must(Prover({}, home / "book", kSmallProver, log).prove(root.position(), openings, {})) ==
          Verdict::Loss);
    check_book(contents(home / "book"), root);
  }
}

TEST_CASE("probes count the lines of a proof, on average") {
  const Position root = played(Game(konane()), "d5 d4").position();
  Master master(konane(), {built_in_weights(konane()), &built_in_endgames()}, 1);
  Random random(31);
  constexpr int kProbes = 400;
  double lines = 0;
  for (int n = 0; n < kProbes; ++n) {
    const Probe found = probe(root, 61, OpeningBook(konane()), master, 1, random);
    REQUIRE(found.end.occupied().count() <= 60);
    lines += found.lines / kProbes;
  }
  CHECK(lines == doctest::Approx(konane().moves(root).size()).epsilon(0.2));
}

}  // namespace lele::test
