// What the threads of the Kōnane solver remember.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <optional>

#include "ai/eval/stones.h"
#include "ai/search/transposition_table.h"
#include "base/zeroed_array.h"

namespace lele {

inline std::uint64_t proof_key(Stones stones) { return scrambled(stones.cells().bits()); }

// What is proven. It cannot give a false hit: the scrambled board is one-to-one with the position,
// and every bit of it is either stored or part of the address.
class ProofTable {
 public:
  explicit ProofTable(std::size_t megabytes) : buckets_(megabytes) {}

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

// The latest guesses at proofs that are not finished. A false hit costs only time.
class EstimateTable {
 public:
  struct Estimate {
    float proof_number;
    float threshold;
    float risk;
  };

  explicit EstimateTable(std::size_t megabytes) : buckets_(megabytes) {}

  void prefetch(std::uint64_t key) { __builtin_prefetch(&bucket(key)); }

  std::optional<Estimate> find(std::uint64_t key) {
    for (const auto& slot : bucket(key)) {
      if (const std::uint64_t entry = slot.load(std::memory_order_relaxed); is_for(entry, key))
        return Estimate{from_half(entry >> 32), from_half(entry >> 16), from_half(entry)};
    }
    return std::nullopt;
  }

  // The first slot keeps the one with the most work left, and the second the latest.
  void store(std::uint64_t key, Estimate estimate) {
    Bucket& slots = bucket(key);
    const std::uint64_t first = slots[0].load(std::memory_order_relaxed);
    const bool goes_first =
        first == 0 || is_for(first, key) ||
        estimate.proof_number / estimate.risk >= from_half(first >> 32) / from_half(first);
    slots[goes_first ? 0 : 1].store(key >> 48 << 48 | half(estimate.proof_number) << 32 |
                                        half(estimate.threshold) << 16 | half(estimate.risk),
                                    std::memory_order_relaxed);
  }

 private:
  using Bucket = std::array<std::atomic<std::uint64_t>, 2>;

  static bool is_for(std::uint64_t entry, std::uint64_t key) {
    return entry != 0 && (entry ^ key) >> 48 == 0;
  }
  // The top half of a float is exact enough.
  static std::uint64_t half(float number) { return std::bit_cast<std::uint32_t>(number) >> 16; }
  static float from_half(std::uint64_t bits) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits << 16));
  }

  Bucket& bucket(std::uint64_t key) { return buckets_[key & (buckets_.size() - 1)]; }

  ZeroedArray<Bucket> buckets_;
};

struct ProofTables {
  // The estimates take an eighth as much again.
  explicit ProofTables(std::size_t megabytes)
      : results(megabytes), estimates(std::max<std::size_t>(megabytes / 8, 1)) {}

  std::atomic<std::uint64_t>& claim(std::uint64_t key) { return claims[key % claims.size()]; }

  ProofTable results;
  EstimateTable estimates;
  // The keys of the large positions that some thread is working on now.
  std::array<std::atomic<std::uint64_t>, 1024> claims{};
};

}  // namespace lele
