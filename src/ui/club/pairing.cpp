#include "ui/club/pairing.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <tuple>

#include "ui/club/matching.h"

namespace lele {
namespace {

class History {
 public:
  explicit History(const Field& field)
      : unmet_(field.points.size(), std::vector<bool>(field.points.size(), true)),
        sides_(field.points.size()),
        byes_(field.points.size()) {
    for (const Pair& pair : field.past) {
      if (pair.second == kNobody) {
        ++byes_[pair.first];
        continue;
      }
      unmet_[pair.first][pair.second] = unmet_[pair.second][pair.first] = false;
      for (const Side side : kSides) sides_[pair[side]].push_back(side);
    }
  }

  const PairTable& unmet() const { return unmet_; }
  int byes(std::size_t player) const { return byes_[player]; }

  // Above 0 for someone who is due to start, and below for someone who is due not to.
  int claim_to_start(std::size_t player) const {
    const std::vector<Side>& sides = sides_[player];
    if (sides.empty()) return 0;
    const auto lead = std::ssize(sides) - 2 * std::ranges::count(sides, Side::First);
    const int way = sides.back() == Side::Second ? 1 : -1;
    const bool has_run = sides.size() > 1 && sides.back() == sides[sides.size() - 2];
    return 2 * static_cast<int>(lead) + way * (has_run ? kPressing : 1);
  }

  // 2 if both must have the same side, 1 if both are due it, and otherwise 0.
  int clash(std::size_t one, std::size_t another) const {
    const int first = claim_to_start(one);
    const int second = claim_to_start(another);
    if (first * second <= 0) return 0;
    return std::min(std::abs(first), std::abs(second)) >= kPressing ? 2 : 1;
  }

  // Where the claims are equal, the better player starts on every other board.
  void seat(std::size_t better, std::size_t worse, Pairs& pairs) const {
    const int lead = claim_to_start(better) - claim_to_start(worse);
    const bool better_starts = lead == 0 ? pairs.size() % 2 == 0 : lead > 0;
    pairs.push_back(better_starts ? Pair{better, worse} : Pair{worse, better});
  }

 private:
  static constexpr int kPressing = 4;

  PairTable unmet_;
  std::vector<std::vector<Side>> sides_;
  std::vector<int> byes_;
};

std::vector<std::size_t> without(std::vector<std::size_t> players, std::size_t player) {
  std::erase(players, player);
  return players;
}

// The lowest of those with the fewest byes, among those whom the rest can best do without.
std::size_t choose_bye(const History& history, const std::vector<std::size_t>& ranked) {
  std::vector<std::size_t> candidates(ranked.rbegin(), ranked.rend());
  std::ranges::stable_sort(candidates, {}, [&](std::size_t each) { return history.byes(each); });
  const std::size_t most = most_pairs(history.unmet(), ranked);
  return *std::ranges::find_if(candidates, [&](std::size_t each) {
    return most_pairs(history.unmet(), without(ranked, each)) == most;
  });
}

// One round of the circle method, in which the last player stands still and the rest go round.
Pairs circle_round(std::size_t entered, std::size_t round) {
  const std::size_t circle = entered - 1 + entered % 2;
  Pairs pairs{round % 2 == 0 ? Pair{round, circle} : Pair{circle, round}};
  for (std::size_t step = 1; step <= circle / 2; ++step) {
    const std::size_t ahead = (round + step) % circle;
    const std::size_t behind = (round + circle - step) % circle;
    pairs.push_back(step % 2 == 0 ? Pair{ahead, behind} : Pair{behind, ahead});
  }
  return pairs;
}

}  // namespace

Pairs pair_swiss(const Field& field) {
  const History history(field);
  std::vector<std::size_t> rest = field.active;
  std::ranges::stable_sort(rest, std::greater{},
                           [&](std::size_t each) { return field.points[each]; });
  const std::size_t bye = rest.size() % 2 == 1 ? choose_bye(history, rest) : kNobody;
  std::erase(rest, bye);

  Pairs pairs;
  std::vector<std::size_t> left_over;
  for (std::size_t most = most_pairs(history.unmet(), rest); !rest.empty();) {
    const std::size_t top = rest.front();
    std::erase(rest, top);
    std::vector<std::size_t> rivals = rest;
    std::ranges::stable_sort(rivals, {}, [&](std::size_t each) {
      const int clash = history.clash(top, each);
      return std::tuple(clash == 2, field.points[top] - field.points[each], clash);
    });
    // A pair is taken only if the others can still make as many new pairs as before.
    const auto rival = std::ranges::find_if(rivals, [&](std::size_t each) {
      return history.unmet()[top][each] &&
             most_pairs(history.unmet(), without(rest, each)) + 1 == most;
    });
    if (rival == rivals.end()) {
      left_over.push_back(top);
      continue;
    }
    history.seat(top, *rival, pairs);
    std::erase(rest, *rival);
    --most;
  }
  for (std::size_t i = 0; i < left_over.size(); i += 2)
    history.seat(left_over[i], left_over[i + 1], pairs);
  if (bye != kNobody) pairs.push_back({bye, kNobody});
  return pairs;
}

Pairs pair_knockout(const Field& field) {
  if (field.active.size() < 2) return {};
  const History history(field);
  std::vector<std::size_t> seeds = field.active;
  std::ranges::stable_sort(seeds, {}, [&](std::size_t each) { return history.byes(each); });
  const std::size_t byes = std::bit_ceil(seeds.size()) - seeds.size();
  std::sort(seeds.begin() + static_cast<std::ptrdiff_t>(byes), seeds.end());
  Pairs pairs;
  for (std::size_t best = byes, worst = seeds.size() - 1; best < worst; ++best, --worst)
    history.seat(seeds[best], seeds[worst], pairs);
  for (std::size_t i = 0; i < byes; ++i) pairs.push_back({seeds[i], kNobody});
  return pairs;
}

// The round of the circle that has the most games still to play. After someone has come or gone it
// has gaps, and those who would wait in them are paired with each other.
Pairs pair_round_robin(const Field& field) {
  const History history(field);
  const std::size_t entered = field.points.size();
  const auto is_idle = [&](std::size_t each) {
    return std::ranges::count(field.active, each) == 0;
  };
  Pairs best;
  for (std::size_t round = 0; round + 1 < entered + entered % 2; ++round) {
    Pairs pairs = circle_round(entered, round);
    std::erase_if(pairs, [&](const Pair& pair) {
      return is_idle(pair.first) || is_idle(pair.second) ||
             !history.unmet()[pair.first][pair.second];
    });
    if (pairs.size() > best.size()) best = std::move(pairs);
  }
  std::vector<std::size_t> waiting = field.active;
  for (const Pair& pair : best) waiting = without(without(waiting, pair.first), pair.second);
  while (!waiting.empty()) {
    const std::size_t first = waiting.front();
    std::erase(waiting, first);
    const auto rival = std::ranges::find_if(
        waiting, [&](std::size_t each) { return history.unmet()[first][each]; });
    if (rival == waiting.end()) continue;
    history.seat(first, *rival, best);
    waiting.erase(rival);
  }
  return best;
}

}  // namespace lele
