// What ViewerScreen looks like.
#include <algorithm>

#include "engine/checkers/openings.h"
#include "ui/board/panels.h"
#include "ui/play/words.h"
#include "ui/screens/study/viewer_screen.h"
#include "ui/store/save_format.h"

namespace lele {

void ViewerScreen::draw(Canvas& canvas) {
  Layout layout = board_.draw(canvas, !review_ && !analysis_.is_on() && !explorer_);
  if (board_.cursor_words().empty()) layout.title.width = layout.keys.width;
  draw_title(canvas, app_.display(), layout.title,
             editor_.has_work() ? "Unsaved"
             : review_          ? "Review"
                                : game().rules().traits().title,
             title_words());
  draw_panel(canvas, layout);
  draw_status(Column(canvas, layout.status));
  draw_keys(canvas, app_.display(), layout.keys, key_hints());
}

std::string ViewerScreen::title_words() const {
  std::string text(record().tag("Event"));
  if (const std::string_view result = record().tag("Result"); result != "*")
    text.append(text.empty() ? "" : "  ").append(result);
  if (list_->games.size() == 1) return text;
  return std::to_string(list_->place + 1) + " of " + std::to_string(list_->games.size()) + "  " +
         text;
}

std::string ViewerScreen::move_label(const Ply& ply) const {
  return game().rules().move_text(ply.move, app_.naming(game().rules())).append(ply.shown_mark());
}

// The coach speaks of both sides in the third person, so "You" goes by the colour. So do two sides
// that have one name.
BySide<std::string> ViewerScreen::names() const {
  BySide<std::string> names{player_in(record(), Side::First), player_in(record(), Side::Second)};
  const bool same = names.first == names.second;
  for (const Side side : kSides) {
    if (same || names[side] == "You") names[side] = colours_.name(side);
  }
  return names;
}

void ViewerScreen::draw_panel(Canvas& canvas, const Layout& layout) const {
  const DisplayStyle display = app_.display();
  BySide<PlayerLine> players;
  for (const Side side : kSides)
    players[side] = {.name = names()[side], .is_to_move = game().turn() == side};
  const bool crowded = layout.panel.height < 15 ? review_ || analysis_.is_on() || explorer_
                                                : analysis_.is_on() && explorer_;
  Column panel(canvas, crowded ? layout.panel
                               : draw_players(canvas, display, layout, colours_, game().position(),
                                              players));
  if (lacks_tables()) panel.line("z  get six-piece tables", display.quiet());
  if (!reviewing_.is_running()) analysis_.draw(panel, colours_, names());
  const std::vector<RecordCursor::Step>& steps = cursor().steps();
  Game opening(game().rules(), game().start());
  while (opening.ply() < std::min(explorer_ ? game().ply() : steps.size(), kLongestNamedOpening))
    opening.play(steps[opening.ply()].ply().move);
  if (panel.rows_left() > 5)
    panel.paragraph(capitalised(opening_of(opening).words()), display.accent());
  if (explorer_) return explorer_->draw(panel, display, app_.naming(game().rules()));
  if (review_ && !analysis_.is_on()) {
    panel.line("High is good for " + names().first, display.quiet());
    draw_chart(panel, display, review_->chances,
               std::min(game().ply(), review_->chances.size() - 1));
  }
  draw_moves(panel, display, game().start().turn, steps.size(), game().ply(), [&](std::size_t i) {
    const bool forks =
        std::ranges::count(steps[i].fork.ply().notes, Note::Kind::Variation, &Note::kind) > 0;
    return move_label(steps[i].ply()) + (forks ? "+" : "");
  });
}

void ViewerScreen::draw_status(Column status) const {
  const DisplayStyle display = app_.display();
  if (reviewing_.is_running()) {
    const std::size_t percent =
        100 * reviewing_.plies_done() / std::max<std::size_t>(1, record().line.plies.size());
    const auto bar =
        encoded(std::u32string(percent / 5, U'█') + std::u32string(20 - percent / 5, U'░'));
    status.line(bar + ' ' + std::to_string(percent) + '%', display.accent());
    return status.paragraph("Reviewing the game. Esc stops.");
  }
  const std::vector<Error> unkept = app_.profile().unsaved();
  if (editor_.has_work() && !unkept.empty())
    status.line("Changes are not being kept: " + unkept[0].message, display.warning());
  if (!message_.empty()) return status.paragraph(message_, kBold);
  if (trying_ || board_.is_typing()) {
    status.line(place_words());
    const bool stuck = game().legal_moves().empty();
    return board_.draw_status(
        status,
        stuck ? "There is no move to try."
              : "Try a move for " + names()[game().turn()] + ": " + board_.instruction() + '.',
        kBold);
  }
  if (board_.has_refusal()) return board_.draw_status(status, "");
  const Wording wording{names(), app_.naming(game().rules())};
  if (explorer_) {
    status.line(place_words());
    return status.paragraph(explorer_->words(colours_.name(game().turn()), wording.naming), kBold);
  }
  if (const Mistake* const mistake = mistake_here()) {
    status.paragraph(mistake_words(*mistake), kBold);
    status.paragraph(explanation(*mistake, reviewed_.value(), wording));
  } else if (shows_summary()) {
    // The player's own first, in case there is room for only one.
    const Side own = players_side_in(record()).value_or(Side::First);
    for (const Side side : {own, other(own)})
      status.paragraph(summary(review_.value(), reviewed_.value(), side, wording), kBold);
    return;
  } else {
    status.line(place_words());
  }
  if (cursor().choices().size() > 1) status.line(choice_words(), display.accent());
  status.paragraph(joined(words(cursor().comment())));
  if (cursor().is_on_main_line() && game().ply() == record().line.plies.size())
    status.paragraph(sentence(record().result_conflict().value_or("")), display.warning());
  if (record().fault && cursor().is_on_main_line() && game().ply() == record().line.plies.size()) {
    status.paragraph("The record stops here, at " + record().fault->text() + '.',
                     display.warning());
  }
}

std::string ViewerScreen::place_words() const {
  if (game().ply() == 0) return "The start. " + names()[game().turn()] + " to move.";
  return (cursor().is_on_main_line() ? "" : "In a variation: ") + board_.last_move(names());
}

std::string ViewerScreen::mistake_words(const Mistake& mistake) const {
  const Rules& rules = game().rules();
  const std::vector<Mistake>& all = review_.value().mistakes;
  const std::string played = move_label(record().line.plies[mistake.ply]);
  return "Mistake " + std::to_string(&mistake - all.data() + 1) + " of " +
         std::to_string(all.size()) + ": " + names()[game().turn()] + " played " + played +
         (mistake.thrown ? " and threw away a proven " + std::string(name_of(*mistake.thrown)) + '.'
          : mistake.loses_by_book ? " and is proven to lose."
                                  : "") +
         " Better was " + rules.move_text(mistake.better.front(), app_.naming(rules)) + " (★).";
}

// Of a long list, the few round the one that is chosen.
std::string ViewerScreen::choice_words() const {
  constexpr std::size_t kShown = 5;
  const std::vector<const Ply*> choices = cursor().choices();
  const std::size_t chosen = cursor().choice();
  const std::size_t end = std::min(choices.size(), std::max(kShown, chosen + 1));
  std::string text = end > kShown ? "↑↓ chooses, → plays: …" : "↑↓ chooses, → plays:";
  for (std::size_t i = end - std::min(end, kShown); i < end; ++i) {
    text += i == chosen ? " [" + move_label(*choices[i]) + "]" : ' ' + move_label(*choices[i]);
  }
  return end < choices.size() ? text + " …" : text;
}

std::vector<KeyHint> ViewerScreen::key_hints() const {
  std::vector<KeyHint> hints{
      {"←→", "step"}, {"Enter", "try"}, {"a", "analyse"}, {"v", "review"}, {"c", "comment"}};
  if (trying_) {
    hints = {{"←↑↓→", "move"}, {"Enter", "choose"}, {"u", "undo"}};
    if (!types_letters()) hints.push_back({"c", "comment"});
  } else if (explorer_) {
    hints = {{"↑↓", "choose"}, {"Enter", "follow"}, {"←", "back"}, {"/", "list the games"}};
  } else if (review_) {
    hints = {{"←→", "step"},
             {"Tab", "next mistake"},
             mistake_here() != nullptr ? KeyHint{"t", "try again"} : KeyHint{"p", "play"}};
  } else if (editor_.has_variation()) {
    hints = {{"←→", "step"}, {"Enter", "try"}, {"+", "promote"}, {"d", "delete"}};
  }
  if (editor_.has_work()) hints.insert(hints.begin() + 2, {"s", "save"});
  // The menu names every key, so it is the last hint to give way.
  hints.insert(hints.end(), {{"?", "help"},
                             {"m", "menu"},
                             {"Esc", trying_     ? "stop"
                                     : explorer_ ? "close"
                                                 : "back"}});
  return hints;
}

}  // namespace lele
