// The pieces of the panel beside the board.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ui/board/layout.h"
#include "ui/play/match_state.h"

namespace lele {

struct PlayerLine {
  std::string name;  // If empty, the side goes by its colour.
  std::string clock;
  bool is_to_move = false;
  bool has_won = false;
};

// Each side's piece, name and count, on its own side of the board. Returns the rest of the panel.
Rect draw_players(Canvas& canvas, const DisplayStyle& display, const Layout& layout,
                  const SideColours& colours, const Position& position,
                  const BySide<PlayerLine>& players);

void draw_cursor_words(Canvas& canvas, const Layout& layout, std::string_view text);

// Numbered pairs of moves, scrolled so that the one before `played` is in sight, and bold.
// `text` is asked only for the moves that show.
void draw_moves(Column& panel, const DisplayStyle& display, Side first, std::size_t count,
                std::size_t played, const std::function<std::string(std::size_t)>& text);

// Who stood better at each ply: the first mover's share rises from the bottom.
void draw_chart(Column& panel, const DisplayStyle& display, std::span<const double> chances,
                std::size_t ply);

}  // namespace lele
