#include "ai/coach/squeeze.h"

#include <algorithm>

#include "ai/coach/jumps.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

constexpr std::size_t kFarthestCause = 1;  // A later move is not plainly the first one's doing.
constexpr std::size_t kFarthestCount = 10;
constexpr std::size_t kMostSafeMovesInCramp = 4;
constexpr std::size_t kPliesToLast = 8;
constexpr std::size_t kLongestExchange = 4;
constexpr int kLeastGap = 2;
constexpr double kLeastGapInReserve = 1.5;
constexpr int kMovesForEachOfGap = 10;  // The more moves there are, the less one of them matters.

using Usable = BySide<MoveList>;

std::optional<MoveList> movers_usable(const Konane& rules, const Position& position) {
  return Konane::is_opening(position) ? std::nullopt : std::optional(rules.moves(position));
}

std::optional<MoveList> movers_usable(const Checkers& /*rules*/, const Position& position) {
  return Checkers::must_capture(position) ? std::nullopt : std::optional(safe_moves(position));
}

bool has_move(const MoveList& moves, const Move& move) {
  return std::ranges::count(moves, move) > 0;
}

// The other side can spoil a jump only by taking the jumper, or by moving its victim.
bool is_safe_from(const MoveList& others, const Move& jump) {
  return jump.taken.count() == 1 && std::ranges::none_of(others, [&](const Move& move) {
           return move.taken.has(jump.from) || jump.taken.has(move.from);
         });
}

// Whether one of them shares a stone or a hole with it, so that only one of the two can be played.
bool has_rival(const MoveList& jumps, const Move& jump) {
  return std::ranges::any_of(jumps, [&](const Move& each) {
    return each.from == jump.from || each.to == jump.to || each.taken == jump.taken;
  });
}

MoveList reserve_among(const MoveList& own, const MoveList& others) {
  MoveList reserve;
  for (const Move& jump : own) {
    if (is_safe_from(others, jump) && !has_rival(reserve, jump)) reserve.push_back(jump);
  }
  return reserve;
}

// One of the two lines, seen from the side that it favours.
class Squeeze {
 public:
  Squeeze(const Rules& rules, BestLine& line, BestLine& instead, Side gainer, Counted counted)
      : rules_(rules), line_(line), instead_(instead), gainer_(gainer), counted_(counted) {}

  // What the move at that ply does, if it opens a gap between the two lines that then stays.
  std::optional<Consequence> by_move(std::size_t ply) {
    if (!line_.reaches(ply + 1) || (ply > 0 && line_.at(ply).turn != gainer_)) return std::nullopt;
    // A reply that is as playable after the other move is not the first one's doing.
    if (ply == 1 && !rules_.traits().material_counts &&
        has_jump(instead_.at(1), gainer_, line_.move(1)))
      return std::nullopt;
    const auto before = usable_moves(rules_, line_.at(ply), counted_);
    const auto end = usable_moves(rules_, line_.at(ply + 1), counted_);
    const auto end_instead = settled(instead_, ply + 1);
    if (!before || !end || !end_instead) return std::nullopt;
    const Usable& after = *end;
    const Usable instead = usable(instead_, *end_instead);
    if (lead(after) <= lead(*before) || !is_telling(after, instead, ply + 1)) return std::nullopt;

    // The move must account for the larger part of the gap, be that the loser's or the gainer's.
    const Side loser = other(gainer_);
    const auto fewer = std::ssize(instead[loser]) - std::ssize(after[loser]);
    const auto more = std::ssize(after[gainer_]) - std::ssize(instead[gainer_]);
    const bool opens = more > fewer;
    if (rules_.traits().material_counts && (opens || !is_cramp(after, ply + 1, *end_instead)))
      return std::nullopt;

    Consequence result = count_at(ply + 1, after, instead);
    result.cause = opens ? Consequence::Cause::Opened : Consequence::Cause::Spoiled;
    result.cause_ply = ply;
    for (const Move& move : opens ? after[gainer_] : (*before)[loser]) {
      if (opens ? !counts((*before)[gainer_], move) && !counts(instead[gainer_], move)
                : !counts(after[loser], move) && counts(instead[loser], move))
        result.changed.push_back(move);
    }
    if (2 * std::ssize(result.changed) < std::max(fewer, more)) return std::nullopt;
    std::erase_if(result.changed, [&](const Move& move) {
      return opens ? is_not_opened(move, ply) : is_not_spoiled(move, ply);
    });
    if (!rules_.traits().material_counts) result.changed = one_of_each_chain(result.changed);
    if (result.changed.empty() || (!opens && ply == 0 && is_matched(result.changed)))
      return std::nullopt;
    put_played_first(result.changed, opens ? line_ : instead_, ply + 1);
    return result;
  }

  // Such a gap at that ply, whichever moves made it.
  std::optional<Consequence> by_line(std::size_t ply) {
    if (settled(line_, ply) != ply || settled(instead_, ply) != ply) return std::nullopt;
    const Usable after = usable(line_, ply);
    const Usable instead = usable(instead_, ply);
    if (!is_telling(after, instead, ply) ||
        (rules_.traits().material_counts && !is_cramp(after, ply, ply)))
      return std::nullopt;
    return count_at(ply, after, instead);
  }

 private:
  Consequence count_at(std::size_t ply, const Usable& after, const Usable& instead) const {
    Consequence result = event_in(line_, ply, Consequence::Event::FewerMoves, gainer_);
    result.counted = counted_;
    for (const Side side : kSides) {
      result.moves[side] = static_cast<int>(after[side].size());
      result.moves_instead[side] = static_cast<int>(instead[side].size());
    }
    return result;
  }

  // Whether the gap between the two lines is wide, and lasts.
  bool is_telling(const Usable& moves, const Usable& instead, std::size_t ply) {
    // A count that has the proven winner of either line behind would explain nothing.
    if (line_.is_proven() && instead_.is_proven() &&
        (lead(moves) < 0 || (line_.share(gainer_) > instead_.share(gainer_) && lead(instead) > 0)))
      return false;
    const int gap = lead(moves) - lead(instead);
    if (counted_ == Counted::Reserve)
      return gap >= kLeastGap && lasting_gap(ply) >= kLeastGapInReserve;
    const int total = static_cast<int>(moves[Side::First].size() + moves[Side::Second].size());
    const int least = kLeastGap + total / kMovesForEachOfGap / 2;
    return gap >= least && 3 * lasting_gap(ply) >= 2 * least;
  }

  bool counts(const MoveList& moves, const Move& move) const {
    return counted_ == Counted::Reserve ? has_rival(moves, move) : has_move(moves, move);
  }

  // A reply does not open a jump that it only makes safe, and a longer chain is no new jump.
  bool is_not_opened(const Move& gained, std::size_t ply) const {
    if (is_at_risk(gained, line_, ply)) return true;
    return (ply > 0 || counted_ == Counted::Usable) && has_jump(line_.at(ply), gainer_, gained);
  }

  // A piece that moves always loses its old moves, and in checkers blocks the square that it fills.
  // A jump that is only at risk, or only made shorter, is not spoiled.
  bool is_not_spoiled(const Move& lost, std::size_t ply) const {
    const Move& move = line_.move(ply);
    if (rules_.traits().material_counts) return lost.from == move.from || lost.to == move.to;
    return (counted_ == Counted::Usable && lost.from == move.from) ||
           has_jump(line_.at(ply + 1), other(gainer_), lost);
  }

  // Whether the loser's other move ends as many of its own jumps.
  bool is_matched(const std::vector<Move>& spoiled) const {
    const Position start = line_.at(0);
    if (rules_.traits().material_counts || start.turn == gainer_ ||
        std::ranges::count(spoiled, line_.move(0)) > 0)
      return false;
    std::vector<Move> others;
    const Usable own = usable_moves(rules_, start, counted_).value();
    for (const Move& jump : own[start.turn]) {
      if (jump.from != instead_.move(0).from && !has_jump(instead_.at(1), start.turn, jump))
        others.push_back(jump);
    }
    return one_of_each_chain(others).size() >= spoiled.size();
  }

  // In checkers many safe moves are no better than enough, and a piece matters more than any.
  bool is_cramp(const Usable& moves, std::size_t ply, std::size_t ply_instead) const {
    const int pieces = lead_of(gainer_, line_.at(0));
    return lead(moves) > 0 && moves[other(gainer_)].size() <= kMostSafeMovesInCramp &&
           lead_of(gainer_, line_.at(ply)) == pieces &&
           lead_of(gainer_, instead_.at(ply_instead)) == pieces &&
           !winning_shot(line_.at(ply).passed());
  }

  // The first ply from there on at which the moves can be counted.
  std::optional<std::size_t> settled(BestLine& line, std::size_t from) const {
    for (std::size_t ply = from; ply <= from + kLongestExchange && line.reaches(ply); ++ply) {
      if (usable_moves(rules_, line.at(ply))) return ply;
    }
    return std::nullopt;
  }
  Usable usable(const BestLine& line, std::size_t ply) const {
    return usable_moves(rules_, line.at(ply), counted_).value();
  }
  int lead(const Usable& moves) const { return lead_in_moves(gainer_, moves); }

  double lasting_gap(std::size_t from) {
    double total = 0;
    int count = 0;
    for (std::size_t ply = from + 1; ply <= from + kPliesToLast; ++ply) {
      const auto here = settled(line_, ply);
      const auto there = settled(instead_, ply);
      if (!here || !there) continue;
      total += lead(usable(line_, *here)) - lead(usable(instead_, *there));
      ++count;
    }
    return count == 0 ? 0 : total / count;
  }

  // Only a few are named, and those that somebody goes on to play matter most.
  static void put_played_first(std::vector<Move>& moves, BestLine& line, std::size_t from) {
    const std::vector<Move> played = line.moves_up_to(from + kPliesToLast);
    std::ranges::stable_sort(
        moves, {}, [&](const Move& move) { return std::ranges::count(played, move) == 0; });
  }

  const Rules& rules_;
  BestLine& line_;
  BestLine& instead_;
  Side gainer_;
  Counted counted_;
};

std::optional<Consequence> squeeze_at(std::size_t ply, Counted counted, const Rules& rules,
                                      BestLine& better, BestLine& worse, Dwell dwell) {
  const Side mover = better.at(0).turn;
  auto first = Squeeze(rules, worse, better, other(mover), counted).by_move(ply);
  auto second = Squeeze(rules, better, worse, mover, counted).by_move(ply);
  if (dwell == Dwell::OnGain) std::swap(first, second);
  return second && (!first || second->changed.size() > first->changed.size() + 1) ? second : first;
}

}  // namespace

bool is_safe_jump(const Position& position, Side side, const Move& jump) {
  const std::optional<Usable> moves = usable_moves(konane(), position);
  return moves && has_move((*moves)[side], jump) && is_safe_from((*moves)[other(side)], jump);
}

std::optional<Usable> usable_moves(const Rules& rules, const Position& position, Counted counted) {
  Usable moves;
  for (const Position& each : {position, position.passed()}) {
    const auto own = with_game(rules, [&](const auto& game) { return movers_usable(game, each); });
    if (!own) return std::nullopt;
    moves[each.turn] = *own;
  }
  if (counted == Counted::Usable) return moves;
  return Usable{reserve_among(moves.first, moves.second), reserve_among(moves.second, moves.first)};
}

std::optional<Consequence> squeeze_of(const Rules& rules, BestLine& better, BestLine& worse,
                                      Dwell dwell) {
  if (better.move(0).is_removal()) return std::nullopt;
  for (std::size_t ply = 0; ply <= kFarthestCause; ++ply) {
    for (const Counted counted : {Counted::Reserve, Counted::Usable}) {
      if (counted == Counted::Reserve && rules.traits().material_counts) continue;
      if (auto found = squeeze_at(ply, counted, rules, better, worse, dwell)) return found;
    }
  }
  const Side mover = better.at(0).turn;
  Squeeze loss(rules, worse, better, other(mover), Counted::Usable);
  Squeeze gain(rules, better, worse, mover, Counted::Usable);
  for (std::size_t ply = 4; ply <= kFarthestCount; ply += 2) {
    if (auto found = (dwell == Dwell::OnGain ? gain : loss).by_line(ply)) return found;
  }
  return std::nullopt;
}

}  // namespace lele
