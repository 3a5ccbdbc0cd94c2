#include <set>

#include "ai/built_in.h"
#include "ai/computer.h"
#include "support.h"

namespace lele::test {
namespace {

Move move_of(Computer& computer, const Game& game, Level level, std::uint64_t seed) {
  const Limits limits = level == Level::Master ? Limits{.nodes = 5000} : Limits{};
  return computer.choose(game, level, seed, limits).line.front();
}

Game self_play(Computer& computer, Game game, BySide<Level> levels, std::uint64_t seed) {
  while (!game.outcome()) game.play(move_of(computer, game, levels[game.turn()], seed));
  return game;
}

// Whether a reply takes the piece that moved.
bool hangs_the_piece(const Game& game, const Move& move) {
  return std::ranges::any_of(game.rules().moves(game.position().after(move)),
                             [&](const Move& reply) { return reply.taken.has(move.to); });
}

}  // namespace

TEST_CASE("a level is known by its number, and four of them by a name too") {
  for (int number = 1; number <= 10; ++number) {
    const Level level = level_named(std::to_string(number)).value();
    CHECK((number_of(level) == number && level_named(name_of(level)) == level));
  }
  CHECK((level_named("3") == Level::Easy && level_named("Medium") == level_named("5")));
  CHECK((level_named("7") == Level::Hard && level_named("10") == Level::Master));
  for (const char* word : {"", "0", "11", "auto", "4.5"}) CHECK(!level_named(word));
}

TEST_CASE("a seed repeats a game, and other seeds vary it") {
  for (const Rules* rules : all_rules()) {
    Computer computer(*rules);
    for (const Level level : {Level::One, Level::Medium, Level::Eight}) {
      const auto moves = [&](std::uint64_t seed) {
        return line_text(*rules, self_play(computer, Game(*rules), {level, level}, seed).played());
      };
      CHECK(moves(1) == moves(1));
      CHECK(std::set{moves(1), moves(2), moves(3)}.size() > 1);
    }
  }
}

TEST_CASE("below Master, play depends neither on the host's tables nor on earlier searches") {
  const Endgames no_tables;
  Computer used(checkers());
  used.configure_master({built_in_weights(checkers()), &no_tables}, 2);
  Random random(31);
  for (int i = 0; i < 20; ++i) {
    const Game game = random_game(checkers(), random, random.between(5, 16));
    if (game.outcome()) continue;
    used.master().think(game, {.nodes = 5000});
    for (const Level level : {Level::Eight, Level::Nine}) {
      Computer fresh(checkers());
      const SearchResult ours = used.choose(game, level, 1, {});
      const SearchResult theirs = fresh.choose(game, level, 1, {});
      CHECK((ours.line == theirs.line && ours.nodes == theirs.nodes));
      CHECK(used.judge(game, level, {.nodes = 2000}) == fresh.judge(game, level, {.nodes = 2000}));
    }
  }
}

TEST_CASE("even the weakest levels do not step onto a square where the piece is simply taken") {
  Computer computer(checkers());
  Random random(32);
  int chances = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const Game game = random_game(checkers(), random, random.between(16, 23));
    const MoveList moves = game.legal_moves();
    const auto is_safe = [&](const Move& move) {
      const Position next = game.position().after(move);
      return move.taken == kNoSquares && !checkers().is_capture_forced(next);
    };
    if (std::ranges::none_of(moves, is_safe)) continue;
    chances += std::ranges::any_of(moves, [&](const Move& m) { return hangs_the_piece(game, m); });
    for (const Level level : {Level::One, Level::Two})
      CHECK(!hangs_the_piece(game, move_of(computer, game, level, seed)));
  }
  CHECK(chances > 50);
}

TEST_CASE("each level beats the one below it" * doctest::test_suite("long")) {
  for (const Rules* rules : all_rules()) {
    Computer computer(*rules);
    for (std::size_t i = 1; i < kLevels.size(); ++i) {
      // The higher the level, the more a game costs.
      const int games = kLevels[i] < Level::Hard ? 60 : kLevels[i] < Level::Master ? 24 : 6;
      int lead = 0;
      for (int seed = 0; seed < games; ++seed) {
        const Side side = kSides[seed % 2];
        BySide<Level> levels{kLevels[i - 1], kLevels[i - 1]};
        levels[side] = kLevels[i];
        const auto winner = self_play(computer, Game(*rules), levels, seed).outcome()->winner;
        if (winner) lead += winner == side ? 1 : -1;
      }
      INFO(rules->traits().name, ' ', name_of(kLevels[i]));
      CHECK(lead >= games / 6);
    }
  }
}

TEST_CASE("every level takes a win in one") {
  const Game game = game_at("B:W5:BK6");
  for (const Level level : kLevels) {
    for (int seed = 0; seed < 10; ++seed) {
      CHECK(text_of(game,
                    Computer(checkers()).choose(game, level, seed, {.depth = 4}).line.front()) ==
            "6-1");
    }
  }
}

}  // namespace lele::test
