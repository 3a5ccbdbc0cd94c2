// What the Kōnane solver has proven. It cannot give a false hit: the scrambled board is
// one-to-one with the position, and every bit of it is either stored or part of the address.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <optional>

#include "ai/transpositions.h"
#include "ai/zeroed_array.h"

namespace lele {

class ProofTable {
 public:
  explicit ProofTable(std::size_t megabytes)
      : buckets_(std::bit_floor((megabytes << 20) / sizeof(Bucket))) {}

  static std::uint64_t key_of(Squares board) { return scrambled(board.bits()); }

  void prefetch(std::uint64_t key) { __builtin_prefetch(&bucket(key)); }

  // Whether the mover wins, if that is known.
  std::optional<bool> find(std::uint64_t key) {
    for (const auto& slot : bucket(key)) {
      const std::uint64_t entry = slot.load(std::memory_order_relaxed);
      if (entry == 0) break;
      if ((entry ^ key) <= kLowBits) return (entry & 1) != 0;
    }
    return std::nullopt;
  }

  // The proof that was cheapest to find makes room.
  void store(std::uint64_t key, bool wins, std::uint64_t nodes) {
    const auto effort = [](const auto& slot) {
      return slot.load(std::memory_order_relaxed) & kLowBits;
    };
    const std::uint64_t entry = (key & ~kLowBits) | std::bit_width(nodes | 1) << 1 | (wins ? 1 : 0);
    std::ranges::min_element(bucket(key), {}, effort)->store(entry, std::memory_order_relaxed);
  }

 private:
  // These bits of the key choose the bucket, so an entry uses them for the effort and the result.
  static constexpr std::uint64_t kLowBits = 0xFF;

  using Bucket = std::array<std::atomic<std::uint64_t>, 8>;  // One cache line.

  Bucket& bucket(std::uint64_t key) { return buckets_[key & (buckets_.size() - 1)]; }

  ZeroedArray<Bucket> buckets_;
};

}  // namespace lele
