#include "ui/widgets/choice_row.h"

#include <algorithm>

namespace lele {

void ChoiceRow::set(MenuItems choices) {
  if (!std::ranges::equal(choices, choices_, {}, &MenuItem::label, &MenuItem::label)) {
    selected_ = 0;
    drawn_.clear();
  }
  choices_ = std::move(choices);
}

// A copy is run, because it may set other choices.
void ChoiceRow::choose() {
  if (!drawn_.empty()) MenuItem(choices_[selected_]).act();
}

Actions ChoiceRow::actions() {
  if (is_empty()) return {};
  const auto step = [this](const Key& key) {
    const Point way = key.arrow().value_or(Point{key.tab(), 0});
    selected_ = (selected_ + choices_.size() + way.x + way.y) % choices_.size();
  };
  const auto click = [this](const Key& key) {
    const auto found =
        std::ranges::find_if(drawn_, [&](const Rect& rect) { return rect.has(key.where); });
    if (found == drawn_.end()) return;
    selected_ = found - drawn_.begin();
    choose();
  };
  return {{.keys = "←→ ↑↓ Tab", .footer = choices_.size() > 1 ? "move" : "", .on_key = step},
          {.keys = "Enter Space", .footer = "choose", .act = [this] { choose(); }},
          {.keys = "click", .on_key = click}};
}

std::vector<Rect> ChoiceRow::places(int width) const {
  std::vector<Rect> all;
  Point next;
  for (const MenuItem& choice : choices_) {
    const int own = width_of(choice.label) + 3;
    if (next.x > 0 && next.x + own > width) next = {0, next.y + 1};
    all.push_back({next.x, next.y, own, 1});
    next.x += own + (width < 60 ? 0 : 2);
  }
  return all;
}

void ChoiceRow::draw(Column& column, const DisplayStyle& display) {
  const int rows = rows_needed(column.width());
  if (rows == 0 || column.canvas().is_covered || column.rows_left() < rows) return;
  const Point corner = column.take_row();
  for (int row = 1; row < rows; ++row) column.take_row();
  drawn_ = places(column.width());
  for (std::size_t i = 0; i < drawn_.size(); ++i) {
    const Point start{drawn_[i].x += corner.x, drawn_[i].y += corner.y};
    Style style = i == selected_ ? display.accent() : Style{};
    style.reverse = i == selected_;
    column.canvas().write(start, (i == selected_ ? "▸ " : "  ") + choices_[i].label + ' ', style);
    if (i == selected_) column.canvas().cursor = start;
  }
}

}  // namespace lele
