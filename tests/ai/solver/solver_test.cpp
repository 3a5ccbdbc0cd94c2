#include "ai/solver/solver.h"

#include <set>

#include "ai/built_in.h"
#include "ai/naive.h"
#include "ai/solver/proof_path.h"
#include "ai/solver/race.h"
#include "support.h"
#include "tools/verify/plain_prover.h"

namespace lele::test {

TEST_CASE("the solver's one-word positions have the same moves as the rules") {
  Random random(17);
  for (int i = 0; i < 200; ++i) {
    const Game game = random_game(konane(), random);
    for (const Position& position : game.positions().subspan(2)) {
      std::multiset<std::uint64_t> by_the_rules;
      for (const Move& move : konane().moves(position))
        by_the_rules.insert(Stones(position.after(move)).cells().bits());
      std::multiset<std::uint64_t> found;
      for (const Stones next : Stones(position).successors()) found.insert(next.cells().bits());
      REQUIRE(found == by_the_rules);
      REQUIRE(Stones(position).can_move() == !found.empty());
    }
  }
}

TEST_CASE("a mover who is counted out does lose") {
  Random random(18);
  int counted_out = 0;
  for (int i = 0; i < 30'000; ++i) {
    // Scattered stones, which make longer races than played games do.
    Squares cells = kNoSquares;
    for (int n = random.between(6, 17); n > 0; --n) cells |= static_cast<Square>(random.below(64));
    const Position position{cells & Konane::kCells[Side::First],
                            cells & Konane::kCells[Side::Second]};
    if (!Konane::can_move(position) || !is_outlasted(Stones(position))) continue;
    ++counted_out;
    REQUIRE(!mover_wins(position));
  }
  CHECK(counted_out > 500);
}

TEST_CASE("a mover who is counted out in a played game does lose" * doctest::test_suite("long")) {
  PlainProver plain(16);
  Random random(21);
  int counted_out = 0;
  for (int i = 0; i < 12'000; ++i) {
    const Game game = random_game(konane(), random);
    for (const Position& position :
         game.positions().last(std::min<std::size_t>(game.ply() - 2, 9))) {
      if (!Konane::can_move(position) || !is_outlasted(Stones(position))) continue;
      ++counted_out;
      REQUIRE(!plain.mover_wins(position));
    }
  }
  CHECK(counted_out > 3000);
}

TEST_CASE("the table of results answers only for what was stored") {
  ProofTable results(1);
  Random random(19);
  const auto key = [](std::uint64_t bits) { return proof_key(Stones(Squares{bits})); };
  for (int i = 0; i < 2000; ++i) {
    const std::uint64_t bits = random.next();
    results.store(key(bits), i % 2 == 0, random.next());
    REQUIRE(results.find(key(bits)) == (i % 2 == 0));
    for (int bit = 0; bit < 64; ++bit) REQUIRE(!results.find(key(bits ^ std::uint64_t{1} << bit)));
  }
}

TEST_CASE("a stored estimate is near enough, and never becomes a certainty") {
  EstimateTable estimates(1);
  for (const float size : {1e-30F, 1.0F, 12345.0F, kLargestProofNumber}) {
    const std::uint64_t key = scrambled(std::bit_cast<std::uint32_t>(size));
    CHECK(!estimates.find(key));
    estimates.store(key, {size, size / 3, 2});
    CHECK(estimates.find(key).value().proof_number / size == doctest::Approx(1).epsilon(0.01));
    CHECK(estimates.find(key).value().risk == 2);
    CHECK(estimates.find(key).value().threshold / size == doctest::Approx(1.0 / 3).epsilon(0.01));
  }
}

TEST_CASE("the four images of a position have one canonical form, and so do their moves") {
  Random random(22);
  const auto after_moves = [](Stones stones) {
    std::multiset<std::uint64_t> all;
    for (const Stones next : stones.successors()) all.insert(next.canonical().cells().bits());
    return all;
  };
  for (int i = 0; i < 200; ++i) {
    const Stones stones(random_game(konane(), random, random.between(20, 62)).position());
    for (int which = 0; which < Stones::kSymmetries; ++which) {
      REQUIRE((stones.symmetry(which).canonical() == stones.canonical()));
      REQUIRE(after_moves(stones.symmetry(which)) == after_moves(stones));
    }
  }
}

TEST_CASE("the Kōnane solver agrees with the plain prover on larger positions") {
  const auto solver = Solver::create(konane(), master_knowledge(konane()), {.megabytes = 1});
  PlainProver plain(18);
  Random random(23);
  for (int i = 0; i < 30; ++i) {
    const Position position = random_game(konane(), random, random.between(22, 26)).position();
    const Proof proof = solver->solve(position, {}).value();
    REQUIRE((proof.verdict == Verdict::Win) == plain.mover_wins(position));
    if (proof.verdict == Verdict::Win)
      REQUIRE(!plain.mover_wins(position.after(proof.move.value())));
  }
}

TEST_CASE("the solver does not take a removal of the opening for having no move") {
  const auto solver = Solver::create(konane(), master_knowledge(konane()), {.megabytes = 1});
  for (const char* moves : {"", "d5", "d5 d4"}) {
    const Position position = played(Game(konane()), moves).position();
    CHECK(!solver->is_likely_within(position, Milliseconds{10'000}));
    CHECK(!solver->solve(position, {.nodes = 3000}));
  }
}

TEST_CASE("the Kōnane solver agrees with a naive search, with the smallest table") {
  const auto solver = Solver::create(konane(), master_knowledge(konane()), {.megabytes = 1});
  Random random(8);
  for (int i = 0; i < 3000; ++i) {
    const Position position = random_game(konane(), random, random.between(14, 22)).position();
    const Proof proof = solver->solve(position, {}).value();
    REQUIRE((proof.verdict == Verdict::Win) == mover_wins(position));
    if (proof.verdict == Verdict::Win) REQUIRE(!mover_wins(position.after(proof.move.value())));
  }
}

TEST_CASE("the Kōnane solver agrees with the known results, alone and with threads") {
  for (int row_number = 0; const auto& row : table("konane-solved.tsv")) {
    if (std::stoi(row[3]) > 150'000) continue;
    const auto solver = Solver::create(konane(), master_knowledge(konane()),
                                       {.megabytes = 8, .threads = 1 + row_number++ % 3});
    CHECK(name_of(solver->solve(game_at(row[0]).position(), {}).value().verdict) == row[2]);
  }
}

TEST_CASE("a solver that is cut short says nothing") {
  for (const Rules* rules : all_rules()) {
    CHECK(
        !Solver::create(*rules, master_knowledge(*rules))->solve(rules->start(), {.nodes = 3000}));
  }
}

TEST_CASE("a proof that was cut short leaves nothing false for the next") {
  const auto solver = Solver::create(konane(), master_knowledge(konane()), {.megabytes = 1});
  for (const auto& row : table("konane-solved.tsv")) {
    if (std::stoi(row[3]) > 150'000) continue;
    std::optional<Proof> proof;
    for (std::uint64_t nodes = 10; !proof; nodes += nodes / 2)
      proof = solver->solve(game_at(row[0]).position(), {.nodes = nodes});
    CHECK(name_of(proof.value().verdict) == row[2]);
  }
}

}  // namespace lele::test
