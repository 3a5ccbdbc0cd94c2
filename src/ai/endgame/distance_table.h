// One slice's distances as they are stored: a header, the checksums, and a byte a position.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ai/endgame/checked_bytes.h"
#include "ai/endgame/slice.h"
#include "ai/score.h"

namespace lele {

// 0 for a draw. Otherwise one more than the plies to the end, which are odd when the mover wins.
using TableEntry = std::uint8_t;

constexpr Score score_of(TableEntry entry) {
  if (entry == 0) return Score{};
  return entry % 2 == 0 ? Score::win_in(entry - 1) : Score::loss_in(entry - 1);
}

class DistanceTable {
 public:
  static std::string encode(const Slice& slice, std::string_view entries);
  static std::size_t encoded_size(const Slice& slice);
  // Whether `bytes` has this slice's header and length. The blocks are checked as they are used.
  static bool fits(const Slice& slice, std::string_view bytes);

  // `bytes` must fit, and outlive the table.
  DistanceTable(const Slice& slice, std::string_view bytes);

  // Nothing if the position's block is damaged.
  std::optional<Score> probe(const Position& position) const;
  // Checks every block.
  bool is_whole() const { return entries_.is_whole(); }
  std::string_view entries() const { return entries_.bytes(); }

 private:
  Slice slice_;
  CheckedBytes entries_;
};

}  // namespace lele
