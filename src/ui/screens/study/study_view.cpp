#include "ui/screens/study/study_view.h"

#include <algorithm>

#include "ai/coach/review_notes.h"
#include "engine/checkers/openings.h"
#include "ui/board/panels.h"
#include "ui/screens/study/game_list.h"
#include "ui/screens/study/study_panels.h"
#include "ui/store/save_format.h"

namespace lele {

Layout StudyView::draw(Canvas& canvas, const std::string& place) const {
  const bool is_plain =
      study_.review() == nullptr && !study_.analysis().is_on() && !study_.explorer();
  Layout layout = board_.draw(canvas, display_, is_plain);
  if (board_.cursor_words().empty()) layout.title.width = layout.keys.width;
  const Listing::Row row = row_of(record());
  std::string detail = row.event == game().rules().traits().title ? row.date : row.event;
  if (row.result != "*") detail.append(detail.empty() ? "" : "  ").append(row.result);
  draw_title(canvas, display_, layout.title,
             study_.editor().has_work()   ? "Unsaved"
             : study_.review() != nullptr ? "Review"
                                          : game().rules().traits().title,
             place + detail);
  draw_panel(canvas, layout);
  draw_status(Column(canvas, status_rect(layout)), layout.panel);
  return layout;
}

// A mistake whose words fill three rows has its heading in the blank row under the board.
Rect StudyView::status_rect(const Layout& layout) const {
  Rect rect = layout.status;
  const Mistake* const mistake = study_.mistake_here();
  if (mistake != nullptr && rect.y - layout.cursor_words.bottom() == 1 &&
      std::ssize(wrapped(explanation(*mistake, study_.wording(board_.naming())), rect.width)) ==
          rect.height) {
    --rect.y;
    ++rect.height;
  }
  return rect;
}

std::string StudyView::move_label(const Ply& ply) const {
  return game().rules().move_text(ply.move, board_.naming()).append(ply.shown_mark());
}

void StudyView::draw_panel(Canvas& canvas, const Layout& layout) const {
  const Review* const review = study_.review();
  const bool analyses = study_.analysis().is_on();
  const std::optional<Explorer>& explorer = study_.explorer();
  BySide<PlayerLine> players;
  for (const Side side : kSides)
    players[side] = {.name = players_[side].text, .is_to_move = game().turn() == side};
  const bool crowded =
      layout.panel.height < 15 ? review != nullptr || analyses || explorer : analyses && explorer;
  Column panel(canvas, crowded ? layout.panel
                               : draw_players(canvas, display_, layout, study_.colours(),
                                              game().position(), players));
  if (lacks_tables_) panel.line("Endgame tables: see menu", display_.quiet());
  if (study_.is_reviewing() && review != nullptr) draw_progress(panel);
  if (!study_.is_reviewing())
    draw_analysis(panel, display_, study_.analysis(), game().rules(), players_, board_.naming());

  const std::vector<RecordCursor::Step>& steps = cursor().steps();
  Game opening(game().rules(), game().start());
  while (opening.ply() < std::min(explorer ? game().ply() : steps.size(), kLongestNamedOpening))
    opening.play(steps[opening.ply()].ply().move);
  if (panel.rows_left() > 5)
    panel.paragraph(capitalised(is_our_save(record()) ? std::string(opening_of(opening).name)
                                                      : opening_of(opening).words()),
                    display_.accent());
  if (explorer) return draw_explorer(panel, display_, *explorer, game().rules(), board_.naming());

  if (review != nullptr && !analyses) {
    if (panel.rows_left() > 10 && study_.is_at_summary())
      panel.paragraph(book_words(*review, study_.reviewing()->game()), display_.quiet());
    const std::string key = "High is good for ";
    const bool name_fits = width_of(key + players_.first.inside()) <= panel.width();
    panel.line(key + (name_fits ? players_.first.inside() : study_.colours().name(Side::First)),
               display_.quiet());
    draw_chart(panel, display_, review->chances,
               std::min(game().ply(), review->chances.size() - 1));
  }
  draw_moves(panel, display_, game().start().turn, steps.size(), game().ply(), [&](std::size_t i) {
    const bool forks =
        std::ranges::count(steps[i].fork.ply().notes, Note::Kind::Variation, &Note::kind) > 0;
    return move_label(steps[i].ply()) + (forks && review == nullptr ? "+" : "");
  });
}

void StudyView::draw_progress(Column& column) const {
  const int percent = study_.reviewing()->percent_done();
  const int width = std::clamp(column.width() - 5, 0, 20);
  const auto full = static_cast<std::size_t>(percent * width / 100);
  column.line(encoded(std::u32string(full, U'█') + std::u32string(width - full, U'░')) + ' ' +
                  std::to_string(percent) + '%',
              display_.accent());
}

void StudyView::draw_status(Column status, const Rect& panel) const {
  if (study_.is_reviewing() && study_.review() == nullptr) {
    draw_progress(status);
    return status.paragraph("Reviewing the game. Esc stops.");
  }
  if (study_.reviewing() != nullptr && study_.review() == nullptr)
    status.line("There is not enough memory for a review.", display_.warning());
  const std::vector<Error> unkept = app_.profile().unsaved();
  if (study_.editor().has_work() && !unkept.empty())
    status.line("Changes are not being kept: " + unkept[0].message, display_.warning());
  if (!message_.empty()) return status.paragraph(message_, kBold);

  switch (study_.mode()) {
    case Study::Mode::Trying:
      status.line(place_words());
      return board_.draw_status(
          status, display_,
          game().legal_moves().empty()
              ? (study_.is_entering() ? "The game is over. Press s to save it."
                                      : "There is no move to try.")
              : board_.instruction((!study_.is_entering() ? "Try a move for "
                                    : study_.is_at_end()  ? "Enter the move of "
                                                          : "Correct the move of ") +
                                   players_[game().turn()].inside()),
          kBold);
    case Study::Mode::Exploring:
      status.line(place_words());
      return status.paragraph(
          study_.explorer()->words(study_.colours().name(game().turn()), board_.naming()), kBold);
    case Study::Mode::Touring:
    case Study::Mode::Stepping: return draw_notes(status, panel);
  }
}

// Words that are too long for their place take the panel's, so that none are cut off.
void StudyView::draw_coaching(Column& status, const Rect& panel, const std::string& heading,
                              const std::string& text) const {
  const auto rows_for = [&](const std::string& words) {
    return words.empty() ? 0 : static_cast<int>(wrapped(words, status.width()).size());
  };
  const Style style = heading.empty() ? kBold : Style{};
  const int choice_rows = choices_.rows_needed(status.width());
  const bool fits = rows_for(heading) + rows_for(text) + choice_rows <= status.rows_left();
  if (!fits) status.canvas().fill(panel);
  if (fits || panel.width < status.width()) {
    status.paragraph(heading, kBold);
    fits ? status.paragraph(text, style) : Column(status.canvas(), panel).paragraph(text, style);
    return choices_.draw(status, display_);
  }
  // The panel is just above, so the two are one.
  const int rows = status.rows_left();
  const int bottom = status.take_row().y + rows;
  Column both(status.canvas(), {panel.x, panel.y, panel.width, bottom - panel.y});
  const bool has_room = rows_for(heading) + rows_for(text) <= both.rows_left();
  has_room ? both.paragraph(heading, kBold) : both.line(heading, kBold);
  both.take_rows(std::min(rows_for(text), both.rows_left() - choice_rows)).paragraph(text, style);
  choices_.draw(both, display_);
}

void StudyView::draw_notes(Column& status, const Rect& panel) const {
  const Wording wording = study_.wording(board_.naming());
  if (const Mistake* const mistake = study_.mistake_here()) {
    return draw_coaching(status, panel, study_.tour().heading(*mistake, wording),
                         explanation(*mistake, wording));
  }
  if (study_.is_at_summary())
    return draw_coaching(status, panel, "", study_.tour().summary(wording));
  status.line(place_words());
  if (cursor().choices().size() > 1) status.line(choice_words(), display_.accent());
  status.paragraph(joined(words(cursor().comment())));
  if (!study_.is_at_end()) return;
  status.paragraph(sentence(record().result_conflict().value_or("")), display_.warning());
  if (record().fault)
    status.paragraph("The record stops here, at " + record().fault->text() + '.',
                     display_.warning());
}

std::string StudyView::place_words() const {
  if (game().ply() == 0) return "The start. " + players_[game().turn()].does("move") + " first.";
  const char* const aside = study_.review() != nullptr ? "If instead: " : "In a variation: ";
  return (cursor().is_on_main_line() ? "" : aside) + board_.last_move(players_);
}

// Of a long list, the few round the one that is chosen.
std::string StudyView::choice_words() const {
  constexpr std::size_t kShown = 5;
  const std::vector<const Ply*> choices = cursor().choices();
  const std::size_t chosen = cursor().choice();
  const std::size_t end = std::min(choices.size(), std::max(kShown, chosen + 1));
  std::string text = end > kShown ? "↑↓ chooses, → plays: …" : "↑↓ chooses, → plays:";
  for (std::size_t i = end - std::min(end, kShown); i < end; ++i)
    text += i == chosen ? " [" + move_label(*choices[i]) + "]" : ' ' + move_label(*choices[i]);
  return end < choices.size() ? text + " …" : text;
}

}  // namespace lele
