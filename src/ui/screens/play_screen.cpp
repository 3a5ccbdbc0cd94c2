#include "ui/screens/play_screen.h"

#include "engine/pdn/writer.h"
#include "ui/play/match_words.h"
#include "ui/play/words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/exporting.h"
#include "ui/screens/help.h"
#include "ui/screens/study/viewer_screen.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

constexpr std::string_view kPlayKeys =
    ", .\tLook back through the moves, and forward again\n"
    "u, r\tUndo, redo\n"
    "t\tHint: the piece, and then the move\n"
    "p\tPause the clock\n"
    "m\tMenu: new game, resign, offer a draw, settings\n"
    "n, v\tWhen the game is over: rematch, review\n";

constexpr std::string_view kLinkKeys =
    ", .\tLook back through the moves, and forward again\n"
    "u, p\tAsk for a takeback, or to pause the clock\n"
    "y, n\tAnswer your friend's question\n"
    "c\tSay something\n"
    "m\tMenu: new game, resign, offer a draw, settings\n"
    "n, v\tWhen the game is over: rematch, review\n";

}  // namespace

PlayScreen::PlayScreen(App& app, OpenedMatch match)
    : app_(app),
      live_(app.loop(), app.thinker(), std::move(match), *this),
      board_(app, state().colours(), game()) {
  if (state().pairing) board_.forbid_help();
}

void PlayScreen::on_show() {
  is_shown_ = true;
  if (const std::string notices = app_.profile().take_notices(); !notices.empty())
    message_ = notices;
  live_.set_board_visible(true);
  update_board();
}

void PlayScreen::on_hide() {
  is_shown_ = false;
  live_.set_board_visible(false);
  if (!hint_) hints_asked_ = 0;
}

void PlayScreen::on_key(const Key& key) {
  if (board_.skip_animation(key)) return;
  message_.clear();
  if (!board_.is_typing() && (look_back(key) || on_link_key(key) || on_command(key))) return;
  if (const auto move = board_.on_key(key)) send({game().turn(), Verb::Move, *move});
}

// Any other key returns to the game, and does nothing else.
bool PlayScreen::look_back(const Key& key) {
  const bool back = key.is(',') || key.is('<') || key.is(Key::Kind::PageUp);
  const bool forward = key.is('.') || key.is('>') || key.is(Key::Kind::PageDown);
  if (!back && !forward && !past_) return false;
  Game shown = shown_game();
  if (shown.is_declared()) shown.undo();
  if (back) shown.undo();
  if (forward && shown.ply() < game().ply()) shown.redo();
  past_.reset();
  if ((back || forward) && shown.ply() < game().ply()) past_ = std::move(shown);
  board_.set(shown_game());
  update_board();
  return true;
}

bool PlayScreen::on_command(const Key& key) {
  if (key.is('u') || key.is('r')) {
    send(key.is('u') ? Verb::Undo : Verb::Redo);
  } else if (key.is('n') && match().is_over()) {
    send(Verb::Rematch);
  } else if (key.is('v') && match().is_over()) {
    open_game(app_, record_of(state(), Timer::now()), {.review_at_once = true});
  } else if (key.is('t')) {
    ask_for_hint();
  } else if (key.is('p') && state().clock) {
    send(match().is_paused() ? Verb::Unpause : Verb::Pause);
  } else if (key.is('m')) {
    app_.open<MenuBox>("Menu", "", [this] { return menu_items(); });
  } else if (key.is('?')) {
    open_help(app_, game().rules(), state().pairing ? kLinkKeys : kPlayKeys);
  } else {
    return false;
  }
  return true;
}

void PlayScreen::send(const Command& command) {
  if (const Failure failure = live_.send(command)) message_ = sentence(failure->message);
}

// Whether a question from the other login waits for the player here.
bool PlayScreen::is_asked() const {
  if (live_.link() == nullptr || state().is_watched()) return false;
  if (!live_.is_together()) return live_.link()->status().phase == LinkStatus::Phase::Asking;
  return match().offer() && match().offer()->by != match().side_here();
}

bool PlayScreen::on_link_key(const Key& key) {
  Link* const link = live_.link();
  if (link == nullptr) return false;
  // After a game, n stays the key for a rematch.
  const bool declines = (key.is('n') && !(match().is_over() && live_.is_together())) ||
                        (key.is(Key::Kind::Escape) && !board_.has_piece_in_hand());
  if (is_asked() && (key.is('y') || declines)) {
    live_.is_together() ? send(declines ? Verb::Decline : Verb::Accept) : link->answer(!declines);
  } else if (key.is('c') && !state().is_watched()) {
    ask_for_chat();
  } else if (key.is('t')) {
    message_ = "There are no hints in a game between two logins.";
  } else if (key.chooses() && !live_.is_together()) {
    link->look_again();
  } else {
    return false;
  }
  return true;
}

void PlayScreen::ask_for_chat() {
  app_.open<QuestionBox>("Say", "", [this](const std::string& text) -> Failure {
    if (trimmed(text).empty()) return std::nullopt;
    Failure failure = live_.link()->say(text);
    if (!failure) chat_ = state().player(match().side_here()) + ": " + text;
    return failure;
  });
}

void PlayScreen::on_event(const Event& event) {
  const bool is_theirs = state().seats[event.cause.by] != Seat::Here;
  const bool is_question = event.kind == Event::Kind::Offered;
  if (is_question && state().shares_keyboard()) return ask_about_draw(event.cause);
  if (is_question || event.kind == Event::Kind::Declined || event.verb == Verb::Pause ||
      event.verb == Verb::Unpause) {
    update_board();
  } else {
    show_change(is_shown_ && is_theirs && event.is_done(Verb::Move));
  }
  message_ = is_question && state().computer() ? offer_words(state(), event.cause)
                                               : event_words(state(), event);
  // Every event stops the search for a hint.
  if (!hint_) hints_asked_ = 0;

  if (!state().pairing || state().is_watched()) return;
  if (is_theirs && (is_question || event.is_done(Verb::Move))) app_.ring();
  // The clock has started, and a review must not stay open during a game.
  if (event.is_done(Verb::Rematch)) app_.close_above(this);
}

void PlayScreen::on_news(const LinkNews& news) {
  if (news.kind == LinkNews::Kind::Chat) {
    chat_ = news_words(state(), news);
  } else {
    message_ = news.kind == LinkNews::Kind::Refusal ? news_words(state(), news) : "";
  }
  if (news.kind == LinkNews::Kind::Arrived && !state().is_watched()) app_.ring();
  update_board();
}

void PlayScreen::ask_about_draw(const Command& offer) {
  const Side answerer = other(offer.by);
  confirm(
      app_, offer_words(state(), offer) + ' ' + state().player(answerer) + ", do you accept?",
      "Decline", "Accept",
      [this, answerer] {
        send({answerer, Verb::Accept});
      },
      [this, answerer] {
        send({answerer, Verb::Decline});
      });
}

void PlayScreen::show_change(bool animated) {
  past_.reset();
  board_.set(game(), animated);
  message_.clear();
  hint_.reset();
  update_board();
}

void PlayScreen::update_board() {
  board_.allow_moves(!past_ && match().waits_for(Seat::Here) && live_.is_together());
  board_.face(state().shares_keyboard() && !app_.settings().turn_board ? Side::First
                                                                       : match().side_here());
}

void PlayScreen::ask_for_hint() {
  if (!match().waits_for(Seat::Here)) return;
  ++hints_asked_;
  if (hint_) return show_hint();
  message_ = "Looking for a hint...";
  if (hints_asked_ > 1) return;
  live_.ask_for_hint(app_.naming(game().rules()), [this](const Hint& hint) {
    hint_ = hint;
    if (!past_) show_hint();
  });
}

void PlayScreen::show_hint() {
  const Rules& rules = game().rules();
  const Hint& hint = hint_.value();
  board_.show_hint(hint.move, hints_asked_ > 1);
  message_ = hints_asked_ > 1 ? hint.text
                              : "Hint: the " + std::string(rules.traits().piece) + " on " +
                                    rules.square_name(hint.move.from, app_.naming(rules)) +
                                    ". Press t again for the move.";
}

MenuItems PlayScreen::menu_items() {
  MenuItems items{{.label = "Back to the game", .act = [this] { app_.close(); }},
                  {.label = "New game", .act = [&app = app_] { app.go_home(); }, .shortcut = 'n'}};
  const auto add = [&](std::string label, char shortcut, std::function<void()> act) {
    items.push_back({.label = std::move(label),
                     .act = after_closing(app_, std::move(act)),
                     .shortcut = shortcut});
  };
  if (match().is_over()) {
    add("Review the game", 'v', [this] { on_command(Key::of('v')); });
  } else if (!state().is_watched()) {
    add("Resign", 'r', [this] { resign(); });
    if (game().rules().traits().has_draws) add("Offer a draw", 'd', [this] { send(Verb::Draw); });
  }
  add("Settings", 'o', [this] { open_settings(app_); });
  items.emplace_back();
  if (app_.profile().allowances().may_open_files)
    add("Save as a file", 's', [this] {
      ask_to_export(app_, pdn_text(record_of(state(), Timer::now())),
                    [this](const GameFile& file) { message_ = "Saved as " + file.path.string(); });
    });
  add("Copy the position", 'x', [this] { copy_position(app_, game().rules(), game().position()); });
  add("Copy the game", 'y', [this] { copy_game(app_, record_of(state(), Timer::now())); });
  if (app_.depth() > 2) add("Leave this game", 'b', [this] { app_.close(); });
  items.push_back({.label = "Quit", .act = [this] { app_.close_all(); }, .shortcut = 'q'});
  return items;
}

void PlayScreen::resign() {
  const Side loser = match().side_here();
  const std::string question =
      !state().shares_keyboard() ? "Resign this game?" : state().player(loser) + ", do you resign?";
  confirm(app_, question, "Play on", "Resign", [this, loser] { send({loser, Verb::Resign}); });
}

}  // namespace lele
