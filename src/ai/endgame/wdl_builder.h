// Builds the WDL tables, one file for each slice. A file is whole or absent, so a run that is
// stopped loses only the slices in hand.
#pragma once

#include <functional>

#include "ai/endgame/endgames.h"

namespace lele {

// The slices that have a file: those too large to be built in.
std::vector<Slice> result_slices();

// As in "about 3 minutes and 90 MB".
std::string result_build_cost(int threads);
// By the files that there are, without reading them.
bool has_all_wdl_tables(const Endgames& endgames);
// Whether a search from there would soon reach tables that `endgames` lacks.
bool would_use_missing_tables(const Position& position, const Endgames& endgames);

// Fails unless files of that many bytes in all can be written there.
Failure check_room(const fs::path& folder, std::uint64_t bytes);

// Writes to `folder` whichever of `wanted` are not whole in `endgames`, and adds them to it. With a
// slice, `wanted` or `endgames` must have the WDL tables for wherever its moves lead, unless
// `endgames` has their distances. `keep_going` hears what share is done, from one thread at a time,
// and stops the work by returning false, which is no failure.
Failure build_result_tables(const std::vector<Slice>& wanted, Endgames& endgames,
                            const fs::path& folder, int threads,
                            const std::function<bool(double)>& keep_going);

}  // namespace lele
