#include "ui/widgets/menu.h"

#include <algorithm>

namespace lele {

const MenuItem& Menu::selected(const MenuItems& items) {
  selected_ = std::min(selected_, items.size() - 1);
  if (!items[selected_].can_be_chosen()) step(1, items);
  return items[selected_];
}

void Menu::step(int way, const MenuItems& items) {
  do {
    selected_ = (selected_ + items.size() + way) % items.size();
  } while (!items[selected_].can_be_chosen());
}

void Menu::draw(Canvas& canvas, const DisplayStyle& display, const Rect& rect,
                const MenuItems& items) {
  selected(items);
  std::vector<std::size_t> shown;
  int label_width = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!items[i].label.empty() || std::ssize(items) <= rect.height) shown.push_back(i);
    if (!items[i].value.empty()) label_width = std::max(label_width, width_of(items[i].label) + 2);
  }
  const auto place = static_cast<int>(std::ranges::find(shown, selected_) - shown.begin());
  const int count = static_cast<int>(shown.size());
  // The last row is for the sign that there are more.
  const int room = count > rect.height ? std::max(1, rect.height - 1) : rect.height;
  top_ =
      std::clamp(std::min(top_, std::max(0, count - room)), std::max(0, place - room + 1), place);
  rows_.clear();
  for (int row = 0; row < room && top_ + row < count; ++row) {
    const std::size_t index = shown[top_ + row];
    const MenuItem& item = items[index];
    if (item.label.empty()) continue;
    const Point start{rect.x, rect.y + row};
    const bool current = index == selected_;
    const std::string value =
        item.turn ? "‹ " + clipped(item.value, rect.width - label_width - 6) + " ›" : item.value;
    const std::string text = value.empty() ? item.label : padded(item.label, label_width) + value;
    Style style = current ? display.accent() : item.is_heading ? display.quiet() : Style{};
    style.reverse = current;
    canvas.write(start, padded((current ? "▸ " : "  ") + text, rect.width), style);
    if (item.shortcut != 0 && width_of(text) + 5 < rect.width) {
      canvas.write({rect.right() - 2, start.y}, std::string(1, item.shortcut),
                   current ? style : display.quiet());
    }
    if (current) canvas.cursor = start;
    if (item.can_be_chosen()) rows_.emplace_back(Rect{start.x, start.y, rect.width, 1}, index);
  }
  draw_scroll_sign(canvas, display, {rect.x + 2, rect.y + room}, top_ > 0, top_ + room < count);
}

bool Menu::on_key(const Key& key, const MenuItems& items) {
  selected(items);
  bool pressed = key.chooses();
  for (const auto& [rect, index] : rows_) {
    if (!key.is(Key::Kind::Click) || !rect.has(key.where) || index >= items.size()) continue;
    selected_ = index;
    pressed = true;
  }
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].shortcut == 0 || !key.is(items[i].shortcut)) continue;
    selected_ = i;
    pressed = true;
  }

  const MenuItem& item = selected(items);
  const Point way = key.arrow().value_or(Point{0, key.tab()});
  if (way.y != 0) {
    step(way.y, items);
  } else if (pressed && item.act) {
    item.act();
  } else if (item.turn && (pressed || way.x != 0)) {
    item.turn(pressed ? 1 : way.x);
  }
  return pressed || way != Point{};
}

}  // namespace lele
