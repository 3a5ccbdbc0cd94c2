#include "engine/pdn/writer.h"
#include "lele.h"
#include "ui/matches.h"
#include "ui/store/progress.h"
#include "ui/store/save_format.h"
#include "ui/store/saved_games.h"

namespace lele::test {
namespace {

Progress stored_progress() { return Progress(must(KeyValues::load(state_folder() / "progress"))); }

}  // namespace

TEST_CASE("a level is given by number or by name, and is kept through a resume") {
  for (const auto& [word, title] :
       {std::pair{"1", "against Level 1."}, {"7", "against Hard."}, {"9", "against Level 9."}}) {
    const Home home;
    CHECK_HAS(run(lele("checkers --plain --level", {word}), "11-15\n").out, title);
    CHECK_HAS(run(lele("resume --plain")).out, title);
  }
}

TEST_CASE("auto follows the results in a new game, and in a rematch after a resume") {
  const Home home;
  CHECK_HAS(run(lele("checkers --plain --level auto"), "11-15\n").out, "against Easy.");
  CHECK_HAS(run(lele("resume --plain"), "resign\nrematch\n").out, "against Level 1.");
  CHECK_HAS(run(lele("checkers --plain --level AUTO")).out, "against Level 1.");
  CHECK_HAS(run(lele("konane --plain --level auto")).out, "against Easy.");
}

TEST_CASE("a win after a hint or an undo is counted apart, also after a resume") {
  Random random(35);
  Game won = random_game(konane(), random);
  const std::string last = text_of(won, won.played().back());
  won.undo();
  const MatchState match =
      match_after({.opening = won, .seats = seats_with_computer(other(won.turn()))});
  for (const auto& [help, results] : {std::pair{"board\n", LevelRecord{.wins = 1}},
                                      {"hint\n", LevelRecord{.aided_wins = 1}},
                                      {"undo\nredo\n", LevelRecord{.aided_wins = 1}}}) {
    const Home home;
    REQUIRE(SavedGames(state_folder())
                .save("a.pdn", pdn_text(record_of(match, {})), false)
                .succeeded());
    run(lele("resume --plain"), help);
    CHECK_HAS(run(lele("resume --plain"), last + '\n').out, "You win");
    CHECK(stored_progress().results(konane(), Level::Medium) == results);
  }
}

}  // namespace lele::test
