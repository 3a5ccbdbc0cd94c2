// That what a consequence says is on the board.
#pragma once

#include "ai/coach/jumps.h"
#include "ai/coach/squeeze.h"
#include "ai/coach/tactics.h"
#include "support.h"

namespace lele::test {

inline void check_cause(const Rules& rules, const Consequence& told) {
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
  if (told.cause == Consequence::Cause::Unguarded) {
    CHECK(winning_shot(at[0].passed().after(told.line[told.cause_ply])) == told.key);
    CHECK(winning_shot(at[told.cause_ply + 1]) != told.key);
  }
  if (told.cause == Consequence::Cause::LeftOpen)
    CHECK(std::ranges::count(rules.path(told.key.value()), told.line[0].from) > 0);
  if (told.cause == Consequence::Cause::TooLate) {
    const Side loser = other(told.gainer);
    CHECK((has_jump(at[1], loser, told.key.value()) && !has_jump(at[2], loser, *told.key)));
    CHECK(!has_jump(at[0].after(*told.key), told.gainer, told.line[1]));
  }
  if (told.cause == Consequence::Cause::WentOn)
    CHECK((is_start_of(told.key.value(), told.line[0]) && told.key != told.line[0]));
  if (told.cause == Consequence::Cause::Simplifies) {
    CHECK(lead_of(told.gainer, at.back()) > 0);
    CHECK((told.given > 0 && told.given == told.gained));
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
  if (told.changed.empty()) return;
  if (told.line.size() > told.cause_ply + 1) {
    const bool is_new = told.cause == Consequence::Cause::Opened;
    const Side jumper = is_new ? told.gainer : other(told.gainer);
    CHECK(has_jump(at[0], jumper, told.changed[0]) != is_new);
    CHECK(has_jump(at[1], jumper, told.changed[0]) == is_new);
    CHECK(has_jump(at[0].after(told.instead.value()), jumper, told.changed[0]) != is_new);
    return;
  }
  const auto before = usable_moves(rules, at[told.cause_ply], told.counted).value();
  CHECK(lead(after) > lead(before));
  const bool opens = told.cause == Consequence::Cause::Opened;
  const Side owner = opens ? told.gainer : other(told.gainer);
  CHECK((told.moves[owner] > told.moves_instead[owner]) == opens);
  for (const Move& move : told.changed) {
    CHECK(std::ranges::count(before[owner], move) == (opens ? 0 : 1));
    CHECK(std::ranges::count(after[owner], move) == (opens ? 1 : 0));
  }
}

// The move is open to its player in one line, and not in the same line after the other move.
inline void check_crux(const Rules& rules, const Consequence& told, const Consequence::Crux& crux) {
  Position here = told.start.after(told.line.front());
  Position twin = told.start.after(told.instead.value());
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
  if (crux.kind == Consequence::Crux::Kind::Threat) {
    CHECK((is_open(here) && is_open(twin) && told.line[crux.ply] == crux.move));
    CHECK((threat_in(here.after(crux.move)) && !threat_in(twin.after(crux.move))));
    return;
  }
  const bool is_gainers = here.turn == told.gainer;
  CHECK((is_open(here) == is_gainers && is_open(twin) != is_gainers));
  CHECK(is_gainers == (crux.kind != Consequence::Crux::Kind::Answer));
  if (!is_gainers) return;
  CHECK(told.line[crux.ply] == crux.move);
  CHECK(is_open(told.follows_better_move() ? told.start : told.start.passed()) ==
        (crux.kind == Consequence::Crux::Kind::Stopped));
}

// That the line is legal, and that its event and its cause are on the board.
inline void check_line(const Rules& rules, const Consequence& told) {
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
  if (told.cause == Consequence::Cause::Race) {
    const auto first = std::ranges::find_if(told.line, &Move::crowns) - told.line.begin();
    const Position crowned = told.position_at(static_cast<std::size_t>(first) + 1);
    CHECK((crowned.kings.count() == 1 && (crowned.kings & crowned.pieces(told.gainer)).any()));
  }
  if (told.cause == Consequence::Cause::Reserve) {
    CHECK(std::ranges::count(told.line, told.key) > 0);
    CHECK(is_safe_jump(told.start.after(told.line[0]), told.gainer, told.key.value()));
  }
  check_cause(rules, told);
  if (told.crux) check_crux(rules, told, *told.crux);
}

}  // namespace lele::test
