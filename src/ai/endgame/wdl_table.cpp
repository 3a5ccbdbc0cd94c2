// A file is a line of 64 bytes, a body, and the body's checksums. The body is a summary, the run
// code of the verdicts, and that of the plies to a conversion.
#include "ai/endgame/wdl_table.h"

#include <cstring>

namespace lele {
namespace {

constexpr std::size_t kHeaderLine = 64;

struct Summary {
  std::uint64_t wins;
  std::uint64_t draws;
  std::uint64_t losses;
  std::uint32_t verdict_blocks;
  std::uint32_t conversion_blocks;
  std::array<char, 32> unused;
};

std::string header_line(const Slice& slice) {
  std::string line = "lele-wdl 2 " + slice.name();
  line.resize(kHeaderLine - 1, ' ');
  return line + '\n';
}

}  // namespace

std::string WdlTable::encode(const Slice& slice, TableContents contents) {
  const std::uint32_t size = TableLayout(slice).size();
  std::string body(sizeof(Summary), '\0');
  body += contents.verdicts.finish(size);
  body += contents.conversions.finish(size);
  const Census& census = contents.census;
  const Summary summary{census.wins, census.draws, census.losses, contents.verdicts.blocks(),
                        contents.conversions.blocks()};
  std::memcpy(body.data(), &summary, sizeof summary);
  return header_line(slice) + body + CheckedBytes::checksums(slice.name(), body);
}

std::unique_ptr<WdlTable> WdlTable::open(const Slice& slice, std::string_view bytes) {
  Summary summary{};
  if (bytes.size() < kHeaderLine + sizeof summary || !bytes.starts_with(header_line(slice)))
    return nullptr;
  bytes.remove_prefix(kHeaderLine);
  std::memcpy(&summary, bytes.data(), sizeof summary);

  const std::uint32_t size = TableLayout(slice).size();
  const RunCode verdicts{RunValues::Three, sizeof summary, summary.verdict_blocks, size};
  if (verdicts.end() > bytes.size()) return nullptr;
  const RunCode conversions{RunValues::Small, static_cast<std::size_t>(verdicts.end()),
                            summary.conversion_blocks, size};
  const std::uint64_t length = conversions.end();
  if (length + CheckedBytes::checksums_size(length) != bytes.size()) return nullptr;
  CheckedBytes body(slice.name(), bytes.substr(0, length), bytes.substr(length));
  if (!body.is_sound_at(0)) return nullptr;
  return std::unique_ptr<WdlTable>(new WdlTable(slice, std::move(body), verdicts, conversions,
                                                {summary.wins, summary.draws, summary.losses}));
}

WdlTable::WdlTable(const Slice& slice, CheckedBytes body, RunCode verdicts, RunCode conversions,
                   const Census& census)
    : layout_(slice),
      mover_(layout_.mover_in(slice)),
      body_(std::move(body)),
      verdicts_(verdicts),
      conversions_(conversions),
      census_(census) {}

std::optional<Verdict> WdlTable::verdict(const Position& position) const {
  const auto value = verdicts_.at(body_, layout_.index(position, mover_));
  if (!value) return std::nullopt;
  return *value == 2 ? Verdict::Loss : static_cast<Verdict>(*value);
}

std::optional<int> WdlTable::plies_to_conversion(const Position& position) const {
  return conversions_.at(body_, layout_.index(position, mover_));
}

}  // namespace lele
