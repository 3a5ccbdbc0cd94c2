// What can be seen to happen in a line of Kōnane: a side runs out of jumps first.
#include <algorithm>

#include "ai/coach/jumps.h"
#include "ai/coach/squeeze.h"

namespace lele {
namespace {

using Cause = Consequence::Cause;

// In a longer line, what the first jumps do to each other says little about the last.
constexpr std::size_t kLongestTactic = 13;
constexpr std::size_t kFarthestFirstUse = 8;
constexpr std::size_t kLastJumps = 5;  // Plies.
constexpr int kLeastLeadInJumps = 2;
// In shares of the point.
constexpr double kProbable = 0.7;
constexpr double kReplyAsGood = 0.04;
constexpr double kStopAsGood = 0.08;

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

// The count that shows why an ending goes as it does.
void add_count(Consequence& ending, const BestLine& line) {
  if (ending.line.size() <= 2) return;
  for (const Counted counted : {Counted::Reserve, Counted::Usable}) {
    if (lead_in(counted, line, ending.gainer) <
        (counted == Counted::Reserve ? 1 : kLeastLeadInJumps))
      continue;
    ending.cause = Cause::Outnumbered;
    ending.counted = counted;
    const BySide<MoveList> moves = usable_moves(konane(), line.at(1), counted).value();
    for (const Side side : kSides) ending.moves[side] = static_cast<int>(moves[side].size());
    return;
  }
}

using Told = std::optional<Consequence>;

// A line that favours `gainer`, against the other line. The ways to tell of its ending need the
// contrast to be decisive, and each gives nothing if it does not apply.
class Contrast {
 public:
  Contrast(BestLine& line, BestLine& instead, Side gainer)
      : line_(line), instead_(instead), gainer_(gainer), loser_(other(gainer)) {}

  // In a close game, who wins the one line that was played out is chance.
  bool is_decisive() const {
    return line_.share(gainer_) >= kProbable && line_.loser_by(line_.length()) == loser_ &&
           instead_.loser_by(instead_.length()) == gainer_;
  }

  Consequence bare_ending() const {
    return event_in(line_, line_.length(), Consequence::Event::NoMove, gainer_);
  }

  // With a cause that is sure to be the real one.
  Told plain_ending() const {
    const double gap = line_.share(gainer_) - instead_.share(gainer_);
    if (line_.at(0).turn == loser_ && spoiler_after(line_.move(0), instead_, gap)) {
      if (Told late = too_late()) return late;
    }
    if (Told stopped = stopped_short()) return stopped;
    return line_.length() <= kLongestTactic && has_more_extra_jumps() ? extra_jump() : std::nullopt;
  }

  // For want of that: what the first moves do to the jumps that are played next.
  Told far_ending() const {
    if (line_.move(0).is_removal()) return std::nullopt;
    Told extra = extra_jump();
    if (extra && has_more_extra_jumps()) return extra;
    if (Told spare = spare_jump()) return spare;
    if (Told late = too_late()) return late;
    // A wider lead in the count shows that the extra jump is not made up for.
    return widens_lead() ? extra : std::nullopt;
  }

  // Last of all, any ending or count may be put down to what the first move alone does.
  Told with_first_cause(Consequence told) const {
    if (line_.move(0).is_removal()) return std::nullopt;
    // A count is against the better move, and would be taken for one against another stop.
    const bool may_blame_chain =
        told.event == Consequence::Event::NoMove || is_start_of(instead_.move(0), line_.move(0));
    const std::optional<Move> stop = may_blame_chain ? better_stop() : std::nullopt;
    if (stop && (told.event == Consequence::Event::NoMove || stop == instead_.move(0))) {
      told.cause = Cause::WentOn;
      told.key = stop;
      return told;
    }
    if (told.event == Consequence::Event::NoMove && spends_reserve()) {
      told.cause = Cause::Spoiled;
      told.key = line_.move(0);
      told.changed = {line_.move(0)};
      return told;
    }
    if (!widens_lead()) return std::nullopt;
    for (std::size_t ply = 1; ply <= kFarthestFirstUse; ++ply) {
      const bool is_gainers = (ply % 2 == 0) == (line_.at(0).turn == gainer_);
      BestLine& owners = is_gainers ? line_ : instead_;
      if (!owners.reaches(ply + 1)) continue;
      const Move jump = owners.move(ply);
      if (!(is_gainers ? is_let_in(jump) && !loses_stone(jump) && opens_more() : is_shut_out(jump)))
        continue;
      // A jump that takes the stone which moved costs the loser jumps too.
      if (!is_borne_out(told, is_gainers ? gainer_ : loser_) &&
          !(ply == 1 && jump.taken.has(line_.move(0).to)))
        continue;
      told.cause = is_gainers ? Cause::Opened : Cause::Spoiled;
      told.key = as_in(line_.at(is_gainers ? 1 : 0), is_gainers ? gainer_ : loser_, jump);
      told.changed = is_gainers ? opened_with(*told.key) : std::vector{*told.key};
      return told;
    }
    return std::nullopt;
  }

 private:
  bool widens_lead() const {
    return std::ranges::any_of(std::array{Counted::Reserve, Counted::Usable}, [&](Counted counted) {
      return lead_in(counted, line_, gainer_) > lead_in(counted, instead_, gainer_);
    });
  }

  // A count must show that side's jumps changed in the gainer's favour.
  bool is_borne_out(const Consequence& told, Side side) const {
    const int more = told.moves[side] - told.moves_instead[side];
    return told.event != Consequence::Event::FewerMoves || (side == gainer_ ? more : -more) > 0;
  }

  // The loser's first move could have been kept, as the other line keeps it and plays it later.
  bool spends_reserve() const {
    const Position start = line_.at(0);
    const Move& jump = line_.move(0);
    return start.turn == loser_ && is_safe_jump(start, loser_, jump) &&
           !is_safe_jump(start, loser_, instead_.move(0)) &&
           is_safe_jump(instead_.at(1), loser_, jump) &&
           has_same_jump(instead_.moves(instead_.length()), jump);
  }

  // A jump of the gainer's that only this line's first move opens.
  bool is_let_in(const Move& jump) const {
    return !has_jump(line_.at(0), gainer_, jump) && has_jump(line_.at(1), gainer_, jump) &&
           !has_jump(instead_.at(1), gainer_, jump) && !is_at_risk(jump, line_);
  }

  // Whether the line takes that jump's stone before it moves. Another may make the same jump later.
  bool loses_stone(const Move& jump) const {
    for (std::size_t ply = 1; line_.reaches(ply + 1) && line_.move(ply).from != jump.from; ++ply) {
      if (line_.move(ply).taken.has(jump.from)) return true;
    }
    return false;
  }

  // Without a proof, one line is too little to show that one new jump outweighs another.
  bool opens_more() const {
    const auto count = [&](const BestLine& each) {
      return jumps_opened(each.at(0), each.move(0), gainer_).size();
    };
    return line_.is_proven() || count(line_) > count(instead_);
  }

  // Of two single jumps into one hole or over one stone, only one could ever have been played.
  bool is_rival_of_first(const Move& jump) const {
    const Move first = line_.move(0);
    return line_.at(0).turn == loser_ && (jump.to == first.to || jump.taken == first.taken);
  }

  // That jump, and the others that only this line's first move opens.
  std::vector<Move> opened_with(const Move& jump) const {
    std::vector<Move> opened{jump};
    for (const Move& each : jumps_of(line_.at(1), gainer_)) {
      if (is_let_in(each)) opened.push_back(each);
    }
    return one_of_each_chain(opened);
  }

  // A jump of the loser's that only this line's first move ends, and not by moving that stone.
  bool is_shut_out(const Move& jump) const {
    return has_jump(line_.at(0), loser_, jump) && !has_jump(line_.at(1), loser_, jump) &&
           has_jump(instead_.at(1), loser_, jump) && jump.from != line_.move(0).from &&
           !is_rival_of_first(jump);
  }

  // An earlier stop of the loser's chain, if that is about as good as the better move.
  std::optional<Move> better_stop() const {
    const Position start = line_.at(0);
    const Move chain = line_.move(0);
    MoveList stops;
    for (const Move& move : konane().moves(start)) {
      if (move != chain && is_start_of(move, chain)) stops.push_back(move);
    }
    if (start.turn != loser_ || stops.empty()) return std::nullopt;
    if (std::ranges::count(stops, instead_.move(0)) > 0) return instead_.move(0);
    const Assessment best = line_.aside(start, stops);
    const bool is_as_good = best.share() >= instead_.share(loser_) - kStopAsGood &&
                            (best.verdict || !instead_.is_proven());
    return is_as_good ? std::optional(best.line.front()) : std::nullopt;
  }

  Consequence ending_by(Cause cause, const Move& key, std::size_t ply = 0) const {
    Consequence ending = bare_ending();
    ending.cause = cause;
    ending.key = key;
    ending.cause_ply = ply;
    return ending;
  }

  // The reply spoils the better move. Several replies may win, so if the search's does not spoil
  // it, the line is played again with one that does.
  Told too_late() const {
    const Position delayed = line_.at(1);
    const Move urgent = instead_.move(0);
    const MoveList spoilers = spoilers_of(urgent, delayed);
    if (delayed.turn != gainer_ || spoilers.empty()) return std::nullopt;
    if (std::ranges::count(spoilers, line_.move(1)) > 0) {
      const Consequence ending = ending_by(Cause::TooLate, urgent, 1);
      return has_same_jump(ending.line, urgent) ? Told() : ending;
    }
    const Assessment best = line_.aside(delayed, spoilers);
    if (!has_jump(line_.at(0), gainer_, best.line.front()) ||
        (line_.is_proven() ? best.verdict != Verdict::Win
                           : best.share() < line_.share(gainer_) - kReplyAsGood))
      return std::nullopt;
    BestLine line = line_.among([&](const Position& position) {
      return position == delayed ? MoveList{best.line.front()} : MoveList();
    });
    const Contrast again(line, instead_, gainer_);
    return again.is_decisive() ? again.too_late() : std::nullopt;
  }

  // The better move goes on with the chain, and the stone that stops instead is taken.
  Told stopped_short() const {
    const Move stop = line_.move(0);
    if (line_.at(0).turn == gainer_ || !is_start_of(stop, instead_.move(0))) return std::nullopt;
    for (const Move& move : line_.moves(line_.length() <= kLongestTactic ? line_.length() : 2)) {
      if (move.from == stop.to) break;
      if (move.taken.has(stop.to)) return ending_by(Cause::StoppedShort, move);
    }
    return std::nullopt;
  }

  // A jump that the first move hands the gainer for good, where the other move hands over none.
  Told spare_jump() const {
    if (!spare_jumps(instead_).empty()) return std::nullopt;
    for (const Move& jump : spare_jumps(line_)) {
      if (!has_same_jump(line_.moves(line_.length()), jump)) continue;
      if (Told ending = opened(jump)) return ending;
    }
    return std::nullopt;
  }

  // The gainer's new jumps after a line's first move that cannot be spoiled.
  MoveList spare_jumps(const BestLine& line) const {
    MoveList spare;
    for (const Move& jump : jumps_opened(line.at(0), line.move(0), gainer_)) {
      if (is_safe_jump(line.at(1), gainer_, jump)) spare.push_back(jump);
    }
    return spare;
  }

  // One jump is a reason only if the other line has no such jump to set against it.
  bool has_more_extra_jumps() const {
    return extra_jumps(gainer_, line_, instead_).size() +
               extra_jumps(loser_, instead_, line_).size() >
           extra_jumps(gainer_, instead_, line_).size() +
               extra_jumps(loser_, line_, instead_).size();
  }

  // A jump that the loser misses in this line, or that the gainer gets in.
  Told extra_jump() const {
    for (const Move& jump : extra_jumps(loser_, instead_, line_)) {
      if (Told ending = spoiled(as_in(line_.at(0), loser_, jump))) return ending;
    }
    for (const Move& jump : extra_jumps(gainer_, line_, instead_)) {
      if (Told ending = opened(as_in(line_.at(1), gainer_, jump))) return ending;
    }
    return std::nullopt;
  }

  // The loser had it at the start, and the first move or the gainer's reply takes it away.
  Told spoiled(const Move& jump) const {
    // A stone that moves always loses its old jumps.
    if (!has_jump(line_.at(0), loser_, jump) || jump.from == line_.move(0).from)
      return std::nullopt;
    if (jump == instead_.move(0)) return too_late();
    if (is_rival_of_first(jump)) return std::nullopt;
    const bool is_by_reply = has_jump(line_.at(1), loser_, jump);
    // A reply is not to blame that the other move allows too.
    if (is_by_reply &&
        (line_.at(0).turn == gainer_ || has_jump(instead_.at(1), gainer_, line_.move(1))))
      return std::nullopt;
    Consequence ending = ending_by(Cause::Spoiled, jump, is_by_reply ? 1 : 0);
    ending.changed = {jump};
    return ending;
  }

  // The gainer has it after the first move, and not after the other.
  Told opened(const Move& jump) const {
    if (!has_jump(line_.at(1), gainer_, jump) || has_jump(instead_.at(1), gainer_, jump))
      return std::nullopt;
    if (has_jump(line_.at(0), gainer_, jump))
      return is_safe_jump(line_.at(1), gainer_, jump) ? ending_by(Cause::Reserve, jump) : Told();
    if (!opens_more() || is_at_risk(jump, line_) || loses_stone(jump)) return std::nullopt;
    Consequence ending = ending_by(Cause::Opened, jump);
    ending.changed = opened_with(jump);
    return ending;
  }

  BestLine& line_;
  BestLine& instead_;
  Side gainer_;
  Side loser_;
};

}  // namespace

std::optional<Consequence> consequence_of(const Konane& rules, BestLine& better, BestLine& worse,
                                          Dwell dwell) {
  const Side mover = better.at(0).turn;
  const Contrast loss(worse, better, other(mover));
  const Contrast gain(better, worse, mover);
  Told count = squeeze_of(rules, better, worse, dwell);
  // With no proof the end is far off, and would say less. A hint has other moves to turn to.
  const bool is_plain = count && count->is_explained() && count->has_gainer_ahead();
  if (count && count->is_explained() && (is_plain || dwell == Dwell::OnGain) &&
      !better.is_proven() && !worse.is_proven())
    return count;
  std::vector<const Contrast*> decisive;
  Told far;
  for (const Contrast* const contrast :
       dwell == Dwell::OnGain ? std::array{&gain, &loss} : std::array{&loss, &gain}) {
    if (!contrast->is_decisive()) continue;
    if (Told plain = contrast->plain_ending()) return plain;
    decisive.push_back(contrast);
    if (!far) far = contrast->far_ending();
  }
  // Where the two moves are stops of one chain, that is what a player has to learn from.
  if (dwell == Dwell::OnLoss && is_start_of(better.move(0), worse.move(0)) && loss.is_decisive())
    return loss.with_first_cause(loss.bare_ending());
  if (far && !(is_plain && count->cause_ply == 0)) return far;
  Told bare = decisive.empty() ? Told() : decisive.front()->bare_ending();
  // A count says more than an ending that is far off, but only if it names the jumps that make it.
  const bool is_at_hand = bare && bare->line.size() <= kLastJumps;
  if (count && count->is_explained() && !is_at_hand) return count;
  if (far) return far;
  for (const Contrast* const contrast : decisive) {
    if (Told caused = contrast->with_first_cause(contrast->bare_ending())) return caused;
  }
  if (bare || !count) return bare;
  return (count->follows_better_move() ? gain : loss).with_first_cause(*count).value_or(*count);
}

std::optional<Consequence> plan_of(const Konane& /*rules*/, BestLine& line, Side winner) {
  if (line.loser_by(line.length()) == winner) return std::nullopt;
  Consequence ending = event_in(line, line.length(), Consequence::Event::NoMove, winner);
  add_count(ending, line);
  return ending;
}

}  // namespace lele
