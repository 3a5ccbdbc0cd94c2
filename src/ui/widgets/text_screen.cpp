#include "ui/widgets/text_screen.h"

#include <algorithm>

#include "base/text.h"
#include "ui/widgets/column.h"

namespace lele {
namespace {

constexpr int kKeyWidth = 14;

struct TextRow {
  std::string key;
  std::string text;
  bool is_heading;
};

std::vector<TextRow> rows_of(std::string_view text, int width) {
  std::vector<TextRow> rows;
  for (std::string_view line : split(trimmed(text), '\n')) {
    const bool is_heading = line.starts_with("# ");
    const std::size_t tab = line.find('\t');
    std::string key = tab == line.npos ? "" : padded(line.substr(0, tab), kKeyWidth);
    line.remove_prefix(is_heading ? 2 : tab + 1);
    for (std::string& part : wrapped(line, width - width_of(key))) {
      rows.push_back({key, std::move(part), is_heading});
      key.assign(width_of(key), ' ');
    }
  }
  return rows;
}

}  // namespace

void TextScreen::draw(Canvas& canvas) {
  const DisplayStyle display = screens_.display();
  const Rect all =
      canvas.area().centred(std::min(canvas.area().width - 2, 110), canvas.area().height);
  const std::vector<TextRow> rows = rows_of(text_, all.width);
  lines_ = static_cast<int>(rows.size());
  page_ = all.height - 4;
  top_ = std::clamp(top_, 0, std::max(0, lines_ - page_));

  draw_title(canvas, display, all, title_, "");
  for (int i = 0; i < page_ && top_ + i < lines_; ++i) {
    const TextRow& row = rows[top_ + i];
    canvas.write(canvas.write({all.x, all.y + 2 + i}, row.key, kBold), row.text,
                 row.is_heading ? display.accent() : Style{});
  }
  draw_footer(canvas, display, {all.x, all.bottom() - 1, all.width, 1}, actions());
}

Actions TextScreen::actions() {
  const bool has_more = top_ + page_ < lines_;
  const auto scroll = [this](int lines) { top_ = std::clamp(top_ + lines, 0, lines_); };
  return {{.keys = "↑↓",
           .footer = has_more ? "more" : "scroll",
           .is_enabled = lines_ > page_,
           .on_key = [scroll](const Key& key) { scroll(key.arrow().value().y); }},
          {.keys = "Enter Space PgDn",
           .is_enabled = has_more,
           .act = [this, scroll] { scroll(page_ - 1); }},
          {.keys = "PgUp", .act = [this, scroll] { scroll(1 - page_); }},
          {.keys = "Home", .act = [this] { top_ = 0; }},
          {.keys = "End", .act = [this] { top_ = lines_; }},
          {.keys = "Esc Enter Space ?", .footer = "back", .act = [this] { screens_.close(); }}};
}

void TextScreen::on_key(const Key& key) { dispatch(actions(), key); }

}  // namespace lele
