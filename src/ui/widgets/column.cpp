#include "ui/widgets/column.h"

#include "base/text.h"

namespace lele {

void Column::line(std::string_view text, Style style) {
  if (rows_left() > 0) canvas_.write(take_row(), clipped(text, rect_.width), style);
}

void Column::paragraph(std::string_view text, Style style) {
  if (text.empty()) return;
  const std::vector<std::string> lines = wrapped(text, rect_.width);
  for (std::size_t i = 0; i < lines.size() && rows_left() > 0; ++i) {
    const bool cut = rows_left() == 1 && i + 1 < lines.size();
    line(cut ? lines[i] + ' ' + lines[i + 1] : lines[i], style);
  }
}

void Column::banner(std::string_view text, Style style) {
  for (const std::string& part : wrapped(text, rect_.width - 2)) {
    if (rows_left() <= 0) return;
    const Rect row{rect_.x, take_row().y, rect_.width, 1};
    canvas_.fill(row, style);
    canvas_.write_centred(row, row.y, part, style);
  }
}

void Column::gap() {
  if (rect_.height > 9 && rows_left() > 0) ++y_;
}

void draw_title(Canvas& canvas, const DisplayStyle& display, const Rect& rect,
                std::string_view title, std::string_view detail) {
  const auto fits = [&] { return width_of(title) + 2 + width_of(detail) <= rect.width; };
  if (!fits()) detail = detail.substr(0, detail.find(" ("));
  if (rect.width < 20 && !detail.empty() && !fits()) {
    canvas.write({rect.x, rect.y}, clipped(capitalised(detail), rect.width), display.accent());
    return;
  }
  const Point after = canvas.write({rect.x, rect.y}, clipped(title, rect.width), display.accent());
  canvas.write({after.x + 2, after.y}, clipped(detail, rect.right() - after.x - 2),
               display.quiet());
}

void draw_scroll_sign(Canvas& canvas, const DisplayStyle& display, Point where, bool has_more_above,
                      bool has_more_below) {
  if (!has_more_above && !has_more_below) return;
  canvas.write(where,
               std::string(has_more_above ? "↑" : "") + (has_more_below ? "↓" : "") + " more",
               display.accent());
}

}  // namespace lele
