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
// In shares of the point.
constexpr double kProbable = 0.7;
constexpr double kReplyAsGood = 0.04;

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

bool names_jump(const std::optional<Consequence>& ending) { return ending && ending->key; }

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
    Consequence result = bare_ending();
    if (!too_late(result) && result.line.size() <= kLongestTactic && !opened_by_stopping(result))
      add_extra_jump(result);
    return result;
  }

  // A jump that the first move hands the gainer for good, where the other move hands over none.
  std::optional<Consequence> spare_jump() const {
    if (!spare_jumps(instead_).empty()) return std::nullopt;
    Consequence result = bare_ending();
    for (const Move& jump : spare_jumps(line_)) {
      if (has_same_jump(result.line, jump) && opened(result, jump)) return result;
    }
    return std::nullopt;
  }

  // Several replies may win, and the search's need not be the telling one, which the better move
  // would have stopped by jumping first.
  std::optional<Consequence> forestalling() const {
    const Position delayed = line_.at(1);
    const Move urgent = instead_.move(0);
    MoveList spoilers = spoilers_of(urgent, delayed);
    if (delayed.turn != gainer_ || spoilers.empty()) return std::nullopt;
    const Assessment best = line_.aside(delayed, spoilers);
    if (!has_jump(line_.at(0), gainer_, best.line.front()) ||
        (line_.is_proven() ? best.verdict != Verdict::Win
                           : best.share() < line_.share(gainer_) - kReplyAsGood))
      return std::nullopt;
    BestLine line = line_.among([&](const Position& position) {
      return position == delayed ? MoveList{best.line.front()} : MoveList();
    });
    const Contrast contrast(line, instead_, gainer_);
    if (!contrast.is_decisive()) return std::nullopt;
    Consequence result = contrast.bare_ending();
    result.cause_ply = 1;
    name(result, Consequence::Cause::TooLate, urgent);
    return result;
  }

  // For want of anything nearer: what the first moves do to the jumps that are played next, or
  // to the count.
  std::optional<Consequence> far_ending() const {
    Consequence result = ending();
    if (line_.move(0).is_removal()) return std::nullopt;
    if (add_extra_jump(result)) return result;
    if (auto spare = spare_jump()) return spare;
    if (auto late = forestalling()) return late;
    add_count(result, line_, &instead_);
    // A lead in the count shows that the extra jumps are not made up for.
    if (Consequence named = bare_ending(); result.is_explained() && name_extra_jump(named))
      return named;
    return result.is_explained() ? std::optional(result) : std::nullopt;
  }

 private:
  static bool name(Consequence& result, Consequence::Cause cause, const Move& key) {
    result.cause = cause;
    result.key = key;
    return true;
  }

  Consequence bare_ending() const {
    return event_in(line_, line_.length(), Consequence::Event::NoMove, gainer_);
  }

  // The gainer's new jumps after a line's first move that cannot be spoiled.
  MoveList spare_jumps(const BestLine& line) const {
    MoveList spare;
    for (const Move& jump : jumps_of(line.at(1), gainer_)) {
      if (!has_jump(line.at(0), gainer_, jump) && is_safe_jump(line.at(1), gainer_, jump))
        spare.push_back(jump);
    }
    return spare;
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
    return extra_jumps(gainer_, line_, instead_).size() +
                   extra_jumps(loser, instead_, line_).size() >
               extra_jumps(gainer_, instead_, line_).size() +
                   extra_jumps(loser, line_, instead_).size() &&
           name_extra_jump(result);
  }

  bool name_extra_jump(Consequence& result) const {
    return std::ranges::any_of(extra_jumps(other(gainer_), instead_, line_),
                               [&](const Move& jump) { return spoiled(result, jump); }) ||
           std::ranges::any_of(extra_jumps(gainer_, line_, instead_),
                               [&](const Move& jump) { return opened(result, jump); });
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
    return name(result, is_other_move ? Consequence::Cause::TooLate : Consequence::Cause::Spoiled,
                jump);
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
    result.changed = one_of_each_chain(result.changed);
    return name(result, Consequence::Cause::Opened, jump);
  }

  bool opened_by_stopping(Consequence& result) const {
    if (result.follows_better_move()) return false;
    const Move stop = line_.move(0);
    const auto next_there = std::ranges::find_if(result.line, [&](const Move& each) {
      return each.from == stop.to || each.taken.has(stop.to);
    });
    return is_start_of(stop, instead_.move(0)) && next_there != result.line.end() &&
           next_there->from != stop.to &&
           name(result, Consequence::Cause::StoppedShort, *next_there);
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
  const bool is_plain = count && count->is_explained() && count->cause_ply <= 1;
  if (count && (is_plain || dwell == Dwell::OnGain) && !better.is_proven() && !worse.is_proven())
    return count;
  std::optional<Consequence> bare;
  std::optional<Consequence> far;
  for (const Contrast* const contrast :
       dwell == Dwell::OnGain ? std::array{&gain, &loss} : std::array{&loss, &gain}) {
    if (!contrast->is_decisive()) continue;
    Consequence ending = contrast->ending();
    if (ending.cause != Consequence::Cause::None) return ending;
    if (!bare) bare = std::move(ending);
    if (!names_jump(far)) {
      if (auto next = contrast->far_ending(); !far || names_jump(next)) far = std::move(next);
    }
  }
  if (names_jump(far) && !(is_plain && count->cause_ply == 0)) return far;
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
