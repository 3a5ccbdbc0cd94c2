#include <numeric>
#include <set>

#include "support.h"
#include "ui/club/matching.h"
#include "ui/club/tournament_text.h"
#include "ui/club/tournament_words.h"

namespace lele::test {
namespace {

std::size_t most_pairs_by_trial(const PairTable& may_pair, std::vector<std::size_t> players) {
  if (players.size() < 2) return 0;
  const std::size_t last = players.back();
  players.pop_back();
  std::size_t most = most_pairs_by_trial(may_pair, players);
  for (const std::size_t rival : players) {
    std::vector<std::size_t> rest = players;
    std::erase(rest, rival);
    if (may_pair[last][rival]) most = std::max(most, 1 + most_pairs_by_trial(may_pair, rest));
  }
  return most;
}

Tournament tournament_of(std::size_t players, Format format, int rounds = 0, int best_of = 1) {
  Tournament made{.terms = {{.opening = Game(checkers()), .best_of = best_of}, format, rounds}};
  for (std::size_t i = 0; i < players; ++i) must(made.enter({"P" + std::to_string(i)}));
  return made;
}

void decide_all(Tournament& tournament, Random& random) {
  for (std::size_t bout = 0; bout < tournament.bouts.size(); ++bout) {
    if (!tournament.bouts[bout].decision)
      tournament.decide(bout, static_cast<Decision>(random.below(3)), Bout::By::Organiser);
  }
}

// Checks that nobody plays twice in it. `unmet` is brought up to date. Gives the new pairs.
std::size_t check_round(const Tournament& tournament, PairTable& unmet) {
  std::set<std::size_t> seen;
  std::size_t fresh = 0;
  for (const auto& match : tournament.matches_of(tournament.round())) {
    const auto [first, second] = tournament.bouts[match.front()].players;
    REQUIRE((seen.insert(first).second && (second == kNobody || seen.insert(second).second)));
    if (second == kNobody || !unmet[first][second]) continue;
    ++fresh;
    unmet[first][second] = unmet[second][first] = false;
  }
  return fresh;
}

// How many more times each has started than not.
std::vector<int> leads_in_starts(const Tournament& tournament) {
  std::vector<int> leads(tournament.entrants.size());
  for (const Bout& bout : tournament.bouts) {
    if (bout.is_bye()) continue;
    ++leads[bout.players.first];
    --leads[bout.players.second];
  }
  return leads;
}

std::string text_of(const Tournament& tournament, Audience audience = Audience::Organiser) {
  std::string text;
  for (const std::string& line : tournament_lines(tournament, audience)) text += line + '\n';
  return text;
}

}  // namespace

TEST_CASE("the most pairs are those that trying every pairing finds") {
  Random random(29);
  for (int i = 0; i < 150; ++i) {
    std::vector<std::size_t> players(2 + random.below(8));
    std::iota(players.begin(), players.end(), 0);
    PairTable may_pair(players.size(), std::vector<bool>(players.size()));
    for (const std::size_t one : players) {
      for (std::size_t another = 0; another < one; ++another)
        may_pair[one][another] = may_pair[another][one] = random.chance(30);
    }
    REQUIRE(most_pairs(may_pair, players) == most_pairs_by_trial(may_pair, players));
  }
}

TEST_CASE("in a Swiss of 2 to 64, nobody meets twice, byes go round, and sides stay even" *
          doctest::test_suite("long")) {
  Random random(30);
  for (std::size_t players = 2; players <= kMostPlayers; ++players) {
    INFO(players);
    Tournament tournament = tournament_of(players, Format::Swiss);
    PairTable unmet(players, std::vector<bool>(players, true));
    while (tournament.start_round().succeeded()) {
      REQUIRE(check_round(tournament, unmet) == players / 2);
      decide_all(tournament, random);
    }
    CHECK((std::size_t{1} << tournament.round()) >= players);
    CHECK((std::size_t{1} << tournament.round()) < 2 * players);
    std::set<std::size_t> had_bye;
    for (const Bout& bout : tournament.bouts) {
      if (bout.is_bye()) CHECK(had_bye.insert(bout.players.first).second);
    }
    for (const int lead : leads_in_starts(tournament)) CHECK(std::abs(lead) <= 3);
  }
}

TEST_CASE("in a long and untidy Swiss, two meet again only if there is no other pairing") {
  Random random(31);
  for (int i = 0; i < 25; ++i) {
    Tournament tournament = tournament_of(2 + random.below(6), Format::Swiss, 9);
    PairTable unmet(20, std::vector<bool>(20, true));
    for (; !tournament.is_over(); decide_all(tournament, random)) {
      if (random.chance(15)) must(tournament.enter({"Late" + std::to_string(tournament.round())}));
      std::vector<std::size_t> active;
      for (std::size_t player = 0; player < tournament.entrants.size(); ++player) {
        if (random.chance(8))
          std::ignore = tournament.set_withdrawn(player, !tournament.entrants[player].is_withdrawn);
        if (!tournament.entrants[player].is_withdrawn) active.push_back(player);
      }
      const std::size_t most = most_pairs_by_trial(unmet, active);
      if (tournament.start_round().failed()) break;
      REQUIRE(check_round(tournament, unmet) == most);
      REQUIRE(tournament.matches_of(tournament.round()).size() == (active.size() + 1) / 2);
    }
  }
}

TEST_CASE("a round robin has every pair once, and a knockout leaves one" *
          doctest::test_suite("long")) {
  Random random(32);
  for (std::size_t players = 2; players <= kMostPlayers; ++players) {
    INFO(players);
    Tournament knockout =
        tournament_of(players, Format::Knockout, 0, 1 + static_cast<int>(players % 3));
    while (knockout.start_round().succeeded()) decide_all(knockout, random);
    CHECK((std::size_t{1} << knockout.round()) < 2 * players);
    std::size_t out = 0;
    for (std::size_t player = 0; player < players; ++player)
      out += knockout.is_knocked_out(player) ? 1 : 0;
    CHECK((out == players - 1 && knockout.winners().size() == 1));
    for (const Bout& bout : knockout.bouts) CHECK((!bout.is_bye() || bout.round == 1));

    if (players > 20 && players < kMostPlayers - 1) continue;
    Tournament robin = tournament_of(players, Format::RoundRobin);
    PairTable unmet(players, std::vector<bool>(players, true));
    while (robin.start_round().succeeded()) {
      REQUIRE(check_round(robin, unmet) == players / 2);
      decide_all(robin, random);
    }
    CHECK(robin.bouts.size() == players * (players - 1) / 2);
    for (const int lead : leads_in_starts(robin)) CHECK(std::abs(lead) <= 1);
  }
}

TEST_CASE("a latecomer to a round robin still meets everyone") {
  Random random(33);
  Tournament robin = tournament_of(4, Format::RoundRobin);
  REQUIRE(robin.start_round().succeeded());
  must(robin.enter({"Late"}));
  do {
    decide_all(robin, random);
  } while (robin.start_round().succeeded());
  for (const Placing& row : robin.standings()) CHECK(row.games == 4);
}

TEST_CASE("a level knockout has one more game, in which a draw is enough for the second mover") {
  Tournament cup = tournament_of(2, Format::Knockout, 0, 2);
  cup.terms.by_ballot = true;
  REQUIRE(cup.start_round().succeeded());
  for (std::size_t game = 0; game < 3; ++game) cup.decide(game, Decision::Draw, Bout::By::Play);
  REQUIRE(cup.bouts.size() == 3);
  CHECK((cup.bouts[0].players == Pair{0, 1} && cup.bouts[1].players == Pair{1, 0}));
  CHECK((cup.bouts[0].ballot > 0 && cup.bouts[1].ballot == cup.bouts[0].ballot));
  CHECK(cup.choices_for(cup.bouts[1]).opening.ply() == 3);
  CHECK(winner_words(cup) == "The tournament is over. P1 wins the tournament.");
}

TEST_CASE("a result needs both players' word, and a correction can end a match") {
  Tournament match = tournament_of(2, Format::Swiss, 1, 3);
  REQUIRE(match.start_round().succeeded());
  const Report first_wins{Decision::FirstWins, "11-15"};
  match.report(0, Side::First, first_wins);
  CHECK(!match.bouts[0].decision);
  match.report(0, Side::Second, first_wins);
  match.report(1, Side::First, first_wins);
  match.report(1, Side::Second, {Decision::SecondWins, "11-15"});
  CHECK(match.bouts.at(1).is_disputed());
  match.decide(1, Decision::FirstWins, Bout::By::Organiser);
  CHECK((match.bouts.size() == 3 && !match.is_over()));
  match.decide(1, Decision::SecondWins, Bout::By::Organiser);
  CHECK((match.bouts.size() == 2 && match.winners() == std::vector<std::string>{"P0"}));
  CHECK(!reported_game(match, match.bouts[0], {Decision::FirstWins, "11-15 11-15"}));
}

TEST_CASE("standings have their tie-breaks, and take names as people type them") {
  Standings standings;
  for (const Record& record : records_in(R"(
      [Black "Ana"] [White "Bo"] [Result "1-0"] *
      [Black "Cy"] [White "Di"] [Result "1/2-1/2"] *
      [Black "ana "] [White "Cy"] [Result "0-2"] *
      [Black "Bo"] [White "Bye"] [Result "1-0"] *
      [Black "Di"] [White "Ed"] [Result "*"] *)"))
    standings.add(record);
  CHECK(spoken_standings(standings.table()) ==
        "1. Cy: 1.5 points, 1 won, 1 drawn, 0 lost; Buchholz 1.5, Sonneborn-Berger 1.25.\n"
        "2. Ana: 1 point, 1 won, 0 drawn, 1 lost; Buchholz 2.5, Sonneborn-Berger 1.\n"
        "3. Bo: 1 point, 1 won, 0 drawn, 1 lost; Buchholz 1, Sonneborn-Berger 0.\n"
        "4. Di: 0.5 points, 0 won, 1 drawn, 0 lost; Buchholz 1.5, Sonneborn-Berger 0.75.");
}

TEST_CASE(
    "a tournament's text reads back whole, tells players no code, and is refused if unsound") {
  Random random(34);
  Tournament tournament = tournament_of(5, Format::Swiss, 0, 3);
  tournament.entrants[0].code = "987654";
  tournament.entrants[0].login = Login{7, "ana"};
  REQUIRE(tournament.start_round().succeeded());
  tournament.report(0, Side::First, {Decision::Draw, "11-15"});
  const auto read = [](const std::string& text) -> std::string {
    TournamentReader reader;
    for (const std::string_view line : split(trimmed(text), '\n')) {
      const auto whole = reader.read(line);
      if (!whole || *whole) return whole ? text_of(**whole) : "refused";
    }
    return "cut short";
  };
  const std::string text = text_of(tournament);
  CHECK(read(text) == text);
  CHECK((has(text, "987654") && !has(text_of(tournament, Audience::Players), "987654")));
  tournament.bouts[0].players.second = 5;
  CHECK(read(text_of(tournament)) == "refused");
}

}  // namespace lele::test
