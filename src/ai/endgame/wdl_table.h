// One slice's results, compressed: who wins, and how far a win is from a conversion. That is a
// capture or a man's move, which starts the forty moves again, or the end of the game.
#pragma once

#include <memory>

#include "ai/endgame/census.h"
#include "ai/endgame/run_code.h"
#include "ai/endgame/table_layout.h"
#include "ai/verdict.h"

namespace lele {

// What goes into a table, in the order of its layout.
struct TableContents {
  Census census;
  RunEncoder verdicts{RunValues::Three};  // 0 for a draw, 1 for a win and 2 for a loss.
  RunEncoder conversions{RunValues::Small};
};

class WdlTable {
 public:
  static std::string encode(const Slice& slice, TableContents contents);
  // Null unless `bytes`, which must outlive the table, has this slice's header and its own length.
  // The blocks are checked as they are used.
  static std::unique_ptr<WdlTable> open(const Slice& slice, std::string_view bytes);

  // What one move shows is not stored. So the mover must have no capture here, and for the plies
  // he must be winning, but not with a conversion. Both give nothing if their block is damaged.
  std::optional<Verdict> verdict(const Position& position) const;
  std::optional<int> plies_to_conversion(const Position& position) const;

  bool is_whole() const { return body_.is_whole(); }
  std::size_t size() const { return body_.bytes().size(); }
  const Census& census() const { return census_; }

 private:
  WdlTable(const Slice& slice, CheckedBytes body, RunCode verdicts, RunCode conversions,
           const Census& census);

  TableLayout layout_;
  Side mover_;
  CheckedBytes body_;
  RunCode verdicts_;
  RunCode conversions_;
  Census census_;
};

}  // namespace lele
