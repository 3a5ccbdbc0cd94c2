// Computes who wins each position of a slice and its reply, a word of positions at a time.
#pragma once

#include <functional>
#include <optional>

#include "ai/endgame/wdl_table.h"
#include "ai/endgame/wdl_words.h"

namespace lele {

// Where captures and crownings lead.
struct KnownResults {
  BySlice<const ResultWords*> words;
  std::function<Verdict(const Position&)> otherwise;
};

struct SolvedSlices {
  ResultWords results;
  BySide<TableContents> contents;  // By the side to move in the layout.
};

// `keep_going` hears of each further share of the work, and ends it by returning false.
std::optional<SolvedSlices> solve_results(const Slice& slice, const KnownResults& known,
                                          const std::function<bool(double)>& keep_going);

}  // namespace lele
