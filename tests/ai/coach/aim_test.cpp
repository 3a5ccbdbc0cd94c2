#include "ai/coach/aim.h"

#include <set>

#include "ai/amateur.h"
#include "ai/coach/means.h"
#include "ai/coach/tactics.h"

namespace lele::test {
namespace {

std::optional<Aim> aim_in(const Game& game, const Move& move, double pains) {
  Assessor assessor(checkers(), hasty_coach(checkers(), pains));
  BestLine line(assessor, game, assessor.assess(game, {move}, 4));
  return aim_of(line, {}, {});
}

std::string aim_text(const std::string& position, std::string_view move) {
  const Aim aim = aim_in(game_at(position), game_at(position, move).played().front(), 0.5).value();
  return aim_words(aim, colour_names(checkers()));
}

bool is_safe(const Position& position, const Move& move) {
  return std::ranges::count(safe_moves(position), move) > 0;
}

}  // namespace

TEST_CASE("a quiet move's aim is what it stops, prepares or brings about") {
  CHECK(aim_text("W:WK18,K23:BK30,K32", "18-22") ==
        "It stops 30-25, which Black would like to play: now that loses a piece to 22x29.");
  CHECK(aim_text("W:W14,19,23,24,25,26,27,30,32:B3,4,5,6,7,12,13,16,20", "32-28") ==
        "It prepares 19-15, which if played at once would lose a piece to the shot 7-10.");
  CHECK(aim_text("W:W22,23,24,28,29,30,31,32:B2,3,4,5,10,12,15,16", "24-19") ==
        "It forces an even trade: 15x24 28x19.");
  CHECK(aim_text("W:W9,17,20,24,32:B4,10,12,15,23", "9-5") ==
        "That man is on its way to a king, and crowns with 5-1.");
}

TEST_CASE("a hint gives an aim, rather than a move that gives a piece away") {
  const Game game = game_at("W:W13,14,20,21,24,25,27,31,32:B2,3,5,6,7,11,12,18,23");
  const Hint hint = hint_for(game, hasty_coach(checkers(), 1));
  CHECK(hint_words(hint, colour_names(checkers())) ==
        "Hint: 14-9. It gives up a piece, but soon makes that an even trade.");
  CHECK(line_text(checkers(), hint.line().moves) == "14-9 5x14 25-22 18x25 27x18x9");
}

TEST_CASE("a hint that gives a piece away by choice does not say that it must go") {
  CHECK_HAS(hint_text(game_at("B:WK1,K18:B10,24,K27"), hasty_coach(checkers(), 0.5)),
            "It gives up a piece, to 18x11, since holding on to it does no better.");
}

TEST_CASE("every aim is on the board, and is the move's own doing") {
  using enum Aim::Kind;
  Random random(28);
  std::set<Aim::Kind> seen;
  for (int i = 0; i < 400; ++i) {
    const Game game = random_game(checkers(), random, random.between(6, 22));
    if (game.outcome() || Checkers::must_capture(game.position())) continue;
    const Move move = amateur_move(game, Level::Four, random, {}).line.front();
    const std::optional<Aim> aim = aim_in(game, move, 0.004);
    if (!aim) continue;
    seen.insert(aim->kind);
    const Position start = game.position();
    const Position next = start.after(move);
    INFO(checkers().position_text(start), ' ', aim_words(*aim, colour_names(checkers())));
    REQUIRE(aim->line.front() == move);
    Position end = start;
    for (const Move& each : aim->line) {
      REQUIRE(std::ranges::count(checkers().moves(end), each) == 1);
      end = end.after(each);
    }
    const int gain = lead_of(start.turn, end) - lead_of(start.turn, start);
    switch (aim->kind) {
      case FewSafe:
        for (const Move& safe : safe_moves(start)) CHECK((safe == move || safe == aim->key));
        break;
      case Stops:
        CHECK((is_safe(start.passed(), aim->key) && !is_safe(next, aim->key)));
        CHECK((gain > 0) == aim->capture.has_value());
        break;
      case Guards:
        CHECK(winning_shot(start.passed().after(aim->key).passed()) == aim->capture.value());
        CHECK(!winning_shot(end.passed()));
        break;
      case Threatens:
        CHECK(winning_shot(end.passed()) == aim->capture.value());
        if (aim->key == move) break;
        [[fallthrough]];
      case Protects:
        CHECK((aim->line.back() == aim->key && !is_safe(start, aim->key) &&
               is_safe(next.passed(), aim->key)));
        break;
      case Gives:
      case MustGive: FAIL("that is no aim of a quiet move"); break;
      case Trades: CHECK(end.occupied().count() < start.occupied().count() - 1); break;
      case Crowns: CHECK((aim->key.crowns && end.kings.has(aim->key.to))); break;
    }
  }
  CHECK(seen.size() == 7);
}

}  // namespace lele::test
