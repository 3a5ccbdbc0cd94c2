#include "ai/coach/commentary.h"

#include <algorithm>

#include "ai/coach/attack.h"
#include "ai/coach/jumps.h"
#include "ai/coach/squeeze.h"
#include "ai/coach/tactics.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr std::size_t kMostJumpsListed = 4;
constexpr std::size_t kMostReasons = 2;
constexpr std::size_t kFewJumps = 2;

// One move of the line.
struct LineStep {
  const Illustration& line;
  std::size_t ply;
  const Position& start;
  Position before;
  Position after;

  const Move& move() const { return line.moves[ply]; }
  bool is_last() const { return ply + 1 == line.moves.size(); }
  // The first move may be the one that is blamed.
  bool is_excusable() const { return ply > 0; }
  // In checkers, whether the reply neither takes nor forces a capture, and no capture follows it.
  bool is_let_off() const {
    const auto next = std::span(line.moves).subspan(ply + 1);
    return next.size() > 2 &&
           std::ranges::none_of(next.first(3), [](const Move& move) { return move.taken.any(); });
  }
  Side mover() const { return before.turn; }
  Side gainer() const { return line.favours_mover ? start.turn : other(start.turn); }
  bool is_named(const Move& other) const {
    return std::ranges::count(line.named, other) > 0 || has_same_jump(line.named, other);
  }
};

std::string moves_listed(const MoveList& moves, const Wording& wording) {
  std::vector<std::string> names;
  for (const Move& move : moves) names.push_back(wording(move));
  if (const std::size_t count = names.size(); count > kMostJumpsListed) {
    names.resize(kMostJumpsListed - 1);
    names.push_back(number_words(static_cast<int>(count - names.size())) + " more");
  }
  return listed(names);
}

// A chain is listed once, with the stop that the coach's words name.
MoveList missing_from(const MoveList& others, const MoveList& jumps, const LineStep& step) {
  std::vector<Move> missing;
  for (const Move& jump : jumps) {
    const bool is_named = std::ranges::count(step.line.named, jump) > 0;
    if (!has_same_jump(others, jump))
      missing.insert(is_named ? missing.begin() : missing.end(), jump);
  }
  MoveList chains;
  for (const Move& jump : one_of_each_chain(missing)) chains.push_back(jump);
  return chains;
}

// What a line that began with no capture due has come to.
std::string outcome_words(const LineStep& step, const Wording& wording) {
  const int gain = lead_of(step.gainer(), step.after) - lead_of(step.gainer(), step.start);
  if (gain <= 0 || !step.is_last() || Checkers::must_capture(step.start)) return "";
  const std::string gainer = wording.sides[step.gainer()].inside();
  const bool is_loan = step.line.point && step.line.point->may_be_regained;
  const std::string for_now = is_loan ? ", for now" : "";
  if (lead_of(step.gainer(), step.start) == 0)
    return "leaves " + gainer + ' ' + pieces_words(gain) + " ahead" + for_now;
  const auto count = [&](Side side) { return number_words(step.after.pieces(side).count()); };
  if (step.after.own.none()) return "wins the game";
  return "gains " + gainer + ' ' + pieces_words(gain) + for_now + ", and makes it " +
         count(step.gainer()) + " against " + count(other(step.gainer()));
}

// What a move that takes nothing gives, if anything.
std::string offer_words(const LineStep& step) {
  const bool must_be_taken = Checkers::must_capture(step.after);
  if (winning_shot(step.before) == step.move() || gain_by_exchange(step.after) < 0) {
    const bool has_given = lead_of(step.mover(), step.before) < lead_of(step.mover(), step.start);
    return has_given && step.mover() == step.gainer() ? "is the point of it" : "starts a shot";
  }
  const std::optional<Move> punishment = winning_shot(step.after);
  if (!punishment) return must_be_taken ? "starts a trade" : "";
  const bool must_lose = safe_moves(step.before).empty();
  if (must_be_taken && !must_lose && gain_by_exchange(step.after) == 0) return "starts a trade";
  // A shot that best play declines may have a flaw that counting does not find.
  if (step.mover() == step.gainer() && (step.line.point || !must_lose))
    return must_be_taken ? "is a sacrifice" : "";
  if (must_lose && step.is_excusable())
    return step.is_let_off() ? "" : "loses a piece, as every move would";
  if (step.mover() != step.gainer() && winning_shot(step.before.passed()) == punishment)
    return "does not meet the threat";
  return punishment->taken.any()
             ? "gives up " + pieces_words(std::max(1, gain_by_exchange(step.after)))
             : "allows a shot";
}

// Why the moves that the coach says are spoiled would now lose a piece.
std::string punishment_words(const LineStep& step, const Wording& wording) {
  const Position position = step.mover() == step.gainer() ? step.after : step.after.passed();
  std::vector<std::string> reasons;
  for (const Move& move : checkers().moves(position)) {
    if (!step.is_named(move) || reasons.size() == kMostReasons) continue;
    const std::vector<Move> shot = shot_line(position.after(move));
    if (shot.empty()) continue;
    reasons.push_back(wording(move) + " lose " + cost_words(shot, wording));
  }
  return reasons.empty() ? "" : "makes " + listed(reasons);
}

// The first that applies.
std::string point_of(const LineStep& step, const Wording& wording) {
  const bool takes = step.move().taken.any();
  if (std::string words = takes ? outcome_words(step, wording) : offer_words(step); !words.empty())
    return words;
  if (step.mover() == step.gainer() && (takes || !winning_shot(step.before))) {
    if (const auto attack = attack_in(step.after))
      return "threatens " +
             (attack->kind == Attack::Kind::Backed || attack->kind == Attack::Kind::Pinned
                  ? attack_words(*attack, wording)
                  : threat_words(*attack, wording));
  }
  if (step.is_last()) return punishment_words(step, wording);
  const bool is_cornered = !takes && step.mover() != step.gainer() && step.is_excusable() &&
                           safe_moves(step.before).size() == 1 &&
                           checkers().moves(step.before).size() > 1;
  return is_cornered ? "is the only move that is safe for now" : "";
}

std::string remark_on(const Checkers& /*rules*/, const LineStep& step, const Wording& wording) {
  const std::string point = point_of(step, wording);
  return !step.move().crowns ? point : point.empty() ? "crowns" : "crowns, and " + point;
}

std::string reserves_words(const LineStep& step, const Wording& wording) {
  const BySide<MoveList> reserves = usable_moves(konane(), step.after, Counted::Reserve).value();
  const auto of = [&](Side side) {
    return wording.sides[side].inside() + ' ' +
           (reserves[side].empty() ? "nothing" : moves_listed(reserves[side], wording));
  };
  return "leaves " + of(step.start.turn) + " in reserve, and " + of(other(step.start.turn));
}

// What the move does for the gainer's jumps or against the loser's, if that is much or is named.
std::string change_words(const LineStep& step, const BySide<MoveList>& before,
                         const BySide<MoveList>& after, const Wording& wording) {
  const Side gainer = step.gainer();
  const Side loser = other(gainer);
  const MoveList opened = missing_from(before[gainer], after[gainer], step);
  MoveList spoiled;
  for (const Move& jump : missing_from(after[loser], before[loser], step)) {
    // A stone that moves always loses its old jumps.
    // Later on, what a side does to its own jumps is beside the point.
    if (jump.from != step.move().from && (step.ply == 0 || step.mover() == gainer))
      spoiled.push_back(jump);
  }
  const auto weight = [&](const MoveList& jumps) {
    const bool is_named =
        std::ranges::any_of(jumps, [&](const Move& jump) { return step.is_named(jump); });
    return std::pair{is_named, jumps.size()};
  };
  // Every jump uses itself up, which is no news.
  const int gain = lead_in_moves(gainer, after) - lead_in_moves(gainer, before) +
                   (step.mover() == gainer ? 1 : -1);
  const auto [is_named, count] = std::max(weight(opened), weight(spoiled));
  if (count == 0 || (!is_named && gain < 2)) return "";
  return weight(opened) > weight(spoiled)
             ? "opens " + moves_listed(opened, wording) + " for " + wording.sides[gainer].inside()
             : "spoils " + wording.sides[loser].possessive() + ' ' + moves_listed(spoiled, wording);
}

std::string remark_on(const Konane& rules, const LineStep& step, const Wording& wording) {
  const auto before = usable_moves(rules, step.before);
  const auto after = usable_moves(rules, step.after);
  const std::optional<Consequence>& point = step.line.point;
  if (!before || !after) return "";
  if (!point) return change_words(step, *before, *after, wording);
  const MoveList& replies = (*after)[step.after.turn];
  const std::string leaves = "leaves " + wording.sides[step.after.turn].inside();
  if (replies.empty()) return leaves + " no jump";
  const bool is_count = point->event == Consequence::Event::FewerMoves;
  const std::size_t counted_at = step.line.moves.size() - (is_count ? 1 : point->line.size());
  if (point->counted == Counted::Reserve && step.ply == counted_at)
    return reserves_words(step, wording);
  if (step.is_named(step.move()) && point->cause == Consequence::Cause::Reserve)
    return "is the jump that was kept in reserve";
  std::string change = change_words(step, *before, *after, wording);
  if (!change.empty() || step.mover() != step.gainer() || replies.size() > kFewJumps) return change;
  return leaves + " only " + moves_listed(replies, wording);
}

}  // namespace

Illustration illustration_of(const Consequence& told) {
  Illustration shown{told.line, told.follows_better_move(), told.changed, told};
  if (told.key && !told.names_other_move()) shown.named.push_back(*told.key);
  return shown;
}

Illustration illustration_of(const Aim& aim, const Move& move) {
  if (aim.kind == Aim::Kind::Withholds)
    return {aim.line, false, jumps_opened(aim.start, aim.key, other(aim.start.turn))};
  // The best line may well spend a reserve at once, which would hide that it can wait.
  if (aim.kind == Aim::Kind::Reserves) return {{move}, true, {move, aim.key}};
  return {aim.line, aim.line.front() == move, {move, aim.key}};
}

Commentary commentary_on(const Illustration& line, const Position& start, const Wording& wording) {
  Commentary commentary;
  Position position = start;
  for (const Move& move : line.moves) {
    const LineStep step{line, commentary.size(), start, position, position.after(move)};
    commentary.push_back({move, with_game(*wording.rules, [&](const auto& game) {
                            return remark_on(game, step, wording);
                          })});
    position = step.after;
  }
  return commentary;
}

}  // namespace lele
