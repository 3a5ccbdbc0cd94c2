#include "engine/pdn/splice.h"

#include "engine/pdn/writer.h"
#include "support.h"

namespace lele::test {
namespace {

// Of characters below 256.
std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char c : text) bytes += {c, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("a game that is replaced takes the file's encoding and line ends") {
  const Record record = records_in("[Event \"Café\"] 9-13").at(0);
  const std::string game =
      "[Event \"Caf\xE9\"]\r\n[Result \"*\"]\r\n[GameType \"21\"]\r\n\r\n1. 9-13 *";
  const std::string before = "[Event \"\xC5lesund\"]\r\n11-15   1-0\r\n";
  const std::string after = "\r\n[Event \"c\"] 12-16 \x1A";
  const std::string file = before + "[Event \"b\"]\r\n10-14 0-1 {end}" + after;
  CHECK(must(with_game_replaced(file, 1, record)) == before + game + after);
  CHECK(must(with_game_replaced(as_utf16(file), 1, record)) == as_utf16(before + game + after));
  CHECK(must(with_game_replaced("\xEF\xBB\xBF"
                                "11-15",
                                0, record))
            .starts_with("\xEF\xBB\xBF[Event \"Café\"]\n"));

  CHECK_HAS(error_of(with_game_replaced(file, 3, record)), "no game 4");
}

TEST_CASE("replacing any game of any sample leaves the others as they were") {
  Random random(1);
  for (const auto& sample : fs::directory_iterator("tests/data/pdn")) {
    const std::string bytes = contents(sample);
    const std::vector<Record> old = records_in(bytes);
    for (std::size_t index = 0; index < old.size(); ++index) {
      CAPTURE(sample.path());
      std::vector<Record> wanted = old;
      wanted[index] = Record::of(random_game(*random.pick(all_rules()), random, 20));
      const auto now = records_in(must(with_game_replaced(bytes, index, wanted[index])));
      CHECK(std::ranges::equal(now, wanted, {}, pdn_text, pdn_text));
    }
  }
}

TEST_CASE("a heading stays above its game") {
  const std::string heading = "% Kept by Ana\nClub games, 2024\n\n";
  for (const char* const game : {"[Event \"a\"] {Hello} 11-15 1-0", "1. 11-15 23-19"}) {
    const Record record = records_in(heading + game).at(0);
    const std::string saved = must(with_game_replaced(heading + game, 0, record));
    CHECK(saved.starts_with(heading + '['));
    CHECK(pdn_text(records_in(saved).at(0)) == pdn_text(record));
  }
}

TEST_CASE("a save never mixes encodings, or changes a letter that it cannot read") {
  const auto saved = [](const std::string& bytes, const std::string& comment) {
    Record record = records_in(bytes).at(0);
    record.line.plies[0].notes.push_back(Note::comment(comment));
    return with_game_replaced(bytes, 0, record);
  };
  const std::string windows = "[Event \"Caf\xE9\"] 9-13 *\n\n";
  CHECK_HAS(must(saved("11-15 *\n\n" + windows, "né")), "{n\xE9}");
  CHECK_HAS(error_of(saved("11-15 *\n\n" + windows, "Kōnane")), "Windows-1252, which has no 'ō'");
  CHECK_HAS(must(saved("11-15 {Café} *\n\n" + windows, "ō")), "{Café} {ō}");
  CHECK_HAS(error_of(saved("11-15 {Café Caf\xE9} *", "a")), "mixes");
  CHECK_HAS(error_of(saved("11-15 {M\x81ller} *", "a")), "cannot be read");
  CHECK_HAS(must(saved("11-15 {M\uFFFDller} *", "a")), "{M\uFFFDller}");
}

TEST_CASE("tags that have not changed stay as they were written, and so does the result") {
  for (const std::string tags :
       {"[black 'M\x81ller']  [result \"2-0\"]\n[FEN \"B:W21-32:B1-12:H0:F1\"]", "[Red \"Ann\"]"}) {
    const std::string bytes = tags + "\n\n1. 11-15 1-0\n";
    Record record = records_in(bytes).at(0);
    record.line.plies[0].notes.push_back({Note::Kind::Mark, "!"});
    CHECK(must(with_game_replaced(bytes, 0, record)) == tags + "\n\n1. 11-15! 1-0\n");
  }
}

}  // namespace lele::test
