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
  draw_title(canvas, display_, layout.title, game().rules().traits().title, title_words());
  const bool shows_chat = draw_panel(canvas, layout);
  draw_status(Column(canvas, layout.status), !shows_chat);
  return layout;
}

// A ballot's number matters only to someone who has chosen or drawn the opening.
std::string MatchView::title_words() const {
  OpeningTitle opening = opening_of(shown_game());
  if (state().choices.opening.ply() == 0) opening.ballot = 0;
  const int watchers = live_.link() != nullptr ? live_.link()->status().watchers : 0;
  std::string text =
      state().choices.best_of > 1 ? game_number_words(state()) : opponent_words(state());
  if (state().computer() && has_name(state().level) && state().choices.best_of == 1)
    text += " (level " + std::to_string(number_of(state().level)) + ')';
  for (const std::string& part :
       {opening.words(), watchers > 0 ? counted(watchers, "watcher") : ""}) {
    if (!part.empty()) text += ", " + part;
  }
  return text;
}

void MatchView::draw_invitation(Canvas& canvas) const {
  if (live_.link() == nullptr || live_.link()->status().phase != LinkStatus::Phase::Inviting)
    return;
  const Lobby& lobby = app_.lobby();
  const auto& partner = state().choices.pairing.value().partner;
  const std::string who = "Tell " + (partner ? partner->name() : "your friend");
  const std::string ask =
      who + (lobby.us.guest.empty() ? " to log in here and type:"
                                    : " to connect as you did, choose Friends, and then:");
  const std::string what = lobby.us.guest.empty()
                               ? join_command(lobby)
                               : OpenGame{{.colours = state().colours(),
                                           .hosts_name = state().choices.names[match().side_here()],
                                           .host = lobby.us},
                                          true}
                                     .label();
  const bool stands = state().goes_by_post();
  const int width = dialog_width(canvas, std::max(46, width_of(what)));
  const auto rows = static_cast<int>(wrapped(ask, width).size() + wrapped(what, width).size());
  const Rect box =
      draw_dialog(canvas, display_, "Waiting for a friend", width, rows + (stands ? 5 : 3));
  Column inside(canvas, {box.x, box.y + 1, box.width, box.height - 1});
  inside.paragraph(ask);
  inside.line("");
  inside.paragraph(what, display_.accent());
  if (!stands) return;
  inside.line("");
  inside.line("You may quit: the invitation stands.", display_.quiet());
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

  // It must not tell the result before the last move has been seen.
  if (state().earlier.games() > 0 || state().choices.best_of > 1) {
    MatchState seen = state();
    seen.game = shown_game();
    if (shows_ending()) seen.game = game();
    panel.paragraph("Score: " + score_line(seen));
    if (const int draws = seen.score().draws; draws > 0)
      panel.line("Drawn: " + std::to_string(draws));
    panel.gap();
  }
  const bool has_room = draw_chat(panel);
  draw_moves(panel, display_, game().start().turn,
             is_looking_back_ ? game().ply() : shown_game().ply(), shown_game().ply(),
             [&](std::size_t ply) {
               return game().rules().move_text(game().played()[ply], board_.naming());
             });
  return has_room;
}

// The latest line if it fits, and those before it while they leave room for the moves.
bool MatchView::draw_chat(Column& panel) const {
  constexpr std::size_t kMostLines = 3;
  const std::vector<ChatLine>& chat = state().talk.chat;
  std::vector<std::string> lines;
  int rows = 0;
  for (auto line = chat.rbegin(); line != chat.rend() && lines.size() < kMostLines; ++line) {
    const std::string text = chat_words(state(), *line);
    rows += static_cast<int>(wrapped(text, panel.width()).size());
    if (rows > panel.rows_left() / (lines.empty() ? 1 : 2)) break;
    lines.push_back(text);
  }
  for (std::size_t i = lines.size(); i-- > 0;)
    panel.paragraph(lines[i], i == 0 ? display_.accent() : display_.quiet());
  if (!lines.empty()) panel.gap();
  return !lines.empty();
}

void MatchView::draw_status(Column status, bool with_chat) const {
  const std::vector<Error> unsaved = app_.profile().unsaved();
  if (!unsaved.empty()) status.line("Not being saved: " + unsaved[0].message, display_.warning());
  if (is_looking_back_) {
    status.line(shown_game().ply() == 0 ? "The start." : last_move());
    return status.paragraph("Looking back. Any other key returns to the game.", display_.accent());
  }

  const auto rows_for = [&](std::string_view text, int margin = 0) {
    return text.empty() ? 0 : static_cast<int>(wrapped(text, status.width() - margin).size());
  };
  const std::string link = link_line();
  const std::string& urgent = message_.empty() ? link : message_;
  const std::string now = !urgent.empty() || shows_ending() ? urgent : turn_words();
  const std::string ending = shows_ending() ? ending_line() : "";

  // What is old news gives way when there is not room for everything.
  int spare = status.rows_left() - choices_.rows_needed(status.width()) -
              std::max(rows_for(now), board_.is_typing() || board_.has_refusal() ? 1 : 0);
  const int ending_rows = std::clamp(rows_for(ending, 2), 0, std::max(0, spare));
  spare -= ending_rows;
  const bool is_chat = with_chat && has_new_chat_ && !state().talk.chat.empty();
  // The end of a match is the news, and that of its last game takes the last move's place.
  const std::string last = is_chat ? chat_words(state(), state().talk.chat.back())
                           : shows_ending() && state().is_decided() ? result_words(state())
                                                                    : last_move();
  const Style old = is_chat || display_.glyphs == Glyphs::Ascii ? Style{} : display_.quiet();
  if (!last.empty() && spare > 0)
    rows_for(last) <= spare ? status.paragraph(last, old) : status.line(last, old);

  Column result = status.take_rows(ending_rows);
  is_win() ? result.banner(ending, display_.banner()) : result.paragraph(ending, kBold);
  Column rest = status.take_rows(
      std::min(status.rows_left() - choices_.rows_needed(status.width()),
               std::max(rows_for(now), choices_.is_empty() ? status.rows_left()
                                       : board_.is_typing() || board_.has_refusal() ? 1
                                                                                    : 0)));
  board_.draw_status(rest, display_, now, kBold);
  choices_.draw(status, display_);
}

// For someone at this keyboard.
bool MatchView::is_win() const {
  if (!shows_ending()) return false;
  const auto winner = state().winner();
  return winner && state().choices.seats[*winner] == Seat::Here;
}

// Why two logins cannot play, or what one has asked of the other.
std::string MatchView::link_line() const {
  if (live_.link() == nullptr) return "";
  const LinkStatus& status = live_.link()->status();
  const std::string away = link_words(state(), status);
  const bool may_move = match().waits_for(Seat::Here) && live_.allows(Verb::Move);
  if (match().offer() && live_.allows(Verb::Accept)) {
    const std::string offer = offer_words(state(), *match().offer());
    return live_.is_asked() ? offer + " Do you agree?" : std::string(trimmed(offer + ' ' + away));
  }
  return may_move && !away.empty() ? away + ' ' + turn_words() : away;
}

// The words keep pace with the board, and do not give away a move that has not been seen.
std::string MatchView::turn_words() const {
  if (match().is_paused()) return "Paused.";
  const Side turn = shown_game().turn();
  const PlayerName player = state().player(turn);
  switch (state().choices.seats[turn]) {
    case Seat::Computer: return player.text + " is thinking…";
    case Seat::Elsewhere: return player.text + " is to move.";
    case Seat::Here: break;
  }
  return board_.instruction(state().shares_keyboard() ? player.text + " to move"
                            : player.is_you           ? "Your turn"
                                                      : "Your turn, " + player.text);
}

std::string MatchView::ending_line() const {
  std::string text = result_words(state());
  if (state().is_decided()) return standing_words(state());
  const int run = is_win() && state().computer() && state().counted && !state().aided
                      ? app_.profile().progress().wins_in_a_row(game().rules())
                      : 0;
  return run > 1 ? text + " That is " + std::to_string(run) + " in a row." : text;
}

}  // namespace lele
