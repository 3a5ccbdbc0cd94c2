#include "ai/endgame/endgames.h"

#include <algorithm>

#include "base/text.h"
#include "base/zeroed_array.h"
#include "engine/checkers/checkers.h"

namespace lele {
namespace {

bool is_conversion(const Position& position, const Move& move) {
  return !position.is_reversible(move) || !Checkers::can_move(position.after(move));
}

}  // namespace

void Endgames::add(const Slice& slice, std::string_view bytes) {
  tables_[slice] = std::make_unique<DistanceTable>(slice, bytes);
  pieces_ = std::max(pieces_, slice.pieces());
}

void Endgames::add_built_in(std::string_view bytes) {
  for (const Slice& slice : slices_up_to(kBuiltInPieces)) {
    const std::string_view part = bytes.substr(0, DistanceTable::encoded_size(slice));
    if (DistanceTable::fits(slice, part)) add(slice, part);
    bytes.remove_prefix(part.size());
  }
}

void Endgames::add_folder(const fs::path& folder, std::size_t spare_bytes) {
  std::error_code ignored;
  if (!fs::is_directory(folder, ignored)) return;
  const auto has_room = [&](const fs::path& path) {
    const std::uintmax_t size = fs::file_size(path, ignored);
    return !ignored && has_room_for(size + spare_bytes);
  };
  // Most folders hold only some of the tables. Where memory is short, results say more for it.
  for (const Slice& slice : slices_up_to(kMostTablePieces)) {
    if (results(slice) != nullptr || slice.pieces() <= kBuiltInPieces) continue;
    const fs::path path = folder / wdl_file_name(slice);
    if (has_room(path)) static_cast<void>(add_wdl_file(slice, path));
  }
  for (const Slice& slice : slices_up_to(kMostDistancePieces)) {
    if (table(slice) != nullptr) continue;
    const fs::path path = folder / file_name(slice);
    if (has_room(path)) static_cast<void>(add_file(slice, path));
  }
}

Failure Endgames::add_file(const Slice& slice, const fs::path& path) {
  Result<MappedFile> file = MappedFile::open(path);
  if (!file) return file.error();
  if (!DistanceTable::fits(slice, file->bytes())) {
    return Error{printable(path.string()) + ": not a whole endgame table"};
  }
  add(slice, files_.emplace_back(std::move(*file)).bytes());
  return std::nullopt;
}

Failure Endgames::add_wdl_file(const Slice& slice, const fs::path& path) {
  Result<MappedFile> file = MappedFile::open(path);
  if (!file) return file.error();
  auto table = WdlTable::open(slice, file->bytes());
  if (!table) return Error{printable(path.string()) + ": not a whole endgame table"};
  files_.push_back(std::move(*file));
  results_[slice] = std::move(table);
  pieces_ = std::max(pieces_, slice.pieces());
  return std::nullopt;
}

void Endgames::add_computed(const Slice& slice, std::string bytes) {
  add(slice, computed_.emplace_back(std::move(bytes)));
}

std::optional<Score> Endgames::probe(const Position& position) const {
  if (position.own.none()) return Score::loss_in(0);
  if (position.occupied().count() > pieces_) return std::nullopt;
  const DistanceTable* const found = table(Slice::of(position));
  return found != nullptr ? found->probe(position) : std::nullopt;
}

const WdlTable* Endgames::wdl_table_for(const Position& position) const {
  return position.occupied().count() <= pieces_ ? results(Slice::of(position)) : nullptr;
}

std::optional<Verdict> Endgames::verdict(const Position& position) const {
  if (const auto score = probe(position)) return verdict_of(*score);
  const WdlTable* const found = wdl_table_for(position);
  if (found == nullptr) return std::nullopt;
  return Checkers::must_capture(position) ? verdict_of_captures(position)
                                          : found->verdict(position);
}

std::optional<Verdict> Endgames::verdict_of_captures(const Position& position) const {
  std::optional<Verdict> best = Verdict::Loss;
  for (const Move& move : checkers().moves(position)) {
    const auto reply = verdict(position.after(move));
    if (reply == Verdict::Loss) return Verdict::Win;
    best = reply && best ? std::optional(std::max(*best, -*reply)) : std::nullopt;
  }
  return best;
}

std::optional<Score> Endgames::conversion(const Position& position) const {
  const WdlTable* const found = wdl_table_for(position);
  const auto result = found != nullptr ? verdict(position) : std::nullopt;
  if (!result) return std::nullopt;
  if (result == Verdict::Draw) return Score{};

  Score best = -Score::conversion_in(0);
  for (const Move& move : checkers().moves(position)) {
    if (result == Verdict::Win && !is_conversion(position, move)) continue;
    const auto score = conversion(position, move);
    if (!score || score->is_win()) return score;
    best = std::max(best, *score);
  }
  if (result == Verdict::Loss) return best;
  const auto plies = found->plies_to_conversion(position);
  return plies ? std::optional(Score::conversion_in(*plies)) : std::nullopt;
}

std::optional<Score> Endgames::conversion(const Position& position, const Move& move) const {
  const Position next = position.after(move);
  if (!Checkers::can_move(next)) return Score::conversion_in(1);
  if (position.is_reversible(move)) {
    const auto reply = conversion(next);
    return reply ? std::optional((-*reply).delayed(1)) : std::nullopt;
  }
  const auto reply = verdict(next);
  return reply ? std::optional((-score_of(*reply)).delayed(1)) : std::nullopt;
}

std::map<std::pair<int, int>, Census> take_census(const Endgames& endgames,
                                                  const std::vector<Slice>& slices) {
  std::map<std::pair<int, int>, Census> all;
  for (const Slice& slice : slices) {
    Census& census = all[{slice.own_men + slice.own_kings, slice.enemy_men + slice.enemy_kings}];
    if (const WdlTable* const results = endgames.results(slice); !endgames.has_whole(slice)) {
      census.wins += results->census().wins;
      census.draws += results->census().draws;
      census.losses += results->census().losses;
      continue;
    }
    census.draws += slice.positions();
    for (const char entry : endgames.table(slice)->entries()) {
      const Score score = score_of(static_cast<TableEntry>(entry));
      if (!score.is_forced()) continue;
      --census.draws;
      ++(score.is_win() ? census.wins : census.losses);
      if (score.is_win()) census.longest_win = std::max(census.longest_win, score.plies());
    }
  }
  return all;
}

}  // namespace lele
