// The transposition table: what the search remembers about positions that it has met.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "ai/score.h"
#include "base/zeroed_array.h"
#include "engine/position.h"

namespace lele {

// One-to-one, and every bit of the result depends on every bit given.
constexpr std::uint64_t scrambled(std::uint64_t word) {
  word = (word ^ word >> 32) * 0x9E3779B97F4A7C15;
  word = (word ^ word >> 29) * 0xD1B54A32D192ED03;
  return word ^ word >> 32;
}

inline std::uint64_t key_of(const Position& position) {
  // No king ever stands on b1, so its bit is free to hold the turn.
  const std::uint64_t kings = position.kings.bits() | static_cast<int>(position.turn) << 1;
  return scrambled(scrambled(position.own.bits()) + position.enemy.bits()) ^ scrambled(~kings);
}

struct PositionHash {
  std::size_t operator()(const Position& position) const { return key_of(position); }
};

enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

struct Transposition {
  std::uint64_t key;
  std::int16_t score;
  std::int8_t depth;
  Bound bound;
  std::uint8_t move;  // Its place in the order that the rules generate.
  std::uint8_t age;
};

class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t megabytes) : buckets_(megabytes) {}

  std::size_t megabytes() const { return buckets_.megabytes(); }
  void clear() { std::ranges::fill(buckets_, Bucket{}); }
  // Entries from earlier searches still answer, but are the first to be replaced.
  void new_generation() { ++age_; }
  void prefetch(std::uint64_t key) { __builtin_prefetch(&bucket(key)); }

  // Its bound is None if the position is not here.
  Transposition find(std::uint64_t key) {
    for (const Transposition& entry : bucket(key)) {
      if (entry.key == key) return entry;
    }
    return {};
  }

  void store(Transposition fresh) {
    const auto worth = [&](const Transposition& entry) {
      if (entry.key == fresh.key) return -1000;
      return entry.depth - (entry.age == age_ ? 0 : 100);
    };
    fresh.age = age_;
    // Not std::min_element, which g++ leaves as a call.
    Transposition* old = bucket(fresh.key).data();
    for (Transposition& entry : bucket(fresh.key)) old = worth(entry) < worth(*old) ? &entry : old;
    const bool much_deeper =
        old->key == fresh.key && old->age == age_ && old->depth > fresh.depth + 3;
    if (!much_deeper || fresh.bound == Bound::Exact) *old = fresh;
  }

 private:
  using Bucket = std::array<Transposition, 4>;  // One cache line.

  Bucket& bucket(std::uint64_t key) { return buckets_[key & (buckets_.size() - 1)]; }

  ZeroedArray<Bucket> buckets_;
  std::uint8_t age_ = 0;
};

}  // namespace lele
