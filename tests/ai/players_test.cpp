#include "ai/built_in.h"
#include "ai/computer.h"
#include "ai/games.h"
#include "ai/naive.h"
#include "support.h"

namespace lele::test {

TEST_CASE("a forced result from the search is true, at any budget") {
  const auto search = Search::create(konane(), master_knowledge(konane()), 1);
  Random random(9);
  int proven = 0;
  for (int i = 0; i < 400; ++i) {
    const Game game = random_game(konane(), random, 22);
    if (game.outcome()) continue;
    const SearchResult result = search->best(game, {.nodes = random.below(3000) + 1});
    if (!result.is_proven()) continue;
    ++proven;
    REQUIRE(result.score.is_win() == mover_wins(game.position()));
  }
  CHECK(proven > 100);
}

TEST_CASE("the network gives the same score whatever it saw before") {
  Random random(10);
  for (const Rules* rules : all_rules()) {
    with_eval(*rules, [&]<class Eval>(Eval) {
      Network<Eval> running(built_in_weights(*rules));
      const Game game = random_game(*rules, random);
      for (const Position& position : game.positions()) {
        CHECK(running.evaluate(position) ==
              Network<Eval>(built_in_weights(*rules)).evaluate(position));
      }
    });
  }
}

TEST_CASE("the checkers network is shown exactly the steps that cannot be jumped") {
  Random random(21);
  for (int i = 0; i < 30; ++i) {
    const Game game = random_game(checkers(), random);
    for (const Position& position : game.positions()) {
      if (Checkers::must_capture(position)) continue;
      Squares safe = kNoSquares;
      for (const Move& move : checkers().moves(position)) {
        const Position next = position.after(move);
        const auto jumps_it = [&](const Move& reply) {
          const Path path = checkers().path(reply);
          return reply.taken.any() &&
                 index_of(path[0]) + index_of(path[1]) == 2 * index_of(move.to);
        };
        if (std::ranges::none_of(checkers().moves(next), jumps_it)) safe |= move.to;
      }
      REQUIRE(CheckersEval::safe_steps(position) == safe);
    }
  }
}

TEST_CASE("Master knows that a man up in the opening nearly always wins") {
  const auto search = Search::create(checkers(), master_knowledge(checkers()), 1);
  const Game game = game_at("B:W21,22,23,24,25,26,27,28,29,31,32:B1,2,3,4,5,6,7,8,9,10,11,12");
  CHECK(expectation(search->best(game, {.nodes = 5000}).score) > 0.8);
}

TEST_CASE("the search sees a sacrifice that pays only after quiet moves") {
  for (const auto& [position, blunder] :
       {std::pair{"B:W15,17,19,21,23,27,30,31,32:B1,2,6,7,8,9,10,12,16", "9-13"},
        {"B:W15,20,21,22,25,26,28:B1,6,8,9,13,14,18", "1-5"},
        {"W:W14,18,21,23,24,25,27,28,30,31:B2,3,5,6,7,8,9,13,16,20", "24-19"}}) {
    const auto search = Search::create(checkers(), master_knowledge(checkers()), 4);
    const Move move = game_at(position, blunder).played().front();
    const Score score = search->best_of(game_at(position), {move}, {.nodes = 100'000}, {}).score;
    const std::string name = position;
    CHECK_MESSAGE(score < Score{-70}, name);
  }
}

TEST_CASE("the search stops when told, and still has a legal move") {
  const std::atomic<bool> stop = true;
  for (const Rules* rules : all_rules()) {
    const Game game(*rules);
    const SearchResult result = Computer(*rules).master().think(game, {.stop = &stop});
    CHECK(result.nodes < 1000);
    CHECK(std::ranges::count(game.legal_moves(), result.line.front()) == 1);
  }
}

TEST_CASE("a losing Master takes the draw by repetition, but does not count on one too soon") {
  const auto search =
      Search::create(checkers(), {built_in_weights(checkers()), &built_in_endgames()}, 1);
  // After 5-1 the position has stood only once before, and White is free to play better this time.
  const Game once = game_at("B:WK31,K32,K30,K29:BK1", "1-5 32-28 5-1 28-32 1-5 32-28");
  CHECK(search->best(once, {.depth = 2}).score < Score{-100});
  const Game twice =
      game_at("B:WK31,K32,K30,K29:BK1", "1-5 32-28 5-1 28-24 1-5 24-28 5-1 28-24 1-5 24-28");
  const SearchResult result = search->best(twice, {.depth = 4});
  CHECK(text_of(twice, result.line.front()) == "5-1");
  CHECK(result.score == Score{});
}

TEST_CASE("Master declines a draw in a level game, but only when it plays on the clock") {
  Random random(22);
  Computer computer(checkers());
  computer.configure_master({built_in_weights(checkers()), &built_in_endgames()}, 1);
  int declined = 0;
  for (int i = 0; i < 3000; ++i) {
    // Each side's king goes there and back, until one move makes the third time.
    Game game = random_game(checkers(), random, 10);
    const auto play = [&](auto is_wanted) {
      const MoveList moves = game.outcome() ? MoveList{} : game.legal_moves();
      const auto found = std::ranges::find_if(moves, is_wanted);
      if (found != moves.end()) game.play(*found);
      return found != moves.end() ? std::optional(*found) : std::nullopt;
    };
    const auto is_reversible = [&](const Move& move) {
      return game.position().is_reversible(move);
    };
    const auto back = [&](const std::optional<Move>& out) {
      return out &&
             play([&](const Move& move) { return move.from == out->to && move.to == out->from; });
    };
    const auto again = [&](const std::optional<Move>& out) {
      return play([&](const Move& move) { return move == out; });
    };
    const auto out = play(is_reversible);
    const auto reply = play(is_reversible);
    if (!back(out) || !back(reply) || !again(out) || !again(reply) || !back(out)) continue;
    const auto repeating =
        play([&](const Move& move) { return move.from == reply->to && move.to == reply->from; });
    if (!repeating) continue;
    game.undo();

    const auto chosen = [&](const Limits& limits) {
      return computer.choose(game, Level::Master, 0, limits);
    };
    if (chosen({.depth = 1}).line.front() != *repeating) continue;
    const SearchResult playing = chosen({.time = std::chrono::hours{1}, .depth = 1});
    if (playing.line.front() == *repeating) continue;
    CHECK(playing.score >= Score{});
    ++declined;
  }
  CHECK(declined > 0);
}

TEST_CASE("a search with contempt leaves no false scores for a later one") {
  const auto search = Search::create(checkers(), master_knowledge(checkers()), 1);
  Random random(23);
  for (int i = 0; i < 30; ++i) {
    const Game game = random_game(checkers(), random, 20);
    if (game.outcome()) continue;
    search->forget();
    const Score fresh = search->best(game, {.depth = 2}).score;
    search->forget();
    search->best(game, {.depth = 2, .contempt = -500});
    CHECK(search->best(game, {.depth = 2}).score == fresh);
  }
}

TEST_CASE("in a lost position Master leaves the fewest winning replies") {
  Master master(konane(), master_knowledge(konane()), 1);
  Random random(11);
  for (int found = 0; found < 15;) {
    const Game game = random_game(konane(), random, 22);
    if (game.legal_moves().size() < 3 || mover_wins(game.position())) continue;
    ++found;
    const auto winning_share = [&](const Move& move) {
      const Position next = game.position().after(move);
      const MoveList replies = konane().moves(next);
      const auto wins = std::ranges::count_if(
          replies, [&](const Move& reply) { return !mover_wins(next.after(reply)); });
      return static_cast<double>(wins) / static_cast<double>(replies.size());
    };
    const double chosen =
        winning_share(master.think(game, {.time = std::chrono::minutes{1}}).line.front());
    for (const Move& move : game.legal_moves()) CHECK(chosen <= winning_share(move));
  }
}

TEST_CASE("a move's share of the clock never uses it up") {
  for (const int left : {0, 1, 40, 1000, 600'000}) {
    CHECK(time_for_move(Milliseconds{left}, Milliseconds{5000}, 1) <= Milliseconds{left * 3 / 4});
  }
}

}  // namespace lele::test
