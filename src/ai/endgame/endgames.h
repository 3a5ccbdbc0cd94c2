// A set of checkers endgame tables, built in, mapped from files, or just computed.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "ai/endgame/endgame_table.h"
#include "ai/endgame/result_table.h"
#include "base/mapped_file.h"

namespace lele {

inline constexpr int kBuiltInPieces = 4;
inline constexpr int kMostDistancePieces = 5;

// A slice may have a distance table, which counts the plies to the end, a result table, or both.
// They all ignore the draw rules, and give nothing where they are missing or damaged.
class Endgames {
 public:
  static std::string file_name(const Slice& slice) { return slice.name() + ".dtw"; }
  static std::string results_name(const Slice& slice) { return slice.name() + ".wdl"; }

  // Every table of up to kBuiltInPieces, end to end. `bytes` must outlive this set.
  void add_built_in(std::string_view bytes);
  // Maps the tables in `folder` that the set lacks, and passes over files that are not tables.
  // It stops short of leaving the program less than `spare_bytes` of memory.
  void add_folder(const fs::path& folder, std::size_t spare_bytes = 0);
  Failure add_file(const Slice& slice, const fs::path& path);
  Failure add_results_file(const Slice& slice, const fs::path& path);
  void add_computed(const Slice& slice, std::string bytes);

  const EndgameTable* table(const Slice& slice) const { return tables_[slice].get(); }
  const ResultTable* results(const Slice& slice) const { return results_[slice].get(); }
  // These read all of it to find out.
  bool has_whole(const Slice& slice) const {
    return table(slice) != nullptr && table(slice)->is_whole();
  }
  bool has_whole_results(const Slice& slice) const {
    return results(slice) != nullptr && results(slice)->is_whole();
  }
  bool has_results_for(const Position& position) const { return results_for(position) != nullptr; }
  // The size of the largest table.
  int pieces() const { return pieces_; }

  // The result of best play, from a distance table.
  std::optional<Score> probe(const Position& position) const;
  // From either kind.
  std::optional<Verdict> verdict(const Position& position) const;
  // From a result table: a draw, or who wins and how soon he can force a conversion that keeps the
  // win. The second is the same for the position, were `move` its only one.
  std::optional<Score> conversion(const Position& position) const;
  std::optional<Score> conversion(const Position& position, const Move& move) const;
  // The distance if it is known, and otherwise the conversion.
  std::optional<Score> score(const Position& position) const {
    const auto distance = probe(position);
    return distance ? distance : conversion(position);
  }

 private:
  void add(const Slice& slice, std::string_view bytes);
  const ResultTable* results_for(const Position& position) const;
  [[gnu::noinline]] std::optional<Verdict> verdict_of_captures(const Position& position) const;

  std::deque<MappedFile> files_;
  std::deque<std::string> computed_;
  BySlice<std::unique_ptr<EndgameTable>> tables_;
  BySlice<std::unique_ptr<ResultTable>> results_;
  int pieces_ = 0;
};

// The results in `slices`, by the pieces of the mover and the other. Each must have a whole
// distance table, or else a result table.
std::map<std::pair<int, int>, Census> take_census(const Endgames& endgames,
                                                  const std::vector<Slice>& slices);

}  // namespace lele
