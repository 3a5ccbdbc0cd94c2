// What the coach says is replayed here, by the rules and by a search of the test's own.
#include <set>

#include "ai/amateur.h"
#include "ai/coach/advice.h"
#include "ai/coach/causes.h"
#include "ai/coach/crux.h"
#include "ai/coach/gains.h"
#include "ai/coach/jumps.h"
#include "ai/coach/means.h"
#include "ai/coach/puzzle_idea.h"
#include "ai/coach/review_notes.h"
#include "ai/coach/squeeze.h"
#include "ai/coach/tactics.h"
#include "ai/naive.h"
#include "engine/checkers/openings.h"
#include "engine/pdn/writer.h"
#include "tools/coach/replay.h"
#include "ui/data/game_assets.h"
#include "ui/learn/lesson_course.h"

namespace lele::test {
namespace {

void check_cause(const Rules& rules, const Consequence& told) {
  std::vector<Position> at{told.start};
  for (const Move& move : told.line) at.push_back(at.back().after(move));
  if (told.cause == Consequence::Cause::Threat)
    CHECK(winning_shot(at[told.cause_ply + 1].passed()) == told.key);
  if (told.cause == Consequence::Cause::NoSafeMove || told.cause == Consequence::Cause::Threat)
    CHECK(safe_moves(at[told.cause_ply + 1]).empty() ==
          (told.defence != Consequence::Defence::Best));
  if (told.cause == Consequence::Cause::Sacrifice)
    CHECK(gain_by_exchange(at[told.cause_ply + 1]) > 0);
  if (told.cause == Consequence::Cause::Stranded)
    CHECK(winning_shot(at[told.cause_ply + 1].passed()) == told.key);
  if (told.cause == Consequence::Cause::LeftOpen)
    CHECK(std::ranges::count(rules.path(told.key.value()), told.line[0].from) > 0);
  if (told.cause == Consequence::Cause::TooLate) {
    const Side loser = other(told.gainer);
    CHECK((has_jump(at[1], loser, told.key.value()) && !has_jump(at[2], loser, *told.key)));
    CHECK(!has_jump(at[0].after(*told.key), told.gainer, told.line[1]));
  }
  if (told.cause == Consequence::Cause::PutOff) {
    CHECK(has_jump(at[told.cause_ply], at[0].turn, told.key.value()));
    CHECK(!has_jump(at[told.cause_ply + 1], at[0].turn, told.key.value()));
    CHECK(!has_same_jump(told.line, told.key.value()));
  }
  if (told.cause == Consequence::Cause::KingForMan) CHECK(kings_won(told.start, told.line) < 0);
  if (told.cause == Consequence::Cause::Outnumbered) {
    const auto moves = usable_moves(rules, at[1], told.counted).value();
    for (const Side side : kSides) CHECK(std::ssize(moves[side]) == told.moves[side]);
    CHECK(told.moves[told.gainer] > told.moves[other(told.gainer)]);
  }
  if (told.event != Consequence::Event::FewerMoves) return;

  const auto after = usable_moves(rules, at.back(), told.counted).value();
  const auto lead = [&](const BySide<MoveList>& moves) {
    return std::ssize(moves[told.gainer]) - std::ssize(moves[other(told.gainer)]);
  };
  for (const Side side : kSides) CHECK(std::ssize(after[side]) == told.moves[side]);
  if (told.cause == Consequence::Cause::None) return;
  const auto before = usable_moves(rules, at[told.cause_ply], told.counted).value();
  CHECK(lead(after) > lead(before));
  const bool opens = told.cause == Consequence::Cause::Opened;
  const Side owner = opens ? told.gainer : other(told.gainer);
  CHECK(!told.changed.empty());
  CHECK((told.moves[owner] > told.moves_instead[owner]) == opens);
  for (const Move& move : told.changed) {
    CHECK(std::ranges::count(before[owner], move) == (opens ? 0 : 1));
    CHECK(std::ranges::count(after[owner], move) == (opens ? 1 : 0));
  }
}

// The move is open to its player in one line, and not in the same line after the other move.
void check_crux(const Rules& rules, const Consequence& told, const Consequence::Crux& crux) {
  Position here = told.start.after(told.line.front());
  Position twin = told.start.after(crux.other);
  for (const Move& move : std::span(told.line).subspan(1, crux.ply - 1)) {
    REQUIRE(std::ranges::count(rules.moves(twin), move) == 1);
    here = here.after(move);
    twin = twin.after(move);
  }
  const auto is_open = [&](const Position& position) {
    const bool has_shots = rules.traits().material_counts;
    return std::ranges::count(has_shots ? safe_moves(position) : rules.moves(position), crux.move) >
           0;
  };
  const bool is_gainers = here.turn == told.gainer;
  CHECK((is_open(here) == is_gainers && is_open(twin) != is_gainers));
  CHECK(is_gainers == (crux.kind != Consequence::Crux::Kind::Answer));
  if (!is_gainers) return;
  CHECK(told.line[crux.ply] == crux.move);
  CHECK(is_open(told.follows_better_move() ? told.start : told.start.passed()) ==
        (crux.kind == Consequence::Crux::Kind::Stopped));
}

// That the line is legal, and that its event and its cause are on the board.
void check_line(const Rules& rules, const Consequence& told) {
  Game game(rules, told.start);
  for (const Move& move : told.line) {
    REQUIRE(std::ranges::count(game.legal_moves(), move) == 1);
    game.play(move);
  }
  const auto lead = [&](const Position& position) {
    return position.pieces(told.gainer).count() - position.pieces(other(told.gainer)).count();
  };
  if (told.event == Consequence::Event::NoMove)
    CHECK((game.legal_moves().empty() && game.turn() != told.gainer));
  if (told.event == Consequence::Event::King)
    CHECK((told.line.back().crowns && game.turn() != told.gainer));
  if (told.event == Consequence::Event::PieceLost) {
    CHECK(!rules.is_capture_forced(game.position()));
    if (!rules.is_capture_forced(told.start))
      CHECK(lead(game.position()) - lead(told.start) == told.gained - told.given);
  }
  if (told.cause == Consequence::Cause::BackRow) CHECK(told.line.back().to == told.line[0].from);
  if (told.cause == Consequence::Cause::Race)
    CHECK(game.position().kings == Squares{told.line.back().to});
  if (told.cause == Consequence::Cause::Reserve) {
    CHECK(std::ranges::count(told.line, told.key) > 0);
    CHECK(is_safe_jump(told.start.after(told.line[0]), told.gainer, told.key.value()));
  }
  check_cause(rules, told);
  if (told.crux) check_crux(rules, told, *told.crux);
}

std::string told_of(const std::string& position, std::string_view played, std::string_view better,
                    double pains = 0.5) {
  const Game game = game_at(position);
  const auto move = [&](std::string_view text) {
    return must(parse_move(game.rules(), game.position(), text));
  };
  const Attempt tried = attempt(game, move(played), move(better), hasty_coach(game.rules(), pains));
  check_line(game.rules(), tried.consequence.value());
  return consequence_sentence(*tried.consequence, colour_names(game.rules()));
}

// The same, where the play after both moves is given.
std::string told_along(const std::string& position, std::string_view played,
                       std::string_view better) {
  const Game game = game_at(position);
  Assessor assessor(game.rules(), hasty_coach(game.rules(), 1));
  BestLine worse = line_along(assessor, game, played);
  BestLine instead = line_along(assessor, game, better);
  const Consequence told = consequence_of(game.rules(), instead, worse, Dwell::OnLoss).value();
  check_line(game.rules(), told);
  return consequence_sentence(told, colour_names(game.rules()));
}

// The mover loses so many pieces by these moves, for no cause yet.
Consequence loss_along(const std::string& position, std::string_view moves, int pieces = 1) {
  const Game game = game_at(position, moves);
  return {.event = Consequence::Event::PieceLost,
          .start = game.start(),
          .line = {game.played().begin(), game.played().end()},
          .gainer = other(game.start().turn),
          .gained = pieces};
}

Review quick_review(const Game& game, std::size_t chosen_plies = 0) {
  return review_game(game, chosen_plies, hasty_coach(game.rules())).value();
}

}  // namespace

TEST_CASE("a hint says what comes of the move, in a player's words") {
  CHECK_HAS(hint_text(game_at("B:W13,21,23,24,29:B1,2,6,10,15,16")),
            "With it, you give one and take two: 24x15 10x19x26.");
  CHECK(hint_text(game_at("B:W5:BK6")) == "Hint: 6-1. It wins at once: White has no move left.");
  CHECK(hint_text(played(Game(checkers()), "11-15 22-18")) ==
        "Hint: 15x22. It is the only legal move.");
  CHECK_HAS(hint_text(game_at(
                "......../......../......../w....b../b....w../......../.....w../.....b.. b")),
            "Hint: a4-a6. With it, you spoil White's jump a5-a3 by taking a5, and White runs out "
            "of jumps in one move.");
}

TEST_CASE("in a known ending a hint gives the plan and the number of moves") {
  const std::string text = hint_text(game_at("B:WK32:BK14,K15"));
  CHECK_HAS(text, "It wins within ");
  CHECK_HAS(text, "you drive the king out of the double corner, and take it in about ");
  CHECK_HAS(hint_text(game_at("B:WK22:B10,27")),
            "you crown first, then drive the king out of the double corner");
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

TEST_CASE("a reason must tell the two moves apart") {
  // 6x15 follows 31-26 too.
  CHECK_HAS(told_of("W:W10,14,25,27,29,31,32:B1,3,4,5,6,18", "27-24", "31-26"),
            "; after 31-26 best play wins one back.");
  // Every move loses a piece here, though not to the same capture.
  CHECK_HAS(told_of("B:W18,19,20,21,29,31:B2,4,11,13,16,23,K27", "13-17", "23-26", 1),
            "; after 23-26 best play wins one back.");
}

TEST_CASE("a threat is named, and its line shows it carried out") {
  CHECK(told_of("W:W17,18,23,29,30,31,32:B1,2,7,9,10,11,16", "31-26", "17-13") ==
        "After 31-26, Black's 1-5 threatens the shot 9-14, and every answer loses a piece.");
}

TEST_CASE("a threat that lies far off is left to the shown line, where its pieces can be seen") {
  const std::string far = told_of("B:W10,K15,K16,20,29:B3,13,22,K26,K31", "13-17", "31-27");
  CHECK_MESSAGE((has(far, "later attacks it and another at once") && !has(far, "threatens")), far);
  CHECK_HAS(told_along("B:W13,19,21,23,24,25,26,27,28,29,32:B1,2,4,5,6,9,10,12,14,18,20",
                       "4-8 19-16 12x19 24x15 10x19 23x16 8-11 16x7 2x11 28-24 11-15 32-28 18-23 "
                       "27x18x11 20x27 26-22 27-32 11-7 14-17 21x14 9x18 22x15",
                       "12-16 19x12 2-7 24-19 4-8 12x3 14-17 21x14 10x17 3x10 6x15x24x31 13x6 "
                       "18x27 32x23 31x22 25x18 1x10"),
            "After 4-8, Black runs out of safe moves, and must give up a piece in about ");
}

TEST_CASE("a piece is called a target only if it falls soon, and by its square on the board") {
  const std::string late =
      told_of("B:W19,20,21,23,26,28,30,31,32:B2,3,4,7,10,11,12,13,14", "4-8", "14-17", 1);
  CHECK_MESSAGE(!has(late, "target"), late);
  const auto words = [](const std::string& position, std::string_view moves) {
    Consequence loss = loss_along(position, moves);
    add_stranding(loss);
    return consequence_words(loss, colour_names(checkers()));
  };
  CHECK_HAS(
      words("B:WK3,17,21,25,30,32:B5,8,12,16,20,23", "5-9 17-13 9-14 25-22 16-19 22-18 8-11 18x9"),
      "Black's piece on 9 is chased to 14: White later attacks it with 22-18");
  // This one steps into danger unasked.
  const std::string unasked = words("W:WK3,K7,20,21,24,29:B5,12,13,K18,22,K26",
                                    "7-2 18-15 21-17 26-23 2-6 23-18 6-1 22-26 1-6 13x22");
  CHECK_MESSAGE(!has(unasked, "piece on 21"), unasked);
}

TEST_CASE("only a piece that is attacked where it stands is called a target" *
          doctest::test_suite("long")) {
  const auto hint = [](const std::string& position) {
    return hint_text(game_at(position), hasty_coach(checkers(), 1));
  };
  for (const std::string& text :
       {hint("W:WK3,K8,21:B2,10,15,K19,K22,24"),
        hint("W:W17,18,19,22,24,25,29,30,32:B1,7,8,9,10,11,12,13,15"),
        told_of("W:W19,21,22,23,24,25,27,29,30,31,32:B2,3,4,6,8,9,10,11,12,13,14", "23-18", "22-18",
                1)})
    CHECK_MESSAGE(!has(text, "target"), text);
}

TEST_CASE("a piece that is given to break through is told of as a sacrifice") {
  CHECK_HAS(told_of("W:W21,23,24,25,26,27,28,29,30:B2,3,4,6,8,10,14,18,20", "23-19", "21-17"),
            "Black sacrifices with 18-23, breaks through to a king");
}

TEST_CASE("a line that wins a piece is not told as a trade, though it lends one back" *
          doctest::test_suite("long")) {
  const std::string text = hint_text(game_at("W:WK1,14,21,24,25,28,29,30,32:B2,4,5,8,12,17"),
                                     hasty_coach(checkers(), 1));
  CHECK(text == "Hint: 14-10. It threatens 21x14, and only 2-6 meets that.");
}

TEST_CASE("a piece that is only given back is no sacrifice") {
  const Game game = game_at("W:W13,20,21,25,26,27,28,30,32:B2,4,5,6,8,9,11,16,18,19");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine line = line_along(assessor, game, "27-24 11-15 20x11 9-14 21-17 14x21");
  BestLine instead = line_along(assessor, game, "26-22");
  REQUIRE(gain_by_exchange(line.at(5)) > 0);
  Consequence gain = event_in(line, 6, Consequence::Event::PieceLost, game.turn());
  add_sacrifice(gain, instead);
  CHECK(gain.cause == Consequence::Cause::None);
}

TEST_CASE("a slow loss names the square that was left open, or the attacks that win") {
  CHECK(told_of("B:W18,19,21,22,23,25,26,27,28,29,31,32:B1,2,3,5,6,7,8,10,11,12,13,16", "5-9",
                "6-9", 1) ==
        "After 5-9, square 5 is left open for White's jump 23x14x5, and that costs Black a piece "
        "in three moves.");
  Consequence loss =
      loss_along("B:W15,18,19,21,23,24,26,30,32:B1,3,4,8,9,11,12,13,14",
                 "11-16 32-27 13-17 30-25 3-7 15-10 7-11 25-22 11-15 18x11 8x15 22x13x6", 2);
  add_attacks(loss);
  CHECK(consequence_words(loss, colour_names(checkers())) ==
        "White attacks with 15-10 and then 25-22, and wins two pieces in about six moves");
}

TEST_CASE("a piece that goes at once is told of before a second that goes later" *
          doctest::test_suite("long")) {
  CHECK_HAS(told_of("B:WK12,21,27,28,31:B1,5,13,15,19,25", "13-17", "5-9", 1),
            "for nothing: 21x14");
  CHECK_HAS(told_of("B:W17,20,21,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,12,14,15", "12-16",
                    "6-10", 1),
            "17x10 7x14 20x11");
}

TEST_CASE("a threat is not blamed that wins a piece after the better move too") {
  const Game game = game_at("B:W17,20,21,24,28:B9,10,11,14,18,19");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  const BestLine instead = line_along(assessor, game, "11-15");
  Consequence loss = loss_along("B:W17,20,21,24,28:B9,10,11,14,18,19", "19-23 17-13 18-22 13x6");
  add_first_threat(loss, &instead);
  CHECK(loss.cause == Consequence::Cause::None);
  add_first_threat(loss);
  CHECK(loss.cause == Consequence::Cause::Threat);
}

TEST_CASE("a jump that the opponent could spoil is not said to have been able to wait") {
  const Game game =
      game_at("b.bwbwbw/w.w.wbwb/b.b.bw../wbw.wb../b..wbw.w/w.wb..wb/b......./w..bwbwb b",
              "e4-c4 c3-e3 f7-b7 e5-g5");
  const Consequence told{.event = Consequence::Event::NoMove,
                         .cause = Consequence::Cause::PutOff,
                         .start = game.start(),
                         .line = {game.played().begin(), game.played().end()},
                         .gainer = Side::Second,
                         .cause_ply = 3,
                         .key = must(parse_move(konane(), game.start(), "f5-f3"))};
  CHECK_HAS(consequence_sentence(told, colour_names(konane())),
            "After e4-c4, Black never gets in f5-f3");
}

TEST_CASE("a piece that is taken at once is not put down to later attacks") {
  Consequence loss =
      loss_along("W:W15,21,24,25,26,27,28,29,31,32:B2,3,4,5,6,7,8,12,13,18",
                 "15-10 7x14 26-22 3-7 22x15 7-11 31-26 11x18 26-22 2-7 22x15 7-11 24-20 11x18");
  add_attacks(loss);
  CHECK(loss.cause == Consequence::Cause::None);
}

TEST_CASE("a king is no gain if the other side has just crowned") {
  const std::string text =
      told_of("B:W13,15,18,19,24,27,30,32:B2,5,6,8,10,12,17,20", "5-9", "2-7", 1);
  CHECK_MESSAGE(!has(text, "Black crowns"), text);
}

TEST_CASE("a hint in a lost game claims nothing for its move that is true of the others") {
  // 3-7 wins the man on 11 after any move.
  const std::string text =
      hint_text(game_at("B:WK3,14,19,20,29,31:B1,4,11,12"), hasty_coach(checkers(), 1));
  CHECK_MESSAGE(!has(text, "Avoid"), text);
  CHECK_HAS(hint_text(game_at("W:WK3:BK11,K14")), "The game is lost. Every move loses");
}

TEST_CASE("a spare jump that is handed over is named, rather than the count that it leads to") {
  CHECK_HAS(told_of("bwb.bwbw/w.wb...b/b.bw.w.w/.bw..bw./...w..../wb....wb/.......w/..w....b b",
                    "f5-f7", "d7-d3", 1),
            "White gets a new jump, f8-f6, over the stone on f7");
}

TEST_CASE("of two moves that win, a mark compares the one that shows what went wrong" *
          doctest::test_suite("long")) {
  const auto mark = [](const std::string& position, std::string_view move) {
    const Review review = review_game(game_at(position, move), 0, hasty_coach(konane(), 1)).value();
    return explanation(review.mistakes.at(0), colour_names(konane()));
  };
  CHECK_HAS(
      mark(".w..b.../.b..wbw./....b.../..w.w.w./..b....w/.b..w.w./......../.bwb.bwb b", "e6-e2"),
      "; after e6-e4 Black could answer ");
  CHECK_HAS(
      mark("b.bwbwbw/.....bwb/bw....bw/.....b../..b..w.w/w......./bw.w..b./w.w....b b", "h7-h5"),
      "White takes the stone that stopped, with h4-h6");
  CHECK_HAS(
      mark("bwb..wbw/.b.....b/......bw/w.w...../b..wbw.w/.b.....b/b..w.wbw/wb...bwb w", "h6-f6"),
      "Black's a4-a6 takes a5 before it can jump");
}

TEST_CASE("a mark gives no credit to what only happens on the way" * doctest::test_suite("long")) {
  const auto check = [](const std::string& position, std::string_view move,
                        std::string_view wrong) {
    const Review review =
        review_game(game_at(position, move), 0, hasty_coach(checkers(), 1)).value();
    for (const Mistake& mistake : review.mistakes) {
      const std::string text = explanation(mistake, colour_names(checkers()));
      CHECK_MESSAGE(!has(text, wrong), text);
    }
  };
  // That man is only drawn out by a recapture.
  check("W:W17,21,23,24,25,27,29,30,31,32:B1,2,3,4,6,7,9,10,14,15", "23-18", "piece on 21");
  // This one crowns after the better move's exchange too.
  check("W:WK13,19,23,24,27,31,32:B2,10,12,16,20,21,25", "13-9", "man on 25");
  // The first piece goes at once.
  check("B:W13,20,21,24,25,26,28,30:B4,5,6,8,9,11,16,18,19", "8-12", "attacks with");
}

TEST_CASE("a shot that the move itself sets up was not threatened before") {
  CHECK_HAS(told_of("B:W20,21,22,23,25,26,27,29,30,31,32:B1,2,3,4,5,7,9,10,12,14,15", "4-8", "1-6"),
            "After 4-8, White gives one and takes three");
}

TEST_CASE("a far loss to a king says that it comes from behind") {
  Consequence loss =
      loss_along("B:W6,10,30,32:B1,11,19,22", "11-15 6-2 15-18 2-7 1-5 7-11 5-9 11-15 9-13 15x24");
  add_overtaking(loss);
  CHECK_HAS(consequence_words(loss, colour_names(checkers())),
            "White's man on 6 gets through to a king, which later comes up behind Black's men");
}

TEST_CASE("a piece that falls to an early shot is not put down to a late king" *
          doctest::test_suite("long")) {
  const std::string text = told_along(
      "W:W20,21,23,25,29,30,31,32:B2,3,4,7,8,10,12,14",
      "23-19 8-11 31-27 3-8 27-24 11-16 20x11 7x16x23 25-22 10-15 22-17 14-18 17-13 18-22 13-9 "
      "22-26 21-17 26-31 9-5 8-11 29-25 23-26 30x23 31-26 24-20 26x19",
      "25-22");
  CHECK_HAS(text, "threatens the shot 11-16");
}

TEST_CASE("a threat that an exchange makes is named by the exchange's first move") {
  CHECK(told_of("W:W18,20,21,22,23,29,30,31:B1,3,7,9,11,12,14,15", "29-25", "22-17", 1) ==
        "After 29-25, Black's 15-19 starts an exchange that threatens 12x19, and the piece on 16 "
        "can neither get away nor be backed up.");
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

TEST_CASE("a hint says so if its move lets a piece be taken") {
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

TEST_CASE("a hint warns against no opening that the book finds sound") {
  const std::string text = hint_text(Game(checkers()), coach_means(checkers()));
  CHECK_MESSAGE((!has(text, "Avoid") || has(text, "Avoid 9-13")), text);
}

TEST_CASE("a sacrifice that pays only much later is named") {
  CHECK_HAS(told_of("W:W5,12,13,30,31,32:B1,2,3,10,23,24", "32-28", "31-26", 1),
            "After 32-28, Black sacrifices with 24-27, breaks through to a king, and comes out a ");
}

TEST_CASE("a hint promises no gain in a game that is lost") {
  const std::string text =
      hint_text(game_at("B:WK2,10,15,K18,K19,21:BK27"), hasty_coach(checkers(), 0.5));
  CHECK_HAS(text, "The game is lost");
  CHECK_MESSAGE(!has(text, "With it"), text);
}

TEST_CASE("a hint for a lost ending tells how it is lost, from the hint's own move") {
  const Game game = game_at("B:WK14,K31:BK22");
  CHECK_HAS(hint_text(game), "The game is lost, but this lasts longest. Even so, White plays ");
  const Hint hint = hint_for(game, hasty_coach(checkers()));
  check_line(checkers(), std::get<Consequence>(hint.reason));
  CHECK(hint.line().moves.front() == hint.move);
}

TEST_CASE("a piece that is won back later is not told as a trade") {
  const std::string text = hint_text(game_at("W:W10,14:B1,8,K25,K30"), hasty_coach(checkers(), 1));
  CHECK_MESSAGE(!has(text, "no for"), text);
}

TEST_CASE("a quiet hint shows a trap, rather than a move that gives a piece away") {
  const Game game = game_at("W:WK3,13,20,21,23:B5,6,11,14,K15,16");
  const Hint hint = hint_for(game, hasty_coach(checkers(), 0.5));
  CHECK_HAS(hint_words(hint, colour_names(checkers())), "If Black slips with ");
  const Consequence& trap = std::get<Trap>(hint.reason).slip;
  check_line(checkers(), trap);
  CHECK((trap.start == game.position().after(hint.move) && trap.gainer == game.turn()));
  CHECK(
      (hint.line().moves.front() == hint.move && hint.line().moves.size() == trap.line.size() + 1));
}

TEST_CASE("a lost race for kings is named before a piece that falls much later") {
  CHECK_HAS(
      told_along(
          "B:W15,18,21,25,28,29,30,32:B1,2,3,4,8,9,12,16",
          "8-11 15x8 4x11 30-26 16-19 32-27 11-16 18-15 16-20 25-22 9-14 15-11 1-6 11-8 6-10 8-4 "
          "12-16 22-17 2-7 17-13 14-17 21x14 10x17 13-9 7-11 9-6 11-15 6-2 15-18 29-25",
          "16-19 25-22 12-16 21-17 9-13 17-14 8-12 14-10 19-24 28x19 16x23 29-25 12-16 25-21 16-20 "
          "21-17 20-24 15-11 24-27 18-14 3-8 11-7 2x11 10-7 8-12 7-3 11-16 3-7 4-8 22-18"),
      "long before Black gets a king");
}

TEST_CASE("a king is no reason if the man has a free run after the better move too" *
          doctest::test_suite("long")) {
  const std::string position = "W:W14,22,26,27,29,31:B1,12,13,15,20,24";
  const Position after_better = game_at(position, "14-10").position();
  CHECK(has_free_run(after_better, Checkers::numbered(24)));
  CHECK(!has_free_run(after_better, Checkers::numbered(13)));
  const std::string text = told_of(position, "26-23", "14-10", 1);
  CHECK_MESSAGE(!has(text, "man on 24"), text);
  // This man runs from 17 as freely as from 21.
  const Game own = game_at("B:W14,23,24,27,31,32:B3,7,11,13,17,20");
  const auto move = [&](std::string_view name) {
    return must(parse_move(checkers(), own.position(), name));
  };
  const auto told =
      attempt(own, move("7-10"), move("17-21"), hasty_coach(checkers(), 1)).consequence;
  CHECK(!(told && told->event == Consequence::Event::King));
  const std::string at_once =
      told_of("B:W7,21,22,23,25,29,31:B1,2,4,5,9,11,15", "9-14", "15-19", 1);
  CHECK_MESSAGE(!has(at_once, "man on 7"), at_once);
}

TEST_CASE("where both moves cost a piece, the loss of a second is told") {
  CHECK_HAS(told_of("B:WK7,21,25,27,31,32:B5,11,12,15,18,20,28", "5-9", "18-22"),
            "White takes four and gives back only two");
}

TEST_CASE("one king catches another by the opposition") {
  CHECK(told_of("W:WK14:BK15", "14-17", "14-9") ==
        "After 14-17, Black has the opposition, and traps White's piece in three moves.");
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
    for (const Move& better : game.legal_moves()) {
      for (const Move& worse : game.legal_moves()) {
        if (worse.from == better.from || has_jump(start.after(worse), start.turn, better) ||
            mover_wins(start.after(better)) || !mover_wins(start.after(worse)))
          continue;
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
  const Consequence told = squeeze_of(konane(), better, worse, Dwell::OnLoss).value();
  check_line(konane(), told);
  CHECK_HAS(consequence_sentence(told, colour_names(konane())), " moves of best play leave Black ");
}

TEST_CASE("a far consequence comes with the early move on which it depends") {
  const auto words = [](const std::string& position, std::string_view played,
                        std::string_view better) {
    const Game game = game_at(position);
    Assessor assessor(checkers(), hasty_coach(checkers(), 1));
    BestLine line = line_along(assessor, game, played);
    BestLine instead = line_along(assessor, game, better);
    REQUIRE(line.reaches(20));
    Consequence told = event_in(line, 20, Consequence::Event::PieceLost, other(game.turn()));
    told.crux = crux_of(checkers(), told, line, instead);
    check_crux(checkers(), told, told.crux.value());
    return consequence_sentence(told, colour_names(checkers()));
  };
  CHECK_HAS(words("B:W14,20,22,23,24,25:B4,5,6,7,8,12", "6-10", "6-9"),
            "After 6-10, White gets in 22-17, which 6-9 would stop, and ");
  CHECK_HAS(
      words("B:W17,18,19,21,23,25,26,27,29,31,32:B1,3,4,5,6,7,9,10,11,12,14", "4-8 27-24", "11-16"),
      "; after 11-16 Black could answer 27-24 with 16-20.");
}

TEST_CASE("a mark tells of a spoiled jump and the probable end, rather than a bare count") {
  CHECK(told_of("b.b.bwbw/w.wbwbwb/bwb..w.w/w.w.w..b/...w..../wbw..b.b/b...b..w/wbwbwb.b b",
                "f7-f5", "e8-e4", 1) ==
        "After f7-f5, White's f8-d8 takes e8 before it can jump, and Black will "
        "probably run out of jumps first.");
}

TEST_CASE("the better move is not said to stop a reply that only the worse one makes possible") {
  const Game game =
      game_at("bwb.bwbw/w.w...../..b...../wbw...../b..w..../w.w...wb/b.b...b./wb.bwbw. b");
  Assessor assessor(konane(), hasty_coach(konane(), 1));
  BestLine line = line_along(assessor, game, "f1-h1 g3-g1");
  BestLine instead = line_along(assessor, game, "b5-d5");
  Consequence told = event_in(line, line.length(), Consequence::Event::NoMove, Side::Second);
  told.crux = crux_of(konane(), told, line, instead);
  CHECK_HAS(consequence_words(told, colour_names(konane())),
            "White gets a new jump, g3-g1, which spoils Black's g2-g4");
}

TEST_CASE("a race for kings is not lost by a side whose man could crown in two moves") {
  const std::string text =
      told_of("B:W15,16,21,25,26,27,30,31:B3,5,6,7,8,13,14,19", "5-9", "14-18", 1);
  CHECK_MESSAGE(!has(text, "long before"), text);
}

TEST_CASE("a piece that is taken at once is told so, though it is lent back on the way") {
  CHECK(told_of("B:W18,19,21,23,25,26,27,30:B1,9,10,11,12,13,14,20", "12-16", "1-5", 1) ==
        "After 12-16, White takes a piece for nothing: 19x12.");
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

TEST_CASE("the smaller of two captures misses a gain, and loses nothing") {
  CHECK_HAS(told_of("B:W9,14,19,23,24,25,26,27,28,31:B2,6,7,8,10,12,16,18,20", "6x13", "10x17"),
            "After 10x17, Black takes ");
}

TEST_CASE("a count of jumps comes with the jumps that made it") {
  CHECK(told_of("bwbwbwbw/wbwbwbwb/bw..b.bw/wbwbwbwb/b..wbwbw/wbw.wbwb/bwbwbwbw/wbwbwbwb b",
                "a6-c6", "e4-c4") ==
        "After a6-c6, White gets a new jump, b8-b6, into the hole left on b6, leaving Black 9 "
        "jumps to White's 11; with e4-c4 it is 9 to 8.");
}

TEST_CASE("every new jump that needs the hole is counted") {
  Consequence told{.event = Consequence::Event::FewerMoves, .cause = Consequence::Cause::Opened};
  const Game game =
      game_at("bwbwbwbw/wbwbwbwb/bw.wbwbw/wbwbwbwb/bw..bw../wb.bwbwb/bwbwbwbw/wbwbwbwb b", "a6-c6");
  told.start = game.start();
  told.line = {game.played().front()};
  told.gainer = game.turn();
  told.key = told.line.front();
  told.changed = jumps_opened(told.start, told.line.front(), told.gainer);
  CHECK_HAS(consequence_words(told, colour_names(konane())),
            "White gets three new jumps into the hole left on b6");
}

TEST_CASE("a near end of Kōnane says what became of the better jump") {
  CHECK(told_along("..b..w../..w...../....b.bw/wb....../....b.b./w..b.b.b/......../........ w",
                   "h6-d6 c8-c6 d6-b6 b5-b7", "a5-c5 c8-c4 h6-d6")
            .starts_with("h6-d6 could have waited. Now White never gets in a5-c5, which Black "
                         "later spoils with b5-b7"));
  CHECK_HAS(
      told_along(
          "bwb.bwbw/.b....../bwbwb.bw/......w./b....w../w..b..w./......b./w......b w",
          "a3-a5 a6-a4 f8-d8 g6-g4 f4-h4 c8-e8 g3-g1 b7-b5 d6-b6 a8-c8 b6-b4 a4-c4 h8-f8 e8-g8",
          "a3-a7"),
      "Black takes the stone that stopped, with a6-a4");
}

TEST_CASE("a king that is traded for a man, or trapped in the open, is named") {
  CHECK(told_along("B:WK10,12,17,20,28:B4,5,15,18,K19", "19-24 28x19 15x24", "18-22") ==
        "After 19-24, White gets a king for a man: 28x19 15x24.");
  CHECK(told_of("B:WK18,32:BK11,28", "11-7", "11-16") ==
        "After 11-7, White traps Black's king in three moves, before it can shelter in a double "
        "corner.");
}

TEST_CASE("a mark whose consequence is far off goes on to what the better move does") {
  const Game game = game_at("W:WK11,13,14,20,21:B1,2,6,19,K31");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine better = line_along(assessor, game, "14-9 1-5 11-16");
  BestLine worse =
      line_along(assessor, game, "20-16 19-23 16-12 1-5 14-10 6x15 11x18x27 31x24 21-17 24-19");
  const Mistake mistake{
      .played = worse.move(0),
      .better = better.moves(1),
      .consequence = event_in(worse, 10, Consequence::Event::PieceLost, other(game.turn())),
      .merit = merit_of(checkers(), better, worse)};
  CHECK(
      explanation(mistake, colour_names(checkers())) ==
      "20-16 later costs a piece. 14-9 is better. It prepares 11-16, which if played at once would "
      "lose a piece to the shot 1-5.");
}

TEST_CASE("a move that would do later is told with what meets it now") {
  const Game game = game_at("B:W19,20,21,23,25,29,30:B2,3,4,10,11,12,14");
  Assessor assessor(checkers(), hasty_coach(checkers()));
  BestLine better = line_along(assessor, game, "3-7 25-22 11-15 22-17 15x24");
  BestLine worse = line_along(assessor, game, "11-15");
  Consequence missed = Gains(better, game.turn(), 0).exchange_at(5, Consequence::Event::PieceLost);
  add_near_pressure(missed);
  const Mistake mistake{.played = worse.move(0),
                        .better = missed.line,
                        .reply = better.move(1),
                        .consequence = missed};
  CHECK_HAS(explanation(mistake, {&checkers(), {PlayerName::you(), {"White"}}}),
            "11-15 is met by 25-22. With 3-7 first, you meet 25-22 with 11-15, which threatens ");
}

TEST_CASE("a review names a win in one, and shows a beginner three mistakes of their own") {
  const Game game =
      game_to_review(records_in(contents("tests/data/pdn/beginners-konane.pdn")).at(0));
  const Review review = review_game(game, 0, hasty_coach(konane(), 0.2)).value();
  CHECK(review.turning_point == 50);
  CHECK(explanation(review.mistakes.back(), colour_names(konane())) ==
        "h1-h5 wins at once: White has no jump left.");
  const auto own = most_instructive(review, game, Side::First, Level::Easy);
  CHECK(own.size() <= 3);
  CHECK(own.size() < review.mistakes.size());
  CHECK(own.back()->ply == 50);
  for (const Mistake* const mistake : own) CHECK(mistake->ply % 2 == 0);
}

TEST_CASE("a move that is missed again and again is shown once") {
  const Game game =
      game_at("...w.w.w/...b...b/.w....../w.....w./...w...w/...b..../.wbwbwbw/.bw..b.b b",
              "h1-h5 f2-h2 h5-f5 d2-f2 d3-d5");
  const Review review = review_game(game, 0, hasty_coach(konane(), 0.5)).value();
  REQUIRE(review.mistakes.size() == 5);
  CHECK(most_instructive(review, game, Side::First, Level::Easy).size() == 1);
}

TEST_CASE("no move is blamed that a ballot or the chosen opening forced") {
  const Game gift = played(Game(checkers()), "11-15 22-17 15-18 23x14 9x18 24-20 18-22 25x18");
  const Review free = quick_review(gift);
  REQUIRE(!free.mistakes.empty());
  CHECK(quick_review(gift, gift.ply()).mistakes.empty());
  for (const NamedOpening* const ballot :
       {find_opening(checkers(), "46"), find_opening(checkers(), "9")})
    CHECK(quick_review(ballot->game).mistakes.empty());
}

TEST_CASE("a review's notes can be taken out again, which restores the earlier mark") {
  Record record = records_in("[FEN \"B:W5:BK6\"] 6-9! {mine} 5-1").at(0);
  const std::string before = pdn_text(record);
  const Review review = quick_review(record.game());
  annotate(record, review, colour_names(checkers()));
  CHECK_HAS(joined(words(pdn_text(record))), "6-9?? {mine} {Marked ! before the review.}");
  remove_annotations(record, review, colour_names(checkers()));
  CHECK(pdn_text(record) == before);
}

TEST_CASE("every piece of advice leads to a lesson and to puzzles that exist") {
  for (const Rules* rules : all_rules()) {
    std::set<std::string_view> ideas;
    for (const Puzzle& puzzle : must(parse_puzzles(*rules, assets_of(*rules).puzzles)))
      ideas.insert(idea_of(*rules, puzzle).name);
    for (const Topic& topic : all_topics(*rules))
      CHECK_MESSAGE((course_with(*rules, topic.lesson) && ideas.contains(topic.idea)), topic.words);
  }
}

TEST_CASE("in seeded games, the marks name consequences that come true against the best defence" *
          doctest::test_suite("long")) {
  constexpr std::size_t kRoomAt80Columns = 2 * 76;
  Random random(28);
  int marks = 0;
  int replayed = 0;
  std::set<Consequence::Cause> causes;
  for (int i = 0; i < 16; ++i) {
    const Rules& rules = *all_rules()[i % 2];
    Game game(rules);
    while (!game.outcome() && game.ply() < 70)
      game.play(amateur_move(game, level_at(2 + i % 3), random, {}).line.front());
    const Review review = quick_review(game);
    for (const Mistake& mistake : review.mistakes) {
      const std::string text = explanation(mistake, colour_names(rules));
      INFO(rules.position_text(game.positions()[mistake.ply]), ' ', text);
      ++marks;
      CHECK(text.size() <= kRoomAt80Columns);
      if (!mistake.consequence) continue;
      const Consequence& told = *mistake.consequence;
      check_line(rules, told);
      CHECK(told.line[0] == (told.follows_better_move() ? mistake.better[0] : mistake.played));
      causes.insert(told.cause);
      Master master(rules, hasty_coach(rules).knowledge, 1);
      replayed += comes_true(told, Game(rules, told.start), master, 3000) ? 1 : 0;
    }
    if (i >= 2) continue;
    CHECK(std::ranges::equal(quick_review(game).mistakes, review.mistakes, {}, &Mistake::better,
                             &Mistake::better));
  }
  // The share with the coach's usual pains is in lele-figures(7).
  CHECK(replayed * 4 >= marks * 3);
  CHECK(marks >= 20);
  CHECK(causes.size() >= 5);
}

TEST_CASE("a replay refutes a consequence that is not true") {
  const Game game = played(Game(checkers()), "11-15 22-18");
  Master master(checkers(), hasty_coach(checkers()).knowledge, 1);
  CHECK(!comes_true({.event = Consequence::Event::NoMove,
                     .start = game.position(),
                     .line = {game.legal_moves().front()},
                     .gainer = Side::First},
                    game, master, 500));
}

}  // namespace lele::test
