#include "cli/ugi/ugi.h"

#include <fcntl.h>

#include <set>

#include "ai/built_in.h"
#include "ai/eval/weights_file.h"
#include "support.h"

namespace lele::test {
namespace {

std::string answers(const Rules& rules, const std::string& script, Level level = Level::Master) {
  const Home home;
  REQUIRE(write_file(home / "script", script).succeeded());
  const Descriptor in(open((home / "script").c_str(), O_RDONLY));
  std::ostringstream out;
  std::ostringstream errors;
  UgiEngine(rules, level, 1, in.number(), out, errors).run();
  return out.str();
}

// Without what depends on the clock.
std::string untimed(const std::string& answers) {
  std::string kept;
  const std::vector<std::string_view> all = words(answers);
  for (auto word = all.begin(); word != all.end(); ++word) {
    if (*word == "time" || *word == "nps") {
      ++word;
    } else {
      kept += std::string(*word) + ' ';
    }
  }
  return kept;
}

// What a short search says after the engine has been offered a file with these bytes.
std::string with_weights(const Rules& rules, const std::string& file,
                         const std::string& search = "go depth 4") {
  const Home home;
  REQUIRE(write_file(home / "weights", file).succeeded());
  return untimed(answers(
      rules, "setoption name Weights value " + (home / "weights").string() + '\n' + search));
}

std::string weights_header(std::string fields) {
  fields.resize(50, ' ');
  return "lele-weights " + fields + '\n';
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
             std::string(Inbox::kLongestLine + 1, 'x')}) {
    const std::string out =
        answers(checkers(), "position fen W:W5:BK1\n" + bad + "\nquery result\n");
    CHECK(out.starts_with("info string error: "));
    CHECK(out.ends_with("\nresponse p1win\n"));
  }
}

TEST_CASE("a weights file is used") {
  for (const Rules* rules : all_rules()) {
    const std::string usual = untimed(answers(*rules, "go depth 4\n"));
    const std::string weights(built_in_weights(*rules));
    const std::string header = weights_header(std::string(rules->traits().name) + " 2");
    CHECK(with_weights(*rules, header + weights) == usual);
    const std::string blind = with_weights(*rules, header + std::string(weights.size(), '\0'));
    CHECK(blind != usual);
    CHECK_HAS(blind, "depth 4 score cp 0 ");
  }
}

TEST_CASE("weights of version 1 give the scores that they gave, with a header or without") {
  const std::string file = contents("tests/data/formats/checkers-1.weights");
  for (const auto& [position, score] : std::vector<std::pair<std::string, std::string>>{
           {"startpos", "5"},
           {"fen W:WK10,18,21,30:B3,K23,12,5", "14"},
           {"fen B:W18,21,22,25,27,29,30:B1,3,5,9,11,12,13", "81"}}) {
    for (const std::string& bytes : {file, file.substr(kWeightsHeaderBytes)}) {
      CHECK_HAS(with_weights(checkers(), bytes, "position " + position + "\ngo depth 1"),
                "depth 1 score cp " + score + ' ');
    }
  }
  CHECK_HAS(with_weights(konane(), std::string(264'772, '\0')), "depth 4 score cp 0 ");
}

TEST_CASE("the wrong weights file is refused by name, and changes nothing") {
  const std::string usual = untimed(answers(checkers(), "go depth 4\n"));
  const std::string zeros(built_in_weights(checkers()).size(), '\0');
  for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
           {contents("src/ai/eval/konane.weights"), "network 'konane', not 'checkers'"},
           {contents("src/ai/solver/solver.weights"), "network 'solver', not 'checkers'"},
           {std::string(264'772, '\0'), "network 'konane', not 'checkers'"},
           {weights_header("\x1B[2J 1") + zeros, "network '\uFFFD[2J'"},
           {weights_header("checkers 3") + zeros, "version 3 of the network 'checkers'"},
           {weights_header("checkers") + zeros, "header is damaged"},
           {weights_header("checkers 1") + "abc", "has 3 bytes of weights"},
           {"lele-weights checkers 1", "header is cut short"},
           {zeros + 'x', "not a weights file"},
           {"", "not a weights file"}}) {
    const std::string out = with_weights(checkers(), file);
    CHECK_HAS(out, cause);
    CHECK(out.ends_with(usual));
  }
}

TEST_CASE("the level can be set as an option") {
  const std::string search =
      "setoption name OwnBook value false\nposition startpos moves d5 d4 f5-d5\ngo depth 7\n";
  std::set<std::string> seen;
  for (const Level level : kNamedLevels) {
    const std::string option = "setoption name Level value " + std::string(name_of(level)) + '\n';
    const Level other = level == Level::Easy ? Level::Master : Level::Easy;
    const std::string out = untimed(answers(konane(), option + search, other));
    CHECK(out == untimed(answers(konane(), search, level)));
    CHECK_HAS(answers(konane(), option + "ugi"), "default " + std::string(name_of(level)));
    seen.insert(out);
  }
  CHECK(seen.size() == kNamedLevels.size());
}

TEST_CASE("the level option takes numbers too, and lists them after the names") {
  CHECK_HAS(answers(konane(), "setoption name Level value 4\nugi"),
            "default 4 var easy var medium var hard var master var 1 var 2 ");
  CHECK_HAS(answers(konane(), "setoption name Level value 7\nugi"), "default hard ");
}

TEST_CASE("a script that sends its commands early gets each whole answer in order") {
  const std::string search = "uginewgame\nisready\nposition startpos\ngo depth 9\n";
  const std::string one = untimed(answers(checkers(), search));
  CHECK_HAS(one, "info depth 9");
  for (const char* end : {"", "uginewgame\nquit\nisready\n"})
    CHECK(untimed(answers(checkers(), search + search + search + end)) == one + one + one);
  CHECK(untimed(answers(checkers(), search + search + "stop\n")).starts_with(one + "readyok"));
}

TEST_CASE("a script may be longer than the engine reads ahead") {
  std::string script = "go depth 9\nposition startpos\n";
  for (std::size_t i = 0; i < 3 * Inbox::kMostLines; ++i) script += "isready\n";
  const std::string out = answers(checkers(), script);
  CHECK(std::ranges::count(words(out), "readyok") == 3 * Inbox::kMostLines);
  CHECK(out.find("bestmove") < out.find("readyok"));
}

}  // namespace lele::test
