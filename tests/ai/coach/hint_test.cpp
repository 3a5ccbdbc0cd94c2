#include "ai/coach/line_checks.h"
#include "ai/coach/means.h"

namespace lele::test {

TEST_CASE("a hint gives no reason that the board refutes" * doctest::test_suite("long")) {
  const auto check = [](const std::string& position, std::string_view wrong) {
    const Game game = game_at(position);
    const std::string text = hint_text(game, hasty_coach(game.rules(), 1));
    CHECK_MESSAGE(!has(text, wrong), text);
  };
  // The other capture takes two for one.
  check("W:W14,22,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,12,13,16,24", "loses a piece");
  // That exchange is two for one.
  check("W:W17,19,21,22,24,29,30,31,32:B1,2,3,4,5,10,15,18,23", "31-27, say, would allow");
  // 31-26 is no part of a trade.
  check("B:W13,20,21,22,25,27,28,31,32:B1,2,5,7,8,12,14,18,19", "11x18 31-26");
  // Only the stop opens that jump.
  check("bwbwbwbw/w.w..bwb/bwbwbwbw/.b....wb/bwbwbwbw/.bwbwbwb/.wbwbwbw/wbwbwbwb b", "uses up");
  // That move loses a piece when it comes, too.
  check("B:WK15,20,21,28:B18,23,26,27", "prepares 26-31");
  // Five kings against three are not defending.
  check("W:WK5,K6,K29:BK3,K21,K26,K28,K30", "to give up");
  // A chain grows longer.
  check("bwbw..bw/...b...b/.w.w.wbw/.....b../...w.wbw/...b.b.b/bwbwbwbw/w..bwbwb w", "no new jump");
  // The move's own threat wins those pieces.
  check("B:W9,15,19,20,25,26,30:B1,3,5,8,12,14,27", "9-6 would now lose");
  // Another defence may lose only one.
  check("B:W13,17,19,21,24,25,27,31,32:B2,4,5,6,8,10,12,14,18,20", "you lose two pieces");
  // That move gives a man, which must be said.
  check("W:WK10,K19,29,32:B3,K22", "29-25. It wins within nine moves. With it, Black runs out");
  // Nothing can take the man on 17.
  check("B:W13,15,25,26,27,28,29,30,31:B2,4,5,6,7,8,9,10,19", "14-17, which will force");
  // White crowns too.
  check("W:W15,19,20,21,25,26,27,28,29,30,31:B2,4,5,6,7,8,9,10,12,13,18", "breaks through");
  // That king is as near to it already.
  check("B:WK8,11,14,K15,19:B12,K27,K30", "heads for the double corner");
  // The other capture loses a man.
  check("B:W8,20,21,25,29,30,31,32:B1,2,3,4,6,16,18", "toward the centre");
  // These pieces are given by choice.
  check("W:WK8,10,11,12,30,32:B3,23,K26,28", "a piece in two moves");
  check("W:WK3,7,14,17,20,21,32:B12,18", "a piece in three moves");
  // Two go here.
  check("W:W17,19,21,22,23,24,26,27:B3,8,10,12,13,14,15,16", "one must go anyway");
  // f6-f8 fills a hole too.
  check("bw..b.bw/wbw.wbwb/bwbwbwbw/wbwbwbwb/bwb.bwbw/wbwbwbwb/bwb.bwbw/wbw.wbwb w",
        "lose the jump b2-d2");
  // That move is as good at once.
  check("W:W5,13,19,20,21,24,32:B1,6,10,12,15,23", "prepares 20-16");
  // That answer wins three for one.
  check("W:W19,22,23,24,26,27,29:B1,2,4,10,12,13,15,25", "meets that");
  // The man can be there in two.
  check("W:W16,17,25,30,31,32:B1,2,3,7,10,24", "in four moves");
  // c5-e5 is such a jump too.
  check("bwbwbwbw/wbwbwbwb/bwb..w../wbwb...b/..b.b.../wbw.w..b/b....w.w/wbwbwbwb w",
        "spend a safe jump");
  // The move's threat stops any other move too.
  check("W:W17,18,23,26,30:B2,10,11,21,24", "would stop");
  // A king moves.
  check("W:W11,K15,K22,30:B21,K28,K29", "bring the men up");
  // b8-d8 fills a hole too.
  check("bwb.bwbw/wbwbwbwb/bwb.bwbw/wbw.wbwb/bwb.bwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb w",
        "lose the reserve jump f4-d4");
  // Another jump lasts longer.
  check("b.b...../.b....../......b./wbw...w./......../w....b.b/b......./..w....b w",
        "you have no jump left");
  // The sacrifice is the point.
  check("W:WK2,K14,K15,K22:BK1,K29", "With it, you win the game");
  // 17x10 still takes it, though only in a trade.
  check("B:W5,17,20,21,23,30,32:B1,3,11,14,15,16,K31", "meets the attack");
  // h5-h3 can take that stone first.
  check(".wb..wbw/....w.../...wb.../.b..wb.b/bw..bwb./.bw.wbw./bwb.bwb./wbwbwbw. w",
        "with the same stone");
  // That piece still hangs.
  check("B:WK10,21,23,31:B7,14,15,16,24", "the attack on 7");
  // That stop is there only after the other move.
  check("b.....bw/w.wbw.w./b....w../w...w.w./..b...b./w...wb.b/b.b...b./wbw.wbw. w", "f3-b3");
  // c3-e3 takes that stone.
  check("b.bw..../..w...../b.....bw/.b....../...w..bw/w.w.wb../b.bw..../wb..w.wb b",
        "with the same stone");
}

TEST_CASE("a hint says what comes of the move, in a player's words") {
  CHECK_HAS(hint_text(game_at("B:W13,21,23,24,29:B1,2,6,10,15,16")),
            "With it, you give one and take two: 24x15 10x19x26.");
  CHECK(
      hint_text(game_at("B:W5:BK6")) ==
      "Hint: 6-1. It wins at once: White has no move left. After 6-2, say, White would have 5-1.");
  CHECK_HAS(hint_text(game_at("W:W12,13,22,24,25,26,27,28,30,32:B2,3,5,6,7,8,9,11,15,23")),
            "you take three pieces for nothing; 27x18 takes only one.");
  CHECK(hint_text(played(Game(checkers()), "11-15 22-18")) ==
        "Hint: 15x22. It is the only legal move.");
  CHECK_HAS(hint_text(game_at(
                "......../......../......../w....b../b....w../......../.....w../.....b.. b")),
            "Hint: a4-a6. With it, you jump before White's a5-a3 can take a4, and White runs out "
            "of jumps in one move.");
}

TEST_CASE("in a known ending a hint gives the plan and the number of moves") {
  const std::string text = hint_text(game_at("B:WK32:BK14,K15"));
  CHECK_HAS(text, "It wins within ");
  CHECK_HAS(text, "you drive the king out of the double corner, and take it in about ");
  CHECK_HAS(hint_text(game_at("B:WK22:B10,27")),
            "you crown first, then drive the king out of any double corner that it runs to");
  CHECK_HAS(hint_text(game_at("B:W12,K15:B4,K24")), "Hint: 24-27. It holds the draw.");
}

TEST_CASE(
    "an exchange is counted to its quiet end, and a pattern that causes nothing is not named") {
  // 30-26 takes two for one, but 2-7 then wins the man back.
  CHECK(!has(hint_text(game_at("W:W18,20,21,23,24,28,29,30,31,32:B1,2,3,4,8,9,11,12,14,15")),
             "you give one and take two"));
  const std::string quiet =
      hint_text(game_at("W:W21,22,23,24,25,28,29,30,31,32:B1,2,3,4,6,8,10,11,12,14"));
  CHECK_MESSAGE(!has(quiet, "leaves open"), quiet);
  CHECK_HAS(hint_text(Game(konane())), "as good");
}

TEST_CASE("a line that wins a piece is not told as a trade, though it lends one back" *
          doctest::test_suite("long")) {
  const std::string text = hint_text(game_at("W:WK1,14,21,24,25,28,29,30,32:B2,4,5,8,12,17"),
                                     hasty_coach(checkers(), 1));
  CHECK(text == "Hint: 14-10. It threatens 21x14, and only 2-6 meets that: 17-22 fails to 25x18.");
}

TEST_CASE("a hint in a lost game claims nothing for its move that is true of the others") {
  // 3-7 wins the man on 11 after any move.
  const std::string text =
      hint_text(game_at("B:WK3,14,19,20,29,31:B1,4,11,12"), hasty_coach(checkers(), 1));
  CHECK_MESSAGE(!has(text, "Avoid"), text);
  CHECK_HAS(hint_text(game_at("W:WK3:BK11,K14")),
            "The game is lost. Your king on 3 is trapped: the piece on 11 can jump it wherever it "
            "steps.");
}

TEST_CASE("a hint says so if its move lets a piece be taken" * doctest::test_suite("long")) {
  Random random(31);
  int gifts = 0;
  for (int i = 0; i < 150; ++i) {
    const Game game = random_game(checkers(), random, random.between(5, 12));
    if (game.outcome() || Checkers::must_capture(game.position())) continue;
    const Hint hint = hint_for(game, hasty_coach(checkers(), 0.005));
    if (hint.is_only_move || gain_by_exchange(game.position().after(hint.move)) <= 0) continue;
    ++gifts;
    INFO(checkers().position_text(game.position()));
    const std::vector<Move> shown = hint.line().moves;
    const auto* const aim = std::get_if<Aim>(&hint.reason);
    if (aim != nullptr && aim->kind == Aim::Kind::Doomed)
      CHECK(aim->key.taken.any());
    else
      CHECK((shown.size() >= 2 && shown[0] == hint.move && shown[1].taken.any()));
  }
  CHECK(gifts >= 3);
}

TEST_CASE("the line of an exchange that a hint avoids goes on to the recapture" *
          doctest::test_suite("long")) {
  const Game game = game_at("W:W18,19,21,27,29,30,31,32:B3,4,5,7,9,11,12,14");
  const Hint hint = hint_for(game, hasty_coach(checkers(), 0.5));
  REQUIRE(std::get<Aim>(hint.reason).kind == Aim::Kind::Parries);
  const Position end = after(game.position(), hint.line().moves);
  CHECK((lead_of(game.turn(), end) == 0 && end.occupied().count() < 16));
}

TEST_CASE("a move that only looks as good at a glance is not called so" *
          doctest::test_suite("long")) {
  const Game game = game_at("B:W18,19,21,23,25,26,27,30:B1,9,10,11,12,13,14,20");
  const Hint hint = hint_for(game, hasty_coach(checkers(), 1));
  CHECK(line_text(checkers(), hint.equals, Naming::Standard) ==
        (text_of(game, hint.move) == "1-5" ? "1-6" : "1-5"));
}

TEST_CASE("a hint names the moves that are as good, if that takes no more than three rows") {
  const Game game = game_at("B:W13,23,26,30,31,32:B1,2,11,12,14,19");
  Hint hint = hint_for(game, hasty_coach(checkers(), 0.5));
  hint.equals = {game.legal_moves().front()};
  const std::string text = hint_words(hint, colour_names(checkers()));
  CHECK_MESSAGE((text.size() > 2 * 76 && has(text, "is as good")), text);
  hint.verdict = Verdict::Loss;
  const std::string longer = hint_words(hint, colour_names(checkers()));
  CHECK_MESSAGE((has(longer, "It backs up") && !has(longer, "is as good")), longer);
}

TEST_CASE("a hint says so if the order of two captures makes no difference" *
          doctest::test_suite("long")) {
  const auto words = [](const std::string& position) {
    const Game game = game_at(position);
    const MoveList moves = game.legal_moves();
    return hint_words({.start = game.position(), .move = moves[0], .equals = {moves[1]}},
                      colour_names(checkers()));
  };
  CHECK_HAS(words("B:W14,21,23,24,25,26,27,28,30,31,32:B1,2,3,5,6,7,8,9,10,11,12"),
            " comes to the same position, once the captures are over.");
  CHECK_HAS(words("B:W7,22,25,30,31,32:B1,2,3,14,19"), " is as good.");
  // Two searches of these give different scores.
  CHECK_HAS(
      hint_text(game_at("W:W17,18,22,23,24,25,26,28,29,30,31,32:B1,2,3,4,6,7,8,9,10,12,13,19"),
                coach_means(checkers())),
      "comes to the same position");
}

TEST_CASE("a hint claims no hidden reason where the moves hardly differ" *
          doctest::test_suite("long")) {
  const Game game = game_at("W:W10,13,15,18,19,22,26,30:B2,5,6,8,11,12,14,24");
  Hint hint = hint_for(game, hasty_coach(checkers(), 1));
  hint.reason = {};
  hint.equals.clear();
  CHECK_HAS(hint_words(hint, colour_names(checkers())), "The other moves are nearly as good.");
}

TEST_CASE("a hint in Konane says what its reason is worth, if there is room") {
  const Game game =
      game_at("bwb.bwbw/w.wbwbwb/b.b...bw/wbw.wbwb/b...b.bw/wbw.w.wb/bwbwbwbw/wbwbwbwb w");
  const Move move = must(parse_move(konane(), game.position(), "h6-f6"));
  const Move spare = must(parse_move(konane(), game.position().after(move).passed(), "h8-h6"));
  const Hint hint{.start = game.position(),
                  .move = move,
                  .reason = Aim{Aim::Kind::Reserves, game.position(), spare}};
  CHECK_HAS(hint_words(hint, colour_names(konane())), "at once. A reserve is a jump that can wait");
  const Wording long_names{&konane(), {{std::string(120, 'B')}, {"White"}}};
  CHECK(hint_words(hint, long_names).ends_with("at once."));
}

TEST_CASE("a hint is given where a record plays on past a draw") {
  Game game =
      game_at("B:WK32,21,22,25,28:BK1,2,3,4,5,8,12", "1-6 32-27 6-1 27-32 1-6 32-27 6-1 27-32");
  REQUIRE(game.outcome().value().ending == Ending::Repetition);
  CHECK(std::ranges::count(game.legal_moves(), hint_for(game, hasty_coach(checkers())).move) == 1);
}

TEST_CASE("a hint warns against no opening that the book finds sound" *
          doctest::test_suite("long")) {
  const std::string text = hint_text(Game(checkers()), coach_means(checkers()));
  CHECK_MESSAGE((!has(text, "Avoid") || has(text, "Avoid 9-13")), text);
}

TEST_CASE("a hint promises no gain in a game that is lost") {
  const std::string text =
      hint_text(game_at("B:WK2,10,15,K18,K19,21:BK27"), hasty_coach(checkers(), 0.5));
  CHECK_HAS(text, "The game is lost");
  CHECK_MESSAGE(!has(text, "With it"), text);
}

TEST_CASE("a hint for a lost ending tells how it is lost, from the hint's own move") {
  const Game game = game_at("B:WK14,K31:BK22");
  CHECK_HAS(hint_text(game),
            "The game is lost, but this lasts longest. Every other move loses a piece at once. "
            "After it, White plays ");
  const Hint hint = hint_for(game, hasty_coach(checkers()));
  check_line(checkers(), std::get<Consequence>(hint.reason));
  CHECK(hint.line().moves.front() == hint.move);
}

TEST_CASE("a piece that is won back later is not told as a trade") {
  const std::string text = hint_text(game_at("W:W10,14:B1,8,K25,K30"), hasty_coach(checkers(), 1));
  CHECK_MESSAGE(!has(text, "no for"), text);
}

TEST_CASE("a quiet hint shows a trap, rather than a move that gives a piece away" *
          doctest::test_suite("long")) {
  const Game game = game_at("W:WK3,13,20,21,23:B5,6,11,14,K15,16");
  const Hint hint = hint_for(game, hasty_coach(checkers(), 0.5));
  CHECK_HAS(hint_words(hint, colour_names(checkers())), "If Black slips with ");
  const Consequence& trap = std::get<Trap>(hint.reason).slip;
  check_line(checkers(), trap);
  CHECK((trap.start == game.position().after(hint.move) && trap.gainer == game.turn()));
  CHECK(
      (hint.line().moves.front() == hint.move && hint.line().moves.size() == trap.line.size() + 1));
}

TEST_CASE("a hint that warns of another move also says what its own does" *
          doctest::test_suite("long")) {
  const auto hint = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 1));
  };
  CHECK_HAS(hint("W:W13,17,19,21,23,25,26,27,28,32:B1,3,6,10,11,12,14,16,18,20"),
            "19-15. It forces an even trade, two for two. Avoid ");
  CHECK_HAS(hint("W:W13,19,21,22,23,26,31,32:B1,3,6,9,10,11,12,16"), "It prepares 22-17, which");
  CHECK_HAS(hint("B:W14,18,19,23,25,27,29,31,32:B1,2,3,5,6,7,11,12,16"),
            "It prepares the exchange 11-15");
  CHECK_HAS(hint("W:W10,21,22,25,26,27,28,29,31:B1,3,4,7,8,9,12,13,20"),
            "It meets the threat of 7x14: it gives two");
}

TEST_CASE("a hint in a decided game says only what is so" * doctest::test_suite("long")) {
  const auto hint = [](const std::string& position) {
    const Game game = game_at(position);
    return hint_text(game, hasty_coach(game.rules(), 1));
  };
  // White's king is in that corner.
  CHECK(!has(hint("B:WK2,K9,10,K11,14,15,K18,K32:BK24,K31"), "to and fro"));
  CHECK(!has(hint("W:WK9,22,25:B3,13,15,19,28,K30,K32"), "ahead"));
  CHECK_HAS(hint("W:WK2,18,19,22,30:B3,12,16,21"),
            "from the attack on 19. The plan: you bring a piece to 6 to back up the trade 11-7 "
            "3x10 6x15");
  CHECK_HAS(hint("W:W9,K11,14,K18,22,30:B5,K28"),
            "you trade off Black's king in four moves, and the man on 5 cannot move");
  CHECK_HAS(hint("W:WK1,K15,K18,23,29:BK32"), "to draw Black's last one into a trap");
  // The piece that it gives is its only king.
  CHECK(!has(hint("B:W11,K13,K15,29,32:BK23,28"), "king row open"));
  CHECK_HAS(hint("W:WK9,K10:BK22,K23"), "It holds the draw. With even kings");
  CHECK_HAS(hint("bw..b.bw/..w....b/......bw/w.w.w.../...wb.../.bw.wb.b/bw....bw/wbwb.bwb b"),
            "But White keeps 4 spare jumps in reserve to your 2.");
}

TEST_CASE("a hint warns of a man that soon crowns, and not of an attack that does no harm" *
          doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 1));
  };
  CHECK_HAS(text("W:W19,23,24,25,28,31:B2,3,7,8,12,17"), "Black's man on 17 gets through");
  CHECK(!has(text("W:WK3,10:BK18,22,27"), "can attack"));
  // Every move loses one.
  CHECK(!has(text("W:W21,24,25,27:B13,14,18"), "for nothing"));
}

TEST_CASE("a hint claims no gain that was there anyway, and says a thing once" *
          doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    const Game game = game_at(position);
    return hint_text(game, hasty_coach(game.rules(), 1));
  };
  // The stop blocks e3-e1, so to get it back is nothing.
  CHECK(!has(text("bwbw..bw/....w..b/bwb.bw.w/..w..b.b/b.bw.wbw/w...w..b/bwbwbw.w/wbwb.b.. w"),
             "opens e3-e1"));
  CHECK(!has(text("B:W14,16,19,25,31:B1,5,8,12,17"), "If White slips with 31-26"));
  CHECK_HAS(text("W:W18,19,21,22,24,25,28,29,30,31,32:B1,2,3,4,6,7,9,10,11,12,15"),
            "It prepares 31-27. After 31-27 at once, Black gives two and takes three");
}

TEST_CASE("a hint blames no other move for what its own allows, and names only legal jumps" *
          doctest::test_suite("long")) {
  const auto check = [](const std::string& position, std::string_view wrong) {
    const Game game = game_at(position);
    const std::string text = hint_text(game, hasty_coach(game.rules(), 1));
    CHECK_MESSAGE(!has(text, wrong), text);
  };
  // Either king comes back to 27.
  check("B:WK3,11,21,22,30:B4,13,14,27", "Avoid 27-31");
  // h3-f3 is as good, and leaves that hole too.
  check("bwb.bwbw/wbw.wbwb/b..wb.bw/wbw.wbwb/..b...bw/w.w.w.wb/b.b...bw/wbw.wbwb b",
        "hole left on g3");
  // There is a stone on a1.
  check("bwbwbw.w/wbwb.b.b/bw.w.w.w/wb...b.b/bwbw.wbw/wb.bw..b/bwbw.w.w/wb.bwb.b w", "a5-a1");
  // The other man can step there.
  check("W:W21,22,23,26,27,28,31,32:B1,2,3,9,10,11,14,20", "out of 15");
  // That piece is soon lost again.
  check("W:W14,17,21,25,27,28,29,31,32:B2,3,4,5,7,9,10,11", "only for a while");
}

TEST_CASE("a hint prefers what can be seen to a count, a rout or a blunder" *
          doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    const Game game = game_at(position);
    return hint_text(game, hasty_coach(game.rules(), 1));
  };
  CHECK_HAS(text("B:W13,19,22,23,25,27,28,32:B1,2,4,6,7,12,16,20"), "you give one and take three");
  CHECK(!has(text("B:WK2,K3:B1,11,16,K18,20,23,K25,K26,K31"), "extra pieces win"));
  // The slip is not among the replies that look best at a glance.
  CHECK_HAS(text("B:W18,21,22,23,24,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,10,11,12,14"),
            "It sets a trap: if White slips");
  CHECK_HAS(text("B:W19,20,21,22,23,25,26,29,30,31,32:B1,2,3,4,5,6,8,10,11,12,14"),
            "as White wins the last back after 32-28");
  // After 19-16, 11-8 still costs a king for a man.
  CHECK(!has(text("W:WK7,11,19,28,29:B2,6,20,22,K30"), "19-16. It prepares"));
}

TEST_CASE("a hint in a lost game does not understate the loss, or call a chosen trade forced" *
          doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 1));
  };
  CHECK(!text("B:WK11,20,23,K25,29,30,31:B13,16,26").ends_with("Every move loses a piece."));
  CHECK(!has(text("B:W5,K11,12,K18:B1,3,K25"), "forces a trade"));
}

TEST_CASE("far behind, a hint poses a problem if it can, and says so if a piece must go" *
          doctest::test_suite("long")) {
  const auto text = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 0.5));
  };
  CHECK_HAS(text("B:WK2,14,K15,16,17,22:BK26,27,K32"), "It sets a trap: if White slips with 2-6");
  CHECK(!has(text("B:WK22,K27,K30:B12,K28,K29"), "gives up a piece"));
  CHECK_HAS(text("B:WK3,6,18,21,24,27,28:B5,11,12,16,20"),
            "Hint: 5-9. A piece must go, whatever the move. After 5-9, White's 3-8 threatens");
}

TEST_CASE("a hint says plainly what its own move does" * doctest::test_suite("long")) {
  const auto text = [](const std::string& position, double pains = 0.5) {
    return hint_text(game_at(position), hasty_coach(checkers(), pains));
  };
  CHECK(text("W:W5,8,28,30,31,32:B1,3,12,16,21,22") == "Hint: 8-4. It makes a king.");
  CHECK_HAS(text("B:WK17,K26,K28:BK14,K15,K31"), "31x22x13. It takes two pieces.");
  CHECK_HAS(text("B:W12,17,21,22,24,25,27,28,30,31,32:B1,2,3,4,6,7,8,9,10,16", 1),
            "which White would like to play, holding your man on 9.");
  CHECK_HAS(text("B:WK10,K14,K15:BK19,K29,K30"), "are as good. Avoid 29-25: then");
  // There is no room for what the trade is for, but there is for the trade.
  CHECK_HAS(text("W:W18,20,21,22,23,26,31:B2,3,9,11,12,14,15"),
            "It forces an even trade: 15x22 17x10. Avoid 31-27");
}

TEST_CASE("a hint does not count on a piece that will soon go back" * doctest::test_suite("long")) {
  const Game game = game_at("W:W12,14,17,21,24,28,31,32:B2,3,5,7,8,10,18");
  CHECK(!has(hint_text(game, hasty_coach(checkers(), 1)), "an extra one counts"));
}

TEST_CASE("of moves that win as fast, a hint prefers one that gives nothing away") {
  CHECK(!has(hint_text(game_at("B:W21:B4,5,15,17,19"), hasty_coach(checkers(), 0.5)), "gives up"));
}

TEST_CASE("a hint does not work up to its own move") {
  CHECK_HAS(hint_text(game_at("B:W18,31:B4,8,11,K13"), hasty_coach(checkers(), 1)),
            "With it, you force the trade 11-15 18x11 8x15");
}

TEST_CASE("a hint and its line agree on whether a threat is met" * doctest::test_suite("long")) {
  const Game game = game_at("W:WK7,20,22,26:B4,13,15,18,K30");
  const Hint hint = hint_for(game, hasty_coach(checkers(), 1));
  const Wording names = colour_names(checkers());
  const std::string text =
      hint_words(hint, names) + ' ' + remarked(hint.line(), game.position(), names);
  REQUIRE(has(text, "two and takes two"));
  CHECK_MESSAGE(!has(text, "meets the threat"), text);
  CHECK_MESSAGE(!has(text, "does not meet"), text);
}

}  // namespace lele::test
