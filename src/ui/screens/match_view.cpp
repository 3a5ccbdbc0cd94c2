#include "ui/screens/match_view.h"

#include "engine/checkers/openings.h"
#include "ui/board/panels.h"
#include "ui/link/lobby_link.h"
#include "ui/play/match_words.h"
#include "ui/play/words.h"
#include "ui/widgets/dialogs.h"

namespace lele {

Layout MatchView::draw(Canvas& canvas) const {
  const Layout layout = board_.draw(canvas, display_);
  const LinkStatus link = live_.link() != nullptr ? live_.link()->status() : LinkStatus{};
  const std::string opening = opening_of(shown_game()).words();
  draw_title(canvas, display_, layout.title, game().rules().traits().title,
             opponent_words(state()) + (opening.empty() ? "" : ", " + opening) +
                 (link.watchers > 0 ? ", " + counted(link.watchers, "watcher") : ""));
  const bool shows_chat = draw_panel(canvas, layout);
  draw_status(Column(canvas, layout.status), !shows_chat);
  return layout;
}

void MatchView::draw_invitation(Canvas& canvas) const {
  if (live_.link() == nullptr || live_.link()->status().phase != LinkStatus::Phase::Inviting)
    return;
  const Lobby& lobby = app_.lobby();
  const auto& partner = state().choices.pairing.value().partner;
  const std::string who = "Tell " + (partner ? partner->name() : "your friend");
  const std::string ask = who + (lobby.us.guest.empty() ? " to log in here and type:"
                                                        : " to connect as you did and choose:");
  const std::string what =
      lobby.us.guest.empty()
          ? join_command(lobby)
          : OpenGame{{.colours = state().colours(), .host = lobby.us}, true}.label();
  const int width = dialog_width(canvas, std::max(46, width_of(what)));
  const auto rows = static_cast<int>(wrapped(ask, width).size() + wrapped(what, width).size());
  const Rect box = draw_dialog(canvas, display_, "Waiting for a friend", width, rows + 3);
  Column inside(canvas, {box.x, box.y + 1, box.width, box.height - 1});
  inside.paragraph(ask);
  inside.line("");
  inside.paragraph(what, display_.accent());
}

bool MatchView::draw_panel(Canvas& canvas, const Layout& layout) const {
  const auto outcome = shown_game().outcome();
  BySide<PlayerLine> players;
  for (const Side side : kSides) {
    players[side] = {.name = state().player(side).text,
                     .is_to_move = !outcome && shown_game().turn() == side,
                     .has_won = outcome && outcome->winner == side};
    if (state().clock) players[side].clock = clock_text(state().clock->left(side, Timer::now()));
  }
  Column panel(canvas, draw_players(canvas, display_, layout, state().colours(),
                                    shown_game().position(), players));

  if (const MatchScore sum = state().score(); sum.games() > 0) {
    std::string score = "Score:";
    for (const Side side : kSides)
      score +=
          ' ' + clipped(state().player(side).text, 12) + ' ' + std::to_string(sum.wins[side]) + ',';
    score.pop_back();
    panel.paragraph(score);
    if (sum.draws > 0) panel.line("Drawn: " + std::to_string(sum.draws));
    panel.gap();
  }
  const bool has_room = panel.rows_left() >= std::ssize(wrapped(chat_, panel.width()));
  if (!chat_.empty() && has_room) {
    panel.paragraph(chat_, display_.accent());
    panel.gap();
  }
  draw_moves(panel, display_, game().start().turn, game().ply(), shown_game().ply(),
             [&](std::size_t ply) {
               return game().rules().move_text(game().played()[ply], board_.naming());
             });
  return has_room;
}

void MatchView::draw_status(Column status, bool with_chat) const {
  const std::vector<Error> unsaved = app_.profile().unsaved();
  if (!unsaved.empty()) status.line("Not being saved: " + unsaved[0].message, display_.warning());
  if (is_looking_back_) {
    status.line(shown_game().ply() == 0 ? "The start." : last_move());
    status.paragraph("Looking back. Any other key returns to the game.", display_.accent());
    return board_.draw_legend(status, display_);
  }
  const std::string link = link_line();
  const std::string& urgent = message_.empty() ? link : message_;
  const std::string now = !urgent.empty() || match().is_over() ? urgent : turn_words();
  const auto rows_for = [](std::string_view text, int width) {
    return text.empty() ? 0 : static_cast<int>(wrapped(text, width).size());
  };
  // What is old news gives way when there is not room for everything.
  int spare = status.rows_left() - std::max(rows_for(now, status.width()),
                                            board_.is_typing() || board_.has_refusal() ? 1 : 0);
  const bool shows_ending = match().is_over() && spare > 0;
  if (shows_ending) spare -= rows_for(ending_line(), status.width() - 2);
  const bool is_chat = with_chat && !chat_.empty();
  const bool shows_choices = shows_ending && spare > (is_chat ? 1 : 0) && !live_.is_asked();
  if (shows_choices) --spare;
  const std::string last = is_chat ? chat_ : last_move();
  if (!last.empty() && spare > 0)
    rows_for(last, status.width()) <= spare ? status.paragraph(last) : status.line(last);

  if (shows_ending) status.banner(ending_line(), display_.banner());
  if (shows_choices) draw_choices(status);
  board_.draw_status(status, display_, now,
                     live_.is_asked() && message_.empty() ? display_.accent() : kBold);
  if (!match().is_over()) board_.draw_legend(status, display_);
}

// What can follow a game, as buttons under its result.
void MatchView::draw_choices(Column& status) const {
  std::vector<std::string_view> choices{" v Review "};
  if (!state().is_watched() && live_.is_together()) choices.insert(choices.begin(), " n Rematch ");
  int width = -2;
  for (const std::string_view choice : choices) width += width_of(choice) + 2;
  Point point = status.take_row();
  point.x += (status.width() - width) / 2;
  for (const std::string_view choice : choices)
    point.x = status.canvas().write(point, choice, kSelected).x + 2;
}

// Why two logins cannot play, or what one has asked of the other.
std::string MatchView::link_line() const {
  if (live_.link() == nullptr) return "";
  if (!live_.is_together()) return link_words(state(), live_.link()->status());
  if (!match().offer()) return "";
  return offer_words(state(), *match().offer()) + (live_.is_asked() ? " Press y to agree." : "");
}

std::string MatchView::turn_words() const {
  if (match().is_paused()) return state().is_watched() ? "Paused." : "Paused. Press p to go on.";
  const auto [name, is_you] = state().player(game().turn());
  if (match().waits_for(Seat::Computer)) return name + " is thinking...";
  if (match().waits_for(Seat::Elsewhere)) return name + " is to move.";
  const std::string turn = state().shares_keyboard() ? name + " to move"
                           : is_you                  ? "Your turn"
                                                     : "Your turn, " + name;
  return turn + ": " + board_.instruction() + '.';
}

std::string MatchView::ending_line() const {
  const bool beat_computer =
      state().computer() && game().outcome().value().winner == match().side_here();
  const auto next = beat_computer && !state().choices.is_auto()
                        ? app_.profile().progress().suggestion(game().rules(), state().level)
                        : std::nullopt;
  return result_words(state()) + (next ? " Ready for " + title_of(*next) + "?" : "");
}

}  // namespace lele
