// What can be seen to happen in a line of Kōnane: a side runs out of jumps first.
#include <algorithm>

#include "ai/coach/squeeze.h"

namespace lele {
namespace {

// In a longer line, what the first jumps do to each other says little about the last.
constexpr std::size_t kLongestTactic = 13;
constexpr std::size_t kLastJumps = 5;  // Plies.
constexpr int kLeastLeadInJumps = 2;
constexpr double kProbable = 0.7;  // Of the point.

MoveList jumps_of(const Position& position, Side side) {
  return konane().moves(position.turn == side ? position : position.passed());
}

bool has_jump(const Position& position, Side side, const Move& jump) {
  return std::ranges::count(jumps_of(position, side), jump) > 0;
}

bool has_jumper(const Position& position, Side side, Square square) {
  return std::ranges::count(jumps_of(position, side), square, &Move::from) > 0;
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
    if (result.line.size() <= kLongestTactic)
      std::ignore =
          opened_by_stopping(result) || spoiled(result) || reserve(result) || opened(result);
    return result;
  }

  // For want of anything nearer: what the first moves do to the jumps that are played next, or
  // to the count.
  std::optional<Consequence> far_ending() const {
    Consequence result = ending();
    if (line_.move(0).is_removal()) return std::nullopt;
    if (!opened(result) && !spoiled(result)) add_count(result, line_, &instead_);
    return result.is_explained() ? std::optional(result) : std::nullopt;
  }

 private:
  static bool name(Consequence& result, Consequence::Cause cause, const Move& key) {
    result.cause = cause;
    result.key = key;
    return true;
  }

  // Whether the gainer could play it at every turn from ply 2 to `last`.
  bool waits(const BestLine& line, const Move& jump, std::size_t last) const {
    for (std::size_t ply = 2; ply <= last; ++ply) {
      if (!has_jump(line.at(ply), gainer_, jump)) return false;
    }
    return true;
  }

  bool reserve(Consequence& result) const {
    const std::size_t length = result.line.size();
    for (std::size_t back = 1; back <= kLastJumps && back + 2 <= length; back += 2) {
      const Move& jump = line_.move(length - back);
      if (!is_safe_jump(line_.at(1), gainer_, jump) || !waits(line_, jump, length - back)) continue;
      // The other move must lose it at once, or it was never at stake.
      const bool is_lost_instead = !has_jump(instead_.at(1), gainer_, jump);
      if (is_lost_instead) return name(result, Consequence::Cause::Reserve, jump);
    }
    return false;
  }

  // The first two moves leave no jump to a stone that the loser soon plays in the other line.
  bool spoiled(Consequence& result) const {
    const Side loser = other(gainer_);
    const std::size_t own = result.follows_better_move() ? 0 : 1;
    for (std::size_t ply = 1 - own; ply < kLongestTactic && instead_.reaches(ply + 1); ply += 2) {
      const Move& jump = instead_.move(ply);
      // A stone that moves always loses its old jumps.
      if (!has_jump(line_.at(0), loser, jump) || jump.from == line_.move(0).from ||
          has_jumper(line_.at(own + 1), loser, jump.from) ||
          std::ranges::count(result.line, jump.from, &Move::from) > 0 ||
          (ply > own && !has_jump(instead_.at(own + 1), loser, jump)))
        continue;
      const bool is_own_doing = !has_jump(line_.at(own), loser, jump);
      // Of two moves that shut each other out, either loses the other.
      if (is_own_doing && ply == 0) continue;
      // Nor is a reply to blame that the other move allows too, unless that move gets in first.
      if (own == 1 && !is_own_doing && ply > 0 && has_jump(instead_.at(1), gainer_, line_.move(1)))
        continue;
      result.cause_ply = is_own_doing ? 0 : own;
      return name(result, Consequence::Cause::Spoiled, jump);
    }
    return false;
  }

  // The first move gives the gainer a jump, which is soon played.
  bool opened(Consequence& result) const {
    if (jumps_of(line_.at(1), gainer_).size() <= jumps_of(instead_.at(1), gainer_).size())
      return false;
    const std::size_t last = std::min(kLongestTactic, result.line.size());
    for (std::size_t ply = result.follows_better_move() ? 2 : 1; ply < last; ply += 2) {
      const Move& jump = line_.move(ply);
      if (has_jump(line_.at(1), gainer_, jump) && !has_jump(line_.at(0), gainer_, jump) &&
          !has_jump(instead_.at(1), gainer_, jump))
        return name(result, Consequence::Cause::Opened, jump);
    }
    return false;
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
