// A table's bytes with a checksum for each 4096 of them, which is checked when they are first used.
#pragma once

#include <atomic>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace lele {

class CheckedBytes {
 public:
  // `name` goes into each checksum, so a good block of another table is damage as well.
  static std::string checksums(std::string_view name, std::string_view bytes);
  static std::size_t checksums_size(std::size_t bytes) {
    return block_count(bytes) * kChecksumSize;
  }

  // Both views must outlive this.
  CheckedBytes(std::string name, std::string_view bytes, std::string_view checksums);

  std::string_view bytes() const { return bytes_; }
  // For the block that holds the byte at `offset`.
  bool is_sound_at(std::size_t offset) const {
    const std::size_t block = offset / kBlockSize;
    return blocks_[block].load(std::memory_order_relaxed) == Block::Sound || check(block);
  }
  bool is_whole() const;
  // To be asked after reading. A mapped file that has been cut short reads as zeros, even in blocks
  // that were sound, and its last checksum shows that.
  bool is_unchanged() const {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    return last_checksum() == seal_;
  }

 private:
  static constexpr std::size_t kBlockSize = 4096;
  static constexpr std::size_t kChecksumSize = 8;

  enum class Block : std::uint8_t { Unchecked, Sound, Damaged };

  static std::size_t block_count(std::size_t bytes) {
    return (bytes + kBlockSize - 1) / kBlockSize;
  }
  static std::string checksum(std::string_view name, std::string_view bytes, std::size_t block);
  [[gnu::noinline]] bool check(std::size_t block) const;

  std::uint64_t last_checksum() const {
    std::uint64_t sum = 0;
    if (!checksums_.empty())
      std::memcpy(&sum, &checksums_.back() + 1 - kChecksumSize, kChecksumSize);
    return sum;
  }

  std::string name_;
  std::string_view bytes_;
  std::string_view checksums_;
  mutable std::vector<std::atomic<Block>> blocks_;
  std::uint64_t seal_ = last_checksum();
};

}  // namespace lele
