#include "ai/search/table_root.h"

#include <algorithm>

namespace lele {
namespace {

// The winner may put off a conversion until this many plies after the last, to win more directly.
constexpr int kPatience = 12;

int times_seen(const Game& game, const Position& position) {
  return static_cast<int>(
      std::ranges::count(game.positions().last(game.quiet_plies() + 1), position));
}

bool has_repeated(const Game& game) {
  return std::ranges::any_of(game.positions().last(game.quiet_plies() + 1),
                             [&](const Position& each) { return times_seen(game, each) > 1; });
}

// Whether the move, or a reply to it, draws by repetition.
bool allows_repetition(const Game& game, const Move& move) {
  const Position next = game.position().after(move);
  return times_seen(game, next) > 1 ||
         std::ranges::any_of(game.rules().moves(next), [&](const Move& reply) {
           return times_seen(game, next.after(reply)) > 1;
         });
}

}  // namespace

std::optional<TableRoot> TableRoot::of(const Endgames& endgames, const Game& game,
                                       const MoveList& candidates) {
  if (!endgames.has_wdl_for(game.position())) return std::nullopt;
  std::vector<Option> options;
  for (const Move& move : candidates) {
    const auto conversion = endgames.conversion(game.position(), move);
    if (!conversion) return std::nullopt;
    options.push_back({move, *conversion});
  }
  std::ranges::stable_sort(options, std::greater{}, &Option::conversion);
  return TableRoot(endgames, game, std::move(options));
}

// Once a position has come twice, each move is the quickest, so that none can come a third time.
TableRoot::TableRoot(const Endgames& endgames, const Game& game, std::vector<Option> options)
    : endgames_(&endgames), position_(game.position()), options_(std::move(options)) {
  const auto keep_if_any = [&](const auto& is_good) {
    if (std::ranges::any_of(options_, is_good)) std::erase_if(options_, std::not_fn(is_good));
  };
  const Verdict verdict = verdict_of(options_.front().conversion);
  keep_if_any([&](const Option& each) { return verdict_of(each.conversion) == verdict; });

  const int plies_left = kQuietPliesToDraw - game.quiet_plies();
  if (verdict == Verdict::Win) {
    keep_if_any([&](const Option& each) { return !allows_repetition(game, each.move); });
    // A search that reads the distances to the end needs no urging.
    const int unhurried = endgames.probe(position_) ? plies_left : kPatience - game.quiet_plies();
    const int most =
        std::max(options_.front().conversion.plies(), has_repeated(game) ? 0 : unhurried);
    keep_if_any([&](const Option& each) { return each.conversion.plies() <= most; });
  } else if (verdict == Verdict::Loss) {
    keep_if_any([&](const Option& each) { return each.conversion.plies() > plies_left; });
  }
  for (const Option& option : options_) moves_.push_back(option.move);
}

SearchResult TableRoot::corrected(SearchResult result) const {
  const Score best = options_.front().conversion;
  if (!best.is_forced()) {
    result.score = Score{};
  } else if (!result.score.has_length()) {
    const auto chosen = std::ranges::find(options_, result.line.front(), &Option::move);
    result.score = best.is_win() ? chosen->conversion : best;
  }

  Position position = position_;
  Verdict verdict = verdict_of(best);
  const auto first_error = std::ranges::find_if(result.line, [&](const Move& move) {
    position = position.after(move);
    verdict = -verdict;
    return endgames_->verdict(position) != verdict;
  });
  result.line.erase(std::max(first_error, result.line.begin() + 1), result.line.end());
  return result;
}

}  // namespace lele
