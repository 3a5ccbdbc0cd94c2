#include "ai/coach/ending_aims.h"

#include "ai/coach/means.h"

namespace lele::test {
namespace {

// It is empty if `find` finds no aim in that line.
std::string words_along(const std::string& position, std::string_view moves, const auto& find) {
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine line = line_along(assessor, game_at(position), moves);
  const std::optional<Aim> aim = find(line);
  return aim ? aim_words(line.move(0), *aim, colour_names(checkers())) : "";
}

}  // namespace

TEST_CASE("a king that holds a piece is left in place, if the best line leaves it there") {
  const std::string position = "B:WK4,K5:BK11,19,23,K25,K26";
  CHECK(words_along(position, "25-22 5-1 22-18 1-5 18-14", hold_in) ==
        "Black's king on 11 holds White's king on 4: 4-8 would lose it to 11x4. So stay on "
        "11, and bring up another piece.");
  CHECK(words_along(position, "25-22 5-1 11-15 1-5 22-17", hold_in).empty());
  CHECK_HAS(words_along("B:WK4,K5:BK15,19,23,K25,K26", "15-11 5-1 25-22 1-5 22-18", hold_in),
            "It holds White's king on 4");
}

TEST_CASE("a man is told which way to a king is free, unless the other is as good") {
  const std::string position = "B:WK11,26,32:BK10,14";
  CHECK(
      words_along(position, "14-17", [](BestLine& line) { return run_in(line, {}); }) ==
      "It keeps that man's way to a king free. After 14-18, White's man on 26 would bar the way.");
  const Move other = game_at(position, "14-18").played().front();
  CHECK(words_along(position, "14-17", [&](BestLine& line) {
          return run_in(line, {other});
        }).empty());
}

TEST_CASE("a move that offers a trade is not said to avoid one") {
  const std::string position = "W:W17,19,21,24,30,31,32:B1,2,3,4,9,11,12,K29";
  CHECK(words_along(position, "17-13", policy_in).empty());
  CHECK_HAS(words_along(position, "31-27", policy_in), "avoid trades");
}

TEST_CASE("a man is said to hold a piece only when the hold is new") {
  CHECK_HAS(words_along("B:W12,31:B1,2,18", "18-23 12-8 1-5 8-4 5-9", hold_in),
            "It holds White's man on 31");
  CHECK(words_along("B:W12,31:B1,2,23", "2-6 12-8 1-5 8-4 5-9", hold_in).empty());
}

TEST_CASE("a king is praised for making for the double corner only if the other move does not") {
  const std::string position = "W:WK23:BK2,K9";
  const auto merit_against = [&](std::string_view worse) {
    Assessor assessor(checkers(), hasty_coach(checkers()));
    BestLine other_line = line_along(assessor, game_at(position), worse);
    return words_along(position, "23-27 9-14 27-32",
                       [&](BestLine& line) { return merit_of(checkers(), line, other_line); });
  };
  CHECK_HAS(merit_against("23-26 9-14 26-30 14-18 30-25 2-6 25-29"), "heads for the double corner");
  CHECK(merit_against("23-19 9-14 19-24 14-18 24-28").empty());
}

}  // namespace lele::test
