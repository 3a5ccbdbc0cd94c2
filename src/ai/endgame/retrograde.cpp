#include "ai/endgame/retrograde.h"

#include <algorithm>
#include <atomic>

#include "base/cpu.h"
#include "engine/checkers/checkers.h"

namespace lele {
namespace {

class Retrograde {
 public:
  Retrograde(const Slice& slice, const Endgames& known, int threads,
             const std::function<bool()>& keep_going)
      : known_(known), threads_(threads), keep_going_(keep_going) {
    halves_.push_back({slice, Entries(slice.size())});
    if (slice.reply() != slice) halves_.push_back({slice.reply(), Entries(slice.reply().size())});
  }

  std::vector<ComputedTable> run() {
    for (Half& half : halves_) {
      for_each_index(half, [&](std::uint64_t index) { seed(half, index); });
    }
    for (int plies = 0; plies <= longest_; ++plies) {
      for (Half& half : halves_) {
        for_each_index(half, [&](std::uint64_t index) {
          if (half.entries[index].load(std::memory_order_relaxed) == plies + 1) {
            spread(*half.slice.position(index), half, plies);
          }
        });
      }
    }
    if (stopped_) return {};

    std::vector<ComputedTable> tables;
    for (const Half& half : halves_) {
      const std::string entries(half.entries.begin(), half.entries.end());
      tables.push_back({half.slice, DistanceTable::encode(half.slice, entries)});
    }
    return tables;
  }

 private:
  // Threads may write one entry at once, but in a given pass they all write the same value.
  using Entries = std::vector<std::atomic<TableEntry>>;

  struct Half {
    Slice slice;
    Entries entries;
  };

  Half& reply_to(const Half& half) {
    return &half == &halves_.front() ? halves_.back() : halves_.front();
  }

  template <class Visit>
  void for_each_index(const Half& half, const Visit& visit) {
    constexpr std::uint64_t kBatch = 1 << 16;
    std::atomic<std::uint64_t> next = 0;
    in_parallel(threads_, [&](int /*thread*/) {
      for (std::uint64_t start = 0;
           !stopped_ && (start = next.fetch_add(kBatch)) < half.entries.size();) {
        const std::uint64_t end = std::min<std::uint64_t>(start + kBatch, half.entries.size());
        for (std::uint64_t index = start; index < end; ++index) visit(index);
        if (keep_going_ && !keep_going_()) stopped_ = true;
      }
    });
  }

  void store(std::atomic<TableEntry>& entry, Score score) {
    const int plies = score.plies();
    assert(plies < 255);
    entry.store(static_cast<TableEntry>(plies + 1), std::memory_order_relaxed);
    for (int seen = longest_; seen < plies && !longest_.compare_exchange_weak(seen, plies);) {
    }
  }

  static bool leaves_slice(const Move& move) { return move.taken.any() || move.crowns; }

  Score known_result(const Position& position, const Move& move) const {
    return (-known_.probe(position.after(move)).value()).delayed(1);
  }

  // Enters what captures and crownings decide. A plain move may yet shorten such a win.
  void seed(Half& half, std::uint64_t index) {
    const auto position = half.slice.position(index);
    if (!position) return;
    Score best = Score::loss_in(0);
    for (const Move& move : checkers().moves(*position)) {
      best = std::max(best, leaves_slice(move) ? known_result(*position, move) : Score{});
    }
    if (best.is_forced()) store(half.entries[index], best);
  }

  // `position` is now known to end in `plies`. Tells the positions one plain move before it.
  void spread(const Position& position, const Half& half, int plies) {
    Half& earlier = reply_to(half);
    const Position moved = position.passed();
    for (const Direction way : Checkers::kWays) {
      for (const Square to : Checkers::facing(moved, way) & moved.empty().shifted(way)) {
        const Position before =
            moved.after({kNoSquares, 0, to, step(to, opposite(way)), false}).passed();
        if (Checkers::must_capture(before)) continue;
        std::atomic<TableEntry>& entry = earlier.entries[earlier.slice.index(before)];
        const Score so_far = score_of(entry.load(std::memory_order_relaxed));
        if (plies % 2 == 0) {
          if (so_far < Score::win_in(plies + 1)) store(entry, Score::win_in(plies + 1));
        } else if (!so_far.is_forced()) {
          if (const auto loss = certain_loss(before, half, plies)) store(entry, *loss);
        }
      }
    }
  }

  // Wins longer than `plies` in this slice are not final yet, so they do not count.
  std::optional<Score> certain_loss(const Position& position, const Half& replies,
                                    int plies) const {
    Score best = Score::loss_in(plies + 1);
    for (const Move& move : checkers().moves(position)) {
      if (leaves_slice(move)) {
        best = std::max(best, known_result(position, move));
        if (!best.is_loss()) return std::nullopt;
        continue;
      }
      const auto& entry = replies.entries[replies.slice.index(position.after(move))];
      if (score_of(entry.load(std::memory_order_relaxed)) < Score::win_in(plies))
        return std::nullopt;
    }
    return best;
  }

  const Endgames& known_;
  int threads_;
  const std::function<bool()>& keep_going_;
  std::vector<Half> halves_;
  std::atomic<int> longest_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace

std::vector<ComputedTable> compute_tables(const Slice& slice, const Endgames& known, int threads,
                                          const std::function<bool()>& keep_going) {
  return Retrograde(slice, known, threads, keep_going).run();
}

}  // namespace lele
