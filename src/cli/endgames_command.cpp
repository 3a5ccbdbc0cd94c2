// Builds the larger checkers tables, one file for each slice. A file is whole or absent, so a run
// that is stopped loses only the slice in hand.
#include <iostream>

#include "ai/built_in.h"
#include "ai/endgame/retrograde.h"
#include "ai/endgame/wdl_builder.h"
#include "base/cpu.h"
#include "cli/commands.h"
#include "cli/operands.h"
#include "cli/progress_line.h"

namespace lele {
namespace {

// For a file whose table is not whole.
void warn_if_damaged(const fs::path& path) {
  if (std::error_code missing; fs::exists(path, missing))
    complain(path.string() + " is damaged, and is being replaced");
}

void build_distances(const std::vector<Slice>& slices, Endgames& endgames) {
  std::uint64_t missing = 0;
  for (const Slice& slice : slices) {
    if (!endgames.has_whole(slice)) missing += DistanceTable::encoded_size(slice);
  }
  if (missing == 0) return;
  if (const Failure failure = check_room(cache_folder(), missing)) fail(failure->message);

  double total = 0;
  for (const Slice& slice : slices) total += static_cast<double>(slice.size());
  ProgressLine line;
  double done = 0;
  for (const Slice& slice : slices) {
    line.show_bar(done / total, "table " + slice.name());
    done += static_cast<double>(slice.size());
    if (endgames.has_whole(slice)) continue;

    for (const ComputedTable& table : compute_tables(slice, endgames, core_count())) {
      if (endgames.has_whole(table.slice)) continue;
      const fs::path path = cache_folder() / Endgames::file_name(table.slice);
      warn_if_damaged(path);
      Failure failure = write_file(path, table.bytes);
      if (!failure) failure = endgames.add_file(table.slice, path);
      if (failure) fail(failure->message);
    }
  }
}

void build_results(Endgames& endgames) {
  for (const Slice& slice : result_slices()) {
    if (!cache_folder().empty() && !endgames.has_whole_wdl(slice))
      warn_if_damaged(cache_folder() / Endgames::wdl_file_name(slice));
  }
  ProgressLine line;
  const Failure failure = build_result_tables(result_slices(), endgames, cache_folder(),
                                              core_count(), [&](double done) {
                                                line.show_bar(done, "of the six-piece tables");
                                                return true;
                                              });
  line.wipe();
  if (failure) fail(failure->message);
}

}  // namespace

Status build_endgames(const Arguments& arguments) {
  const auto text = arguments.value("pieces");
  if (!text) bad_usage("endgames needs --pieces N");
  const int count = number_operand("--pieces", *text, 2, kMostTablePieces);
  const std::vector<Slice> slices = slices_up_to(count);
  Endgames endgames = find_endgames(/*spare_bytes=*/0);
  const int with_distances = count > kMostDistancePieces ? kBuiltInPieces : count;
  if (count > kMostDistancePieces) {
    build_results(endgames);
  } else {
    build_distances(slices, endgames);
  }

  std::cout << "mover\tother\tpositions\twins\tdraws\tlosses\tlongest win\n";
  for (const auto& [pieces, census] : take_census(endgames, slices)) {
    std::cout << pieces.first << '\t' << pieces.second << '\t'
              << census.wins + census.draws + census.losses << '\t' << census.wins << '\t'
              << census.draws << '\t' << census.losses << '\t'
              << (pieces.first + pieces.second <= with_distances
                      ? std::to_string(census.longest_win)
                      : "-")
              << '\n';
  }
  return Status::Success;
}

}  // namespace lele
