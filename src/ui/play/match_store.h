#pragma once

#include <memory>

#include "ai/auto_level.h"
#include "ui/play/link.h"
#include "ui/play/match_state.h"

namespace lele {

// Where a match is kept.
class MatchStore {
 public:
  virtual ~MatchStore() = default;

  virtual void save(const MatchState& match, Timer::time_point now) = 0;
  virtual void count_result(const MatchState& match, const GameResult& result) = 0;
  // The level that suits the results counted so far.
  virtual Level auto_level(const Rules& rules) = 0;
};

// All that is needed to play.
struct OpenedMatch {
  MatchState state;
  std::unique_ptr<MatchStore> store;
  std::unique_ptr<Link> link;  // For a match between two logins.
};

}  // namespace lele
