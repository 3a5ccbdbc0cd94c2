#include "ui/play/match.h"

#include "support.h"
#include "ui/matches.h"
#include "ui/play/match_words.h"

namespace lele::test {
namespace {

using namespace std::chrono_literals;

constexpr Side kFirst = Side::First;
constexpr Side kSecond = Side::Second;

struct Kept {
  std::vector<MatchState> saves;
  std::vector<Verdict> results;
};

struct StoreInMemory final : MatchStore {
  explicit StoreInMemory(Kept& where) : kept(where) {}
  void save(const MatchState& match, Timer::time_point /*now*/) override {
    kept.saves.push_back(match);
  }
  void count_result(const MatchState& /*match*/, const GameResult& result) override {
    kept.results.push_back(result.verdict);
  }
  Level auto_level(const Rules& /*rules*/) override { return Level::Two; }

  Kept& kept;
};

// A match with no screen, thread or disk.
struct Played {
  explicit Played(const MatchChoices& choices) : Played(match_after(choices), {}) {}
  Played(MatchState state, int /*as_it_is*/)
      : match({std::move(state), std::make_unique<StoreInMemory>(kept)}) {
    match.set_board_visible(true, now);
  }

  // Each gives the reason for a refusal, or nothing.
  std::string say(Side by, Verb verb, const Move& move = {}) {
    return match.apply({by, verb, move}, now).value_or(Error{}).message;
  }
  std::string move(std::string_view text) {
    const Game& game = match.game();
    return say(game.turn(), Verb::Move, must(parse_move(game.rules(), game.position(), text)));
  }
  Milliseconds left(Side side) const { return match.state().clock.value().left(side, now); }

  Kept kept;
  Timer::time_point now;
  Match match;
};

}  // namespace

TEST_CASE("whole games are played by commands, and each move is reported and saved") {
  Random random(23);
  for (const Rules* rules : all_rules()) {
    const Game whole = random_game(*rules, random);
    Played ours({Game(*rules)});
    for (const Move& move : whole.played()) {
      const Side mover = ours.match.game().turn();
      CHECK(ours.match.apply({other(mover), Verb::Move, move}, {}).failed());
      REQUIRE(ours.match.apply({mover, Verb::Move, move}, {}).succeeded());
      const std::vector<Event> events = ours.match.take_events();
      CHECK((events.size() == 1 && events[0].is_done(Verb::Move) && events[0].cause.move == move));
      CHECK(ours.kept.saves.back().game.position() == ours.match.game().position());
    }
    CHECK(ours.kept.saves.size() == whole.ply());
    CHECK(ours.kept.saves.back().game.outcome() == whole.outcome());
    CHECK(ours.say(kFirst, Verb::Resign) == "the game is over");
  }
}

TEST_CASE("a command that makes no sense is refused with its reason, and changes nothing") {
  Played ours({Game(konane())});
  CHECK(ours.say(kFirst, Verb::Move) == "that move is illegal");
  CHECK(ours.say(kFirst, Verb::Draw) == "this game has no draws");
  CHECK(ours.say(kFirst, Verb::Undo) == "there is nothing to undo");
  CHECK(ours.say(kFirst, Verb::Redo) == "there is nothing to redo");
  CHECK(ours.say(kFirst, Verb::Pause) == "no clock is running");
  CHECK(ours.say(kFirst, Verb::Unpause) == "the game is not paused");
  CHECK(ours.say(kFirst, Verb::Rematch) == "the game is not over");
  CHECK(ours.say(kFirst, Verb::Accept) == "there is no offer to answer");
  CHECK(ours.say(kFirst, Verb::LoseOnTime) == "the time is not up");
  CHECK((ours.match.take_events().empty() && ours.kept.saves.empty()));
}

TEST_CASE("a draw needs the other side's word, and an offer ends with the next move") {
  Played ours({Game(checkers())});
  CHECK(ours.say(kFirst, Verb::Draw).empty());
  CHECK(ours.match.take_events().at(0).kind == Event::Kind::Offered);
  CHECK(ours.say(kFirst, Verb::Accept) == "there is no offer to answer");
  CHECK(ours.say(kSecond, Verb::Decline).empty());
  CHECK(ours.match.take_events().at(0).kind == Event::Kind::Declined);

  ours.say(kFirst, Verb::Draw);
  ours.move("11-15");
  CHECK(ours.say(kSecond, Verb::Accept) == "there is no offer to answer");
  ours.say(kSecond, Verb::Draw);
  ours.say(kFirst, Verb::Accept);
  CHECK(ours.match.take_events().back().is_done(Verb::Draw));
  CHECK(ours.kept.saves.back().game.outcome() == Outcome{std::nullopt, Ending::Agreement});
}

TEST_CASE("the clock runs for the mover, and not while it is paused or unattended") {
  Played ours({.opening = Game(checkers()), .time_control = TimeControl{60s, 2s}});
  ours.now += 10s;
  ours.move("11-15");
  ours.now += 5s;
  ours.say(kFirst, Verb::Pause);
  ours.now += 1h;
  CHECK(ours.move("23-19") == "the game is paused");
  ours.say(kFirst, Verb::Unpause);
  ours.match.set_board_visible(false, ours.now += 1s);
  ours.match.set_board_visible(true, ours.now += 1h);
  CHECK((ours.left(kFirst) == 62s && ours.left(kSecond) == 54s));
  CHECK(ours.kept.saves.back().clock.value().left(kSecond, {}) == 54s);
}

TEST_CASE("a flag falls at the very end of the time, and a move that comes after it is too late") {
  Played ours(
      {.opening = played(Game(checkers()), "9-13 24-20"), .time_control = TimeControl{60s, 2s}});
  ours.match.check_clock(ours.now += 59'999ms);
  CHECK(!ours.match.is_over());
  ours.now += 1ms;
  CHECK(ours.move("11-15") == "the game is over");
  CHECK(ours.match.take_events().at(0).is_done(Verb::LoseOnTime));
  CHECK(ours.match.game().outcome() == Outcome{kSecond, Ending::Time});
}

TEST_CASE("undo steps back past the computer's move, and takes both increments") {
  Played ours({.opening = Game(checkers()),
               .seats = {Seat::Here, Seat::Computer},
               .time_control = TimeControl{60s, 10s}});
  ours.move("11-15");
  CHECK(ours.match.waits_for(Seat::Computer));
  ours.move("23-19");
  ours.say(kFirst, Verb::Undo);
  CHECK((ours.match.game().ply() == 0 && ours.left(kFirst) == 60s && ours.left(kSecond) == 60s));
  ours.say(kFirst, Verb::Redo);
  CHECK((ours.match.game().ply() == 2 && ours.left(kFirst) == 70s && ours.left(kSecond) == 70s));
}

TEST_CASE("a rematch starts with no help counted, and on auto at the level that now suits") {
  for (const bool is_auto : {false, true}) {
    Played ours({.opening = Game(konane()),
                 .seats = {Seat::Here, Seat::Computer},
                 .level = is_auto ? LevelChoice() : Level::Medium});
    ours.match.count_hint(ours.now);
    CHECK(ours.kept.saves.back().aided);
    for (const Verb verb : {Verb::Resign, Verb::Rematch}) ours.say(kFirst, verb);
    const MatchState& next = ours.kept.saves.back();
    CHECK((!next.aided && next.choices.is_auto() == is_auto));
    CHECK(next.level == (is_auto ? Level::Two : Level::Medium));
  }
}

TEST_CASE("a result counts once, and a rematch swaps the seats and keeps the score") {
  Played ours({.opening = Game(konane()), .seats = {Seat::Here, Seat::Computer}});
  for (const Verb verb : {Verb::Resign, Verb::Undo, Verb::Resign, Verb::Rematch})
    CHECK(ours.say(kFirst, verb).empty());
  CHECK(ours.kept.results == std::vector{Verdict::Loss});
  const MatchState& next = ours.kept.saves.back();
  CHECK((next.computer() == kFirst && next.score().wins[kFirst] == 1 &&
         next.id != ours.kept.saves[0].id));
}

TEST_CASE("between two logins, takebacks, pauses and rematches need consent") {
  Played ours({.opening = played(Game(checkers()), "11-15 23-19"),
               .seats = {Seat::Here, Seat::Elsewhere},
               .time_control = TimeControl{60s, 0s},
               .pairing = Pairing{}});
  ours.say(kFirst, Verb::Undo);
  CHECK(ours.match.game().ply() == 2);
  CHECK(ours.say(kFirst, Verb::Pause) == "your last offer is still open");
  ours.say(kSecond, Verb::Accept);
  CHECK(ours.match.game().ply() == 0);
  CHECK(!ours.say(kFirst, Verb::Redo).empty());

  ours.say(kSecond, Verb::Pause);
  CHECK(!ours.match.is_paused());
  ours.say(kFirst, Verb::Accept);
  ours.say(kSecond, Verb::Unpause);
  CHECK(ours.match.is_paused());
  ours.say(kFirst, Verb::Unpause);
  CHECK(!ours.match.is_paused());

  ours.say(kFirst, Verb::Draw);
  ours.move("9-14");
  CHECK(ours.say(kSecond, Verb::Accept).empty());
  CHECK(ours.say(kFirst, Verb::Undo) == "the game is over");
  ours.say(kFirst, Verb::Rematch);
  CHECK(ours.match.is_over());
  ours.say(kSecond, Verb::Rematch);
  CHECK((!ours.match.is_over() && ours.match.side_here() == kSecond));
}

TEST_CASE("between two logins no flag falls by itself, and a held clock stands still") {
  Played ours({.opening = played(Game(checkers()), "11-15"),
               .seats = {Seat::Elsewhere, Seat::Here},
               .time_control = TimeControl{60s, 5s},
               .pairing = Pairing{}});
  ours.match.hold_clock(Seat::Here, ours.now += 10s);
  ours.match.hold_clock(std::nullopt, ours.now += 1h);
  CHECK(ours.left(kSecond) == 50s);
  CHECK(ours.say(kSecond, Verb::LoseOnTime) == "the time is not up");
  ours.match.check_clock(ours.now += 1h);
  CHECK((ours.match.is_out_of_time(ours.now) && !ours.match.is_over()));
  CHECK(ours.match.apply({kSecond, Verb::LoseOnTime}, ours.now).succeeded());
}

TEST_CASE("a game from a set-up position or a long opening is not among the results") {
  const Game long_opening =
      played(Game(checkers()), "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24");
  for (const auto& [game, counts] : {std::pair{Game(checkers()), true},
                                     {game_at("B:W21,22:B1,2"), false},
                                     {long_opening, false}}) {
    Played match(MatchState({.opening = game, .seats = {Seat::Here, Seat::Computer}}), {});
    match.say(kFirst, Verb::Resign);
    CHECK(match.kept.results.size() == (counts ? 1 : 0));
  }
}

TEST_CASE("the clock starts with the first move") {
  Played ours({.opening = Game(checkers()), .time_control = TimeControl{60s, 0s}});
  ours.now += 1h;
  CHECK(ours.move("11-15").empty());
  ours.now += 10s;
  CHECK((ours.left(kFirst) == 60s && ours.left(kSecond) == 50s));
}

TEST_CASE("a match ends when one player cannot be caught, or after all its games") {
  // Each letter is who wins a game: the player who started the first, the other, or neither.
  for (const auto& [best_of, results, ending] : {std::tuple{3, "aa", "A wins the match, 2 to 0."},
                                                 {3, "abb", "B wins the match, 2 to 1."},
                                                 {3, "a==", "A wins the match, 1 to 0."},
                                                 {4, "bb=", "B wins the match, 2 to 0."},
                                                 {2, "ab", "That draws the match, 1 to 1."}}) {
    MatchState match({.opening = Game(checkers()), .names = {"A", "B"}, .best_of = best_of});
    for (const char result : std::string_view(results)) {
      CHECK(!match.is_decided());
      if (match.game.outcome()) match = match.rematch();
      const Side winner = match.first_side_of(result == 'a' ? kFirst : kSecond);
      match.game.declare(result == '=' ? Outcome{{}, Ending::Agreement}
                                       : Outcome{winner, Ending::Resignation});
    }
    CHECK(standing_words(match) == ending);
    CHECK((match.rematch().earlier.games() == 0 && match.rematch().number() == match.number() + 1));
  }
}

}  // namespace lele::test
