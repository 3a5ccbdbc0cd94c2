#include "engine/checkers/openings.h"

#include "support.h"

namespace lele::test {

TEST_CASE("the deck has 156 ballots, and every opening is known by its own name or number") {
  CHECK(ballot_deck().size() == 156);
  for (const NamedOpening& opening : named_openings(checkers())) {
    const std::string number = std::to_string(opening.ballot);
    const std::string text = opening_of(opening.game).words();
    CHECK(opening.game.ply() <= kLongestNamedOpening);
    CHECK(text.starts_with(opening.name));
    CHECK(find_opening(checkers(), opening.ballot > 0 ? number : opening.name) == &opening);
    if (opening.ballot > 0) CHECK(text.ends_with("ballot " + number));
  }
}

TEST_CASE("a game goes by its latest name, in any order of moves") {
  const auto name = [](const char* moves) {
    return opening_of(played(Game(checkers()), moves)).words();
  };
  CHECK(name("").empty());
  CHECK(name("11-15 22-18") == "Single Corner");
  CHECK(name("11-15 23-19 8-11 22-17 4-8 17-13") == "Old Fourteenth, ballot 126");
  CHECK(name("11-15 22-17 8-11 23-19 4-8") == "Old Fourteenth, ballot 116");
  CHECK(name("12-16 22-18 10-14") == "White Doctor, ballot 68");
  CHECK(opening_of(played(Game(konane()), "d5 d4")).words().empty());
}

TEST_CASE("an opening is given by its moves, its name or its number") {
  const auto moves = [](const Rules& rules, const char* text) {
    const Result<Game> game = parse_opening(Game(rules), text);
    return game ? line_text(rules, game->played()) : game.error().message;
  };
  for (const char* text : {"96", "the skull cracker", "1. 10-15, 22-17 2.15-19"})
    CHECK(moves(checkers(), text) == "10-15 22-17 15-19");
  CHECK(moves(konane(), "1. d5 d4") == "d5 d4");
  CHECK_HAS(moves(checkers(), "175"), "numbered 1 to 174");
  CHECK_HAS(moves(checkers(), "Sicilian"), "no opening is called");
  CHECK_HAS(moves(checkers(), "11-15 11-16"), "move 2: 11-16 is illegal");
  CHECK_HAS(moves(konane(), "Cross"), "move 1");
}

}  // namespace lele::test
