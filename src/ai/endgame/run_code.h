// Run-length coding for a long sequence of small values, many of which do not matter. A value is
// read in place, from one block of 64 bytes.
//
// A block has its first run's value in a byte and then, lowest bit first, each run's length in
// Elias's gamma code and the step to the next run's value. After the blocks comes the index at
// which each starts, and then a directory with the block that holds every 16384th index.
#pragma once

#include <array>
#include <bit>
#include <optional>

#include "ai/endgame/checked_bytes.h"
#include "engine/square.h"

namespace lele {

enum class RunValues : std::uint8_t {
  Three,  // From 0 to 2. A step is one bit, and adds 1 or 2, modulo 3.
  Small,  // From 0 to 127. A step is a bit that is set to go down, and how far in gamma code.
};

class RunEncoder {
 public:
  explicit RunEncoder(RunValues values) : values_(values) {}

  // Adds a value for each of the squares that `matter`. Its index is `start` and the square's place
  // among the dark ones, and its nth bit is whether the nth of `bits` has the square.
  template <std::size_t Bits>
  void add(std::uint32_t start, Squares matter, const std::array<Squares, Bits>& bits) {
    while (matter.any()) {
      const Square first = matter.first();
      int value = 0;
      Squares unequal = kNoSquares;
      for (std::size_t bit = 0; bit < Bits; ++bit) {
        value |= static_cast<int>(bits[bit].has(first)) << bit;
        unequal |= matter & (bits[bit].has(first) ? ~bits[bit] : bits[bit]);
      }
      if (value != value_) start_run(start + index_of(first) / 2, value);
      const Squares run = matter & before_first(unequal);
      end_ = start + (std::bit_width(run.bits()) - 1) / 2 + 1;
      matter -= run;
    }
  }

  // The whole code, for a sequence of `size` values.
  std::string finish(std::uint32_t size);
  std::uint32_t blocks() const { return starts_.size(); }

  // Every square if there is no first.
  static Squares before_first(Squares set) { return Squares{~set.bits() & (set.bits() - 1)}; }

 private:
  [[gnu::noinline]] void start_run(std::uint32_t index, int value);
  void write_run(std::uint32_t length);
  void write_bits(std::uint64_t bits, int count);

  RunValues values_;
  int value_ = 0;  // This run is not yet written, and may end anywhere from end_ to the next one.
  std::uint32_t begin_ = 0;
  std::uint32_t end_ = 0;
  int written_value_ = 0;
  std::vector<std::uint64_t> words_;
  std::size_t bits_ = 0;
  std::vector<std::uint32_t> starts_;
};

// Where one code lies among some checked bytes. Its offset is a multiple of 64, as is its length.
struct RunCode {
  RunValues values;
  std::size_t offset;
  std::uint32_t blocks;
  std::uint32_t size;

  // The offset just past it.
  std::uint64_t end() const;
  // Nothing if the bytes that this needs are damaged.
  std::optional<int> at(const CheckedBytes& bytes, std::uint32_t index) const;
};

}  // namespace lele
