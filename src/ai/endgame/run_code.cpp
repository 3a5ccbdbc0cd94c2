#include "ai/endgame/run_code.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <span>

#include "base/cpu.h"

namespace lele {
namespace {

constexpr std::size_t kRunBlockBytes = 64;
constexpr std::size_t kRunBlockBits = 8 * kRunBlockBytes;
constexpr std::uint32_t kDirectoryStride = 1 << 14;
// So that a length and a step always fit the 57 bits that one load is sure to give.
constexpr int kLengthBits = 20;
constexpr int kStepBits = 7;

struct Code {
  std::uint64_t bits;
  int count;
};

// A zero for each bit below the highest, a one, and those bits.
Code gamma_code(std::uint32_t number) {
  const int zeros = static_cast<int>(std::bit_width(number)) - 1;
  return {(std::uint64_t{number - (1U << zeros)} * 2 + 1) << zeros, 2 * zeros + 1};
}

Code step_code(RunValues values, int step) {
  if (values == RunValues::Three) return {(step + 3) % 3 == 2 ? 1U : 0U, 1};
  const Code distance = gamma_code(std::abs(step));
  return {distance.bits * 2 + (step < 0 ? 1 : 0), distance.count + 1};
}

// Takes bits off the low end of a word, and counts them.
struct BitReader {
  std::uint64_t word;
  std::size_t& taken;

  std::uint32_t take(int count) {
    const auto bits = static_cast<std::uint32_t>(word & ((std::uint64_t{1} << count) - 1));
    word >>= count;
    taken += count;
    return bits;
  }

  std::uint32_t take_gamma(int most_bits) {
    const int zeros = std::countr_zero(word | std::uint64_t{1} << (most_bits - 1));
    take(zeros + 1);
    return 1U << zeros | take(zeros);
  }
};

template <RunValues Values>
std::optional<int> value_in_block(const char* block, std::uint32_t place) {
  int value = static_cast<std::uint8_t>(*block);
  for (std::size_t bit = 8; bit < kRunBlockBits;) {
    std::uint64_t word = 0;
    std::memcpy(&word, block + bit / 8, sizeof word);
    BitReader reader{word >> bit % 8, bit};
    const std::uint32_t length = reader.take_gamma(kLengthBits);
    if (place < length) return Values == RunValues::Three ? value % 3 : value;
    place -= length;
    const int step = static_cast<int>(reader.take(1));
    value += Values == RunValues::Three
                 ? 1 + step
                 : (1 - 2 * step) * static_cast<int>(reader.take_gamma(kStepBits));
  }
  return std::nullopt;
}

std::uint32_t directory_size(std::uint32_t size) { return size / kDirectoryStride + 2; }

template <class T>
std::string_view bytes_of(const std::vector<T>& items) {
  return {reinterpret_cast<const char*>(items.data()), std::span(items).size_bytes()};
}

}  // namespace

void RunEncoder::start_run(std::uint32_t index, int value) {
  if (end_ > begin_) {
    // As long as it can be for the same bits, which shortens the next.
    const std::uint32_t longest = 2 * std::bit_floor(end_ - begin_) - 1;
    write_run(std::min(index - begin_, longest));
  }
  value_ = value;
}

void RunEncoder::write_run(std::uint32_t length) {
  while (length > 0) {
    const std::uint32_t part = std::min(length, (1U << kLengthBits) - 1);
    const Code code = gamma_code(part);
    const bool has_step = !starts_.empty() && value_ != written_value_;
    const Code step = has_step ? step_code(values_, value_ - written_value_) : Code{};
    if (has_step && bits_ + step.count + code.count <= starts_.size() * kRunBlockBits) {
      write_bits(step.bits, step.count);
    } else {
      bits_ = starts_.size() * kRunBlockBits;
      starts_.push_back(begin_);
      words_.resize(starts_.size() * kRunBlockBits / 64);
      write_bits(value_, 8);
    }
    write_bits(code.bits, code.count);
    written_value_ = value_;
    begin_ += part;
    length -= part;
  }
}

void RunEncoder::write_bits(std::uint64_t bits, int count) {
  const std::size_t used = bits_ % 64;
  words_[bits_ / 64] |= bits << used;
  if (used + count > 64) words_[bits_ / 64 + 1] |= bits >> (64 - used);
  bits_ += count;
}

std::string RunEncoder::finish(std::uint32_t size) {
  write_run(size - begin_);
  std::vector<std::uint32_t> directory(directory_size(size));
  for (std::uint32_t entry = 0; entry < directory.size(); ++entry) {
    directory[entry] =
        std::ranges::upper_bound(starts_, entry * kDirectoryStride) - starts_.begin() - 1;
  }
  std::string bytes(bytes_of(words_));
  bytes.append(bytes_of(starts_)).append(bytes_of(directory));
  bytes.resize(RunCode{values_, 0, blocks(), size}.end());
  return bytes;
}

std::uint64_t RunCode::end() const {
  const std::uint64_t numbers = (std::uint64_t{blocks} + directory_size(size)) * 4;
  return offset + (blocks + (numbers + kRunBlockBytes - 1) / kRunBlockBytes) * kRunBlockBytes;
}

std::optional<int> RunCode::at(const CheckedBytes& bytes, std::uint32_t index) const {
  return cpu_dispatch([&]() -> std::optional<int> {
    // The blocks' starts and the directory are one list of numbers.
    bool sound = true;
    const auto number = [&](std::size_t n) {
      const std::size_t at = offset + blocks * kRunBlockBytes + n * 4;
      sound &= bytes.is_sound_at(at);
      std::uint32_t found = 0;
      std::memcpy(&found, bytes.bytes().data() + at, sizeof found);
      return found;
    };
    std::uint32_t block = number(blocks + index / kDirectoryStride);
    const std::uint32_t last = number(blocks + index / kDirectoryStride + 1);
    if (!sound || block > last || last >= blocks) return std::nullopt;
    for (std::uint32_t count = last - block + 1; count > 1; count -= count / 2)
      block += number(block + count / 2) <= index ? count / 2 : 0;

    const std::uint32_t place = index - number(block);
    const std::size_t at = offset + block * kRunBlockBytes;
    if (!sound || !bytes.is_sound_at(at)) return std::nullopt;
    const char* const start = bytes.bytes().data() + at;
    const auto value = values == RunValues::Three ? value_in_block<RunValues::Three>(start, place)
                                                  : value_in_block<RunValues::Small>(start, place);
    return bytes.is_unchanged() ? value : std::nullopt;
  });
}

}  // namespace lele
