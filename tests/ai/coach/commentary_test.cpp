#include "ai/coach/commentary.h"

#include "ai/coach/means.h"
#include "tools/coach/remarked.h"

namespace lele::test {
namespace {

// The moves with their remarks, where they show a consequence like `point`.
std::string remarked(const std::string& position, std::string_view moves, Consequence point) {
  const Game game = game_at(position, moves);
  point.start = game.start();
  point.line.assign(game.played().begin(), game.played().end());
  return lele::remarked(illustration_of(point), game.start(), colour_names(game.rules()));
}

Consequence won_by(Side side, Consequence::Event event = Consequence::Event::PieceLost) {
  return {.event = event, .gainer = side};
}

Move move_in(const std::string& position, std::string_view move) {
  return game_at(position, move).played().back();
}

}  // namespace

TEST_CASE("a shown line of checkers tells each threat when its pieces are there") {
  CHECK(remarked("W:W9,13,15,24,27,28:B7,8,12,16,20,K30",
                 "9-6 7-11 15-10 16-19 24x15 11x18 6-2 30-26 10-7 26-23 28-24 23x32",
                 won_by(Side::First)) ==
        "9-6 7-11 (threatens 11x18) 15-10 (is the only move that is safe for now) 16-19 (starts a "
        "trade) 24x15 "
        "11x18 6-2 (crowns) 30-26 10-7 26-23 (threatens 23x32, and the piece on 27 can neither get "
        "away nor be backed up) 28-24 (loses a piece, as every move "
        "would) 23x32 (leaves Black a piece ahead)");
}

TEST_CASE("a shot that gives two pieces is one shot, and not a piece lost") {
  CHECK(remarked("B:W14,22,23,27,30,31,32:B1,2,3,5,7,12,15",
                 "3-8 14-10 7x14 23-18 14x23 27x18x11x4", won_by(Side::Second)) ==
        "3-8 (allows a shot) 14-10 (starts a shot) 7x14 23-18 (is the point of it) 14x23 "
        "27x18x11x4 (crowns, and leaves White a piece ahead)");
}

TEST_CASE("a side that wins a piece back is not said to be ahead") {
  CHECK_HAS(remarked("W:W9,19,21:B1,2", "21-17 1-5 17-13 5x14", won_by(Side::First)),
            "5x14 (gains Black a piece, and makes it two against two)");
}

TEST_CASE("an even exchange is called a trade, though a shot might follow it") {
  CHECK_HAS(remarked("B:W17,19,21,23,25,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,10,11,12,14",
                     "10-15 19x10 6x15 17x10 7x14", won_by(Side::Second)),
            "10-15 (starts a trade)");
}

TEST_CASE("a spoiled safe move comes with what would now punish it") {
  const std::string position = "B:W18,21,22,23,24,25,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,12,14,16";
  Consequence count = won_by(Side::First, Consequence::Event::FewerMoves);
  count.changed = {move_in(position, "7-10 18-15")};
  CHECK(remarked(position, "7-10", count) == "7-10 (makes 18-15 lose a piece to 10x19x26)");
}

TEST_CASE("a shown line of Kōnane names the spoiled jump, and then the last few") {
  const std::string position =
      "...w.w.w/.....b../b.b...../.bwb.b.b/.....w../w......b/b......./w.w..bw. b";
  Consequence end = won_by(Side::Second, Consequence::Event::NoMove);
  end.key = move_in(position, "c6-c4");
  CHECK(remarked(position, "f5-f3 c5-a5 f1-h1 f8-f6 a2-a4 a5-a7", end) ==
        "f5-f3 c5-a5 (spoils Black's c6-c4) f1-h1 f8-f6 (leaves Black only a2-a4 and a6-a4) a2-a4 "
        "(opens a5-a3 for White) a5-a7 (leaves Black no jump)");
}

TEST_CASE("a count of reserves lists them") {
  Consequence count = won_by(Side::First, Consequence::Event::FewerMoves);
  count.counted = Counted::Reserve;
  CHECK(remarked(".wbwbw.w/..w....b/b..wbw.w/.b.b.b.b/.w....bw/..wb...b/..bw.w.w/wbwbwb.b b",
                 "f1-f3", count) ==
        "f1-f3 (leaves Black c8-c6, d1-f1 and e8-g8 in reserve, and White h4-f4)");
}

TEST_CASE("in random games, every move that a remark names is legal when it says so") {
  Random random(30);
  int named = 0;
  for (int i = 0; i < 40; ++i) {
    const Rules& rules = *all_rules()[i % 2];
    const Game game = random_game(rules, random);
    Consequence point = won_by(kSides[i / 2 % 2], Consequence::Event::NoMove);
    point.start = game.start();
    point.line.assign(game.played().begin(), game.played().end());
    const Commentary commentary =
        commentary_on(illustration_of(point), game.start(), colour_names(rules));
    REQUIRE(commentary.size() == game.ply());
    for (std::size_t ply = 0; ply < game.ply(); ++ply) {
      const std::string& remark = commentary[ply].remark;
      const auto is_open = [&](std::size_t when, std::string_view move) {
        const Position& position = game.positions()[when];
        return std::ranges::any_of(std::array{position, position.passed()}, [&](const auto& each) {
          return std::ranges::any_of(rules.moves(each), [&](const Move& legal) {
            return rules.move_text(legal, Naming::Standard) == move;
          });
        });
      };
      for (std::string_view word : words(remark)) {
        if (word.ends_with(',')) word.remove_suffix(1);
        const bool is_move = std::ranges::any_of(word, is_digit) && word.size() > 2;
        if (!is_move) continue;
        ++named;
        INFO(rules.position_text(game.positions()[ply]), ' ', remark);
        CHECK(is_open(ply + 1, word) != remark.starts_with("spoils"));
        if (remark.starts_with("spoils")) CHECK(is_open(ply, word));
        if (has(remark, "threatens the shot")) break;  // The rest of it follows from that move.
      }
    }
  }
  CHECK(named > 300);
}

}  // namespace lele::test
