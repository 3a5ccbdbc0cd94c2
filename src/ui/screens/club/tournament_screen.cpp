#include "ui/screens/club/tournament_screen.h"

#include <algorithm>

#include "ui/club/boards.h"
#include "ui/club/tournament_text.h"
#include "ui/club/tournament_words.h"
#include "ui/screens/club/standings_page.h"

namespace lele {
namespace {

constexpr int kWidestTournament = 132;
constexpr int kNarrowestSideBySide = 70;
constexpr int kStandingWidth = 22;

struct StyledCell {
  std::string text;
  Style style;
};

// Down each column in turn. If there is not room for all, the last cell says so.
void draw_in_columns(Canvas& canvas, const Rect& rect, int cell_width,
                     std::vector<StyledCell> cells, Style quiet) {
  const int columns = std::max(1, rect.width / cell_width);
  const auto room = static_cast<std::size_t>(columns) * std::max(0, rect.height);
  if (room == 0) return;
  if (cells.size() > room) {
    const std::size_t hidden = cells.size() - room + 1;
    cells.resize(room);
    cells.back() = {"and " + std::to_string(hidden) + " more", quiet};
  }
  for (int i = 0; i < std::ssize(cells); ++i) {
    canvas.write({rect.x + i / rect.height * cell_width, rect.y + i % rect.height},
                 clipped(cells[i].text, std::min(rect.width, cell_width - 1)), cells[i].style);
  }
}

}  // namespace

int TournamentScreen::shown_round() const { return earlier_round_.value_or(tournament()->round()); }

std::vector<std::size_t> TournamentScreen::chosen_match() const {
  if (tournament() == nullptr) return {};
  const auto matches = tournament()->matches_of(shown_round());
  return row_ < matches.size() ? matches[row_] : std::vector<std::size_t>();
}

Actions TournamentScreen::moving_actions() {
  const int round = tournament() != nullptr ? tournament()->round() : 0;
  return {{.keys = "↑↓",
           .footer = "move",
           .help = "Go to another board",
           .is_enabled = round > 0,
           .on_key =
               [this](const Key& key) {
                 const std::size_t boards =
                     std::max<std::size_t>(1, tournament()->matches_of(shown_round()).size());
                 row_ = (row_ + boards + key.arrow().value().y) % boards;
               }},
          {.keys = "←→",
           .footer = "rounds",
           .help = "Look at another round",
           .is_enabled = round > 1,
           .on_key = [this, round](const Key& key) {
             const int wanted = std::max(1, shown_round() + key.arrow().value().x);
             earlier_round_ = wanted < round ? std::optional(wanted) : std::nullopt;
             row_ = 0;
           }}};
}

Actions TournamentScreen::common_actions() {
  const Rules& rules =
      tournament() != nullptr ? tournament()->rules() : *app_.settings()[setting::kGame];
  return {{.label = "Standings and tie-breaks",
           .is_enabled = tournament() != nullptr && tournament()->round() > 0,
           .act = [this] { open_standings(app_, tournament()->standings()); }},
          {},
          {.label = "Start menu", .act = [this] { app_.go_home(); }},
          settings_action(),
          menu_action("Esc m"),
          help_action(rules),
          quit_action()};
}

void TournamentScreen::watch(std::size_t bout) {
  Result<OpenedMatch> match = watch_board(app_.loop(), app_.lobby(), app_.profile(), *tournament(),
                                          tournament()->bouts[bout]);
  match ? app_.play(std::move(*match)) : report(match.error());
}

void TournamentScreen::draw_entrants(Canvas& canvas, const Rect& rect) const {
  const Tournament& now = *tournament();
  const DisplayStyle display = app_.display();
  const std::string terms = terms_words(now);
  const int terms_rows = rect.height < 12 ? 0 : static_cast<int>(wrapped(terms, rect.width).size());
  Column(canvas, {rect.x, rect.bottom() - terms_rows, rect.width, terms_rows})
      .paragraph(terms, display.quiet());
  std::vector<StyledCell> cells;
  for (std::size_t player = 0; player < now.entrants.size(); ++player) {
    if (now.entrants[player].is_withdrawn) continue;
    const std::string note = entrant_note(now, player);
    cells.push_back({padded(std::to_string(cells.size() + 1), 3) + now.entrants[player].name +
                         (note.empty() ? "" : " (" + note + ')'),
                     player == own_player() ? display.accent() : kBold});
  }
  if (cells.empty()) cells.push_back({"Nobody has entered yet.", {}});
  const int rows = rect.height - terms_rows - 1;
  const int columns = (static_cast<int>(cells.size()) + rows - 1) / rows;
  draw_in_columns(canvas, {rect.x, rect.y, rect.width, rows}, std::max(15, rect.width / columns),
                  std::move(cells), display.quiet());
}

void TournamentScreen::draw_pairings(Canvas& canvas, const Rect& rect) {
  const Tournament& now = *tournament();
  const DisplayStyle display = app_.display();
  const auto matches = now.matches_of(shown_round());
  std::vector<MatchLine> lines;
  int name_width = 0;
  int score_width = 0;
  for (const auto& match : matches) {
    const MatchLine& line = lines.emplace_back(match_line(now, match));
    name_width = std::max({name_width, width_of(line.names.first), width_of(line.names.second)});
    score_width = std::max(score_width, width_of(line.score));
  }
  name_width = std::min(name_width, (rect.width - score_width - 9) / 2);
  const SideColours colours{&now.rules(), now.terms.games.first_colour};
  canvas.write({rect.x, rect.y},
               clipped("Round " + std::to_string(shown_round()) + ", " + colours.name(Side::First) +
                           " on the left",
                       rect.width),
               display.accent());

  const auto room = static_cast<std::size_t>(
      std::max(1, rect.height - (std::ssize(lines) < rect.height ? 1 : 2)));
  top_ = std::clamp(top_, row_ + 1 - std::min(row_ + 1, room), row_);
  for (std::size_t i = top_; i < std::min(lines.size(), top_ + room); ++i) {
    const Bout& last = now.bouts[matches[i].back()];
    const MatchLine& line = lines[i];
    const Point start{rect.x, rect.y + 1 + static_cast<int>(i - top_)};
    const std::string text = (i == row_ ? "▸" : " ") + padded(std::to_string(last.board), 3) +
                             padded(line.names.first, name_width) + "  " +
                             padded(line.score, score_width) + "  " +
                             padded(line.names.second, name_width);
    const bool is_own = own_player() != kNobody && last.side_of(own_player());
    const Point end = canvas.write(start, text,
                                   i == row_ && !canvas.is_covered ? kSelected
                                   : is_own                        ? display.accent()
                                                                   : kBold);
    canvas.write({end.x + 1, end.y}, clipped(line.note, std::max(0, rect.right() - end.x - 1)),
                 last.is_disputed() ? display.warning() : display.quiet());
    if (i == row_) canvas.cursor = start;
  }
  draw_scroll_sign(canvas, display, {rect.x + 1, rect.bottom() - 1}, top_ > 0,
                   top_ + room < lines.size());
}

void TournamentScreen::draw_standings(Canvas& canvas, const Rect& rect) const {
  const Tournament& now = *tournament();
  const DisplayStyle display = app_.display();
  std::vector<Placing> table = now.standings();
  // Those who have no result yet are there too, with no place.
  for (const Entrant& entrant : now.entrants) {
    if (std::ranges::count(table, entrant.name, &Placing::name) == 0 &&
        (!entrant.is_withdrawn || entrant.is_here))
      table.push_back({.name = entrant.name});
  }
  if (rect.height < 2) return;
  canvas.write({rect.x, rect.y}, "Standings", display.accent());
  const int width = std::ssize(table) < rect.height ? std::min(rect.width, 30)
                                                    : std::max(kStandingWidth - 5, rect.width / 2);
  std::vector<StyledCell> cells;
  for (const Placing& row : table) {
    const std::size_t player = now.entrant_named(row.name).value_or(0);
    const std::string note = now.entrants[player].login || now.entrants[player].is_withdrawn
                                 ? entrant_note(now, player)
                                 : "";
    cells.push_back({padded(row.place == 0 ? "" : std::to_string(row.place), 3) +
                         padded(row.name + (note.empty() ? "" : " (" + note + ')'), width - 9) +
                         ' ' + points_text(row.half_points()),
                     player == own_player() ? display.accent()
                     : note.empty()         ? Style{}
                                            : display.quiet()});
  }
  draw_in_columns(canvas, {rect.x, rect.y + 1, rect.width, rect.height - 1}, width,
                  std::move(cells), display.quiet());
}

void TournamentScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const Tournament* const now = tournament();
  const Rect page = canvas.area().centred(std::min(canvas.area().width - 2, kWidestTournament),
                                          canvas.area().height);
  draw_title(canvas, display, {page.x, page.y, page.width, 1},
             now != nullptr && page.width >= kNarrowestSideBySide ? event_name(*now) : "Tournament",
             now != nullptr ? stage_words(*now) : "");

  if (const int before = now != nullptr ? std::exchange(round_seen_, now->round()) : 0;
      now != nullptr && before != round_seen_) {
    earlier_round_.reset();
    row_ = 0;
    if (before > 0) message_.clear();
  }
  if (const std::string notices = app_.profile().take_notices(); !notices.empty())
    message_ = notices;
  const std::vector<Error> unsaved = app_.profile().unsaved();
  const std::string warning = unsaved.empty() ? message_ : "Not being saved: " + unsaved[0].message;
  const std::string status = status_words();
  const auto rows_for = [&](const std::string& text) {
    return text.empty() ? 0 : static_cast<int>(wrapped(text, page.width).size());
  };
  const int status_rows = std::clamp(rows_for(warning) + rows_for(status), 2, page.height / 2);
  const Rect body{page.x, page.y + 2, page.width, page.height - status_rows - 4};
  Column words(canvas, {page.x, body.bottom() + 1, page.width, status_rows});
  words.paragraph(warning, display.warning());
  words.paragraph(status, now != nullptr && now->is_over() ? display.accent() : kBold);

  if (now != nullptr && now->round() == 0) {
    draw_entrants(canvas, body);
  } else if (now != nullptr && page.width >= kNarrowestSideBySide) {
    const int right = std::max(kStandingWidth, page.width * 2 / 5 + 3);
    draw_pairings(canvas, {body.x, body.y, body.width - right - 2, body.height});
    draw_standings(canvas, {body.right() - right, body.y, right, body.height});
  } else if (now != nullptr) {
    const int upper =
        std::min(static_cast<int>(now->matches_of(shown_round()).size()) + 2, body.height * 2 / 3);
    draw_pairings(canvas, {body.x, body.y, body.width, upper});
    draw_standings(canvas, {body.x, body.y + upper, body.width, body.height - upper});
  }
  draw_footer(canvas, display, {page.x, page.bottom() - 1, page.width, 1}, actions());
}

}  // namespace lele
