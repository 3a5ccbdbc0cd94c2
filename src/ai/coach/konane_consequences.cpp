// What can be seen to happen in a line of Kōnane: a side runs out of jumps first.
#include <algorithm>

#include "ai/coach/jumps.h"
#include "ai/coach/squeeze.h"

namespace lele {
namespace {

// In a longer line, what the first jumps do to each other says little about the last.
constexpr std::size_t kLongestTactic = 13;
constexpr std::size_t kLastJumps = 5;  // Plies.
constexpr int kLeastLeadInJumps = 2;
constexpr double kProbable = 0.7;  // Of the point.

// The jumps that `side` gets in early in `line` and never in `instead`, because the first two
// moves there leave no such jump. Both lines must have been played out.
std::vector<Move> extra_jumps(Side side, BestLine& line, BestLine& instead) {
  const std::vector<Move> others = instead.moves(instead.length());
  const Position there = instead.at(std::min<std::size_t>(2, others.size()));
  std::vector<Move> extra;
  for (std::size_t ply = 0; ply < kLongestTactic && line.reaches(ply + 1); ++ply) {
    const Move& jump = line.move(ply);
    if (line.at(ply).turn == side && has_jump(line.at(std::min<std::size_t>(ply, 2)), side, jump) &&
        !has_jump(there, side, jump) && !has_same_jump(others, jump))
      extra.push_back(jump);
  }
  return extra;
}

// The gainer's lead after a line's first move.
int lead_in(Counted counted, const BestLine& line, Side gainer) {
  const auto moves = usable_moves(konane(), line.at(1), counted);
  return moves ? lead_in_moves(gainer, *moves) : 0;
}

// The count that shows why an ending goes as it does, if the other line has no such lead.
void add_count(Consequence& ending, const BestLine& line, const BestLine* instead = nullptr) {
  if (ending.line.size() <= 2) return;
  for (const Counted counted : {Counted::Reserve, Counted::Usable}) {
    const int lead = lead_in(counted, line, ending.gainer);
    if (lead < (counted == Counted::Reserve ? 1 : kLeastLeadInJumps) ||
        (instead != nullptr && lead_in(counted, *instead, ending.gainer) >= lead))
      continue;
    ending.cause = Consequence::Cause::Outnumbered;
    ending.counted = counted;
    const BySide<MoveList> moves = usable_moves(konane(), line.at(1), counted).value();
    for (const Side side : kSides) ending.moves[side] = static_cast<int>(moves[side].size());
    return;
  }
}

// A line that favours `gainer`, against the other line.
class Contrast {
 public:
  Contrast(BestLine& line, BestLine& instead, Side gainer)
      : line_(line), instead_(instead), gainer_(gainer) {}

  // In a close game, who wins the one line that was played out is chance.
  bool is_decisive() const {
    return line_.share(gainer_) >= kProbable && line_.loser_by(line_.length()) == other(gainer_) &&
           instead_.loser_by(instead_.length()) == gainer_;
  }

  // The contrast must be decisive.
  Consequence ending() const {
    Consequence result = event_in(line_, line_.length(), Consequence::Event::NoMove, gainer_);
    if (!too_late(result) && result.line.size() <= kLongestTactic && !opened_by_stopping(result))
      add_extra_jump(result);
    return result;
  }

  // For want of anything nearer: what the first moves do to the jumps that are played next, or
  // to the count.
  std::optional<Consequence> far_ending() const {
    Consequence result = ending();
    if (line_.move(0).is_removal()) return std::nullopt;
    if (!add_extra_jump(result)) add_count(result, line_, &instead_);
    return result.is_explained() ? std::optional(result) : std::nullopt;
  }

 private:
  static bool name(Consequence& result, Consequence::Cause cause, const Move& key) {
    result.cause = cause;
    result.key = key;
    return true;
  }

  // The reply spoils the better move, while the worse would still have been there after that.
  bool too_late(Consequence& result) const {
    const Move urgent = instead_.move(0);
    if (result.follows_better_move() || has_same_jump(result.line, urgent) ||
        has_jump(line_.at(2), other(gainer_), urgent) ||
        !spoiler_after(line_.move(0), instead_, line_.share(gainer_) - instead_.share(gainer_)))
      return false;
    result.cause_ply = 1;
    return name(result, Consequence::Cause::TooLate, urgent);
  }

  // One jump is a reason only if the other line has no such jump to set against it.
  bool add_extra_jump(Consequence& result) const {
    const Side loser = other(gainer_);
    const std::vector<Move> gained = extra_jumps(gainer_, line_, instead_);
    const std::vector<Move> lost = extra_jumps(loser, instead_, line_);
    if (gained.size() + lost.size() <=
        extra_jumps(gainer_, instead_, line_).size() + extra_jumps(loser, line_, instead_).size())
      return false;
    return std::ranges::any_of(lost, [&](const Move& jump) { return spoiled(result, jump); }) ||
           std::ranges::any_of(gained, [&](const Move& jump) { return opened(result, jump); });
  }

  // The loser had it at the start, and the first move or the gainer's reply takes it away.
  bool spoiled(Consequence& result, const Move& jump) const {
    const Side loser = other(gainer_);
    // A stone that moves always loses its old jumps.
    if (!has_jump(line_.at(0), loser, jump) || jump.from == line_.move(0).from) return false;
    const bool is_other_move = jump == instead_.move(0);
    // Of two moves that shut each other out, either loses the other.
    if (!has_jump(line_.at(1), loser, jump))
      return !is_other_move && name(result, Consequence::Cause::Spoiled, jump);
    // Nor is a reply to blame that the other move allows too, unless that move gets in first.
    if (result.follows_better_move() ||
        (!is_other_move && has_jump(instead_.at(1), gainer_, line_.move(1))))
      return false;
    result.cause_ply = 1;
    return name(result, Consequence::Cause::Spoiled, jump);
  }

  // The gainer has it after the first move, and not after the other.
  bool opened(Consequence& result, const Move& jump) const {
    if (!has_jump(line_.at(1), gainer_, jump) || has_jump(instead_.at(1), gainer_, jump))
      return false;
    if (has_jump(line_.at(0), gainer_, jump))
      return is_safe_jump(line_.at(1), gainer_, jump) &&
             name(result, Consequence::Cause::Reserve, jump);
    for (const Move& each : jumps_of(line_.at(1), gainer_)) {
      if (!has_jump(line_.at(0), gainer_, each) && !has_jump(instead_.at(1), gainer_, each))
        result.changed.push_back(each);
    }
    return name(result, Consequence::Cause::Opened, jump);
  }

  bool opened_by_stopping(Consequence& result) const {
    if (result.follows_better_move()) return false;
    const Move& stop = line_.move(0);
    const Move& whole = instead_.move(0);
    return stop.from == whole.from && (stop.taken - whole.taken).none() &&
           line_.move(1).taken.has(stop.to) &&
           name(result, Consequence::Cause::StoppedShort, line_.move(1));
  }

  BestLine& line_;
  BestLine& instead_;
  Side gainer_;
};

}  // namespace

std::optional<Consequence> consequence_of(const Konane& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell) {
  const Side mover = better.at(0).turn;
  const Contrast loss(worse, better, other(mover));
  const Contrast gain(better, worse, mover);
  std::optional<Consequence> count = squeeze_of(rules, better, worse, dwell);
  // With no proof the end is far off, and would say less. A hint has other moves to turn to.
  if (count && (count->is_explained() || dwell == Dwell::OnGain) && !better.is_proven() &&
      !worse.is_proven())
    return count;
  std::optional<Consequence> bare;
  std::optional<Consequence> far;
  for (const Contrast* const contrast :
       dwell == Dwell::OnGain ? std::array{&gain, &loss} : std::array{&loss, &gain}) {
    if (!contrast->is_decisive()) continue;
    Consequence ending = contrast->ending();
    if (ending.cause != Consequence::Cause::None) return ending;
    if (!bare) bare = std::move(ending);
    if (!far) far = contrast->far_ending();
  }
  // A count says more than an ending that is far off, but only if it names the jumps that make it.
  const bool is_at_hand = bare && bare->line.size() <= kLastJumps;
  if (count && !is_at_hand && !(bare && count->is_bare_count())) return count;
  return far ? far : bare;
}

std::optional<Consequence> plan_of(const Konane& /*rules*/, BestLine& line, Side winner) {
  if (line.loser_by(line.length()) == winner) return std::nullopt;
  Consequence ending = event_in(line, line.length(), Consequence::Event::NoMove, winner);
  add_count(ending, line);
  return ending;
}

}  // namespace lele
