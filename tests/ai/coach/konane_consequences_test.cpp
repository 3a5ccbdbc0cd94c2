// Why one jump of Kōnane is better than another.
#include "ai/coach/crux.h"
#include "ai/coach/telling.h"
#include "ui/learn/course.h"

namespace lele::test {
namespace {

// The mover loses after `played`, for no cause but the crux, if there is one.
Consequence ending_along(const std::string& position, std::string_view played,
                         std::string_view better) {
  const Game game = game_at(position);
  Assessor assessor(konane(), hasty_coach(konane(), 1));
  BestLine line = line_along(assessor, game, played);
  BestLine instead = line_along(assessor, game, better);
  Consequence told = event_in(line, line.length(), Consequence::Event::NoMove, other(game.turn()));
  told.instead = instead.move(0);
  told.crux = crux_of(konane(), told, line, instead);
  return told;
}

}  // namespace

TEST_CASE("a jump that could have been kept is blamed for that") {
  CHECK_HAS(told_of("bwbwbwbw/w.w.w..b/b..w..bw/.b...b../.......w/..wb..../.......w/wb...b.b w",
                    "a7-a5", "h6-f6", 1),
            "White spends a safe jump while ");
}

TEST_CASE("a new jump that the other move matches is no reason" * doctest::test_suite("long")) {
  const auto crux =
      ending_along("bwb.bwbw/wbwbwbwb/bwb.bwbw/wbw.wbwb/bwb.bwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb w",
                   "f8-d8 c8-e8", "b8-d8")
          .crux;
  CHECK(!(crux && crux->ply == 1));
}

TEST_CASE("the words for a jump tell of the stone that is taken, and of what the moves differ in") {
  const auto words = [](const std::string& position, std::string_view moves, std::string_view other,
                        Consequence::Cause cause, std::size_t ply, std::string_view jump) {
    const Game game = game_at(position, moves);
    const Position owner = cause == Consequence::Cause::Opened ? game.position()
                           : ply == 0                          ? game.start().passed()
                                                               : game.start();
    const bool is_gain = cause == Consequence::Cause::Spoiled && ply == 0;
    return consequence_words({.event = Consequence::Event::NoMove,
                              .cause = cause,
                              .start = game.start(),
                              .line = {game.played().begin(), game.played().end()},
                              .instead = must(parse_move(konane(), game.start(), other)),
                              .gainer = is_gain ? game.start().turn : game.start().passed().turn,
                              .cause_ply = ply,
                              .changed = {must(parse_move(konane(), owner, jump))}},
                             colour_names(konane()));
  };
  using enum Consequence::Cause;
  CHECK_HAS(words("bwbw.wbw/.......b/.wbw.w.w/w..b.b.b/.w.w..../...b...b/...w...w/.bwb.bwb b",
                  "f5-f7 f8-f6", "c6-a6", Spoiled, 1, "g8-e8"),
            "White takes that stone with f8-f6, which spoils Black's jump g8-e8");
  CHECK_HAS(words("bwbwbw.w/wbwb.b.b/bwb..wb./....w..b/bwbwbw../..w...w./bwbw...w/w..b.b.. w",
                  "f6-h6", "h8-h4", Spoiled, 0, "f7-f5"),
            "White jumps before Black's f7-f5 can take f6");
  // c2-e2 lands on e2 as well.
  CHECK_HAS(words("bwbwbwbw/wbwbwbwb/bwbwbwbw/wbwbwb.b/bw..bw../wbwbwbwb/bwbw.w../wbwbwbwb b",
                  "e4-e2", "c2-e2", Opened, 0, "e1-e3"),
            "e1-e3, into the hole left on e3");
}

TEST_CASE("a jump that the opponent could spoil is not said to have been able to wait") {
  const Game game = game_at(
      "bw..b..w/wb.bw..b/bw..bwbw/wbw.wbw./b.b..wb./wbw.wbwb/bwbwbwbw/wbwbwbwb w", "g5-g7 f5-f7");
  const Consequence told{.event = Consequence::Event::NoMove,
                         .cause = Consequence::Cause::TooLate,
                         .start = game.start(),
                         .line = {game.played().begin(), game.played().end()},
                         .gainer = Side::First,
                         .cause_ply = 1,
                         .key = must(parse_move(konane(), game.start(), "f6-d6"))};
  CHECK_HAS(consequence_sentence(told, colour_names(konane())),
            "After g5-g7, Black's f5-f7 takes f6 before it can jump");
}

TEST_CASE("a spare jump that is handed over is named, rather than the count that it leads to") {
  CHECK_HAS(told_of("bwb.bwbw/w.wb...b/b.bw.w.w/.bw..bw./...w..../wb....wb/.......w/..w....b b",
                    "f5-f7", "d7-d3", 1),
            "White gets a new jump, f8-f6, over the stone on f7");
}

TEST_CASE("a jump is said to have been urgent if its spoiler wins") {
  CHECK_HAS(told_of("...w.w.w/...b...b/.w....../w....b../...w..../...b..../.wb..w.w/.bw..b.. b",
                    "d3-d5", "b1-d1"),
            "After d3-d5, White's c1-a1 takes b1 before it can jump");
  // The search's own reply is c4-c2, which wins too, but shows nothing.
  CHECK_HAS(told_of("bwbwbwbw/....w.../b.b..wb./..w...w./bwb...b./w..bw.../......b./w...w... w",
                    "g5-g1", "e3-c3", 1),
            "g5-g1 could have waited. Now Black's d3-f3 takes e3 before it can jump");
}

TEST_CASE("a far end of Kōnane is put down to the first move, and to no later one") {
  CHECK_HAS(told_of("bwbwbwbw/wbwbwbwb/bwbw.wbw/wbwb.bwb/bwbw.wbw/wbwb.bwb/bwbwbwbw/wbw..b.b w",
                    "c3-e3", "g3-g1", 1),
            "Black takes that stone with f3-d3, one of three new jumps");
  // Both jumps take b2.
  const std::string rival =
      told_of("bwb..w../wbw..b.b/b..w.w../wbwbw.wb/..b...../wb....w./bw..b.../w..b..w. b", "b3-b1",
              "c8-c6", 1);
  CHECK_MESSAGE(!has(rival, "the jump a2-c2"), rival);
  // h4-f4 spoils h5-h3, but only Black's own next move makes it possible.
  const std::string text =
      told_along("bwbwbwbw/....w.../b.b...bw/.......b/b.bwbw.w/......../..b..w.w/..w.w... b",
                 "e8-e6 d4-b4 e4-g4 h4-f4", "h5-h1");
  CHECK_MESSAGE(!has(text, "h4-f4"), text);
}

TEST_CASE("a reply is not blamed that the better move allows too") {
  const std::string text =
      told_of("..bw.wbw/.....bwb/.w.wb.../...bwb../b..wbw.w/....w..b/...w...w/wb.bwb.b b", "g8-g6",
              "e4-c4", 1);
  CHECK_MESSAGE(!has(text, "d8-b8 spoils"), text);
}

TEST_CASE("a jump that a move gives away is named, though it is not the reply") {
  CHECK_HAS(told_along("b..w..b./w.w.w.../b..w..../wbw.w.w./..b...../w..b...b/..b...../wb...bwb w",
                       "c5-c1 a6-a2 a1-a3 b1-d1 g1-e1 d1-f1", "c5-c3"),
            "Black gets a new jump, b1-d1, over the stone on c1");
}

TEST_CASE("a move is not blamed for shutting out the better one" * doctest::test_suite("long")) {
  Random random(35);
  int pairs = 0;
  for (int i = 0; i < 150 && pairs < 30; ++i) {
    const Game game = random_game(konane(), random, random.between(20, 26));
    const Position start = game.position();
    MoveList winning;
    MoveList losing;
    for (const Move& move : game.legal_moves())
      (mover_wins(start.after(move)) ? losing : winning).push_back(move);
    for (const Move& better : winning) {
      for (const Move& worse : losing) {
        if (worse.from == better.from || has_jump(start.after(worse), start.turn, better)) continue;
        const auto told = attempt(game, worse, better, hasty_coach(konane())).consequence;
        if (!told || told->event != Consequence::Event::NoMove) continue;
        ++pairs;
        INFO(konane().position_text(start));
        CHECK(!(told->cause == Consequence::Cause::Spoiled && told->key == better));
      }
    }
  }
  CHECK(pairs >= 10);
}

TEST_CASE("a wide gap in jumps is told even where no one move makes it") {
  Assessor assessor(konane(), hasty_coach(konane()));
  const Game game =
      game_at("bwbwbwbw/w.w..bwb/bwbwbwbw/wb..w.wb/bwb.bwbw/wbw.wbwb/bwb.bwbw/wbwbwbwb b");
  BestLine worse = line_along(assessor, game,
                              "h5-d5 d6-d4 f7-f5 f4-f6 f3-d3 c3-e3 h7-f7 h4-f4 e4-g4 f6-d6 c6-e6 "
                              "f8-f6 f1-f3 a5-c5 d1-f1 f6-d6 a6-e6 a3-a5");
  BestLine better = line_along(assessor, game,
                               "f7-f5 f4-f6 f3-d3 b2-d2 e2-c2 c3-e3 e4-e2 e5-e7 c6-e6 h4-f4 a6-c6 "
                               "h6-h4 g6-g4 g3-g5 e6-g6 h8-h6 e8-e6 f8-h8");
  Consequence told = squeeze_of(konane(), better, worse, Dwell::OnLoss).value();
  told.instead = better.move(0);
  check_line(konane(), told);
  CHECK_HAS(consequence_sentence(told, colour_names(konane())), " moves of best play leave Black ");
}

TEST_CASE("a mark tells of a spoiled jump and the probable end, rather than a bare count") {
  CHECK(told_of("b.b.bwbw/w.wbwbwb/bwb..w.w/w.w.w..b/...w..../wbw..b.b/b...b..w/wbwbwb.b b",
                "f7-f5", "e8-e4", 1) ==
        "After f7-f5, White's f8-d8 takes e8 before it can jump, and Black will "
        "probably run out of jumps first.");
}

TEST_CASE("the better move is not said to stop a reply that only the worse one makes possible") {
  const Consequence told =
      ending_along("bwb.bwbw/w.w...../..b...../wbw...../b..w..../w.w...wb/b.b...b./wb.bwbw. b",
                   "f1-h1 g3-g1", "b5-d5");
  CHECK_HAS(consequence_words(told, colour_names(konane())),
            "White gets a new jump, g3-g1, which spoils Black's g2-g4");
}

TEST_CASE("a lost game of Kōnane is explained by the jumps in reserve") {
  const Game game =
      game_at(".....w.w/wb.bwbwb/.w.w.w../.bwbwbwb/.w....../.bwbwbwb/b..wbwbw/.bwbwbwb b");
  Assessor assessor(konane(), hasty_coach(konane(), 0.5));
  BestLine line(assessor, game, assessor.assess(game, 6));
  const Consequence plan = plan_of(konane(), line, Side::Second).value();
  check_line(konane(), plan);
  CHECK_HAS(consequence_words(plan, colour_names(konane())), " jumps in reserve to Black's ");
}

TEST_CASE("a wrong try at an exercise is answered without the name of the better move") {
  const Game game =
      game_at("bwbwbwbw/wbwbwbwb/bw..b.bw/wbwbwbwb/b..wbwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb b");
  const auto move = [&](std::string_view text) {
    return must(parse_move(konane(), game.position(), text));
  };
  const Attempt tried = attempt(game, move("a6-c6"), move("e4-c4"), hasty_coach(konane(), 0.5));
  const std::string words = answered({}, tried, Side::Second, colour_names(konane())).words;
  CHECK_MESSAGE((has(words, "White answers ") && !has(words, "e4-c4")), words);
}

TEST_CASE("a single jump is safe just when no move of the other side's spoils it") {
  Random random(28);
  for (int i = 0; i < 100; ++i) {
    const Position position = random_game(konane(), random, random.between(25, 58)).position();
    for (const Move& jump : konane().moves(position.passed())) {
      const bool stays = std::ranges::all_of(konane().moves(position), [&](const Move& move) {
        return std::ranges::count(konane().moves(position.after(move)), jump) == 1;
      });
      CHECK(is_safe_jump(position, other(position.turn), jump) ==
            (stays && jump.taken.count() == 1));
    }
  }
}

TEST_CASE("a reserve is safe jumps that can all be played, and it leaves out no other") {
  Random random(29);
  for (int i = 0; i < 100; ++i) {
    const Position start = random_game(konane(), random, random.between(25, 58)).position();
    const MoveList reserve = usable_moves(konane(), start, Counted::Reserve).value()[start.turn];
    Position position = start;
    for (const Move& jump : reserve) {
      CHECK(is_safe_jump(start, start.turn, jump));
      REQUIRE(std::ranges::count(konane().moves(position), jump) == 1);
      position = position.after(jump).passed();
    }
    for (const Move& jump : konane().moves(start)) {
      if (!is_safe_jump(start, start.turn, jump)) continue;
      CHECK(std::ranges::any_of(reserve, [&](const Move& kept) {
        return kept == jump ||
               std::ranges::count(konane().moves(start.after(kept).passed()), jump) == 0;
      }));
    }
  }
}

TEST_CASE("a jump is not called a reserve while it can be spoiled") {
  CHECK(told_of("...w.w.w/.....b.b/b..w..bw/.......b/.wb..w.w/......../b..wb..w/.b..wb.b b",
                "h1-h3", "e2-c2")
            .find("reserve") == std::string::npos);
}

TEST_CASE("a reply is not said to open a jump that was there before it") {
  const Game game =
      game_at("bwb.bw../wb...b../bw.w...w/wbw.wbwb/b.b.b..w/w..b...b/b.b.b.bw/w.wbw.wb w");
  const auto move = [&](std::string_view text) {
    return must(parse_move(konane(), game.position(), text));
  };
  const auto told =
      attempt(game, move("f8-f4"), move("e1-e3"), hasty_coach(konane(), 0.5)).consequence;
  const std::string words = told ? consequence_words(*told, colour_names(konane())) : "";
  CHECK(words.find("a6-c6") == std::string::npos);
}

TEST_CASE("a count of jumps comes with the jumps that made it") {
  CHECK(told_of("bwbwbwbw/wbwbwbwb/bw..b.bw/wbwbwbwb/b..wbwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb b",
                "a6-c6", "e4-c4") ==
        "After a6-c6, White gets a new jump, b8-b6, into the hole left on b6, leaving Black 9 "
        "jumps to White's 11; with e4-c4 it is 9 to 8.");
}

TEST_CASE("new jumps that all need one hole are not told as so many moves") {
  Consequence told{.event = Consequence::Event::FewerMoves, .cause = Consequence::Cause::Opened};
  const Game game =
      game_at("bwbwbwbw/wbwbwbwb/bw.wbwbw/wbwbwbwb/bw..bw../wb.bwbwb/bwbwbwbw/wbwbwbwb b", "a6-c6");
  told.start = game.start();
  told.line = {game.played().front()};
  told.gainer = game.turn();
  told.instead = must(parse_move(konane(), game.start(), "c8-c6"));
  told.changed = jumps_opened(told.start, told.line.front(), told.gainer);
  CHECK_HAS(consequence_words(told, colour_names(konane())),
            "White gets three ways to jump into the hole left on b6");
}

TEST_CASE("a near end of Kōnane says what became of a chain that stopped short") {
  CHECK_HAS(
      told_along(
          "bwb.bwbw/.b....../bwbwb.bw/......w./b....w../w..b..w./......b./w......b w",
          "a3-a5 a6-a4 f8-d8 g6-g4 f4-h4 c8-e8 g3-g1 b7-b5 d6-b6 a8-c8 b6-b4 a4-c4 h8-f8 e8-g8",
          "a3-a7"),
      "Black takes the stone that stopped, with a6-a4");
}

TEST_CASE("a reply that takes the stone which moved is not said just to get away") {
  CHECK_HAS(told_of("bwbwbwbw/wbw.w.../bwb.b.b./w.....w./.w....../wbw.w..b/b.b.b..w/w.wb...b b",
                    "b3-d3", "e2-e4", 1),
            "White takes that stone with e3-c3, which escapes Black's jump over e3");
}

TEST_CASE("a chain that goes too far is blamed for what the count shows") {
  const std::string position =
      "bwbw.wbw/wbwbwb.b/bwbw.w.w/wbwb.b.b/bw.w..../wbwb.bwb/bwbw...w/wbwbwbwb b";
  const Move stop = game_at(position, "c6-e6").played().front();
  Consequence count = loss_along(position, "c6-g6");
  count.event = Consequence::Event::FewerMoves;
  count.cause = Consequence::Cause::WentOn;
  count.key = count.instead = stop;
  count.moves = {11, 14};
  count.moves_instead = {10, 9};
  CHECK_HAS(consequence_words(count, colour_names(konane())),
            "jumps on past e6, which opens White's");
  count.moves_instead = {14, 14};
  CHECK_HAS(consequence_words(count, colour_names(konane())), "spends two jumps in one turn");
  CHECK_HAS(told_of("bw....bw/wb.b..../b.....bw/.....b../.w.....w/w.w.w.../.w..bwb./.bwbwbwb b",
                    "b1-b5", "b1-b3", 1),
            "instead of stopping on b3");
}

TEST_CASE("a reply that takes two stones is not said to be new for taking one") {
  CHECK_HAS(told_of("b...b.b./w.w...w./.w.wb.bw/..w...../b...b..w/w.....w./......b./.b.b..w. b",
                    "a8-a6", "a4-a2"),
            "White's a3-a7 takes both that stone and a4");
}

TEST_CASE("an end of Kōnane that is at hand names the reply and what it leaves") {
  CHECK_HAS(told_along("...w...w/w.....w./.......w/.b....wb/b.bwb..w/.....b../.......w/w..b.b.b b",
                       "h5-f5 d4-f4", "h5-h7"),
            "White's d4-f4 leaves Black only h1 to jump with, and Black runs out");
}

TEST_CASE("the words say what the worse jump has to do with the reply") {
  CHECK_HAS(told_along("bwbwbwbw/w..bwbwb/bwbwbwbw/.b....wb/.wbwbwbw/wbwbwbwb/bwbwbwbw/wbwbwbwb b",
                       "h5-f5 e7-c7", "d7-d5"),
            "White's e7-c7 takes d7 before it can jump");
  const Wording names = colour_names(konane());
  Consequence hole =
      loss_along("bwb...bw/w.wbw.wb/bwb.b.bw/w...wbwb/bwb.b.bw/w.wbw.wb/b.b.bwbw/wbw.wbwb w",
                 "b8-d8 c6-c8 h8-f8 a6-c6");
  hole.event = Consequence::Event::NoMove;
  hole.cause = Consequence::Cause::Opened;
  hole.cause_ply = 1;
  hole.changed = {hole.line.back()};
  CHECK_HAS(consequence_words(hole, names), "Black uses the hole left on c8 for c6-c8");

  Consequence spare =
      loss_along("bwb.bwbw/.....bwb/b..w.wbw/.bw..b.b/.w..b..w/w..b.bwb/..bw.wbw/w.wbwbwb w",
                 "d2-b2 g6-c6 c5-c7 d1-b1");
  spare.event = Consequence::Event::NoMove;
  spare.cause = Consequence::Cause::Reserve;
  spare.key = spare.line.back();
  CHECK_HAS(consequence_words(spare, names), "White can no longer spoil Black's d1-b1 with c1-c3");
}

TEST_CASE("no jump is counted as gained or lost that the first move itself puts in doubt" *
          doctest::test_suite("long")) {
  const auto check = [](const std::string& position, std::string_view played,
                        std::string_view better, std::string_view wrong) {
    const std::string text = told_of(position, played, better, 1);
    CHECK_MESSAGE(!has(text, wrong), text);
  };
  // e1-e3 has taken the stone that d2 would jump.
  check("bwb....w/w..b..../b.b...../......../bwb....w/w....b../bw.wb.b./wbwbw.wb w", "e1-e3",
        "d2-f2", "before it can jump");
  // d7-d5 takes the stone on d6.
  check(".w..bw.w/.b.b...b/..b....w/w..b..../.wbw..b./......../.wb..wbw/w..bwbwb w", "f8-d8",
        "d4-d6", "with the same stone");
}

TEST_CASE("a new jump is not blamed if its stone is taken, and another makes it" *
          doctest::test_suite("long")) {
  const std::string text =
      told_along("b..w.w../..w..b../..bw.w.w/.......b/b...bw.w/.bwb.b../...w.wbw/wb.bwb.b b",
                 "c6-e6 f4-d4 f7-f5 f2-f6 d3-d5 c3-a3 a4-a2 e1-g1 d1-d3 g1-g3 h5-h7 f6-d6 d5-d7 "
                 "d8-d6 h1-h3 h4-h2",
                 "c6-c8");
  CHECK_MESSAGE(!has(text, "f6-d6"), text);
}

}  // namespace lele::test
