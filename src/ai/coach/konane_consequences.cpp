// What can be seen to happen in a line of Kōnane: a side runs out of jumps first.
#include <algorithm>

#include "ai/coach/consequence.h"

namespace lele {
namespace {

// In a longer line, what the first jumps do to each other says little about the last.
constexpr std::size_t kLongestTactic = 13;
constexpr std::size_t kLastJumps = 5;      // Plies.
constexpr std::size_t kFarthestCount = 9;  // For a count that is all there is to tell.
constexpr int kTellingCount = 3;

bool has_jump(const Position& position, Side side, const Move& jump) {
  return std::ranges::count(konane().moves(position.turn == side ? position : position.passed()),
                            jump) > 0;
}

// How many more jumps a side has than the other.
int jump_lead(const Position& position, Side side) {
  const int movers = Konane::count_moves(position) - Konane::count_moves(position.passed());
  return position.turn == side ? movers : -movers;
}

// A line that favours `gainer`, against the other line if there is one.
class Contrast {
 public:
  Contrast(BestLine& line, BestLine* instead, Side gainer)
      : line_(line), instead_(instead), gainer_(gainer) {}

  // The line must end with the gainer's win.
  Consequence ending() const {
    Consequence result = event_in(line_, line_.length(), Consequence::Event::NoMove, gainer_);
    const bool is_short = result.line.size() <= kLongestTactic;
    std::ignore = (is_short && (opened_by_stopping(result) || reserve(result) || spoiled(result) ||
                                opened(result))) ||
                  jump_count(result, kFarthestCount) || (result.is_proven && reserve(result)) ||
                  jump_count(result, result.line.size());
    return result;
  }

  std::optional<Consequence> count_alone() const {
    Consequence result = event_in(line_, 0, Consequence::Event::FewerJumps, gainer_);
    if (!jump_count(result, kFarthestCount)) return std::nullopt;
    result.line = line_.moves(result.cause_ply);
    return result;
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
      if (!has_jump(line_.at(1), gainer_, jump) || !waits(line_, jump, length - back)) continue;
      // The other line must lose it at once, or it was never at stake.
      const bool is_lost_instead =
          instead_ == nullptr || !instead_->reaches(2) || !has_jump(instead_->at(2), gainer_, jump);
      const bool is_played_instead =
          instead_ != nullptr && instead_->reaches(2) && instead_->move(1) == jump;
      if (is_lost_instead && !is_played_instead)
        return name(result, Consequence::Cause::Reserve, jump);
    }
    return false;
  }

  // The gainer's first move does away with the jump that the loser starts the other line with.
  bool spoiled(Consequence& result) const {
    const std::size_t own = result.follows_better_move() ? 0 : 1;
    if (instead_ == nullptr || !instead_->reaches(2 - own)) return false;
    const Move& jump = instead_->move(1 - own);
    return has_jump(line_.at(own), other(gainer_), jump) &&
           !has_jump(line_.at(own + 1), other(gainer_), jump) &&
           std::ranges::count(result.line, jump) == 0 &&
           name(result, Consequence::Cause::Spoiled, jump);
  }

  bool opened(Consequence& result) const {
    if (result.follows_better_move()) return false;
    const Move& reply = line_.move(1);
    return !has_jump(line_.at(0), gainer_, reply) && !has_jump(instead_->at(1), gainer_, reply) &&
           name(result, Consequence::Cause::Opened, reply);
  }

  bool opened_by_stopping(Consequence& result) const {
    if (result.follows_better_move()) return false;
    const Move& stop = line_.move(0);
    const Move& whole = instead_->move(0);
    return stop.from == whole.from && (stop.taken - whole.taken).none() &&
           line_.move(1).taken.has(stop.to) &&
           name(result, Consequence::Cause::StoppedShort, line_.move(1));
  }

  // The lead must be plain, last a move longer, and be far smaller in the other line.
  bool jump_count(Consequence& result, std::size_t last) const {
    const auto is_telling = [&](std::size_t ply) {
      if (!line_.reaches(ply) || (instead_ != nullptr && !instead_->reaches(ply))) return false;
      const int lead = jump_lead(line_.at(ply), gainer_);
      return lead >= kTellingCount &&
             (instead_ == nullptr || lead - jump_lead(instead_->at(ply), gainer_) >= kTellingCount);
    };
    for (std::size_t ply = result.follows_better_move() ? 1 : 2; ply <= last; ply += 2) {
      if (Konane::is_opening(line_.at(1)) || !is_telling(ply) || !is_telling(ply + 2)) continue;
      result.cause = Consequence::Cause::JumpCount;
      result.cause_ply = ply;
      result.given = Konane::count_moves(line_.at(ply));
      result.gained = Konane::count_moves(line_.at(ply).passed());
      return true;
    }
    return false;
  }

  BestLine& line_;
  BestLine* instead_;
  Side gainer_;
};

}  // namespace

std::optional<Consequence> consequence_of(const Konane& /*rules*/, BestLine& better,
                                          BestLine& worse, Dwell dwell) {
  const Side mover = better.at(0).turn;
  Contrast first(worse, &better, other(mover));
  Contrast second(better, &worse, mover);
  const bool is_gain_first = dwell == Dwell::OnGain;
  const Contrast& preferred = is_gain_first ? second : first;
  const Contrast& other_line = is_gain_first ? first : second;
  if (worse.loser_by(worse.length()) != mover || better.loser_by(better.length()) == mover) {
    const auto count = preferred.count_alone();
    return count ? count : other_line.count_alone();
  }
  const Consequence ending = preferred.ending();
  if (ending.cause != Consequence::Cause::None) return ending;
  const Consequence other_ending = other_line.ending();
  return other_ending.cause != Consequence::Cause::None ? other_ending : ending;
}

std::optional<Consequence> plan_of(const Konane& /*rules*/, BestLine& winning) {
  const Side mover = winning.at(0).turn;
  if (winning.loser_by(winning.length()) == mover) return std::nullopt;
  return Contrast(winning, nullptr, mover).ending();
}

}  // namespace lele
