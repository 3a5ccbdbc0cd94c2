#include "ai/solver/book.h"

#include "ai/built_in.h"
#include "ai/coach/hint.h"
#include "ai/coach/means.h"
#include "ai/coach/review_notes.h"
#include "ai/computer.h"
#include "support.h"
#include "tools/verify/book_check.h"
#include "tools/verify/plain_prover.h"

namespace lele::test {
namespace {

// A book that holds only what a test gives it.
class SmallBook {
 public:
  explicit SmallBook(const Position& lost)
      : file_(book_file(std::vector{Stones(lost)})), book_(must(Book::in(file_))) {}

  const Book& operator*() const { return book_; }
  Knowledge knowledge() const { return {built_in_weights(konane()), &built_in_endgames(), &book_}; }

 private:
  std::string file_;
  Book book_;
};

Game konane_after(std::string_view moves) { return played(Game(konane()), moves); }

const BookCheck& built_in_check() {
  static const BookCheck kCheck = must(BookCheck::of(contents("src/ai/solver/konane.book")));
  return kCheck;
}

// In a seeded order.
std::vector<Position> book_leaves(std::uint64_t seed) {
  static const std::vector<Position> kLeaves = built_in_check().leaves();
  std::vector<Position> leaves = kLeaves;
  Random(seed).shuffle(leaves);
  return leaves;
}

}  // namespace

TEST_CASE("a book gives the winner's move in every mirror image, and nothing else") {
  const SmallBook small(corner_opening());
  const Book& book = *small;
  for (const std::string corner : {"a8", "h1"}) {
    const Game game = konane_after(corner);
    REQUIRE(book.winning_move(game.position()));
    for (const Move& move : game.legal_moves())
      CHECK(book.verdict(game.position(), move) == Verdict::Win);
  }
  for (const char* moves : {"", "d5", "a8 b8"})
    CHECK(!book.winning_move(konane_after(moves).position()));
  CHECK(book.has_won(konane_after("a8 b8 a6-a8")));
  CHECK(!book.has_won(konane_after("a8 b8")));
}

TEST_CASE("a file that is not a whole book is refused") {
  const std::string file = book_file(std::vector{Stones(corner_opening())});
  for (const auto& [bad, cause] : {std::pair{file.substr(0, file.size() - 1), "cut short"},
                                   {"lele-book 2    \n", "not a book"},
                                   {"", "not a book"}}) {
    CHECK_HAS(error_of(Book::in(bad)), cause);
    CHECK_HAS(error_of(BookCheck::of(bad)), cause);
  }
}

TEST_CASE("Master takes the book's win, avoids its losses, and says that they are proven") {
  const SmallBook small(corner_opening());
  Master master(konane(), small.knowledge(), 1);
  const Limits limits{.depth = 3};
  CHECK(hint_for(konane_after("a8"), {small.knowledge(), 0.005}).verdict == Verdict::Win);
  const Game later = konane_after("a8 b8 a6-a8 d8-b8");
  const SmallBook other(later.position());
  Master loser(konane(), other.knowledge(), 1);
  CHECK_HAS(hint_text(later, {other.knowledge(), 0.005}), "The game is lost");

  const Game start(konane());
  for (const SearchResult& line : master.best_lines(start, 4, limits)) {
    const std::string move = text_of(start, line.line.front());
    CHECK((line.score == -Score::win_sometime()) == (move == "a8" || move == "h1"));
  }
  CHECK(master.solver().solve(konane_after("h1").position(), {.nodes = 1}).value().verdict ==
        Verdict::Win);
}

TEST_CASE("Master passes over its favourite move if the book refutes it") {
  const Game game = konane_after("d5 d4");
  const Limits limits{.depth = 3};
  const auto choice = [&](const Position& lost) {
    const SmallBook small(lost);
    return Master(konane(), small.knowledge(), 1).think(game, limits).line.front();
  };
  const Move favourite = choice(corner_opening());
  const Position next = game.position().after(favourite);
  CHECK((choice(next.after(konane().moves(next).front())) != favourite));
}

TEST_CASE("a review marks the move that the book refutes, and not one that only leaves the book") {
  const SmallBook small(corner_opening());
  const Review review = review_game(konane_after("a8 b8 a6-a8"), 0, {small.knowledge(), 0.04});
  REQUIRE(review.mistakes.size() == 1);
  CHECK((review.mistakes[0].ply == 0 && review.mistakes[0].loses_by_book));
  Record record = records_in("[Variant \"Konane\"] 1. a8 b8 2. a6-a8 *").at(0);
  annotate(record, review, colour_names(konane()));
  CHECK_HAS(record.line.plies[0].notes.at(1).text, "a8 is proven to lose");
}

TEST_CASE(
    "the built-in book is small, finds all that it holds, and ends only where a proof is near" *
    doctest::test_suite("long")) {
  const std::string file = contents("src/ai/solver/konane.book");
  CHECK(file.size() <= 2'000'000);
  CHECK(std::ranges::all_of(built_in_check().positions(), [](const Position& position) {
    return built_in_book(konane())->is_lost(Stones(position));
  }));
  const Forecaster network(built_in_forecasts());
  CHECK(std::ranges::all_of(book_leaves(0), [&](const Position& leaf) {
    return cpu_dispatch([&] { return network.forecast(Stones(leaf)).log_nodes < 13.5F; });
  }));
}

TEST_CASE("by the built-in book both corners lose, and Master as White never lets that go" *
          doctest::test_suite("long")) {
  Moves openings;
  for (const Move& move : built_in_check().lost_openings())
    openings.push_back(text_of(Game(konane()), move));
  std::ranges::sort(openings);
  CHECK(openings == Moves{"a8", "h1"});

  Computer computer(konane());
  // With next to no search, so it is the book and the solver that win.
  const Limits limits{.time = Milliseconds{600'000}, .depth = 1};
  Random random(26);
  for (int n = 0; n < 10; ++n) {
    Game game = konane_after(random.pick(openings));
    while (!game.outcome()) {
      const SearchResult result = computer.choose(game, Level::Master, n, limits);
      REQUIRE((result.score.is_win() || game.legal_moves().size() == 1));
      game.play(result.line.front());
      if (!game.outcome()) game.play(random.pick(game.legal_moves()));
    }
    CHECK(game.turn() == Side::First);
  }
}

TEST_CASE("a sample of the built-in book's leaves is proven again" * doctest::test_suite("long")) {
  const std::vector<Position> leaves = book_leaves(24);
  const auto solver = Solver::create(konane(), {built_in_weights(konane()), &built_in_endgames()});
  PlainProver plain(20);
  for (int plain_proofs = 0, n = 0; n < 20; ++n) {
    REQUIRE(solver->solve(leaves.at(n), {}).value().verdict == Verdict::Loss);
    // The plain prover is far slower.
    if (solver->nodes() < 5000 && ++plain_proofs <= 2) REQUIRE(!plain.mover_wins(leaves[n]));
  }
}

}  // namespace lele::test
