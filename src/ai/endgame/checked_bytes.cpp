#include "ai/endgame/checked_bytes.h"

#include <array>
#include <bit>
#include <cstring>

namespace lele {

// Each step is one-to-one, so a change to any one word always shows. The block's number goes in
// too, so a good block in the wrong place is damage as well.
std::string CheckedBytes::checksum(std::string_view name, std::string_view bytes,
                                   std::size_t block) {
  std::array<std::uint64_t, kBlockSize / sizeof(std::uint64_t)> words{};
  const std::string_view part = bytes.substr(block * kBlockSize, kBlockSize);
  std::memcpy(words.data(), part.data(), part.size());

  std::uint64_t sum = block;
  const auto add = [&](std::uint64_t word) {
    sum = std::rotl((sum ^ word) * 0x9E3779B97F4A7C15, 29);
  };
  for (const char letter : name) add(letter);
  for (const std::uint64_t word : words) add(word);

  std::string stored(kChecksumSize, '\0');
  std::memcpy(stored.data(), &sum, kChecksumSize);
  return stored;
}

std::string CheckedBytes::checksums(std::string_view name, std::string_view bytes) {
  std::string all;
  for (std::size_t block = 0; block < block_count(bytes.size()); ++block)
    all += checksum(name, bytes, block);
  return all;
}

CheckedBytes::CheckedBytes(std::string name, std::string_view bytes, std::string_view checksums)
    : name_(std::move(name)),
      bytes_(bytes),
      checksums_(checksums),
      blocks_(block_count(bytes.size())) {}

bool CheckedBytes::is_whole() const {
  for (std::size_t block = 0; block < blocks_.size(); ++block) {
    if (!check(block)) return false;
  }
  return is_unchanged();
}

bool CheckedBytes::check(std::size_t block) const {
  if (blocks_[block] == Block::Unchecked) {
    const std::string_view stored = checksums_.substr(block * kChecksumSize, kChecksumSize);
    blocks_[block] = stored == checksum(name_, bytes_, block) ? Block::Sound : Block::Damaged;
  }
  return blocks_[block] == Block::Sound;
}

}  // namespace lele
