#include "engine/pdn/writer.h"
#include "ui/driver.h"
#include "ui/store/save_format.h"

namespace lele::test {
namespace {

std::string saved_text(const MatchState& match) { return pdn_text(record_of(match, {})); }

// All that an earlier format had is written again, in the latest one.
std::string upgraded(std::string text) {
  const std::string tag = "[LeleFormat \"";
  return text.replace(text.find(tag) + tag.size(), 1, std::to_string(kLatestFormat));
}

}  // namespace

TEST_CASE("format 1 of a saved game opens whole") {
  const std::string text = contents("tests/data/formats/checkers-1.pdn");
  const MatchState match = must(parse_match(text));
  CHECK(line_text(checkers(), match.game.played()) == "9-13 21-17 5-9 25-21");
  CHECK(line_text(checkers(), match.game.undone()) == "11-15");
  CHECK((match.computer() == Side::First && match.level == Level::Hard &&
         match.choices.first_colour == Colour::Light));
  CHECK((match.choices.names.first.empty() && match.choices.names.second == "Zoë \"Z\""));
  CHECK((match.score().wins[Side::First] == 2 && match.score().wins[Side::Second] == 1 &&
         match.score().draws == 3));
  CHECK(match.clock.value().left(Side::Second, {}) == Milliseconds{287'500});
  CHECK((match.choices.opening.ply() == 3 && match.choices.seed == 7));
  CHECK(saved_text(match) == upgraded(text));

  const std::string finished = contents("tests/data/formats/konane-1.pdn");
  CHECK(must(parse_match(finished)).game.outcome() == Outcome{Side::First, Ending::Resignation});
  CHECK(saved_text(must(parse_match(finished))) == upgraded(finished));
}

TEST_CASE("format 2, a game against a level with no name, opens whole") {
  const std::string text = contents("tests/data/formats/checkers-2-ladder.pdn");
  MatchState match = must(parse_match(text));
  CHECK((match.level == Level::Four && match.choices.is_auto() && match.aided &&
         !match.choices.pairing));
  CHECK((match.computer() == Side::Second && match.choices.names.second.empty()));
  CHECK(saved_text(match) == upgraded(text));
}

TEST_CASE("a save cut short anywhere is never taken for a whole one") {
  const std::string text = contents("tests/data/formats/checkers-1.pdn");
  for (std::size_t length = 0; length < trimmed(text).size(); ++length)
    CHECK(!parse_match(text.substr(0, length)));
}

TEST_CASE("a damaged save is set aside, a newer one is left alone, and the rest open") {
  const Home home;
  const SavedGames saved_games(home / "");
  const std::string good = contents("tests/data/formats/checkers-1.pdn");
  std::string newer = good;
  newer.replace(newer.find("LeleFormat \"1"), 13, "LeleFormat \"9");
  for (const auto& [name, text] :
       {std::pair{"good.pdn", good}, {"bad.pdn", good.substr(0, 99)}, {"newer.pdn", newer}}) {
    REQUIRE(saved_games.save(name, text, false).succeeded());
  }
  const Unfinished found = saved_games.unfinished();
  CHECK((found.games.size() == 1 && found.notices.size() == 2));
  CHECK(contents(home / "damaged/bad.pdn") == good.substr(0, 99));
  CHECK(contents(home / "unfinished/newer.pdn") == newer);
}

TEST_CASE("a record file takes its games after those that are there, and never loses another's") {
  const Home home;
  const MatchState match = match_after({played(Game(checkers()), "11-15")});
  const MatchState next = match.rematch();
  const auto write = [](RecordFile& file, const MatchState& game) {
    return file.write(std::array{RecordFile::Entry{game.id, saved_text(game)}});
  };
  const std::string old = "[Black \"Ren\xE9\"]\r\n1. 9-13  22-18 *\r\n";
  REQUIRE(write_file(home / "club.pdn", old).succeeded());
  RecordFile one = must(RecordFile::open(home / "club.pdn"));
  RecordFile another = must(RecordFile::open(home / "club.pdn"));
  for (int i = 0; i < 2; ++i)
    REQUIRE((write(one, match).succeeded() && write(another, next).succeeded()));
  RecordFile resumed = must(RecordFile::open(home / "club.pdn"));
  REQUIRE(write(resumed, match).succeeded());
  std::string text = contents(home / "club.pdn");
  CHECK((text.starts_with(old) && records_in(text).size() == 3));
  CHECK(std::ranges::count(text, '\r') == std::ranges::count(text, '\n'));

  text.insert(text.rfind("11-15") + 5, " {mine}");
  for (const std::string& changed : {text, std::string("my notes")}) {
    REQUIRE(write_file(home / "club.pdn", changed).succeeded());
    CHECK(write(resumed, match).failed());
    CHECK(contents(home / "club.pdn") == changed);
  }
  CHECK_HAS(error_of(RecordFile::open(home / "club.pdn")), "already holds something else");
}

TEST_CASE("a new game keeps the unfinished ones, which the menu can discard") {
  Driver ui;
  ui.play({Game(konane())});
  CHECK_HAS(ui.press("\r" + kToStartMenu), "Resume: Kōnane, two players");
  ui.press("2\r" + kToStartMenu);
  CHECK(ui.saved().size() == 2);
  CHECK_HAS(ui.press(pick("Games") + pick("Unfinished games")), "2 games");
  ui.press("dy");
  CHECK(ui.saved().size() == 1);
}

TEST_CASE("when nothing can be saved, the game goes on and says so") {
  Driver ui;
  REQUIRE(write_file(ui.home / ".local", "a file where a folder should be").succeeded());
  ui.play({Game(konane())});
  ui.press("\r");
  ui.wait_for("Not being saved");
  CHECK_HAS(ui.press("\r"), "White removed");
}

TEST_CASE("a save with days on its clock opens") {
  const MatchState match = must(parse_match(contents("tests/data/saves/big-clock.pdn")));
  CHECK(match.clock.value().left(Side::First, {}) == Milliseconds{1'036'798'883});
}

TEST_CASE("whatever match is saved reads back the same") {
  Random random(22);
  const std::u32string_view letters = U"aZ9 \"'\\[]{}()%*;”«–ë李\u00A0\u0301";
  const auto name = [&] {
    std::u32string text;
    for (int n = random.between(0, 6); n > 0; --n) text += random.pick(letters);
    return std::string(trimmed(encoded(text)));
  };
  for (int i = 0; i < 400; ++i) {
    const Game whole = random_game(*random.pick(all_rules()), random);
    const std::size_t start = random.chance(50) ? 0 : random.below(whole.ply());
    MatchState match(
        {.opening = Game(whole.rules(), whole.positions()[start]),
         .names = {name(), name()},
         .level = random.pick(kLevels),
         .time_control = TimeControl::parse(random.pick(Moves{"0.001", "5+0.25", "1440+86400"})),
         .seed = random.next()},
        {.wins = {random.pick(std::array{0, 3, 1'000'000'000}), 1'000'000'000}});
    for (const Move& move : whole.played().subspan(start)) match.game.play(move);
    for (int n = random.between(0, 9); n > 0; --n) match.game.undo();
    if (random.chance(20)) match.game.declare({random.pick(kSides), Ending::Resignation});
    if (random.chance(50)) match.choices.seats = seats_with_computer(random.pick(kSides));
    match.clock->add(Side::First, match.clock->control().increment * random.below(20'000));
    if (random.chance(20)) match = match.rematch();

    const std::string text = saved_text(match);
    INFO(text);
    const MatchState read = must(parse_match(text));
    REQUIRE(saved_text(read) == text);
    CHECK((read.choices.names == match.choices.names &&
           read.game.position() == match.game.position()));
    CHECK(read.clock.value().left(Side::First, {}) == match.clock->left(Side::First, {}));
  }
}

TEST_CASE("a resumed save keeps what its owner added by hand") {
  Driver ui;
  std::string text = contents("tests/data/saves/annotated.pdn");
  text.replace(text.find("Checkers in lele"), 16, "Club night");
  text.replace(text.find("8-11"), 4, "8-11! (9-14 {or so})");
  REQUIRE(SavedGames(state_folder())
              .save("mine.pdn", text + "{To go on with.}\r\n", false)
              .succeeded());
  ui.app.play(must(ui.profile.resume(ui.saved().at(0))));
  CHECK_HAS(ui.press(":9-13\r"), "Light moved 9-13.");
  const std::string now = joined(words(contents(ui.saved().at(0).path)));
  for (const char* kept : {"[Event \"Club night\"]", "[Site \"Home\"]", "23-19 {my note}",
                           "8-11! (2. 9-14 {or so})", "30-26 {To go on with.} 12. 9-13 *"}) {
    CHECK_HAS(now, kept);
  }
}

TEST_CASE("an owner's note outlives the move that it was on") {
  MatchState match = must(parse_match(contents("tests/data/saves/annotated.pdn")));
  const auto saved = [&] {
    return joined(words(saved_text(must(parse_match(saved_text(match))))));
  };
  while (match.game.ply() > 1) match.game.undo();
  CHECK_HAS(saved(), "1. 11-15 (1. 11-15 23-19 {my note}) *");
  match.game = played(match.game, "22-18");
  CHECK_HAS(saved(), "22-18 (1... 23-19 {my note}) *");
  while (match.game.undo()) {
  }
  CHECK_HAS(saved(), "{Taken back: 1. 11-15 23-19 (my note)} *");
}

TEST_CASE("a save is never replaced by one that could not be read") {
  Driver ui;
  std::string text = saved_text(match_after({played(Game(checkers()), "11-15 23-19")}));
  // The players, the result and the game's type do not count towards the limit.
  for (int tag = std::ranges::count(text, '['); tag < 504; ++tag)
    text.insert(text.find("\n\n"), "\n[Note" + std::to_string(tag) + " \"mine\"]");
  REQUIRE(SavedGames(state_folder()).save("mine.pdn", text, false).succeeded());
  ui.app.play(must(ui.profile.resume(ui.saved().at(0))));
  ui.press("u");
  CHECK_HAS(ui.wait_for("Not being saved"), "500 tags");
  CHECK(ui.saved().size() == 1);
}

TEST_CASE("format 2, a game between two logins, opens whole") {
  const std::string text = contents("tests/data/formats/checkers-2.pdn");
  const MatchState match = must(parse_match(text));
  CHECK(match.choices.seats == BySide<Seat>{Seat::Elsewhere, Seat::Here});
  const Pairing& pairing = match.choices.pairing.value();
  CHECK((pairing.id == 987'654'321 && pairing.partner == Login{1001, "ana"}));
  CHECK((pairing.has_begun && !pairing.allows_watchers));
  CHECK(saved_text(match) == upgraded(text));
}

TEST_CASE("format 3, a game of a best-of match, opens whole") {
  const std::string text = contents("tests/data/formats/checkers-3.pdn");
  const MatchState match = must(parse_match(text));
  CHECK((match.choices.best_of == 5 && match.earlier == MatchScore{{1, 0}, 1, 3} &&
         match.shares_keyboard()));
  CHECK(match.choices.naming == Naming::Standard);
  CHECK(saved_text(match) == upgraded(text));
}

TEST_CASE("format 3, with what two logins have told each other, opens whole") {
  const MatchState match = must(parse_match(contents("tests/data/formats/checkers-3-friends.pdn")));
  for (const MatchState& each : {match, must(parse_match(save_text(match, {})))}) {
    CHECK(each.talk.chat == std::vector<ChatLine>{{Side::First, 7, "a \"draw\"?"}});
    CHECK((each.offer == Command{Side::First, Verb::Draw} && each.revision == 2));
    CHECK(each.set_aside == std::set<std::string>{"11-15 22-18"});
    CHECK(save_text(each, {}) == save_text(match, {}));
    CHECK(!has(saved_text(each), "draw"));
  }
}

TEST_CASE("a rematch in which nobody has moved is not kept, but a seat at a friend's game is") {
  Driver ui;
  for (std::uint32_t id = 1; id <= 3; ++id) {
    ui.play({Game(konane())});
    ui.press("\r" + kResign + "n");
    CHECK(ui.saved().size() == id - 1);
    const OpenedMatch seat = ui.profile.begin({.opening = Game(konane()),
                                               .seats = {Seat::Here, Seat::Elsewhere},
                                               .pairing = Pairing{id, Login{}, true}});
    seat.store->save(seat.state, {});
    CHECK(ui.saved().size() == id);
  }
}

TEST_CASE("a game that is finished again after a kill is recorded and counted once") {
  Driver ui;
  const MatchState match = match_after(
      {.opening = played(Game(checkers()), "11-15 23-19"), .seats = {Seat::Here, Seat::Computer}});
  for (int run = 0; run < 2; ++run) {
    ui.app.play({match, ui.profile.begin(match.choices).store});
    ui.press(kResign);
    ui.app.close_all();
  }
  ui.profile.wait_for_disk();
  CHECK(Progress(must(KeyValues::load(state_folder() / "progress")))
            .results(checkers(), Level::Medium)
            .losses == 1);

  // A folder that cannot be made stops the save between its two steps, as a kill would.
  const SavedGames games(ui.home / "other");
  MatchState over = match;
  over.game.declare({Side::First, Ending::Resignation});
  REQUIRE(games.save("a.pdn", saved_text(match), false).succeeded());
  REQUIRE(write_file(ui.home / "other/finished", "").succeeded());
  CHECK(games.save("a.pdn", saved_text(over), true).failed());
  fs::remove(ui.home / "other/finished");
  CHECK((games.unfinished().games.empty() && games.finished().size() == 1));
}

}  // namespace lele::test
