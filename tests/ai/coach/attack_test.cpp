#include "ai/coach/attack.h"

#include <set>

#include "ai/coach/means.h"
#include "ai/coach/tactics.h"

namespace lele::test {
namespace {

std::string threat_after(const std::string& position, std::string_view move) {
  return threat_words(attack_in(game_at(position, move).position()).value(),
                      colour_names(checkers()));
}

}  // namespace

TEST_CASE("a threat says why it is hard to meet") {
  CHECK(threat_after("B:W20,22,23,24,27,32:B1,2,3,4,5,11,K30", "30-26") ==
        "two pieces at once, on 22 and 23");
  CHECK(threat_after("B:W9,14,19,28,29,31,32:B1,2,3,5,7,8", "1-6") ==
        "6x13, and the piece on 9 can neither get away nor be backed up");
  CHECK(threat_after("B:W15,30:B2,K23", "23-18") == "18x11");
  // 9-13 backs it up, and it is another shot that then wins a piece.
  CHECK(threat_after("W:WK7,21,25,27,28,29,32:B1,9,14,16,18,19,20", "7-10") == "10x17");
  CHECK(threat_after("B:W19,22,28,29,30,31,32:B3,4,5,7,10,11,12,14", "11-16") ==
        "16x23, and the piece on 19 cannot get away, so another must come to its aid");
  CHECK(threat_after("B:WK1,8,26:B2,14,17,18", "18-22") ==
        "22x31, and the piece on 26 cannot jump first because of the one on 17");
}

TEST_CASE("in random games, what is said of an attack is on the board") {
  Random random(33);
  std::set<Attack::Kind> seen;
  for (int i = 0; i < 60; ++i) {
    const Game game = random_game(checkers(), random);
    for (const Position& position : game.positions()) {
      const std::optional<Attack> attack = attack_in(position);
      if (!attack) continue;
      INFO(checkers().position_text(position));
      seen.insert(attack->kind);
      for (const Square victim : attack->victims)
        CHECK(checkers().can_take(position.passed(), victim));
      CHECK((attack->victims.count() > 1) == (attack->kind == Attack::Kind::Fork));
      if (attack->kind == Attack::Kind::Backed)
        CHECK(between(attack->backer, attack->victims.first()) == attack->shot.front().from);
      for (const Move& move : safe_moves(position))
        CHECK((attack->kind != Attack::Kind::Pinned || !attack->victims.has(move.from)));
      if (attack->kind != Attack::Kind::Trapped) continue;
      const Square victim = attack->victims.first();
      for (const Move& move : checkers().moves(position))
        CHECK(checkers().can_take(position.after(move), move.from == victim ? move.to : victim));
    }
  }
  CHECK(seen.size() == 5);
}

TEST_CASE("a step into an even exchange is not called an escape") {
  const Game game = game_at("B:W18,19,21,23,24,26,28,30,31,32:B1,2,3,4,7,10,11,12,13,14", "14-17");
  CHECK(defence_words(game.start(), game.played().front(), Checkers::numbered(14),
                      colour_names(checkers())) == "meets the attack on 14 with an exchange");
}

TEST_CASE("a move that meets the threat of a shot says how") {
  const auto parry = [](const std::string& position, std::string_view move) {
    const Game game = game_at(position, move);
    return parry_words(game.start(), game.played().front(), colour_names(checkers()));
  };
  const std::string position = "B:W21,22,23,24,25,26,28,29,30,31,32:B1,2,3,4,5,6,8,9,10,15,16";
  CHECK(parry(position, "16-20") == "meets the threat of the shot 24-19 by leaving 16");
  CHECK(parry(position, "8-12") == "meets the threat of the shot 24-19 by filling 12");
  CHECK(parry(position, "15-19") == "meets the threat of the shot 24-19 by trading first");
  CHECK(parry(position, "8-11").empty());
  // The man that 23-18 wins is soon won back.
  CHECK(parry("B:W17,21,22,23,26,27,28,30,32:B1,2,3,4,6,10,12,14,15", "3-8").empty());
}

TEST_CASE("in seeded games, a piece that is called pinned has no step but into a capture") {
  Random random(41);
  int pinned = 0;
  for (int i = 0; i < 400; ++i) {
    const Game game = random_game(checkers(), random);
    for (const Position& position : game.positions()) {
      const std::optional<Attack> attack = attack_in(position);
      if (!attack || attack->kind != Attack::Kind::Pinned) continue;
      ++pinned;
      INFO(checkers().position_text(position));
      for (const Move& step : checkers().moves(position))
        CHECK((!attack->victims.has(step.from) || Checkers::must_capture(position.after(step))));
    }
  }
  CHECK(pinned >= 20);
}

}  // namespace lele::test
