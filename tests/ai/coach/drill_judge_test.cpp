#include "ai/coach/drill_judge.h"

#include "ai/built_in.h"
#include "support.h"
#include "ui/data/game_assets.h"
#include "ui/data/lessons.h"

namespace lele::test {
namespace {

// The winner, once both sides have played as the judge says.
std::optional<Side> winner_by_rulings(DrillJudge& judge, Game game) {
  while (!game.outcome()) game.play(judge.rule_on(game).value().move);
  return game.outcome()->winner;
}

// Any move that the judge allows and that repeats nothing, so that the forty moves run out. Those
// that it refuses on the way are played out, and counted in `too_late` if that rule is a reason.
Move dawdling_move(DrillJudge& judge, const Game& game, Random& random, int& too_late) {
  MoveList moves = game.legal_moves();
  random.shuffle(moves);
  for (const Move& move : moves) {
    Game tried = game;
    tried.play(move);
    if (tried.outcome() || std::ranges::count(game.positions(), tried.position()) > 0) continue;
    const DrillRuling ruling = judge.rule_on(tried).value();
    if (ruling.verdict == Verdict::Loss) return move;
    if (ruling.rule == DrawRule::FortyMoves || ruling.rule == DrawRule::Either) ++too_late;
    CHECK(winner_by_rulings(judge, tried) != game.turn());
  }
  return judge.rule_on(game).value().move;
}

}  // namespace

TEST_CASE("every drill is won by any moves that its judge allows, and by none that it refuses" *
          doctest::test_suite("long")) {
  Random random(16);
  for (const Rules* rules : all_rules()) {
    DrillJudge judge(*rules, built_in_endgames());
    for (const Lesson& drill : must(parse_lessons(*rules, assets_of(*rules).drills))) {
      INFO(drill.title);
      Game game(*rules, drill.start);
      if (!can_judge_drill(*rules, drill.start, built_in_endgames())) continue;
      REQUIRE(judge.rule_on(game).value().verdict ==
              (drill.is_to_draw ? Verdict::Draw : Verdict::Win));
      if (drill.is_to_draw) continue;
      int too_late = 0;
      while (!game.outcome()) {
        game.play(game.turn() == drill.start.turn ? dawdling_move(judge, game, random, too_late)
                                                  : judge.rule_on(game).value().move);
      }
      CHECK(game.outcome()->winner == drill.start.turn);
      CHECK((too_late > 0) == rules->traits().has_draws);
    }
  }
}

TEST_CASE("a judge that is stopped gives no ruling on five kings") {
  const std::atomic<bool> stop = true;
  CHECK(!DrillJudge(checkers(), built_in_endgames())
             .rule_on(game_at("B:WK28,K32:BK10,K14,K15"), &stop));
}

}  // namespace lele::test
