// Five kings have too many positions for under_draw_rules to show that a win comes too late. So
// their table counts the way to the first capture, and not to the end, and answers that itself.
#include "ai/coach/drill_judge.h"

#include "ai/built_in.h"
#include "ai/coach/draw_rules.h"
#include "ai/drawn_ending.h"
#include "ai/endgame/retrograde.h"
#include "ai/endgame/wdl_builder.h"

namespace lele {
namespace {

constexpr std::size_t kDrillMegabytes = 1;
constexpr std::uint64_t kDrillDefenceNodes = 20'000;

// Every win becomes one of a ply, and every loss one of two. A win in a table that is computed from
// these ends one ply after the pair of moves that holds the capture, whichever side makes it.
std::string without_lengths(const Slice& slice, const DistanceTable& table) {
  constexpr char kWinInOne = 2;
  constexpr char kLossInTwo = 3;
  std::string entries(table.entries());
  for (char& entry : entries) {
    const Score score = score_of(static_cast<TableEntry>(entry));
    if (score.is_forced()) entry = score.is_win() ? kWinInOne : kLossInTwo;
  }
  return DistanceTable::encode(slice, entries);
}

bool is_five_kings(const Position& position) {
  return position.kings == position.occupied() && position.kings.count() == kBuiltInPieces + 1;
}

DrawRule rule_that_draws(const Game& game, const Proof& proof) {
  if (game.quiet_plies() + proof.plies <= kQuietPliesToDraw) return DrawRule::Repetition;
  const bool nothing_has_repeated = outruns_draw_rules(game, 0);
  return nothing_has_repeated ? DrawRule::FortyMoves : DrawRule::Either;
}

}  // namespace

bool can_judge_drill(const Rules& rules, const Position& start, const Endgames& tables) {
  return !rules.traits().has_kings || start.occupied().count() <= kBuiltInPieces ||
         is_five_kings(start) || has_all_wdl_tables(tables);
}

bool DrillJudge::add_capture_tables(const Slice& slice, const std::atomic<bool>* stop) {
  if (capture_tables_.table(slice) != nullptr) return true;
  for (const Slice& later : slices_up_to(kBuiltInPieces)) {
    if (slice.can_reach(later) && capture_tables_.table(later) == nullptr)
      capture_tables_.add_computed(later,
                                   without_lengths(later, *built_in_endgames().table(later)));
  }
  auto tables =
      compute_tables(slice, capture_tables_, 1, [&] { return stop == nullptr || !*stop; });
  for (ComputedTable& table : tables)
    capture_tables_.add_computed(table.slice, std::move(table.bytes));
  return !tables.empty();
}

std::optional<DrillRuling> DrillJudge::rule_on(const Game& game, const std::atomic<bool>* stop) {
  const Position& position = game.position();
  const bool five_kings = is_five_kings(game.start()) && is_five_kings(position);
  if (five_kings && !add_capture_tables(Slice::of(position), stop)) return std::nullopt;
  std::optional<Master>& master = five_kings ? capture_master_ : master_;
  if (!master) {
    const Endgames& tables = five_kings ? capture_tables_ : tables_;
    master.emplace(rules_, Knowledge{built_in_weights(rules_), &tables}, kDrillMegabytes);
  }

  const std::optional<Proof> proof = master->solver().solve(position, {.stop = stop});
  if (!proof) return std::nullopt;
  if (!rules_.traits().has_draws && proof->verdict == Verdict::Loss) {
    // That solver does not know which defence is the longest.
    const Limits limits{.nodes = kDrillDefenceNodes, .stop = stop};
    return DrillRuling{Verdict::Loss, master->search().best(game, limits).line.front()};
  }
  if (proof->verdict == Verdict::Draw && !five_kings) {
    const MoveList traps = hardest_draws(tables_, game);
    return DrillRuling{Verdict::Draw, traps.empty() ? proof->move.value() : traps.front()};
  }
  if (five_kings && game.quiet_plies() + proof->plies > kQuietPliesToDraw + 1)
    return DrillRuling{Verdict::Draw, proof->move.value(), DrawRule::FortyMoves};

  // A win stands until it is shown not to.
  const Proof ruled = under_draw_rules(*master, game, *proof, {.stop = stop}).value_or(*proof);
  return DrillRuling{
      ruled.verdict, ruled.move.value(),
      ruled.verdict == proof->verdict ? DrawRule::None : rule_that_draws(game, *proof)};
}

}  // namespace lele
