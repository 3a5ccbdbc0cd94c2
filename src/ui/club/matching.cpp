#include "ui/club/matching.h"

#include <cstdint>
#include <numeric>

namespace lele {
namespace {

class Matching {
 public:
  Matching(const PairTable& may_pair, const std::vector<std::size_t>& players)
      : may_pair_(may_pair), players_(players), count_(players.size()), mate_(count_, kNone) {}

  std::size_t size() {
    std::size_t pairs = 0;
    for (std::size_t root = 0; root < count_; ++root)
      pairs += mate_[root] == kNone && augment_from(root) ? 1 : 0;
    return pairs;
  }

 private:
  static constexpr std::size_t kNone = SIZE_MAX;

  // Grows a tree of alternating paths until one ends at another unmatched player.
  bool augment_from(std::size_t root) {
    parent_.assign(count_, kNone);
    base_.resize(count_);
    std::iota(base_.begin(), base_.end(), 0);
    is_outer_.assign(count_, false);
    queue_.clear();
    make_outer(root);
    for (std::size_t next = 0; next < queue_.size();) {
      const std::size_t from = queue_[next++];
      for (std::size_t to = 0; to < count_; ++to) {
        if (base_[from] == base_[to] || mate_[from] == to ||
            !may_pair_[players_[from]][players_[to]])
          continue;
        if (is_outer_[to]) {
          contract(from, to);
        } else if (parent_[to] == kNone) {
          parent_[to] = from;
          if (mate_[to] == kNone) return flip_path(to);
          make_outer(mate_[to]);
        }
      }
    }
    return false;
  }

  void make_outer(std::size_t player) {
    if (!is_outer_[player]) queue_.push_back(player);
    is_outer_[player] = true;
  }

  bool flip_path(std::size_t end) {
    while (end != kNone) {
      const std::size_t before = parent_[end];
      const std::size_t rest = mate_[before];
      mate_[end] = before;
      mate_[before] = end;
      end = rest;
    }
    return true;
  }

  std::size_t common_base(std::size_t one, std::size_t another) const {
    std::vector<bool> is_above_one(count_);
    for (one = base_[one]; is_above_one[one] = true, mate_[one] != kNone;)
      one = base_[parent_[mate_[one]]];
    for (another = base_[another]; !is_above_one[another];)
      another = base_[parent_[mate_[another]]];
    return another;
  }

  // An edge between two outer players closes an odd cycle, the blossom, which then counts as one.
  void contract(std::size_t one, std::size_t another) {
    const std::size_t base = common_base(one, another);
    std::vector<bool> is_in_blossom(count_);
    for (auto [player, child] : {std::pair{one, another}, std::pair{another, one}}) {
      while (base_[player] != base) {
        is_in_blossom[base_[player]] = is_in_blossom[base_[mate_[player]]] = true;
        parent_[player] = child;
        child = mate_[player];
        player = parent_[child];
      }
    }
    for (std::size_t player = 0; player < count_; ++player) {
      if (!is_in_blossom[base_[player]]) continue;
      base_[player] = base;
      make_outer(player);
    }
  }

  const PairTable& may_pair_;
  const std::vector<std::size_t>& players_;
  std::size_t count_;
  // These are by place in `players_`.
  std::vector<std::size_t> mate_;
  std::vector<std::size_t> parent_;
  std::vector<std::size_t> base_;
  std::vector<bool> is_outer_;
  std::vector<std::size_t> queue_;
};

}  // namespace

std::size_t most_pairs(const PairTable& may_pair, const std::vector<std::size_t>& players) {
  return Matching(may_pair, players).size();
}

}  // namespace lele
