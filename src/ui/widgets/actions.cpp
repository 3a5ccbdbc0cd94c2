#include "ui/widgets/actions.h"

#include <algorithm>

#include "base/text.h"

namespace lele {

void append(Actions& actions, Actions more) {
  actions.insert(actions.end(), std::move_iterator(more.begin()), std::move_iterator(more.end()));
}

bool dispatch(const Actions& actions, const Key& key) {
  const std::string name = key.name();
  for (const Action& action : actions) {
    const bool has_key =
        key.arrow() ? action.keys.find(name) != std::string::npos : is_among(name, action.keys);
    if (!has_key || !action.is_enabled || !(action.act || action.on_key)) continue;
    action.on_key ? action.on_key(key) : action.act();
    return true;
  }
  return false;
}

void draw_footer(Canvas& canvas, const DisplayStyle& display, const Rect& rect,
                 const Actions& actions) {
  std::vector<std::pair<std::string_view, std::string_view>> hints;
  std::string taken;  // A key belongs to the first action that has it.
  for (const Action& action : actions) {
    if (!action.is_enabled || action.keys.empty()) continue;
    const std::string_view key = words(action.keys).front();
    if (!action.footer.empty() && !is_among(key, taken)) hints.emplace_back(key, action.footer);
    taken += ' ' + action.keys;
  }
  const auto width = [&] {
    int total = -2;
    for (const auto& [key, word] : hints) total += width_of(key) + width_of(word) + 3;
    return total;
  };
  const auto worth = [](const auto& hint) {
    return is_among(hint.first, "Enter Esc") ? 2 : hint.first == "?" ? 1 : 0;
  };
  while (hints.size() > 1 && width() > rect.width)
    hints.erase(std::ranges::min_element(hints.rbegin(), hints.rend(), {}, worth).base() - 1);

  canvas.footer_row = rect.y;
  // Each change of style costs bytes, and --ascii is for those who count them.
  const Style style = display.glyphs == Glyphs::Ascii ? Style{} : display.quiet();
  for (Point point{rect.x, rect.y}; const auto& [key, word] : hints)
    point = canvas.write(canvas.write(point, key, kBold), ' ' + std::string(word) + "  ", style);
}

MenuItems menu_of(const Actions& actions) {
  MenuItems items;
  for (const Action& action : actions) {
    const bool is_gap = action.keys.empty() && action.label.empty();
    if (is_gap && !items.empty() && !items.back().label.empty()) items.emplace_back();
    if (action.label.empty() || !action.is_enabled) continue;
    const std::string_view key = split(action.keys, ' ').back();
    items.push_back(action_item(action.label, key.size() == 1 ? key[0] : '\0', action.act));
  }
  return items;
}

std::string help_of(const Actions& actions) {
  std::string text;
  for (const Action& action : actions) {
    const std::string& line = action.help.empty() ? action.label : action.help;
    if (!action.keys.empty() && !line.empty()) text += action.keys + '\t' + line + '\n';
  }
  return text;
}

}  // namespace lele
