#include <fcntl.h>
#include <sys/file.h>

#include "support.h"
#include "ui/store/profile.h"
#include "ui/store/puzzle_progress.h"

namespace lele::test {

TEST_CASE("format 1 of the settings and the progress opens whole") {
  Settings settings;
  CHECK(settings.read(must(KeyValues::load("tests/data/formats/settings-1"))).succeeded());
  CHECK((settings[setting::kLevel] == Level::Hard && settings.word(setting::kClock) == "7+2" &&
         settings[setting::kNumbers]));

  KeyValues file = must(KeyValues::load("tests/data/formats/progress-1"));
  const Progress progress(file);
  CHECK(progress.results(checkers(), Level::Easy) == LevelRecord{4, 1, 2});
  CHECK(puzzle_skill(progress, konane()) == 26);
  CHECK(solved_puzzles(progress, checkers()).at(0) == puzzle_id(game_at("B:W5:BK6").position()));
}

TEST_CASE("the level is a number, a name or auto") {
  Settings settings;
  CHECK(
      (settings.set(setting::kLevel, "7").succeeded() && settings.word(setting::kLevel) == "hard"));
  CHECK((settings.set(setting::kLevel, "8").succeeded() && settings.word(setting::kLevel) == "8"));
  CHECK((settings.set(setting::kLevel, "Auto").succeeded() &&
         settings.word(setting::kLevel) == "auto"));
  CHECK_HAS(settings.set(setting::kLevel, "0").value().message, "level is auto, 1 to 10, easy");
}

TEST_CASE("a bad setting is named, the others hold, and a person's own lines are kept") {
  const Home home;
  REQUIRE(write_file(config_folder() / "settings", "# mine\ntheme = plaid\nLEVEL=Easy\r\n")
              .succeeded());
  EventLoop loop;
  Profile profile(Folders::from_environment(), loop);
  CHECK_HAS(profile.take_notices(),
            "line 2: theme is auto, dark, light, contrast or mono, not 'plaid'");
  CHECK(profile.settings()[setting::kLevel] == Level::Easy);
  profile.choose(setting::kMouse, false);
  profile.wait_for_disk();
  CHECK(contents(config_folder() / "settings").starts_with("# mine\ntheme = plaid\n"));
}

TEST_CASE("settings read the same however an editor has saved them") {
  using namespace std::string_view_literals;
  for (const std::string_view bytes :
       {"# mine\rname=Zo\xC3\xAB\rlevel=easy\r"sv, "name=Zo\xEB\r\nlevel=easy\r\n\x1A"sv,
        "\xEF\xBB\xBFname=Zo\xC3\xAB\nlevel=easy"sv,
        "\xFF\xFEn\0a\0m\0e\0=\0Z\0o\0\xEB\0\r\0\n\0l\0e\0v\0e\0l\0=\0e\0a\0s\0y\0"sv}) {
    Settings settings;
    const Home home;
    REQUIRE(write_file(home / "settings", bytes).succeeded());
    CHECK(settings.read(must(KeyValues::load(home / "settings"))).succeeded());
    CHECK((settings[setting::kName] == "Zoë" && settings[setting::kLevel] == Level::Easy));
  }
}

TEST_CASE("a file is not changed under another program's lock, nor past its own limit") {
  const Home home;
  const auto change = [](KeyValues& file) { file.set("name", "value"); };
  {
    const Descriptor folder(open((home / "").c_str(), O_RDONLY));
    REQUIRE(flock(folder.number(), LOCK_EX) == 0);
    CHECK_HAS(KeyValues::update(home / "file", change).value().message, "is locked");
  }
  REQUIRE(write_file(home / "file", std::string((1 << 18) - 1, '#')).succeeded());
  CHECK_HAS(KeyValues::update(home / "file", change).value().message, "no room");
  CHECK(KeyValues::load(home / "file"));
}

TEST_CASE("a value for one run is never stored, and a choice replaces it") {
  const Home home;
  EventLoop loop;
  const Folders folders{.config = home / "config"};
  Profile profile(folders, loop);
  SettingsOverride run(profile);
  run.set(setting::kAscii, true);
  run.set(setting::kTheme, Theme::Mono);
  {
    SettingsOverride screen(profile);
    screen.set(setting::kAscii, false);
    CHECK(!profile.settings()[setting::kAscii]);
  }
  profile.choose(setting::kTheme, Theme::Dark);
  profile.flush();
  CHECK(
      (profile.settings()[setting::kAscii] && profile.settings()[setting::kTheme] == Theme::Dark));
  const Settings stored = Profile(folders, loop).settings();
  CHECK((!stored[setting::kAscii] && stored[setting::kTheme] == Theme::Dark));
}

TEST_CASE("every setting reads back as it was written") {
  Settings settings;
  REQUIRE(settings.read(must(KeyValues::load("tests/data/formats/settings-1"))).succeeded());
  const KeyValues sample = must(KeyValues::load("tests/data/formats/settings-1"));
  for (const Setting* const setting : all_settings()) {
    CHECK(must(setting->check(setting->usual)) == setting->usual);
    const std::string word = sample.get(setting->name);
    if (!word.empty()) CHECK(settings.word(*setting) == word);
  }
}

TEST_CASE("a file from before there was a notation keeps its numbers in moves too") {
  const Home home;
  EventLoop loop;
  const Folders folders{.config = home / "config"};
  REQUIRE(
      write_file(home / "config/settings", contents("tests/data/formats/settings-1")).succeeded());
  Profile profile(folders, loop);
  CHECK(profile.settings()[setting::kNotation] == Naming::Standard);
  profile.choose(setting::kNumbers, false);
  profile.flush();
  CHECK(Profile(folders, loop).settings()[setting::kNotation] == Naming::Standard);
}

}  // namespace lele::test
