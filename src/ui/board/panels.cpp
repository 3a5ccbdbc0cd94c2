#include "ui/board/panels.h"

#include <algorithm>
#include <cmath>

#include "ui/data/game_assets.h"

namespace lele {
namespace {

// In Kōnane it is the jumps that tell how the game stands, and in checkers the pieces.
std::string count_words(const Rules& rules, const Position& position, Side side) {
  if (!assets_of(rules).counts_moves)
    return counted(position.pieces(side).count(), rules.traits().piece);
  const MoveList moves = rules.moves(position.turn == side ? position : position.passed());
  if (std::ranges::any_of(rules.moves(position), &Move::is_removal)) return "";
  return counted(moves.size(), rules.traits().move) + " open";
}

void draw_player(Canvas& canvas, const DisplayStyle& display, const BoardPlace& place,
                 const Rect& row, const SideColours& colours, const Position& position, Side side,
                 const PlayerLine& player) {
  const int left =
      draw_sample(canvas, display, place, *colours.rules, colours.colour(side), {row.x, row.y}).x +
      1;
  const std::string name = player.name.empty() ? colours.name(side) : player.name;
  const std::string sign = player.has_won ? " ★" : player.is_to_move ? " ◂" : "";
  const std::string clock = player.clock.empty() ? "" : "  " + player.clock;
  // The count gives way before the name is cut.
  std::string count = count_words(*colours.rules, position, side);
  if (width_of(name + count + clock) + 3 > row.right() - left) count.clear();

  const int right = row.right() - width_of(count + clock);
  const Style style = sign.empty() ? Style{} : display.accent();
  canvas.write({left, row.y}, clipped(name, right - left - 2) + sign, style);
  const Style quiet = display.glyphs == Glyphs::Ascii ? Style{} : display.quiet();
  canvas.write(canvas.write({right, row.y}, count, quiet), clock, style);
}

}  // namespace

Rect draw_players(Canvas& canvas, const DisplayStyle& display, const Layout& layout,
                  const SideColours& colours, const Position& position,
                  const BySide<PlayerLine>& players) {
  const auto draw = [&](Side side, const Rect& rect) {
    draw_player(canvas, display, layout.board, rect, colours, position, side, players[side]);
  };
  const Rect& panel = layout.panel;
  const Side near = layout.board.near;
  if (layout.far_player.height > 0) {
    draw(other(near), layout.far_player);
    draw(near, layout.near_player);
    return panel;
  }
  draw(other(near), {panel.x, panel.y, panel.width - 1, 1});
  draw(near, {panel.x, panel.bottom() - 1, panel.width - 1, 1});
  return {panel.x, panel.y + 2, panel.width, panel.height - 4};
}

void draw_cursor_words(Canvas& canvas, const Layout& layout, std::string_view text) {
  const Rect& row = layout.cursor_words;
  canvas.write({row.right() - width_of(text), row.y}, text);
}

void draw_moves(Column& panel, const DisplayStyle& display, Side first, std::size_t count,
                std::size_t played, const std::function<std::string(std::size_t)>& text) {
  if (panel.rows_left() <= 0 || count == 0) return;
  const std::size_t skipped = first == Side::Second ? 1 : 0;
  const std::size_t rows = (count + skipped + 1) / 2;
  const auto room = static_cast<std::size_t>(panel.rows_left());
  const std::size_t last_row =
      std::min(rows, std::max(room, (played + skipped + 1) / 2 + room / 2));
  const int width = std::min(14, (panel.width() - 5) / 2);

  for (std::size_t row = last_row - std::min(last_row, room); row < last_row; ++row) {
    const Point start = panel.take_row();
    const std::string number = std::to_string(row + 1) + '.';
    panel.canvas().write({start.x + std::max(0, 4 - width_of(number)), start.y}, number,
                         display.quiet());
    for (std::size_t half = 0; half < 2; ++half) {
      const std::size_t place = 2 * row + half;
      if (place < skipped || place - skipped >= count) continue;
      std::string move = text(place - skipped);
      // A long chain is known well enough by its ends.
      if (width_of(move) >= width && std::ranges::count(move, 'x') > 1)
        move.erase(move.find('x'), move.rfind('x') - move.find('x'));
      const bool latest = place - skipped + 1 == played;
      panel.canvas().write({start.x + 5 + static_cast<int>(half) * width, start.y},
                           clipped(move, width),
                           !latest           ? Style{}
                           : played == count ? kBold
                                             : kSelected);
    }
  }
}

void draw_chart(Column& panel, const DisplayStyle& display, std::span<const double> chances,
                std::size_t ply) {
  const int height = std::min(4, panel.rows_left() - 1);
  const auto width = static_cast<std::size_t>(panel.width() - 1);
  if (height <= 0) return;
  // A short game is stretched, and in a long one each column shows the last of its plies.
  const auto ply_at = [&](std::size_t column) {
    return ((column + 1) * chances.size() - 1) / width;
  };
  const std::u32string_view bars = display.glyphs == Glyphs::Unicode ? U" ▁▂▃▄▅▆▇█" : U"   ▄▄▄███";
  const Style style = display.colours == 256 ? Style{.fore = 172, .back = 238} : Style{};
  for (int row = height - 1; row >= 0; --row) {
    std::u32string text;
    for (std::size_t column = 0; column < width; ++column) {
      text += bars[std::clamp(std::lround(chances[ply_at(column)] * 8 * height) - 8 * row, 0L, 8L)];
    }
    panel.line(encoded(text), style);
  }
  std::size_t here = 0;
  while (ply_at(here) < ply && here + 1 < width) ++here;
  panel.line(encoded(std::u32string(width, U'─').replace(here, 1, U"↑")), display.quiet());
}

}  // namespace lele
