#include "lele.h"
#include "ui/store/puzzle_progress.h"

namespace lele::test {

TEST_CASE("a file's lines are drilled from one side, and a missed move comes back") {
  const Home home;
  REQUIRE(write_file(home / "mine.pdn",
                     "1. 11-15 23-19 (1... 22-18 2. 15x22 25x18) (1... 24-20 2. 8-11) "
                     "2. 8-11 (2. 15-18? 22x15) *")
              .succeeded());
  const std::string out = run(lele("drill mine.pdn --plain"),
                              "11-15\n15-18\nundo\n8-11\nnext\n11-15\n15x22\nnext\n11-15\n")
                              .out;
  std::size_t place = 0;
  for (const char* part : {"Light moved 23-19", "That leaves the lines, which play 8-11 here.",
                           "the end of this line", "Missed, and due again: 1.", "Light moved 22-18",
                           "Light jumped 25x18", "Line 3", "Light moved 23-19"}) {
    place = out.find(part, place);
    REQUIRE_MESSAGE(place != std::string::npos, std::string(part), " is not next in ", out);
  }
  CHECK_HAS(run(lele("drill mine.pdn --plain --play-as white"), "24-20\n").out, "Dark moved 8-11");
  CHECK_HAS(run(lele("drill --plain", {"Single Corner"}), "hint\n").out, "Hint: 11-15.");
}

TEST_CASE("a missed move of an opening comes back at growing intervals, until it is known") {
  Progress progress;
  const Position start = checkers().start();
  Day day{std::chrono::days{20'000}};
  add_opening_answer(progress, checkers(), start, false, day);
  std::vector<int> intervals;
  for (auto missed = missed_moves(progress, checkers()); !missed.empty();
       missed = missed_moves(progress, checkers())) {
    intervals.push_back(missed.at(puzzle_id(start)).days);
    day = missed.at(puzzle_id(start)).due;
    // A second right answer on one day proves nothing more.
    for (int i = 0; i < 2; ++i) add_opening_answer(progress, checkers(), start, true, day);
  }
  CHECK(intervals == std::vector{0, 1, 3, 7, 15, 31, 63, 127});
}

TEST_CASE("the opening book's moves are listed for scripts, and shown with no file") {
  const Home home;
  const Finished known =
      run(lele("book checkers --moves", {checkers().position_text(checkers().start())}));
  const auto rows = table_rows(known.out);
  REQUIRE((known.status == 0 && rows.size() == 7));
  CHECK(std::ranges::is_sorted(rows, std::greater{},
                               [](const auto& row) { return std::stoi(std::string(row[1])); }));
  const Finished unknown = run(lele("book checkers B:W5:BK6 --moves"));
  CHECK((unknown.status == 1 && unknown.out.empty()));

  Process game(lele("checkers -2"));
  game.wait_for("quit");
  press(game, kResign + "v");
  game.wait_for("no mistake found");
  game.send("o");
  game.wait_for("By the book, Light can expect");
}

}  // namespace lele::test
