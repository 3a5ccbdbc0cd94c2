#include "ai/coach/tactics.h"
#include "ai/coach/telling.h"

namespace lele::test {

TEST_CASE("a siege for a king counts the plies to one that cannot be stopped") {
  const auto plies = [](const std::string& text) {
    const Position position = game_at(text).position();
    return Siege::for_king(Side::First, position).plies_needed(position);
  };
  CHECK(plies("B:W12,13:B1,23") == 3);
  CHECK(!plies("B:W28,29,30,31,32:B1,2,3,4,5"));
}

TEST_CASE("a king that cannot be stopped is told of, by its quickest way" *
          doctest::test_suite("long")) {
  CHECK(told_of("B:W13,16,22,25,27,28,29,32:B1,2,3,4,10,15,18,19", "4-8", "10-14") ==
        "After 4-8, White crowns on 4, the square left open, in about five moves.");
  CHECK_HAS(told_of("B:W10,20,27,32:B2,3,11,12", "12-16", "11-15"),
            "man on 10 gets through, and crowns on 3 in three moves");
}

TEST_CASE("a king that may yet be stopped is not promised") {
  CHECK_HAS(told_of("B:W14,19,24,28,30,31,32:B1,4,6,7,8,12,13", "6-10", "1-5"),
            "man on 14 pushes on, and the best defence found lets it crown on 1");
}

TEST_CASE("a man that gets through is told with the exchange that clears its way" *
          doctest::test_suite("long")) {
  CHECK_HAS(hint_text(game_at("B:W12,13,14,23,29,30,31,32:B1,3,4,5,7,8,16"),
                      hasty_coach(checkers(), 0.5)),
            "man on 12 gets through by the exchange 10-7");
}

}  // namespace lele::test
