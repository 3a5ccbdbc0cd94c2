// The player's results against each level.
#pragma once

#include <optional>

#include "ai/auto_level.h"
#include "ui/store/key_values.h"

namespace lele {

struct LevelRecord {
  int wins = 0;  // With no hint and no undo.
  int draws = 0;
  int losses = 0;
  int aided_wins = 0;

  bool operator==(const LevelRecord&) const = default;
};

// "checkers.easy": the name of a line in the file.
std::string entry_name(const Rules& rules, std::string_view what);

class Progress {
 public:
  explicit Progress(KeyValues file = {}) : file_(std::move(file)) {}

  const KeyValues& file() const { return file_; }
  KeyValues& file() { return file_; }

  LevelRecord results(const Rules& rules, Level level) const;
  // False if that game is counted already. A kill between counting a result and saving its game
  // leaves the game to be finished again.
  bool mark_counted(std::string_view game_id);
  void add_result(const Rules& rules, const GameResult& result);
  // How many of the latest games were won in a row.
  int wins_in_a_row(const Rules& rules) const;
  // What "auto" means for the next game.
  Level auto_level(const Rules& rules) const { return level_to_suit(recent(rules)); }

 private:
  std::vector<GameResult> recent(const Rules& rules) const;
  void add_to_recent(const Rules& rules, const GameResult& result);

  KeyValues file_;
};

}  // namespace lele
