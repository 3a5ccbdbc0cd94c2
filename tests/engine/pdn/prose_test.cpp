// Games as books, forums and newsletters print them.
#include "engine/checkers/fen.h"
#include "engine/pdn/samples.h"

namespace lele::test {
namespace {

const std::string kFivePlies = "11-15 23-19 8-11 22-17 4-8";

Moves results_of(const std::string& text) {
  Moves results;
  for (const Record& record : records_in(text)) results.emplace_back(record.tag("Result"));
  return results;
}

}  // namespace

TEST_CASE("what a sentence mentions is not played, and the sentence is kept whole") {
  for (const std::string sentence : {
           "The game was adjourned here, and most players expected 17-13 next.",
           "Most players expected 17-13.",
           "Here most players expected\n17-13 as the reply.",
           "White may try 17-13, to be met by 15-18.",
           "White may try 17-13 or 25-22",
           "The men on 10, 11 and 12 hold the wing.",
           "It was played on 3.4.1921, and ended 1-0 after 2 hours!",
           "Better was 9-13 17-14 10x17.",
           "The man should go from 17 to 13.",
           "9-13 would have been better.",
       }) {
    for (const std::string& text :
         {kFivePlies + "\n\n" + sentence + '\n', kFivePlies + ". " + sentence,
          "11-15 23-19 8-11\n" + sentence + "\n22-17 4-8"}) {
      INFO(text);
      CHECK(readings(text) == Moves{kFivePlies});
      CHECK_HAS(converted(text), '{' + sentence + '}');
    }
  }
}

TEST_CASE("moves with words between them are still played") {
  for (const char* text : {
           "11-15 23-19 forms the opening 8-11 22-17\n4-8",
           "11-15, 23-19, is well known, 8-11, 22-17, 4-8.",
           "11-15 best 23-19 good 8-11 weak 22-17 fine 4-8",
           "1. 11-15 very good 23-19 the usual 2. 8-11 22-17 3. 4-8",
           "11-15 23-19\nBlack then played 8-11.\n22-17 4-8",
           "Old Fourteenth: 11-15, 23-19, 8-11, 22-17, 4-8.",
           "11 to 15, 23 to 19, 8 to 11, 22 to 17, 4 to 8",
           "11-15, 23-19, 8-11---A, 22-17---1, 4-8---12.",
       }) {
    INFO(std::string(text));
    CHECK(readings(text) == Moves{kFivePlies});
  }
}

TEST_CASE("a sentence that could as well go on with the game is a fault that says so") {
  for (const char* sentence : {"The game went on 17-13 15-18.", "17-13 would have been better."})
    CHECK_HAS(readings(kFivePlies + '\n' + sentence).at(0), "4-8 | line 2: it is not clear");
}

TEST_CASE("move numbers may be in parentheses, and a footnote's number stays a comment") {
  const std::string text = "(1) 11-15   23-19\n(2) 8-11    22-17 (3) 4-8\n";
  CHECK(readings(text + text) == Moves{kFivePlies, kFivePlies});
  CHECK(!has(converted(text), "{"));
  CHECK_HAS(converted("11-15 (1) 23-19"), "{1}");
}

TEST_CASE("a result may be in words, or follow the star") {
  for (const auto& [words, result] : {std::pair{"BW", "1-0"},
                                      {"RW", "1-0"},
                                      {"W.W.", "0-1"},
                                      {"Drawn.", "1/2-1/2"},
                                      {"Black wins", "1-0"},
                                      {"and White wins.", "0-1"},
                                      {"* 0-1", "0-1"},
                                      {"* BW", "1-0"},
                                      {"Black wins a man.", "*"},
                                      {"BW 17-13", "*"}}) {
    const std::string game = "1. " + kFivePlies + ' ' + words + "\n\n";
    INFO(game);
    CHECK(results_of(game + game) == Moves{result, result});
  }
}

TEST_CASE("a repeated Event does not start a game, but a repeated heading does") {
  const std::string heading = "[Event \"a\"]\n[Black \"Ann\"]\n";
  const auto records = records_in(heading + "[Event \"b\"]\n[Result \"1-0\"]\n\n11-15 *");
  REQUIRE(records.size() == 1);
  CHECK((records[0].tag("Black") == "Ann" && records[0].tag("Result") == "1-0"));
  CHECK(readings(heading + heading + "11-15") == Moves{"", "11-15"});
}

TEST_CASE("Red is the first mover") {
  CHECK(records_in("[Red \"Ann\"] [White \"Bo\"] 11-15").at(0).tag("Black") == "Ann");
  CHECK(records_in("[Red \"Ann\"] [Black \"Bo\"] 11-15").at(0).tag("White") == "Ann");
}

TEST_CASE("a position with no tag sets up the moves after it") {
  for (const std::string position : {"W:W22,26,31:B6,15.", "FEN: W:W22, 26, 31:B6, 15",
                                     "Black: 6, 15; White: 22, 26, 31; White to move"}) {
    const std::string problem = "Problem 1, by Ann\n\n" + position + "\n\n22-18 15x22 26x17\n\n";
    INFO(problem);
    CHECK(readings(problem + problem) == Moves(2, "22-18 15x22 26x17"));
    CHECK(converted(problem + problem) == converted(problem) + converted(problem));
  }
  const auto records = records_in("W:W22,26,27:B14,15.\nB:W18,19:B6,7,11.\n");
  REQUIRE(records.size() == 2);
  CHECK(records[1].start == game_at("B:W18,19:B6,7,11").start());
}

TEST_CASE("a position may be set in words, or in rows") {
  for (const char* text : {"Black: 1, 2, K9; White: 21, 22, K30; White to move",
                           "White to play and win.\nRed men on 1 and 2, king on 9\nWhite: 21 22, "
                           "Kings: 30"})
    CHECK(fen_text(must(checkers().parse_position(text))) == "W:W21,22,K30:B1,2,K9");
  CHECK_HAS(error_of(checkers().parse_position("Black: 1; White: 21")), "who is to move");
  CHECK(!checkers().parse_position("Black: 1, 9 king, 10; White: 21; White to move"));

  const std::string pair = "BWBWBWBW\nWBWBWBWB\n";
  const std::string rows = pair + "BWBWBWBW\nWBWOOBWB\n" + pair + pair;
  const Position wanted = played(Game(konane()), "d5 e5").position();
  CHECK(must(konane().parse_position(rows + "B\n")) == wanted);
  CHECK(records_in(rows + "Black to move\n\nb5-d5").at(0).start == wanted);
  CHECK_HAS(error_of(konane().parse_position(rows)), "to move");
}

TEST_CASE("forms that could only be guessed are refused by their cause") {
  CHECK_HAS(readings("11.15 23.19 8.11 22.17").at(0), "written like 11-15");
  CHECK_HAS(readings("[Event \"a\"] 11/15 23/19").at(0), "written like 11-15");
  CHECK_HAS(readings("11-15 22-17 15-18\n23-19 4-8 24-20\n8-11 17-13").at(0), "in columns");
  CHECK_HAS(readings("11-15 23-19   4-8 17-13\n8-11 22-17   15-18 24-20").at(0), "in columns");
  CHECK_HAS(readings("[FEN \"B:W:W21,22:B1,2\"] 21-17").at(0), "side to move is given twice");
}

TEST_CASE("converting keeps the layout of comments, and a FEN's counters") {
  const std::string comment = "{ One.\n\nTwo:\n b . b\t{\n . w .\n" + std::string(90, '-') + " x }";
  CHECK_HAS(converted("11-15 " + comment + " 23-19"), comment);
  CHECK_HAS(converted("[GameType \"20\"] 32-28 " + comment), comment);
  for (const std::string fen : {"B:WK32:BK1,K2:H70:F90", "B:WK32:BK1,K2 0 1"})
    CHECK_HAS(converted("[FEN \"" + fen + "\"] 1-5"), '"' + fen + '"');
}

}  // namespace lele::test
