#include "ai/coach/crux.h"

#include <algorithm>

#include "ai/coach/bind.h"
#include "ai/coach/jumps.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

// A ply. Each jump of Kōnane makes and ends so many others that a later one has causes of its own.
std::size_t farthest_crux(const Rules& rules) { return rules.traits().material_counts ? 5 : 2; }

// The moves that are legal and, in checkers, lose no piece at once.
MoveList playable_moves(const Rules& rules, const Position& position) {
  return rules.traits().material_counts ? safe_moves(position) : rules.moves(position);
}

// The legal moves in `position`, by whether they are playable there and not in `twin`.
struct Choices {
  MoveList only_here;
  MoveList rest;
};

Choices choices_in(const Rules& rules, const Position& position, const Position& twin) {
  const MoveList here = playable_moves(rules, position);
  const MoveList there = playable_moves(rules, twin);
  Choices choices;
  for (const Move& move : rules.moves(position)) {
    const bool is_own = std::ranges::count(here, move) > std::ranges::count(there, move);
    (is_own ? choices.only_here : choices.rest).push_back(move);
  }
  return choices;
}

// In Kōnane, a new jump that does no harm of its own is no reason, if the other move opens as many.
bool is_matched(const Rules& rules, const Consequence& told, const Move& reply) {
  const Position& start = told.start;
  if (rules.traits().material_counts || has_jump(start, told.gainer, reply) ||
      told.punishes_landing(rules, reply))
    return false;
  const Position next = told.position_at(1);
  const auto is_spoiled = [&](const Move& jump) {
    return has_jump(next, start.turn, jump) && !has_jump(next.after(reply), start.turn, jump);
  };
  const auto opened = [&](const Move& move) {
    return jumps_opened(start, move, told.gainer).size();
  };
  return std::ranges::none_of(rules.moves(start), is_spoiled) &&
         opened(told.line.front()) <= opened(told.instead.value());
}

Consequence::Crux::Kind kind_of(const Rules& rules, const Consequence& told, const Move& move,
                                bool is_gainers) {
  using enum Consequence::Crux::Kind;
  if (!is_gainers) return Answer;
  const Position before = told.follows_better_move() ? told.start : told.start.passed();
  return std::ranges::count(playable_moves(rules, before), move) > 0 ? Stopped : LetIn;
}

// Whether a step that is safe in both lines makes a threat in only the one.
bool threatens_only_here(const Move& step, const Position& position, const Position& twin) {
  return step.taken.none() && is_safe(position, step) && is_safe(twin, step) &&
         threat_in(position.after(step)) && !threat_in(twin.after(step));
}

}  // namespace

std::optional<Consequence::Crux> crux_of(const Rules& rules, const Consequence& told,
                                         BestLine& line, BestLine& instead) {
  const Move other = instead.move(0);
  // The hunt of a last piece turns on where it can flee, and not on one move.
  const bool ends_in_hunt =
      told.event == Consequence::Event::NoMove && rules.traits().material_counts;
  if (other.is_removal() || told.is_hunt() || ends_in_hunt) return std::nullopt;
  // A bind says more if it comes at once or holds a king, and so does a barred way to a king.
  if (const auto bind = bind_in(told);
      (bind && (bind->ply <= 1 || (bind->pieces & told.start.kings).any())) ||
      is_barred_instead(told))
    return std::nullopt;
  const double gap = line.share(told.gainer) - instead.share(told.gainer);
  Position position = line.at(1);
  Position twin = instead.at(1);
  for (std::size_t ply = 1; ply <= farthest_crux(rules) && ply + 1 < told.line.size(); ++ply) {
    const Move& move = told.line[ply];
    // To force a capture stops every move, and none in particular.
    if (rules.is_capture_forced(position) != rules.is_capture_forced(twin)) break;
    // So does a threat.
    if (position.turn == told.gainer && rules.traits().material_counts && threat_in(twin) &&
        !threat_in(position) && !winning_shot(position.after(move)) &&
        winning_shot(twin.after(move)) == threat_in(twin))
      break;
    // The gainer needs a move of this line's, and the loser would need one of the other's.
    const bool is_gainers = position.turn == told.gainer;
    const Position& where = is_gainers ? position : twin;
    auto [only_here, rest] = choices_in(rules, where, is_gainers ? twin : position);
    if (is_gainers)
      only_here = std::ranges::count(only_here, move) > 0 ? MoveList{move} : MoveList();
    const bool is_threat =
        is_gainers && rules.traits().material_counts && threatens_only_here(move, position, twin);
    if (is_threat) {
      only_here = {move};
      rest = moves_other_than(Game(rules, position), {move});
    }
    if (!only_here.empty() && !rest.empty()) {
      const Assessment with = line.aside(where, only_here);
      const Move& needed = with.line.front();
      // A move that is only played sooner or later is no reason for anything.
      const bool is_put_off = needed.from == told.line.front().from || needed == other ||
                              (!is_gainers && std::ranges::count(told.line, needed) > 0);
      const bool is_undone = rules.traits().material_counts &&
                             needed.from == (is_gainers ? told.line.front() : other).to &&
                             needed.to == (is_gainers ? told.line.front() : other).from;
      if (!is_put_off && !is_undone &&
          !(ply == 1 && is_gainers && is_matched(rules, told, needed)) &&
          accounts_for(gap, with, line.aside(where, rest)))
        return Consequence::Crux{
            ply, needed,
            is_threat ? Consequence::Crux::Kind::Threat : kind_of(rules, told, needed, is_gainers)};
    }
    if (std::ranges::count(rules.moves(twin), move) == 0) break;
    position = position.after(move);
    twin = twin.after(move);
  }
  return std::nullopt;
}

std::vector<Move> bar_instead(const Consequence& told, const Rules& rules) {
  if (!told.crux || told.crux->kind != Consequence::Crux::Kind::Stopped || told.crux->ply != 1 ||
      !rules.traits().material_counts || told.names_other_move())
    return {};
  const Position twin = told.start.after(told.instead.value());
  return is_legal(twin, told.crux->move) ? shot_line(twin.after(told.crux->move))
                                         : std::vector<Move>();
}

}  // namespace lele
