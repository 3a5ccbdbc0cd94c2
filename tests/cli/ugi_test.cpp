#include "cli/ugi.h"

#include "support.h"

namespace lele::test {
namespace {

std::string answers(const Rules& rules, const std::string& script, Level level = Level::Master) {
  std::istringstream in(script);
  std::ostringstream out;
  std::ostringstream errors;
  UgiEngine(rules, level, 1, out, errors).run(in);
  return out.str();
}

}  // namespace

TEST_CASE("UGI shakes hands and answers questions") {
  CHECK(answers(checkers(), "ugi\nisready\n").ends_with("ugiok\nreadyok\n"));
  CHECK(answers(checkers(),
                "position startpos moves 11-15\r\nquery p1turn\nquery gameover\nquery result") ==
        "response false\nresponse false\nresponse none\n");
  CHECK(answers(checkers(), "position fen B:W5:BK6 moves 6-1\nquery result\ngo depth 1") ==
        "response p1win\nbestmove none\n");
}

TEST_CASE("every kind of go ends in a legal move") {
  for (const Rules* rules : all_rules()) {
    for (const char* go : {"depth 3", "nodes 1", "movetime 0", "movetime 5",
                           "p1time 100 p2time 100 p1inc 1 p2inc 1", "infinite\nstop", "infinite"}) {
      const std::string out = answers(*rules, "uginewgame\ngo " + std::string(go) + '\n');
      CHECK(parse_move(*rules, rules->start(), words(out).back()));
    }
  }
}

TEST_CASE("a bad UGI line gets an error and changes nothing") {
  for (const std::string& bad :
       Moves{"position startpos moves 11-15 9-13", "position fen B:W99:B1", "position", "go depth",
             "go movetime -1", "go fast", "setoption name Hash value 0",
             "setoption name Weights value /", "query", "dance",
             std::string(UgiEngine::kLongestLine + 1, 'x')}) {
    const std::string out =
        answers(checkers(), "position fen W:W5:BK1\n" + bad + "\nquery result\n");
    CHECK(out.starts_with("info string error: "));
    CHECK(out.ends_with("\nresponse p1win\n"));
  }
}

TEST_CASE("the level can be set as an option") {
  CHECK_HAS(answers(konane(), "setoption name Level value easy\nugi"), "default easy");
}

}  // namespace lele::test
