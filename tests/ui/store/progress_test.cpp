#include "ui/store/progress.h"

#include "support.h"

namespace lele::test {

TEST_CASE("auto forgets old games, and reaches both ends of the ladder") {
  Progress progress;
  const auto play = [&](int games, Verdict verdict) {
    while (games-- > 0) progress.add_result(konane(), {progress.auto_level(konane()), verdict});
    return progress.auto_level(konane());
  };
  CHECK(play(100, Verdict::Loss) == Level::One);
  CHECK(play(25, Verdict::Win) == Level::Master);
}

TEST_CASE("auto starts at Easy in each game, and wins with help do not raise it") {
  Progress progress;
  for (int i = 0; i < 5; ++i) progress.add_result(konane(), {Level::Easy, Verdict::Win, true});
  CHECK(progress.results(konane(), Level::Easy) == LevelRecord{.aided_wins = 5});
  CHECK(progress.auto_level(konane()) == Level::Easy);

  for (int i = 0; i < 5; ++i) progress.add_result(konane(), {Level::Easy, Verdict::Win});
  CHECK(progress.auto_level(konane()) > Level::Easy);
  CHECK(progress.auto_level(checkers()) == Level::Easy);
}

TEST_CASE("the progress of the ten levels is stored as in its sample") {
  const std::string sample = contents("tests/data/formats/progress-1-ladder");
  Progress progress(KeyValues("format = 1"));
  for (const GameResult& result : {GameResult{Level::Easy, Verdict::Win},
                                   {Level::Six, Verdict::Loss, true},
                                   {Level::Four, Verdict::Win, true},
                                   {Level::Four, Verdict::Draw}})
    progress.add_result(checkers(), result);
  CHECK(progress.file().text() == sample);
  CHECK(Progress(KeyValues(sample)).results(checkers(), Level::Four) == LevelRecord{0, 1, 0, 1});
}

TEST_CASE("what is not a result among the recent games is passed over") {
  const auto level = [](const std::string& list) {
    return Progress(KeyValues("konane.recent = " + list)).auto_level(konane());
  };
  CHECK(level("w 11w 0l 7x 9w 5 ë 8w") == level("9w 8w"));
  CHECK(level("9w 8w") > Level::Hard);
}

}  // namespace lele::test
