#include "ai/games.h"
#include "engine/games.h"
#include "engine/perft.h"
#include "support.h"

namespace lele::test {

TEST_CASE("each position in the table has exactly its legal moves") {
  for (const auto& row : table("moves.tsv")) {
    INFO(row[3]);
    const auto expected = words(row[2]);
    CHECK(legal_moves(row[1]) == Moves(expected.begin(), expected.end()));
  }
}

TEST_CASE("perft agrees with independent counts") {
  for (const auto& row : table("perft.tsv")) {
    const Game game = game_at(row[1]);
    for (int depth = 1; const std::string_view count : words(row[2])) {
      if (count.size() > 7) break;
      const std::uint64_t leaves = perft(game.rules(), game.position(), depth++);
      CHECK(std::to_string(leaves) == count);
    }
  }
}

TEST_CASE("crowning ends a capture, and makes a king") {
  CHECK(legal_moves("B:W26,27:B22") == Moves{"22x31"});
  CHECK(checkers().position_text(game_at("B:W26,27:B22", "22x31").position()) == "W:W27:BK31");
}

TEST_CASE("a king that circles back is still a king") {
  CHECK(checkers().position_text(game_at("B:W14,15,22,23:BK10", "10x10").position()) == "W:W:BK10");
}

TEST_CASE("in random games, the quick answers agree with the move list and all text reads back") {
  Random random(1);
  for (const Rules* rules : all_rules()) {
    for (int i = 0; i < 60; ++i) {
      const Game game = random_game(*rules, random);
      for (const Position& position : game.positions()) {
        const MoveList moves = rules->moves(position);
        with_game(*rules, [&]<class R>(const R&) {
          CHECK(R::count_moves(position) == std::ssize(moves));
          CHECK(R::can_move(position) == !moves.empty());
        });
        CHECK(must(rules->parse_position(rules->position_text(position))) == position);
        for (const Move& move : moves) {
          CHECK(must(parse_move(*rules, position, rules->move_text(move, Naming::Standard))) ==
                move);
          CHECK(must(parse_move(*rules, position, rules->move_text(move, Naming::Coordinates))) ==
                move);
        }
      }
    }
  }
}

TEST_CASE("every illegal pair of squares gets a reason, and no legal one is refused") {
  Random random(2);
  for (const Rules* rules : all_rules()) {
    const Game game = random_game(*rules, random);
    for (std::size_t ply = 2; ply < game.ply(); ply += 9) {
      const Position& position = game.positions()[ply];
      for (const Square from : position.own) {
        for (const Square to : kAllSquares) {
          const bool legal = std::ranges::any_of(
              rules->moves(position), [&](const Move& m) { return m.from == from && m.to == to; });
          const std::string error =
              error_of(parse_move(*rules, position, coordinates(from) + '-' + coordinates(to)));
          CHECK(has(error, "is illegal: ") == !legal);
        }
      }
    }
  }
}

TEST_CASE("an illegal move is explained in plain words") {
  const auto why = [](std::string_view position, std::string_view move) {
    return error_of(parse_move(rules_for(position), game_at(position).position(), move));
  };
  CHECK_HAS(why("B:W15,19,26:B1,10,12,16", "1-5"), "a capture is forced");
  CHECK_HAS(why("B:W15,19,26:B1,10,12,16", "16x23"), "must go on");
  CHECK_HAS(why("B:W30:B15", "15-11"), "only forward");
  CHECK_HAS(why("B:W30:B15", "30-26"), "other side");
  CHECK_HAS(why("B:W30:B15", "15-33"), "no square '33'");
  CHECK_HAS(why("B:W14,15,22,23:B10", "10x26"), "10x17x26");
  CHECK_HAS(
      why("bw....../..w...../......../......../......../......../......../........ b", "a8-c6"),
      "never turns");
  CHECK_HAS(why(konane().position_text(konane().start()), "c8"), "a corner or the centre");
}

TEST_CASE("a move written in full is that move, even if longer routes share its ends") {
  const Game game = game_at("B:W11,18,19,25,26,27:BK15", "15x8");
  CHECK(game.played().back().taken.count() == 1);
}

TEST_CASE("squares have the standard numbers") {
  CHECK(coordinates(Checkers::numbered(4)) == "a1");
  CHECK(coordinates(Checkers::numbered(1)) == "g1");
  CHECK(coordinates(Checkers::numbered(29)) == "h8");
  CHECK(text_of(Game(checkers()), played(Game(checkers()), "C3d4").played().back()) == "11-15");
}

TEST_CASE("a FEN may be written as real files write it") {
  const auto tidy = [](std::string_view fen) {
    return checkers().position_text(game_at(fen).position());
  };
  CHECK(tidy("w:b1-3, k9 :w 21,22.") == "W:W21,22:B1,2,3,K9");
  CHECK(tidy("B:W:B30") == "B:W:BK30");
}

TEST_CASE("startpos and move counters are understood in both games") {
  for (const Rules* rules : all_rules()) {
    CHECK(must(rules->parse_position("startpos")) == rules->start());
    for (const char* counters : {" 0 1", " - - 0 1", " 0", " H0 F1", " 7 40", " 3 12"}) {
      CHECK(must(rules->parse_position(rules->position_text(rules->start()) + counters)) ==
            rules->start());
    }
  }
  for (const std::string counters : {":H0:F1", ":H12:F30.", ":5:12", ":H0:F1:+0+0", ". 5 12"})
    CHECK(game_at("B:W21,22:B1,2" + counters).start() == game_at("B:W21,22:B1,2").start());
}

TEST_CASE("what might be a piece is never passed over as a counter") {
  for (const std::string ending : {":W5", ":K5", ":5", ":5,6", " 33", " 2", ", 2 3", ":what"})
    CHECK(!checkers().parse_position("B:W21,22:B1,2" + ending));
  CHECK_HAS(error_of(checkers().parse_position("B:W21,22:B1,2 5 12")), "squares or move counters");
  CHECK(game_at("B:W21 22:B1 5 12").start() == game_at("B:W21,22:B1,5,12").start());
  CHECK(!checkers().parse_position("B:W21 22:B1 5 5"));
  CHECK(!konane().parse_position(konane().position_text(konane().start()) + " d5"));
}

TEST_CASE("a mirrored Kōnane position is called so") {
  CHECK_HAS(error_of(konane().parse_position(
                "wb....../......../......../......../......../......../......../........ b")),
            "Black on a1");
}

TEST_CASE("a bad position names its fault") {
  CHECK_HAS(error_of(checkers().parse_position("B:W5:B5")), "square 5 is given twice");
  CHECK_HAS(error_of(checkers().parse_position("B:W33:B1")), "'33'");
  CHECK_HAS(error_of(checkers().parse_position("X:W21:B1")), "side to move");
  CHECK_HAS(error_of(checkers().parse_position("B:W32:B1-13")), "13 pieces");
  CHECK_HAS(error_of(konane().parse_position(
                "w......./......../......../......../......../......../......../........ b")),
            "a8");
  CHECK_HAS(error_of(konane().parse_position("b/. b")), "2 rows");
}

}  // namespace lele::test
