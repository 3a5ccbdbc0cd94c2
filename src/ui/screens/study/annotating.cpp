#include "ui/screens/study/annotating.h"

#include <algorithm>

#include "ui/store/save_format.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kMoveMarks{
    {{"!", "Good"},
     {"?", "A mistake"},
     {"!!", "Brilliant"},
     {"??", "A blunder"},
     {"!?", "Interesting"},
     {"?!", "Doubtful"},
     {"", "No mark"}}};

constexpr std::array<std::string_view, 4> kResults{"*", "1-0", "1/2-1/2", "0-1"};

Failure set_tag(const Annotate& annotate, std::string_view name, std::string_view value) {
  return annotate([&](RecordEditor& editor) { return editor.set_tag(name, value); });
}

MenuItem tag_item(App& app, const Record& record, const std::string& name,
                  const Annotate& annotate) {
  const std::string value(record.tag(name));
  MenuItem item{.label = clipped(name, 12), .value = value};
  if (name == "Result") {
    item.help = "1-0 is a win for the side that starts a game, which the tags call Black.";
    item.turn = [annotate, value](int way) {
      const std::size_t now = std::ranges::find(kResults, value) - kResults.begin();
      std::ignore =
          set_tag(annotate, "Result", kResults[(now + kResults.size() + way) % kResults.size()]);
    };
  } else if (name == "Black" || name == "White") {
    item.help = "The player of " +
                colours_in(record).name(name == "Black" ? Side::First : Side::Second) +
                ". Enter changes it.";
  } else {
    item.help = name == "Date" ? "Enter changes it. Type it as in 2026.03.14 or 14 March 2026."
                               : "Enter changes it, and an empty one is removed.";
  }
  item.act = [&app, name, value, annotate] {
    app.open<QuestionBox>(
        name, value,
        [name, annotate](const std::string& text) { return set_tag(annotate, name, text); },
        QuestionBox::Length::Long);
  };
  return item;
}

void ask_for_new_tag(App& app, const Annotate& annotate) {
  app.open<QuestionBox>(
      "A tag's name, a space, and its value", "",
      [annotate](const std::string& typed) -> Failure {
        const std::string_view text = trimmed(typed);
        const std::size_t space = text.find(' ');
        if (space == text.npos) return Error{"type a name and a value, as in Annotator Ana"};
        return set_tag(annotate, text.substr(0, space), text.substr(space));
      },
      QuestionBox::Length::Long);
}

}  // namespace

void ask_for_comment(App& app, const std::string& subject, const std::string& comment,
                     const Annotate& annotate) {
  app.open<QuestionBox>(
      "Comment on " + subject, comment,
      [annotate](const std::string& text) {
        return annotate([&](RecordEditor& editor) { return editor.set_comment(text); });
      },
      QuestionBox::Length::Long);
}

// Lines that a program or a typist wrapped are joined again. Short ones may be a diagram.
void show_comment(App& app, const std::string& comment) {
  constexpr std::size_t kLongestDiagramRow = 50;
  std::string text;
  for (std::size_t last = 0; const std::string_view line : split(comment, '\n')) {
    if (!text.empty()) text += last > kLongestDiagramRow && !trimmed(line).empty() ? ' ' : '\n';
    text += printable(line);
    last = trimmed(line).size();
  }
  app.open<TextScreen>("Comment", text);
}

void ask_for_mark(App& app, const std::string& subject, const Annotate& annotate) {
  MenuItems items;
  for (const auto& [each, meaning] : kMoveMarks) {
    const auto set = [annotate, mark = each] {
      std::ignore = annotate([&](RecordEditor& editor) { return editor.set_mark(mark); });
    };
    items.push_back({.label = padded(each, 4) + std::string(meaning),
                     .act = set,
                     .shortcut = static_cast<char>('1' + items.size())});
  }
  offer(app, "Mark " + subject, "", std::move(items));
}

void ask_for_heading(App& app, const Record& record, const Annotate& annotate,
                     const std::function<void()>& then) {
  const auto ask_for_result = [&app, &record, annotate, then] {
    const auto item = [&](std::string label, std::string_view result) {
      return MenuItem{.label = std::move(label), .act = [annotate, then, result] {
                        std::ignore = set_tag(annotate, "Result", result);
                        then();
                      }};
    };
    if (const auto outcome = record.game().outcome()) return item("", result_text(outcome)).act();
    MenuItems items;
    for (const Side side : kSides)
      items.push_back(item(players_in(record)[side].text + " won", result_text(Outcome{side})));
    if (record.rules->traits().has_draws) items.push_back(item("A draw", result_text(Outcome{})));
    items.push_back(item("Not finished", "*"));
    offer(app, "The result", "", std::move(items));
  };
  const auto ask_for_name = [&app, &record, annotate](Side side, std::function<void()> next) {
    const std::string tag = side == Side::First ? "Black" : "White";
    auto box = std::make_unique<QuestionBox>(
        app, "Who played " + colours_in(record).name(side) + '?', record.tag(tag),
        [annotate, tag](const std::string& name) { return set_tag(annotate, tag, name); });
    box->then(std::move(next));
    app.push(std::move(box));
  };
  ask_for_name(Side::First,
               [ask_for_name, ask_for_result] { ask_for_name(Side::Second, ask_for_result); });
}

void edit_tags(App& app, const Record& record, const Annotate& annotate) {
  app.open<MenuBox>("Tags", "", [&app, &record, annotate] {
    std::vector<std::string> names(kUsualTags.begin(), kUsualTags.end());
    for (const Tag& tag : record.tags) {
      const bool is_ours = is_setup_tag(tag.name) || is_our_tag(tag.name);
      if (!is_ours && std::ranges::count(names, tag.name) == 0) names.push_back(tag.name);
    }
    MenuItems items;
    for (const std::string& name : names) items.push_back(tag_item(app, record, name, annotate));
    items.emplace_back();
    items.push_back(
        {.label = "Add a tag", .act = [&app, annotate] { ask_for_new_tag(app, annotate); }});
    items.push_back({.label = "Done", .act = [&app] { app.close(); }});
    return items;
  });
}

}  // namespace lele
