// Grows an opening book by drop-out expansion (Lincke). The leaf that is expanded next is the one
// that is cheapest to reach, where each ply costs something, and a move costs more the further it
// drops below the best. So good lines grow deep, and poor ones drop out early.
//
// The scores are all its state: a position is expanded if all those after it have one.
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <queue>
#include <set>

#include "ai/master.h"
#include "ai/openings/opening_book.h"
#include "base/cpu.h"

namespace lele {

struct BookEffort {
  std::uint64_t nodes = 1'500'000;  // For each move that may be played.
  int threads = 1;
  std::size_t megabytes = 64;
};

class BookGrower {
 public:
  BookGrower(const Rules& rules, const Knowledge& knowledge, BookScores scores,
             std::vector<Position> roots, const BookEffort& effort)
      : rules_(rules), scores_(std::move(scores)), roots_(std::move(roots)), effort_(effort) {
    for (int i = 0; i < effort.threads; ++i)
      masters_.emplace_back(rules, knowledge, effort.megabytes);
  }

  const BookScores& scores() const { return scores_; }

  // The cheapest first. Each side in turn is taken to be the one that plays by the book.
  std::vector<Position> next_leaves(std::size_t count) const {
    std::priority_queue<Step> steps;
    for (const Position& root : roots_) {
      // Most games start from the start, and nobody draws the rest by lot but for a tournament.
      for (const Side side : kSides)
        steps.push({root == rules_.start() ? -kHeadStart : 0, root, side});
    }
    std::set<std::pair<std::uint64_t, Side>> seen;
    std::set<std::uint64_t> chosen;
    std::vector<Position> leaves;
    while (!steps.empty() && leaves.size() < count) {
      const auto [cost, position, side] = steps.top();
      steps.pop();
      if (!seen.emplace(opening_key(rules_, position), side).second) continue;
      if (!is_expanded(position)) {
        if (chosen.insert(opening_key(rules_, position)).second) leaves.push_back(position);
        continue;
      }
      const MoveList moves = rules_.moves(position);
      for (const Move& move : moves) {
        const Position next = position.after(move);
        const int drop = score_of(position) - -score_of(next);
        const int price = (moves.size() > 1 ? ply_cost(position, side) : 0) +
                          drop * (position.turn == side ? kOwnDropCost : 1);
        if (may_expand(next) && std::abs(score_of(next).value()) < kDecided)
          steps.push({cost + price, next, side});
      }
    }
    return leaves;
  }

  // The positions of a game that are not expanded yet, so that a line which went wrong is looked
  // at.
  std::vector<Position> leaves_along(const Game& game) const {
    std::vector<Position> leaves;
    for (const Position& position : game.positions().first(std::min(game.ply(), kRepairedPlies))) {
      if (!may_expand(position)) break;
      if (!is_expanded(position)) leaves.push_back(position);
    }
    return leaves;
  }

  void expand(const std::vector<Position>& leaves) {
    std::vector<BookScores> found(leaves.size());
    std::atomic<std::size_t> next = 0;
    in_parallel(effort_.threads, [&](int thread) {
      for (std::size_t i = next++; i < leaves.size(); i = next++)
        found[i] = scores_after(leaves[i], masters_[thread]);
    });
    for (BookScores& each : found) scores_.merge(each);
    std::set<std::uint64_t> done;
    for (const Position& root : roots_) back_up(root, done);
  }

 private:
  // In units of a Score.
  static constexpr int kPlyCost = 12;
  static constexpr int kHeadStart = 4 * kPlyCost;
  static constexpr int kOwnDropCost = 4;  // The book's own side never has to play a poor move.
  static constexpr int kHardDefence = 48;
  static constexpr int kDecided = 200;
  static constexpr int kWorthSearching = 60;
  static constexpr std::uint64_t kSiftingShare = 10;
  static constexpr std::size_t kRepairedPlies = 50;

  struct Step {
    int cost;
    Position position;
    Side side;

    bool operator<(const Step& other) const { return cost > other.cost; }
  };

  Score score_of(const Position& position) const {
    return scores_.at(opening_key(rules_, position));
  }
  // Games are lost where the defence is hard, so there the book goes up to twice as deep.
  int ply_cost(const Position& position, Side side) const {
    const int lead = (position.turn == side ? score_of(position) : -score_of(position)).value();
    return kPlyCost - kPlyCost / 2 * std::clamp(-lead, 0, kHardDefence) / kHardDefence;
  }
  bool is_known(const Position& position) const {
    return scores_.contains(opening_key(rules_, position));
  }
  bool is_expanded(const Position& position) const {
    return std::ranges::all_of(rules_.moves(position),
                               [&](const Move& move) { return is_known(position.after(move)); });
  }
  // Until both sides have a king no position can come twice, so a score needs no history.
  bool may_expand(const Position& position) const {
    const bool may_repeat =
        (position.kings & position.own).any() && (position.kings & position.enemy).any();
    return !may_repeat && !rules_.moves(position).empty();
  }

  // It seeks only the proofs that Master would find again in a game.
  std::optional<Verdict> proven(const Position& position, const Move& move, std::uint64_t nodes,
                                Master& master) const {
    if (const auto verdict = master.by_book(position, move)) return verdict;
    const Position next = position.after(move);
    if (!master.solver().is_likely_within(next, kMasterTime)) return std::nullopt;
    const auto proof = master.solver().solve(next, {.nodes = nodes});
    return proof ? std::optional(-proof->verdict) : std::nullopt;
  }

  // A short search of every move, and a long one of those that it does not rule out.
  BookScores scores_after(const Position& position, Master& master) const {
    master.search().forget();
    const Game game(rules_, position);
    const auto score_after = [&](const Move& move, std::uint64_t nodes) {
      if (const auto verdict = proven(position, move, nodes, master))
        return Score{static_cast<int>(*verdict) * Score::win_sometime().value()};
      return master.search().best_of(game, {move}, {.nodes = nodes}, {}).score;
    };
    std::vector<BookMove> sifted;
    for (const Move& move : game.legal_moves()) {
      const Position next = position.after(move);
      sifted.push_back({move, is_known(next) ? -score_of(next)
                                             : score_after(move, effort_.nodes / kSiftingShare)});
    }
    std::ranges::stable_sort(sifted, std::greater{}, &BookMove::score);
    BookScores found;
    Score best = -Score::infinite();
    for (auto [move, score] : sifted) {
      const Position next = position.after(move);
      if (!is_known(next) && !score.is_forced() && score + kWorthSearching >= best)
        score = score_after(move, effort_.nodes);
      best = std::max(best, score);
      found.emplace(opening_key(rules_, next), -score);
    }
    return found;
  }

  void back_up(const Position& position, std::set<std::uint64_t>& done) {
    if (!done.insert(opening_key(rules_, position)).second || !may_expand(position) ||
        !is_expanded(position))
      return;
    Score best = -Score::infinite();
    for (const Move& move : rules_.moves(position)) {
      back_up(position.after(move), done);
      best = std::max(best, -score_of(position.after(move)));
    }
    scores_[opening_key(rules_, position)] = best;
  }

  const Rules& rules_;
  BookScores scores_;
  std::vector<Position> roots_;
  BookEffort effort_;
  std::deque<Master> masters_;
};

}  // namespace lele
