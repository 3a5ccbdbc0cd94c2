#include "engine/pdn/record_editor.h"

#include "engine/pdn/writer.h"
#include "support.h"

namespace lele::test {
namespace {

void try_line(RecordEditor& editor, std::string_view moves) {
  editor.cursor().go_to_main_line(0);
  const Game start = editor.cursor().game();
  for (const Move& move : must(parse_line(start.rules(), start.position(), moves)))
    REQUIRE(editor.play(move).succeeded());
}

std::string moves_of(const RecordEditor& editor) {
  return joined(words(editor.text().substr(editor.text().rfind(']') + 1)));
}

}  // namespace

TEST_CASE("a move that is tried becomes a variation from where it leaves the record") {
  const auto with = [](const std::string& game, std::string_view moves) {
    RecordEditor editor(records_in(game).at(0));
    try_line(editor, moves);
    try_line(editor, moves);
    return moves_of(editor);
  };
  const std::string game = "11-15 23-19 (22-18 15x22) 8-11 1-0";
  CHECK(with(game, "11-15 22-18") == with(game, ""));
  CHECK_HAS(with(game, "11-15 24-20 8-11"), "(1... 22-18 2. 15x22) (1... 24-20 2. 8-11) 2. 8-11 *");
  CHECK_HAS(with(game, "11-15 22-18 15x22 25x18"), "(1... 22-18 2. 15x22 25x18) 2. 8-11 *");
  CHECK_HAS(with(game, "11-15 23-19 8-11 22-17"), ") 2. 8-11 (2. 8-11 22-17) *");
  CHECK(with("11-15 *", "11-15 23-19") == "1. 11-15 23-19 *");
  CHECK(with("[FEN \"B:W5:BK6\"] 1-0", "6-1") == "1. 6-1 *");
}

TEST_CASE("a variation is promoted or deleted with its notes, and its neighbours keep theirs") {
  RecordEditor editor(records_in("11-15! {a} ({b} 9-13? (9-14 {c}) 22-18) 23-19 1-0").at(0));
  CHECK(editor.promote_variation().failed());
  try_line(editor, "9-13 22-18");
  CHECK(!editor.has_work());
  REQUIRE(editor.promote_variation().succeeded());
  CHECK(moves_of(editor) == "1. 9-13? {b} (1. 11-15! {a} 1... 23-19) (1. 9-14 {c}) 1... 22-18 *");
  CHECK((editor.cursor().is_on_main_line() && editor.cursor().game().ply() == 2));
  try_line(editor, "11-15 23-19");
  REQUIRE(editor.delete_variation().succeeded());
  CHECK(moves_of(editor) == "1. 9-13? {b} (1. 9-14 {c}) 1... 22-18 *");
  try_line(editor, "9-13");
  REQUIRE(editor.delete_last_move().succeeded());
  CHECK(moves_of(editor) == "1. 9-14 {c} *");

  try_line(editor, "9-14 22-18");
  REQUIRE(editor.promote_variation().succeeded());
  CHECK(moves_of(editor) == "1. 9-14 {c} 1... 22-18 *");
}

TEST_CASE("comments, marks and tags stay text, and what could not be read back is refused") {
  RecordEditor editor(records_in("[Black \"Ana\"] 11-15 $2 $14 {a} (9-13) {b}").at(0));
  editor.cursor().forward();
  REQUIRE(editor.set_comment("one } 1-0\n[Event \"x\"] {").succeeded());
  REQUIRE(editor.set_mark("!?").succeeded());
  REQUIRE(editor.set_tag("event", "a \"b\"]").succeeded());
  REQUIRE(editor.set_tag("Result", "2-0").succeeded());
  REQUIRE(editor.set_tag("Black", "").succeeded());
  CHECK(editor.text() ==
        "[Event \"a \\\"b\\\"]\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n"
        "1. 11-15!? $14 {one ) 1-0\n[Event \"x\"] (} (1. 9-13) *\n\n");
  CHECK(records_in(editor.text()).size() == 1);
  CHECK(editor.set_tag("fen", "B:W5:BK6").failed());
  CHECK(editor.set_tag("My tag", "x").failed());

  std::string full;
  for (int i = 0; i < 500; ++i) full += "[T" + std::to_string(i) + " \"x\"]\n";
  RecordEditor crowded(records_in(full + "11-15").at(0));
  CHECK_HAS(crowded.set_tag("Site", "x").value().message, "more than 500 tags");
  CHECK((!crowded.has_work() && crowded.record().tag("Site").empty()));
}

TEST_CASE("any run of changes reads back as it is, and can be undone and redone") {
  Random random(3);
  for (const Rules* const rules : all_rules()) {
    RecordEditor editor(Record::of(random_game(*rules, random, 20)));
    std::vector<std::string> texts{editor.text()};
    while (texts.size() < 150) {
      editor.cursor().go_to(random.below(editor.cursor().game().ply() + 4));
      editor.cursor().switch_choice(1);
      const MoveList moves = editor.cursor().game().legal_moves();
      const std::size_t what = random.below(12);
      const Failure failure = what == 0   ? editor.promote_variation()
                              : what == 1 ? editor.delete_variation()
                              : what == 2 ? editor.set_mark("?")
                              : what == 3 ? editor.set_comment(std::to_string(texts.size()))
                              : what == 4 || moves.empty() ? editor.delete_last_move()
                                                           : editor.play(random.pick(moves));
      if (failure) continue;
      texts.push_back(editor.text());
      REQUIRE(pdn_text(records_in(editor.text()).at(0)) == editor.text());
    }
    for (std::size_t i = texts.size() - 1; editor.undo();) CHECK(editor.text() == texts[--i]);
    CHECK((editor.text() == texts.front() && !editor.has_work()));
    while (editor.redo()) {
    }
    CHECK((editor.text() == texts.back() && editor.has_work()));
  }
}

TEST_CASE("the program's moves go when they are left, unless they have been saved") {
  for (const bool saves : {false, true}) {
    RecordEditor editor(records_in("11-15 *").at(0));
    REQUIRE(editor.play(played(Game(checkers()), "9-13").played()[0], RecordEditor::By::Program)
                .succeeded());
    if (saves) editor.mark_saved();
    editor.cursor().back();
    editor.drop_moves_left_behind();
    CHECK((has(editor.text(), "9-13") == saves && !editor.has_work()));
  }
}

TEST_CASE("a result and a date are taken as people type them, and written as PDN asks") {
  RecordEditor editor(records_in("11-15").at(0));
  for (const auto& [tag, typed, written] :
       std::vector<std::array<std::string, 3>>{{"Result", "draw", "1/2-1/2"},
                                               {"result", "White won", "0-1"},
                                               {"Result", "0.5-0.5", "1/2-1/2"},
                                               {"Result", "", "*"},
                                               {"Date", "2026-3-14", "2026.03.14"},
                                               {"Date", "14/3/2026", "2026.03.14"},
                                               {"Date", "3/14/2026", "2026.03.14"},
                                               {"Date", "March 4th, 2026", "2026.03.04"},
                                               {"Date", "4 mar 2026", "2026.03.04"},
                                               {"Date", "March 2026", "2026.03.??"},
                                               {"Date", "1921", "1921.??.??"},
                                               {"Date", "????.??.??", "????.??.??"}}) {
    CHECK(editor.set_tag(tag, typed).succeeded());
    CHECK(editor.record().tag(capitalised(tag)) == written);
  }
  CHECK_HAS(editor.set_tag("Date", "3/4/2026").value_or(Error{}).message, "day or the month");
  for (const char* typed : {"2026-02-30", "soon", "3/4/26"})
    CHECK(editor.set_tag("Date", typed).failed());
  CHECK(editor.set_tag("Result", "maybe").failed());
}

}  // namespace lele::test
