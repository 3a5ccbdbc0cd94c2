// Collects the top of a proof as it is found.
#pragma once

#include <mutex>
#include <set>

#include "ai/built_in.h"
#include "ai/solver/book.h"
#include "ai/solver/proof_search.h"

namespace lele {

class BookBuilder {
 public:
  // A proof of this many nodes is too large for a leaf, so the book also gets its answers.
  BookBuilder(const Book& so_far, std::uint64_t leaf_nodes)
      : leaf_nodes_(static_cast<double>(leaf_nodes)),
        lost_(so_far.positions()),
        settled_(lost_.size()) {}

  // Of a position that is proven lost.
  void hear(Stones lost, std::span<const Branch> branches, std::uint64_t nodes) {
    if (static_cast<double>(nodes) < leaf_nodes_ && lost.count() < ProofPath::kLargeStones) return;
    // A proof may have been quick only because its neighbours' were in the table. Alone, it would
    // take about this many times its forecast.
    constexpr double kNodesPerForecast = 10;
    const double alone = kNodesPerForecast * std::exp(network_.forecast(lost).log_nodes);
    if (std::max(static_cast<double>(nodes), alone) < leaf_nodes_) return;
    const std::lock_guard lock(mutex_);
    lost_.push_back(lost);
    for (const Branch& branch : branches) lost_.push_back(branch.best.stones);
  }

  // While no search is running.
  void add(Stones lost) { lost_.push_back(lost); }

  // All that is proven so far.
  std::string file() {
    const std::lock_guard lock(mutex_);
    return book_file(lost_);
  }

  // Of what was added since the last call, drops all that the proof of `root` does not need.
  void prune(Stones root) {
    const std::string all = file();
    lost_.erase(lost_.begin() + static_cast<std::ptrdiff_t>(settled_), lost_.end());
    std::set<std::uint64_t> kept;
    keep(root, *Book::in(all), kept);
    settled_ = lost_.size();
  }

 private:
  void keep(Stones stones, const Book& book, std::set<std::uint64_t>& kept) {
    if (!kept.insert(stones.canonical_word()).second) return;
    lost_.push_back(stones);
    const Stones::Successors moves = stones.successors();
    const auto is_answered = [&](Stones next) { return book.winning_move(next.position()); };
    if (!std::ranges::all_of(moves, [&](Stones next) { return is_answered(next).has_value(); }))
      return;
    for (const Stones next : moves) {
      // An answer that is already kept costs nothing.
      const Stones answer = std::ranges::max(next.successors(), {}, [&](Stones reply) {
        return std::pair{kept.contains(reply.canonical_word()), book.is_lost(reply)};
      });
      keep(answer, book, kept);
    }
  }

  double leaf_nodes_;
  Forecaster network_{built_in_forecasts()};
  std::mutex mutex_;
  std::vector<Stones> lost_;
  std::size_t settled_;  // So many of those are never dropped.
};

}  // namespace lele
