// What can be seen to happen in a line of Kōnane: a side runs out of jumps first.
#include <algorithm>

#include "ai/coach/squeeze.h"

namespace lele {
namespace {

// In a longer line, what the first jumps do to each other says little about the last.
constexpr std::size_t kLongestTactic = 13;
constexpr std::size_t kLastJumps = 5;  // Plies.
constexpr std::size_t kFarthestCount = 1;

bool has_jump(const Position& position, Side side, const Move& jump) {
  return std::ranges::count(konane().moves(position.turn == side ? position : position.passed()),
                            jump) > 0;
}

// A line that favours `gainer`, against the other line.
class Contrast {
 public:
  Contrast(BestLine& line, BestLine& instead, Side gainer)
      : line_(line), instead_(instead), gainer_(gainer) {}

  // The line must end with the gainer's win.
  Consequence ending() const {
    Consequence result = event_in(line_, line_.length(), Consequence::Event::NoMove, gainer_);
    if (result.line.size() <= kLongestTactic)
      std::ignore =
          opened_by_stopping(result) || spoiled(result) || reserve(result) || opened(result);
    return result;
  }

  // For want of anything nearer: the winning reply, if the other move would not have allowed it.
  std::optional<Consequence> far_ending() const {
    Consequence result = ending();
    return !line_.move(0).is_removal() && (opened(result) || spoiled(result))
               ? std::optional(result)
               : std::nullopt;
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

  // The gainer's first move leaves no jump to the stone that the loser starts the other line with.
  bool spoiled(Consequence& result) const {
    const std::size_t own = result.follows_better_move() ? 0 : 1;
    if (!instead_.reaches(2 - own)) return false;
    const Move& jump = instead_.move(1 - own);
    return has_jump(line_.at(own), other(gainer_), jump) &&
           std::ranges::count(konane().moves(line_.at(own + 1)), jump.from, &Move::from) == 0 &&
           std::ranges::count(result.line, jump) == 0 &&
           name(result, Consequence::Cause::Spoiled, jump);
  }

  bool opened(Consequence& result) const {
    if (result.follows_better_move()) return false;
    const Move& reply = line_.move(1);
    return !has_jump(line_.at(0), gainer_, reply) && !has_jump(instead_.at(1), gainer_, reply) &&
           konane().moves(line_.at(1)).size() > konane().moves(instead_.at(1)).size() &&
           name(result, Consequence::Cause::Opened, reply);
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
  const Contrast& first = dwell == Dwell::OnGain ? gain : loss;
  const Contrast& second = dwell == Dwell::OnGain ? loss : gain;
  std::optional<Consequence> count = squeeze_of(rules, better, worse, dwell);
  // What a later move does to the count is the last resort, since the first may not be its cause.
  const bool is_near = count && count->cause_ply <= kFarthestCount;
  // With no proof the end is far off, and would say less.
  if (is_near && !better.is_proven() && !worse.is_proven()) return count;
  if (worse.loser_by(worse.length()) != mover || better.loser_by(better.length()) == mover)
    return count;
  Consequence ending = first.ending();
  if (ending.cause != Consequence::Cause::None) return ending;
  if (Consequence another = second.ending(); another.cause != Consequence::Cause::None)
    return another;
  return is_near && ending.line.size() > kLastJumps ? count : loss.far_ending().value_or(ending);
}

std::optional<Consequence> plan_of(const Konane& /*rules*/, BestLine& winning) {
  const Side mover = winning.at(0).turn;
  if (winning.loser_by(winning.length()) == mover) return std::nullopt;
  return event_in(winning, winning.length(), Consequence::Event::NoMove, mover);
}

}  // namespace lele
