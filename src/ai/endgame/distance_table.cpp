#include "ai/endgame/distance_table.h"

namespace lele {
namespace {

std::string header(const Slice& slice) { return "lele-dtw 1 " + slice.name() + "\n"; }

}  // namespace

std::string DistanceTable::encode(const Slice& slice, std::string_view entries) {
  return (header(slice) + CheckedBytes::checksums(slice.name(), entries)).append(entries);
}

std::size_t DistanceTable::encoded_size(const Slice& slice) {
  return header(slice).size() + CheckedBytes::checksums_size(slice.size()) + slice.size();
}

bool DistanceTable::fits(const Slice& slice, std::string_view bytes) {
  return bytes.size() == encoded_size(slice) && bytes.starts_with(header(slice));
}

DistanceTable::DistanceTable(const Slice& slice, std::string_view bytes)
    : slice_(slice),
      entries_(slice.name(), bytes.substr(bytes.size() - slice.size()),
               bytes.substr(header(slice).size(), CheckedBytes::checksums_size(slice.size()))) {}

std::optional<Score> DistanceTable::probe(const Position& position) const {
  const std::uint64_t index = slice_.index(position);
  const auto entry = static_cast<TableEntry>(entries()[index]);
  if (!entries_.is_sound_at(index) || !entries_.is_unchanged()) return std::nullopt;
  return score_of(entry);
}

}  // namespace lele
