#include "tools/book/grower.h"

#include "ai/built_in.h"
#include "ai/coach/hint.h"
#include "ai/computer.h"
#include "ai/naive.h"
#include "engine/checkers/openings.h"
#include "support.h"

namespace lele::test {
namespace {

BookGrower small_grower(const Rules& rules, BookScores scores = {}) {
  return {rules,
          {built_in_weights(rules), &built_in_endgames()},
          std::move(scores),
          {rules.start()},
          {300, 2, 1}};
}

// Checks that each score is the best of those after it. Gives the most plies that the book goes on.
int check_backed_up(const OpeningBook& book, const Position& position) {
  const std::vector<BookMove> moves = book.moves(position);
  if (moves.empty()) return 0;
  REQUIRE(book.score(position) == moves.front().score);
  int plies = 0;
  for (const BookMove& each : moves)
    plies = std::max(plies, 1 + check_backed_up(book, position.after(each.move)));
  return plies;
}

BookScores scores_after(const Game& game, const std::map<std::string, int>& scores, int otherwise) {
  BookScores all;
  for (const Move& move : game.legal_moves()) {
    const auto found = scores.find(text_of(game, move));
    all[opening_key(game.rules(), game.position().after(move))] =
        Score{found == scores.end() ? -otherwise : -found->second};
  }
  return all;
}

}  // namespace

TEST_CASE("a book of either game grows, is backed up, and goes on from its file") {
  for (const Rules* rules : all_rules()) {
    BookGrower whole = small_grower(*rules);
    std::string file = opening_book_file({});
    for (int batch = 0; batch < 6; ++batch) {
      whole.expand(whole.next_leaves(4));
      BookGrower resumed = small_grower(*rules, must(OpeningBook::in(*rules, file)).scores());
      resumed.expand(resumed.next_leaves(4));
      file = opening_book_file(resumed.scores());
    }
    CHECK(file == opening_book_file(whole.scores()));
    CHECK(check_backed_up(must(OpeningBook::in(*rules, file)), rules->start()) >= 3);
    CHECK(!OpeningBook::in(*rules, file.substr(0, file.size() - 1)));
  }
}

TEST_CASE("the best move's line is expanded first, a lost one never, and a game's on request") {
  const Game start(checkers());
  BookScores scores = scores_after(start, {{"11-15", 10}, {"9-14", 0}}, -300);
  scores[opening_key(checkers(), start.position())] = Score{10};
  const BookGrower grower = small_grower(checkers(), scores);
  CHECK(grower.next_leaves(9) ==
        std::vector{played(start, "11-15").position(), played(start, "9-14").position()});
  CHECK(grower.leaves_along(played(start, "9-13 22-18")) ==
        std::vector{played(start, "9-13").position()});
}

TEST_CASE("a game is followed past the first king, but not to where a position could repeat") {
  const Game game = played(Game(checkers(), must(checkers().parse_position("B:W6,24,32:B4,12,25"))),
                           "25-30 32-28 4-8 6-1 8-11");
  CHECK(small_grower(checkers()).leaves_along(game) ==
        std::vector(game.positions().begin(), game.positions().begin() + 4));
}

TEST_CASE("the side that is behind has the deeper book, and plays only its best move") {
  const Game level(checkers());
  const Game hard = played(level, "9-13 22-18 11-15 18x11 7x16");
  BookScores scores = scores_after(level, {{"11-15", 0}}, -300);
  scores.merge(scores_after(hard, {{"24-20", -50}, {"24-19", -53}}, -300));
  const std::string file = opening_book_file(scores);
  Random random(30);
  for (int i = 0; i < 20; ++i) {
    const auto move = testing_move(must(OpeningBook::in(checkers(), file)), hard, random);
    REQUIRE(text_of(hard, move.value().move) == "24-20");
  }

  const Game even = played(level, "11-15 22-18 15x22 25x18");
  scores.merge(scores_after(even, {{"8-11", 0}}, -300));
  scores[opening_key(checkers(), even.position())] = Score{0};
  // With plies of equal cost, this small drop would put the level line first.
  scores[opening_key(checkers(), hard.position())] = Score{-49};
  const BookGrower grower(checkers(), {built_in_weights(checkers()), &built_in_endgames()}, scores,
                          {even.position(), hard.position()}, {300, 1, 1});
  CHECK(grower.next_leaves(2) ==
        std::vector{played(hard, "24-20").position(), played(even, "8-11").position()});
}

TEST_CASE("Master varies among the book's sound moves, and a game's way out of the book is found") {
  const Game start(checkers());
  const std::string file =
      opening_book_file(scores_after(start, {{"11-15", 10}, {"9-14", 6}, {"10-15", -20}}, -300));
  const OpeningBook book = must(OpeningBook::in(checkers(), file));
  Computer computer(checkers());
  computer.configure_master({built_in_weights(checkers()), &built_in_endgames(), nullptr, &book},
                            1);
  const auto choices = [&](Level level) {
    std::map<std::string, int> counts;
    for (int seed = 0; seed < 200; ++seed) {
      const Move move = computer.choose(start, level, seed, {.time = Milliseconds{1}}).line.front();
      CHECK(computer.choose(start, level, seed, {.time = Milliseconds{1}}).line.front() == move);
      ++counts[text_of(start, move)];
    }
    return counts;
  };
  CHECK(choices(Level::Master).size() == 2);
  auto medium = choices(Level::Medium);
  CHECK((medium.size() == 3 && medium["11-15"] > 3 * medium["10-15"]));

  const BookExit lost = book_exit(book, played(start, "9-13 22-18"), 0).value();
  CHECK((lost.ply == 0 && lost.is_known_loss));
  const BookExit ended = book_exit(book, played(start, "10-15 22-18"), 0).value();
  CHECK((ended.ply == 1 && !ended.is_known_loss));
  CHECK(!book_exit(book, played(start, "9-13 22-18"), 1));
}

TEST_CASE("the built-in book is small, and has the start and every ballot") {
  CHECK(fs::file_size("src/ai/openings/checkers.openings") <= 2'000'000);
  const OpeningBook& book = built_in_openings(checkers());
  CHECK(book.moves(checkers().start()).size() == 7);
  std::set<std::string> openings;
  Random random(30);
  for (int i = 0; i < 40; ++i)
    openings.insert(
        text_of(Game(checkers()), testing_move(book, Game(checkers()), random).value().move));
  CHECK(openings.size() >= 3);
  for (const NamedOpening* const ballot : ballot_deck())
    CHECK_MESSAGE(!book.moves(ballot->game.position()).empty(), ballot->ballot);
}

TEST_CASE("the solver proves a book's leaves where it can, and the result spreads upward") {
  Random random(31);
  for (int i = 0; i < 5; ++i) {
    const Position root = random_game(konane(), random, 22).position();
    if (!Konane::can_move(root)) continue;
    BookGrower grower(konane(), {built_in_weights(konane()), &built_in_endgames()}, {}, {root},
                      {1'000'000, 1, 1});
    grower.expand({root});
    const std::string file = opening_book_file(grower.scores());
    const OpeningBook book = must(OpeningBook::in(konane(), file));
    CHECK(book.score(root) == (mover_wins(root) ? Score::win_sometime() : -Score::win_sometime()));
    const Master master(konane(), {built_in_weights(konane()), nullptr, nullptr, &book}, 1);
    for (const Move& move : konane().moves(root))
      CHECK(master.by_book(root, move) ==
            (mover_wins(root.after(move)) ? Verdict::Loss : Verdict::Win));
  }
}

TEST_CASE("mirror images share a score in the book, and a hint is the book's move") {
  const Game game = played(Game(konane()), "d5 d4");
  for (const Move& move : game.legal_moves()) {
    const std::string name = text_of(game, move);
    const std::string file = opening_book_file(scores_after(game, {{name, 5}}, -5));
    const OpeningBook book = must(OpeningBook::in(konane(), file));
    CHECK(book.moves(played(Game(konane()), "e4 e5").position()).size() ==
          game.legal_moves().size());
    const Hint hint =
        hint_for(game, {{built_in_weights(konane()), &built_in_endgames(), nullptr, &book}, 0.005});
    CHECK((hint.move == move && hint.is_book_move && !hint.verdict));
  }
}

TEST_CASE("the built-in book of Kōnane has the centre, and only the corners as proven") {
  const OpeningBook& book = built_in_openings(konane());
  const Game start(konane());
  for (const BookMove& each : book.moves(start.position())) {
    const bool is_corner = is_among(text_of(start, each.move), "a8 h1");
    CHECK(each.score.is_loss() == is_corner);
    CHECK(!each.score.is_win());
  }
  for (const char* moves : {"", "d5", "d5 d4", "d5 c5", "e4 e5"})
    CHECK_MESSAGE(!book.moves(played(start, moves).position()).empty(), std::string(moves));
}

}  // namespace lele::test
