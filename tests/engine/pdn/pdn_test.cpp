#include "engine/notation.h"
#include "engine/pdn/samples.h"

namespace lele::test {
namespace {

std::string utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char32_t c : decoded(text)) {
    bytes +=
        {static_cast<char>(big_endian ? c >> 8 : c), static_cast<char>(big_endian ? c : c >> 8)};
  }
  return bytes;
}

}  // namespace

TEST_CASE("untidy moves give the same game as clean ones") {
  for (const char* text : {
           "1. 11-15 22-18 2. 15x22 25x18 *",
           "11-15 22-18 15-22 25:18",
           "1.11x15 22x18 2.15X22 25X18 1/2-1/2",
           "1) 11-15, 22-18; 2) 15x22, 25x18.",
           "1 11 - 15 22- 18 2 15 x 22 25\nx18 1 - 0",
           "1: 011-15 - 22-18 - 15x22 - 25x18",
           "11–15\u00A022—18 15×22 25×18 ½–½",
           "11\x96"
           "15 22\x97"
           "18 15\xD7"
           "22 25\xD7"
           "18",
           "\xEF\xBB\xBF[event 'x']\r\n\r\n11-15 22-18\r15x22 25x18\r\n\x1A",
           "The Single Corner (1847)\n\n[Event \"x\"]\n11-15 22-18 15x22 25x18",
           "Game 1-2 of the match\n11-15 22-18 15x22 25x18 0-2\nThe end, page 3",
           "% note\n11-15!? $3 22-18(forms the opening; 23-19 is safer) 15x22* 25x18Drawn",
           "c3-d4 F6-e5 d4xf6 g7:e5",
           "Game 7: 11-15 22-18 15x22 25x18",
       }) {
    INFO(std::string(text));
    CHECK(readings(text) == Moves{"11-15 22-18 15x22 25x18"});
  }
}

TEST_CASE("every encoding gives the same names") {
  const std::string text = "[Black \"Müller\"]\n11-15 *";
  for (const std::string& bytes :
       {text, std::string("[Black \"M\xFCller\"]\n11-15 *"), utf16("\uFEFF" + text, false),
        utf16("\uFEFF" + text, true), utf16(text, false)}) {
    CHECK(records_in(bytes).at(0).tag("Black") == "Müller");
  }
}

TEST_CASE("broken and mixed encodings cost only the bad character, wherever it falls") {
  const auto name_in = [](const std::string& bytes) {
    return std::string(records_in(bytes).at(0).tag("Black"));
  };
  for (std::size_t spaces = 8178; spaces < 8186; ++spaces) {
    const std::string before = std::string(spaces, ' ') + "[Black \"";
    const auto in_utf16 = [&](const std::string& units) {
      return name_in(utf16(before, true) + units + utf16("a\"] *", true));
    };
    CHECK(in_utf16("\xD8\x3D\xDE\x01") == "\U0001F601a");
    CHECK(in_utf16("\xD8\x3D") == "\uFFFDa");
    CHECK(in_utf16("\xDE\x01") == "\uFFFDa");
    CHECK(name_in(std::string(8192, ' ') + before + "Kō \x80\xFC\x81\"] *") == "Kō €ü\uFFFD");
  }
  CHECK_HAS(converted(utf16("11-15 % a", false) + 'x'), "{a\uFFFD}");
}

TEST_CASE("games are told apart with or without results and tags") {
  CHECK(readings("11-15 1-0 9-13 * 10-14 2-0") == Moves{"11-15", "9-13", "10-14"});
  CHECK(readings("[Event \"a\"] 11-15 [Event \"b\"] [Event \"c\"] 9-13") == Moves{"11-15", "9-13"});
  CHECK(readings("1. 11-15 23-19 2. 8-11\n\n1. 9-13") == Moves{"11-15 23-19 8-11", "9-13"});
  CHECK(readings("[FEN \"B:W6,32:B1\"] 1-10 32-28 1-1") == Moves{"1x10 32-28"});
  CHECK(readings("1. 11-15 23-19\n\n1. 9-14\n1... 22-17") == Moves{"11-15 23-19", "9-14 22-17"});
  CHECK(readings("d5 d4 f5-d5 * 11-15") == Moves{"d5 d4 f5-d5", "11-15"});
}

TEST_CASE("a result moves into its tag, in the standard's spelling") {
  CHECK(records_in("11-15 0-2").at(0).tag("Result") == "0-1");
  CHECK(records_in("[Result \"1-1\"] 11-15 *").at(0).tag("Result") == "1/2-1/2");
}

TEST_CASE("later moves settle a capture that is given by its ends") {
  const std::string setup = "[FEN \"B:W14,15,22,23:B10\"]\n";
  CHECK(readings(setup + "10x26 15-11") == Moves{"10x17x26 15-11"});
  CHECK(readings(setup + "10x26 14-9") == Moves{"10x19x26 14-9"});
  CHECK_HAS(readings(setup + "10x26").at(0), "line 2: ply 1: 10x26 is ambiguous");
}

TEST_CASE("a fault is placed, the legal part is kept, and the next game is read") {
  const auto first_of = [](const std::string& faulty) {
    const Moves games = readings(faulty + "\n\n[Event \"next\"]\n9-13 {fine} *");
    REQUIRE(games.size() == 2);
    CHECK(games[1] == "9-13");
    return games[0];
  };
  CHECK_HAS(first_of("11-15\n23-19\n15-20 8-11"), "11-15 23-19 | line 3: ply 3: 15-20 is illegal");
  CHECK_HAS(first_of("11-15 23-l9 8-11"), "11-15 | line 1: '23-l9' is not a move");
  CHECK_HAS(first_of("11-15 {never closed"), "11-15 | line 1: a comment is never closed");
  CHECK_HAS(first_of("11-15 (9-13"), "11-15 | line 1: a ( is never closed");
  CHECK_HAS(first_of("[FEN \"W::.\"] *"), "line 1: bad setup");
  CHECK_HAS(first_of("[GameType \"20\"] 32-28 *"), "not English checkers");
  CHECK_HAS(first_of("32-28 19-23 33-29 *"), "not English checkers");
}

TEST_CASE("standard PDN is written back unchanged, with its comments, marks and variations") {
  const std::string text = contents("tests/data/pdn/annotated.pdn");
  CHECK(joined(words(converted(text))) == joined(words(text)));
}

TEST_CASE("a game with its Event twice is still one game when it is written and read again") {
  Record record = records_in("[Event \"a\"] [Result \"*\"] 11-15").at(0);
  record.tags.push_back({"Event", "b"});
  record.tags.push_back({"Result", "*"});
  CHECK(records_in(pdn_text(record)).size() == 1);
}

TEST_CASE("converting keeps what it cannot read") {
  CHECK_HAS(converted("11-15 23-19 15-20 8-11 *"), "15-20 8-11}");
  CHECK_HAS(converted("[GameType \"20\"] 1. 32-28 {why} 19-23 *"), "1. 32-28 {why} 19-23 *");
  CHECK_HAS(converted("1) 32-28 19-23 2) 33-29"), "1 ) 32-28 19-23 2 ) 33-29 *");
  CHECK_HAS(converted("11-15 (so 9-13 is saved)"), "{so 9-13 is saved}");
}

TEST_CASE("converting the output changes nothing, however the input was damaged") {
  Random random(4);
  const std::string sample =
      contents("tests/data/pdn/annotated.pdn") + contents("tests/data/pdn/untidy.pdn");
  const std::string_view noise = "{}()[]\"\\%*$!.-x\n 1";
  for (int i = 0; i < 1500; ++i) {
    std::string text = sample;
    for (int edits = random.between(0, 4); edits > 0; --edits) {
      text.replace(random.below(text.size()), random.below(3), random.below(2), random.pick(noise));
    }
    const std::string once = converted(text);
    INFO(text);
    REQUIRE(converted(once) == once);
  }
}

TEST_CASE("any text survives as a tag and as a comment") {
  for (const char* text : {"a\"] [B \"c", "C:\\games\\", "} 11-15 {", "\\\"", "% [Event \"x\"]"}) {
    Record record = Record::of(played(Game(checkers()), "11-15"));
    record.set_tag("Black", text);
    record.line.plies[0].notes.push_back(Note::comment(std::string(70, 'a') + ' ' + text));
    const std::vector<Record> again = records_in(pdn_text(record));
    REQUIRE(again.size() == 1);
    CHECK(again[0].tag("Black") == text);
    CHECK(pdn_text(again[0]) == pdn_text(record));
  }
}

TEST_CASE("random games of both kinds read back") {
  Random random(5);
  for (int i = 0; i < 100; ++i) {
    const Game game = random_game(*random.pick(all_rules()), random);
    CHECK(readings(pdn_text(Record::of(game))) == Moves{line_text(game.rules(), game.played())});
  }
}

}  // namespace lele::test
