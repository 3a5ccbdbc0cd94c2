// Exact rulings on the endings that are drilled, under the draw rules too.
#pragma once

#include <atomic>
#include <optional>

#include "ai/master.h"

namespace lele {

// What turns a position that would be won into a draw.
enum class DrawRule : std::uint8_t { None, FortyMoves, Repetition, Either };

struct DrillRuling {
  Verdict verdict;  // For the side to move.
  Move move;        // One that keeps it. In a loss, the longest defence.
  DrawRule rule = DrawRule::None;
};

// Small Kōnane positions can be judged, and so can five kings and whatever `tables` have.
bool can_judge_drill(const Rules& rules, const Position& start, const Endgames& tables);

class DrillJudge {
 public:
  DrillJudge(const Rules& rules, const Endgames& tables) : rules_(rules), tables_(tables) {}

  // The game must not be over. Nothing if it is stopped. The first ruling on five kings takes some
  // seconds, to compute their table.
  std::optional<DrillRuling> rule_on(const Game& game, const std::atomic<bool>* stop = nullptr);

 private:
  bool add_capture_tables(const Slice& slice, const std::atomic<bool>* stop);

  const Rules& rules_;
  const Endgames& tables_;
  std::optional<Master> master_;
  Endgames capture_tables_;
  std::optional<Master> capture_master_;
};

}  // namespace lele
