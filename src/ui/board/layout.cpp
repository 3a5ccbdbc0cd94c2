#include "ui/board/layout.h"

#include <algorithm>

namespace lele {
namespace {

constexpr int kMargin = 3;  // For the rank numbers.
constexpr int kGutter = 3;
constexpr int kNarrowestPanel = 21;
constexpr int kWidestPanel = 36;
constexpr int kPanelRowsBelow = 2;
constexpr int kStatusRows = 3;
constexpr int kCursorWordsWidth = 15;
constexpr int kTallestCell = 6;

std::optional<Layout> arrange(const Rect& screen, Point cell, bool beside, bool with_players) {
  const int board_width = kMargin + kBoardSize * cell.x;
  const int board_height = kBoardSize * cell.y + 1;
  const int spare_width = screen.width - board_width - (beside ? kGutter + kNarrowestPanel : 0);
  int spare = screen.height - (1 + board_height + (beside ? 0 : kPanelRowsBelow) + kStatusRows + 1);
  if (spare_width < 0 || spare < 0) return std::nullopt;

  // Spare rows go first to what is cramped.
  const auto grant = [&](int wanted) {
    const int rows = std::min(wanted, spare);
    spare -= rows;
    return rows;
  };
  const bool is_narrow = screen.width < 60;
  int status_rows = kStatusRows + grant(is_narrow ? 2 : 0);
  int below = beside ? grant(cell.y == 1 ? 6 : 0) : kPanelRowsBelow + grant(6);
  const int gap_above = grant(1);
  const int gap_below = grant(1);
  status_rows += grant(is_narrow ? 1 : 0);  // The longest hints need it.
  below += grant(beside ? 0 : 6);

  const int width =
      std::min(screen.width, std::max(60, board_width + (beside ? kGutter + kWidestPanel : 0)));
  const Rect all = screen.centred(width, screen.height - spare);
  const int above = !beside && with_players ? 1 : 0;
  const int top = all.y + 1 + gap_above + above;
  const int left = beside ? all.x : all.x + (width - board_width - kMargin) / 2 + 1;
  Layout layout;
  layout.title = {all.x + 1, all.y, width - 2, 1};
  layout.board = {.origin = {left + kMargin, top}, .cell = cell};
  if (beside) {
    layout.panel = {all.x + board_width + kGutter, top, width - board_width - kGutter,
                    board_height + below - 1};
    layout.cursor_words = {layout.panel.x, layout.panel.bottom(), layout.panel.width - 1, 1};
  } else {
    layout.title.width -= kCursorWordsWidth + 1;
    layout.cursor_words = {layout.title.right() + 1, all.y, kCursorWordsWidth, 1};
    layout.panel = {all.x + 1, top + board_height, width - 2, below - above};
  }
  layout.status = {all.x + 1, all.bottom() - 1 - status_rows, width - 2, status_rows};
  layout.keys = {all.x + 1, all.bottom() - 1, width - 2, 1};
  if (above > 0) {
    // What to do now stays close to the board, and the list of moves goes under it.
    layout.far_player = {all.x + 1, top - 1, width - 2, 1};
    layout.near_player = {all.x + 1, top + board_height, width - 2, 1};
    layout.status.y = layout.near_player.bottom() + gap_below;
    layout.panel.y = layout.status.bottom();
    layout.panel.height = layout.keys.y - layout.panel.y;
  }
  return layout;
}

}  // namespace

Layout Layout::within(const Rect& screen, bool with_players) {
  // Beyond the usual size, a larger board is not worth losing the panel's place for.
  for (int height = kTallestCell; height > 2; --height) {
    if (const auto layout = arrange(screen, {2 * height + 2, height}, true, with_players))
      return *layout;
  }
  for (const Point cell : {Point{6, 2}, Point{4, 2}, Point{3, 1}}) {
    for (const bool beside : {true, false}) {
      if (const auto layout = arrange(screen, cell, beside, with_players)) return *layout;
    }
  }
  return {};
}

}  // namespace lele
