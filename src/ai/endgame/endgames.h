// A set of checkers endgame tables, built in, mapped from files, or just computed.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "ai/endgame/distance_table.h"
#include "ai/endgame/wdl_table.h"
#include "base/mapped_file.h"

namespace lele {

inline constexpr int kBuiltInPieces = 4;
inline constexpr int kMostDistancePieces = 5;

// A slice is all the positions with the same numbers of men and kings. It may have a distance
// table, which gives the plies to the end of the game, and a WDL table, which gives win, draw or
// loss. Both ignore the draw rules. A lookup gives nothing if its table is missing or damaged.
class Endgames {
 public:
  static std::string file_name(const Slice& slice) { return slice.name() + ".dtw"; }
  static std::string wdl_file_name(const Slice& slice) { return slice.name() + ".wdl"; }

  // `bytes` holds every table of up to kBuiltInPieces, one after another, and must outlive this
  // set.
  void add_built_in(std::string_view bytes);
  // Maps the tables in `folder` that the set lacks, and passes over files that are not tables.
  // It maps no more once the program would be left with less than `spare_bytes` of memory.
  void add_folder(const fs::path& folder, std::size_t spare_bytes = 0);
  Failure add_file(const Slice& slice, const fs::path& path);
  Failure add_wdl_file(const Slice& slice, const fs::path& path);
  void add_computed(const Slice& slice, std::string bytes);

  const DistanceTable* table(const Slice& slice) const { return tables_[slice].get(); }
  const WdlTable* results(const Slice& slice) const { return results_[slice].get(); }
  // Whether the slice has that table with no damage. These read the whole table to find out.
  bool has_whole(const Slice& slice) const {
    return table(slice) != nullptr && table(slice)->is_whole();
  }
  bool has_whole_wdl(const Slice& slice) const {
    return results(slice) != nullptr && results(slice)->is_whole();
  }
  bool has_wdl_for(const Position& position) const { return wdl_table_for(position) != nullptr; }
  // The most pieces that any of the tables has.
  int pieces() const { return pieces_; }

  // The result of best play, from a distance table.
  std::optional<Score> probe(const Position& position) const;
  // Win, draw or loss for the side to move, from either kind of table.
  std::optional<Verdict> verdict(const Position& position) const;
  // From a WDL table: a draw, or who wins and in how many plies the winner can force a conversion,
  // which is a capture or a man's move that keeps the win.
  std::optional<Score> conversion(const Position& position) const;
  // The same, if the side to move plays `move`.
  std::optional<Score> conversion(const Position& position, const Move& move) const;
  // The distance if it is known, and otherwise the conversion.
  std::optional<Score> score(const Position& position) const {
    const auto distance = probe(position);
    return distance ? distance : conversion(position);
  }

 private:
  void add(const Slice& slice, std::string_view bytes);
  const WdlTable* wdl_table_for(const Position& position) const;
  [[gnu::noinline]] std::optional<Verdict> verdict_of_captures(const Position& position) const;

  std::deque<MappedFile> files_;
  std::deque<std::string> computed_;
  BySlice<std::unique_ptr<DistanceTable>> tables_;
  BySlice<std::unique_ptr<WdlTable>> results_;
  int pieces_ = 0;
};

// The results in `slices`, by the pieces of the mover and the other. Each must have a whole
// distance table, or else a WDL table.
std::map<std::pair<int, int>, Census> take_census(const Endgames& endgames,
                                                  const std::vector<Slice>& slices);

}  // namespace lele
