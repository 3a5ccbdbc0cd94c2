// All that the front end knows about one game: its colours, and what to teach.
#pragma once

#include <string_view>

#include "engine/rules.h"
#include "ui/terminal/canvas.h"

namespace lele {

struct BoardColours {
  Ink even_square = kDefaultInk;  // Or all of a board that has hollows.
  Ink odd_square = kDefaultInk;
  Ink lettered_even = kDefaultInk;  // In place of those two, under pieces made of letters.
  Ink lettered_odd = kDefaultInk;
  Ink hollow = kDefaultInk;
  Ink last_move = kDefaultInk;  // These two are tints of the board's own colour.
  Ink movable = kDefaultInk;
};

struct GameAssets {
  BoardColours board;
  bool has_hollows;   // In place of squares.
  bool counts_moves;  // They tell how the game stands, and the number of pieces does not.
  std::string_view rules;
  std::string_view history;  // It may be empty.
  std::string_view lessons;
  std::string_view puzzles;
  std::string_view good_play;
  std::string_view drills;
};

GameAssets assets_of(const Rules& rules);

}  // namespace lele
