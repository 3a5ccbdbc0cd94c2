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
  for (const Action& action : actions) {
    if (action.is_enabled && !action.footer.empty())
      hints.emplace_back(words(action.keys).front(), action.footer);
  }
  const auto width = [&] {
    int total = -2;
    for (const auto& [key, word] : hints) total += width_of(key) + width_of(word) + 3;
    return total;
  };
  // On a phone, the arrows are the one thing that need not be said.
  if (rect.width < 50 && hints.size() > 3 && hints.front().first.starts_with("←"))
    hints.erase(hints.begin());
  while (hints.size() > 2 && width() > rect.width) hints.erase(hints.end() - 3);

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
    const std::string_view key = split(action.keys, ' ').front();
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
