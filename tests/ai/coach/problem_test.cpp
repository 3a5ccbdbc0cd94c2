#include "ai/coach/problem.h"

#include "ai/built_in.h"
#include "ai/coach/means.h"
#include "support.h"

namespace lele::test {

TEST_CASE("in a problem, just those moves pass that keep the result") {
  ProblemJudge judge(checkers(), hasty_coach(checkers()));
  for (const auto& [position, goal, keeping] :
       {std::tuple{"W:WK23,K27:B12,K28", Verdict::Win, "27-32 23-26 23-19 23-18"},
        {"B:W12,K15:B4,K24", Verdict::Draw, "24-27"}}) {
    const Game start = game_at(position);
    const Problem problem = judge.checked(checkers(), problem_in(Record::of(start)));
    CHECK((problem.is_proven && problem.terms == Terms{start.turn(), goal}));
    std::vector<Move> passed;
    for (const Move& move : start.legal_moves()) {
      const ProblemRuling ruling = judge.rule_on(problem, played(start, text_of(start, move)));
      if (ruling.kind != ProblemRuling::Kind::Failed) passed.push_back(move);
    }
    CHECK(line_text(checkers(), passed) == keeping);
  }
}

TEST_CASE("a book's move that provably fails is pointed out, whichever move is played") {
  ProblemJudge judge(checkers(), hasty_coach(checkers()));
  const Record record = records_in("[FEN \"W:WK23,K27:B12,K28\"] [Result \"0-1\"] 27-31 *").at(0);
  const Problem problem = judge.checked(checkers(), problem_in(record));
  const Game start = game_at("W:WK23,K27:B12,K28");
  CHECK(text_of(start, judge.hint(problem, start)) != "27-31");
  for (const std::string move : {"27-31", "23-19"}) {
    const ProblemRuling ruling = judge.rule_on(problem, played(start, move));
    CHECK((ruling.kind == ProblemRuling::Kind::Failed) == (move == "27-31"));
    CHECK(ruling.is_proven);
    CHECK((ruling.is_books_move || ruling.books_mistake == record.line.plies[0].move));
  }
}

TEST_CASE("a book's move is not trusted where another is proven and the search sees no win") {
  ProblemJudge judge(checkers(), hasty_coach(checkers()));
  const Record record = records_in("[FEN \"W:W31,27,19:B17,12,5\"] 31-26 5-9 0-1").at(0);
  const Problem problem = judge.checked(checkers(), problem_in(record));
  CHECK(judge.rule_on(problem, record.game(1)).kind == ProblemRuling::Kind::Failed);
}

}  // namespace lele::test
