#include "ui/screens/play_screen.h"

#include "engine/pdn/writer.h"
#include "ui/play/match_words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/exporting.h"
#include "ui/screens/line_screen.h"
#include "ui/screens/match_view.h"
#include "ui/screens/resuming.h"
#include "ui/screens/study/viewing.h"
#include "ui/store/save_format.h"
#include "ui/widgets/text_screen.h"

namespace lele {

PlayScreen::PlayScreen(App& app, OpenedMatch match)
    : BoardScreen(app, match.state.colours()),
      live_(app.loop(), app.thinker(), app.presence(), std::move(match), *this) {
  board_.set(game());
  if (const auto naming = state().choices.naming) board_.use_naming(*naming);
  if (!state().goes_by_post()) return;
  for (FriendGame& game : app.profile().friend_games()) {
    const bool is_other =
        game.latest.choices.pairing.value().id != state().choices.pairing.value().id;
    if (!next_game_ && is_other && game.waits() && !game.saved.path.empty())
      next_game_ = std::move(game);
  }
}

Actions PlayScreen::actions() {
  choices_.set(choices());
  Actions all = choices_.actions();
  append(all, board_.cursor_actions());
  append(all, {{.label = "Back to the game"}});
  if (live_.link() != nullptr) append(all, link_actions());
  if (!state().is_watched()) append(all, game_actions());
  append(all, {{.keys = "v",
                .label = "Review the game",
                .is_enabled = match().is_over(),
                .act = [this] { review(); }},
               {},
               {.label = "New game",
                .is_enabled = !state().choices.pairing && !state().choices.bout,
                .act = [this] { start_afresh(state().choices.level); }},
               {.label = "Start menu", .act = [this] { app_.go_home(); }},
               {.label = state().choices.bout ? "See the tournament" : "Leave this game",
                .is_enabled = app_.depth() > 1,
                .act = [this] { app_.close(); }},
               {}});
  append(all, looking_actions());
  append(all, board_.view_actions());
  append(all, {{.label = "Save or copy…", .act = [this] { offer_export(); }},
               settings_action(),
               menu_action("Esc m"),
               help_action(game().rules()),
               quit_action()});
  return all;
}

Actions PlayScreen::game_actions() {
  const auto send = [this](Verb verb) { return [this, verb] { report(live_.send(verb)); }; };
  const bool is_on = !match().is_over();
  const bool is_linked = live_.link() != nullptr;
  const bool invites = is_linked && live_.link()->status().phase == LinkStatus::Phase::Inviting;
  const bool offers_hints = is_on && !is_linked;
  return {
      {.keys = "n",
       .help = "When the game is over: the next one",
       .is_enabled = !is_on,
       .act = send(Verb::Rematch)},
      {.keys = "t",
       .label = offers_hints ? "Hint" : "",
       .footer = !offers_hints     ? ""
                 : can_show_hint() ? "show"
                                   : "hint",
       .help = is_linked ? "" : "Hint: the piece, then the move and why, then that on the board",
       .is_enabled = is_on,
       .act = [this] { ask_for_hint(); }},
      {.keys = "u",
       .label = is_linked ? "Ask for a takeback" : "Undo",
       .footer = is_linked ? "" : "undo",
       .act = send(Verb::Undo)},
      {.keys = "r",
       .label = is_linked || game().undone().empty() ? "" : "Redo",
       .help = is_linked ? "" : "Redo",
       .act = send(Verb::Redo)},
      {.keys = "z",
       .label = match().is_paused() ? "Start the clock again" : "Pause the clock",
       .is_enabled = state().clock && is_on,
       .act = [this] { report(live_.toggle_pause()); }},
      {.label = "Offer a draw",
       .is_enabled = is_on && game().rules().traits().has_draws,
       .act = send(Verb::Draw)},
      {.label = "Resign", .is_enabled = is_on && !invites, .act = [this] { resign(); }},
      {.label = "Withdraw the invitation", .is_enabled = invites, .act = [this] {
         report(live_.send(Verb::Resign));
         app_.go_home();
       }}};
}

Actions PlayScreen::link_actions() {
  return {{.keys = "y",
           .footer = "yes",
           .help = "Agree to what the other player asks",
           .is_enabled = live_.is_asked(),
           .act = [this] { report(live_.answer(true)); }},
          {.keys = "Esc",
           .footer = "no",
           .is_enabled = live_.is_asked(),
           .act = [this] { report(live_.answer(false)); }},
          {.keys = "i",
           .label = "Say something",
           .footer = "chat",
           .is_enabled = !state().is_watched(),
           .act = [this] { ask_for_chat(); }},
          {.label = "Read the chat",
           .is_enabled = !state().talk.chat.empty(),
           .act = [this] { app_.open<TextScreen>("Chat", whole_chat(state())); }},
          {.keys = "Enter Space",
           .footer = state().is_watched() ? "look again" : "",
           .is_enabled = !live_.allows(Verb::Move),
           .act = [this] { live_.link()->look_again(); }}};
}

MenuItems PlayScreen::choices() {
  if (board_.is_animating() || is_looking_back_) return {};
  if (live_.link() != nullptr && live_.is_asked()) {
    return {{.label = "No", .act = [this] { report(live_.answer(false)); }},
            {.label = "Yes", .act = [this] { report(live_.answer(true)); }}};
  }
  if (match().is_over()) return ending_choices();
  if (next_game_ && !live_.is_together() && match().waits_for(Seat::Elsewhere))
    return next_game_choice();
  if (!match().is_paused() || state().is_watched() || match().offer()) return {};
  return {{.label = "Go on", .act = [this] { report(live_.toggle_pause()); }}};
}

MenuItems PlayScreen::next_game_choice() {
  if (!next_game_) return {};
  return {{.label = "Next: " + friends_name(next_game_->latest),
           .act = [this, saved = next_game_->saved] { report(resume(app_, saved)); }}};
}

// A win leads on to the next level, and a loss to the review.
MenuItems PlayScreen::ending_choices() {
  if (state().choices.bout && app_.depth() > 1) {
    return {{.label = "Standings", .act = [this] { app_.close(); }},
            {.label = "Review", .act = [this] { review(); }}};
  }
  const auto winner = game().outcome().value().winner;
  const auto computer = state().computer();
  const bool is_match = state().choices.best_of > 1;
  const bool has_won = computer && state().is_finished() && state().winner() == other(*computer);

  MenuItems items = live_.is_together() ? MenuItems() : next_game_choice();
  std::string again = state().awaits_next_game() ? "Next game" : is_match ? "New match" : "Rematch";
  if (has_won && state().level != Level::Master && game().start() == game().rules().start()) {
    const auto label = [](Level level) { return "Try level " + std::to_string(number_of(level)); };
    const Level next = level_at(number_of(state().level) + 1);
    const Level suited = app_.profile().progress().auto_level(game().rules());
    if (state().choices.is_auto() && suited >= next) {
      again = label(suited);
    } else {
      items.push_back({.label = label(next), .act = [this, next] { start_afresh(next); }});
    }
  }
  if (computer && !has_won && state().choices.is_auto() && !is_match) {
    const Level suited = app_.profile().progress().auto_level(game().rules());
    if (suited != state().level) again = "Rematch at level " + std::to_string(number_of(suited));
  }
  if (!state().is_watched() && live_.allows(Verb::Rematch))
    items.push_back({.label = again, .act = [this] { report(live_.send(Verb::Rematch)); }});
  const bool has_lost =
      winner && !state().is_watched() && state().choices.seats[*winner] != Seat::Here;
  items.push_back({.label = has_lost ? "See why" : "Review", .act = [this] { review(); }});
  items.push_back({.label = "Start menu", .act = [this] { app_.go_home(); }});
  return items;
}

void PlayScreen::review() {
  open_game(app_, record_of(state(), Timer::now()), {.review_at_once = true});
}

void PlayScreen::start_afresh(LevelChoice level) {
  MatchChoices again = state().choices;
  again.level = level;
  ++again.seed;
  report(app_.play_alone(app_.profile().begin(std::move(again))));
}

void PlayScreen::offer_export() {
  const Record record = record_of(state(), Timer::now());
  const auto on_saved = [this](const GameFile& file, std::size_t /*index*/) {
    message_ = "Saved in " + file.path.string();
  };
  offer(app_, "Save or copy", "The game is saved at every move. These take it elsewhere.",
        menu_of(
            {{.label = "Save as a file",
              .is_enabled = app_.profile().allowances().may_open_files,
              .act = [this, record, on_saved] { ask_to_export(app_, pdn_text(record), on_saved); }},
             {.label = "Copy the position",
              .act = [this] { copy_position(app_, state().colours(), game().position()); }},
             {.label = "Copy the game", .act = [this, record] { copy_game(app_, record); }}}));
}

void PlayScreen::on_move(const Move& move) {
  if (board_.typed_naming()) live_.set_naming(*board_.typed_naming());
  if (game().ply() < state().choices.opening.ply() + 2) remember_choices(app_.profile(), state());
  report(live_.send({game().turn(), Verb::Move, move}));
}

Actions PlayScreen::looking_actions() {
  const std::size_t ply = board_.shown().ply();
  return {{.keys = ", PgUp",
           .footer = is_looking_back_ ? "back" : "",
           .help = "Look back through the moves",
           .act = [this, ply] { look_at(ply - std::min<std::size_t>(ply, 1)); }},
          {.keys = ". PgDn",
           .footer = is_looking_back_ ? "forward" : "",
           .help = "Look forward again",
           .act = [this, ply] { look_at(ply + 1); }},
          {.keys = "Esc", .footer = "return", .is_enabled = is_looking_back_}};
}

// While the player looks back, any other key returns to the game. Unless it starts a typed move, it
// does nothing else.
void PlayScreen::on_key(const Key& key) {
  if (!is_looking_back_) return BoardScreen::on_key(key);
  if (dispatch(looking_actions(), key)) return;
  look_at(game().ply());
  if (BoardControl::starts_move(key, true) || key.is('h')) BoardScreen::on_key(key);
}

void PlayScreen::look_at(std::size_t ply) {
  Game past = game();
  while (past.ply() > ply) past.undo();
  is_looking_back_ = ply < game().ply();
  board_.set(past);
  update_board();
}

void PlayScreen::draw(Canvas& canvas) {
  const Actions keys = is_looking_back_ ? looking_actions() : actions();
  if (is_looking_back_) choices_.set({});
  // The link can change what is allowed with no event.
  if (live_.link() != nullptr) update_board();
  const MatchView view{live_, board_, choices_, app_, message_, has_new_chat_, is_looking_back_};
  const Layout layout = view.draw(canvas);
  draw_footer(canvas, app_.display(), layout.keys, keys);
  if (is_shown_) view.draw_invitation(canvas);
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
}

void PlayScreen::on_event(const Event& event) {
  const bool is_theirs = state().choices.seats[event.cause.by] != Seat::Here;
  const bool is_question = event.kind == Event::Kind::Offered;
  const bool had_ended = board_.shown().outcome().has_value();
  if (is_question && state().shares_keyboard()) {
    return confirm(
        app_,
        offer_words(state(), event.cause) + ' ' + state().player(other(event.cause.by)).text +
            ", do you accept?",
        "Decline", "Accept", [this] { report(live_.answer(true)); },
        [this] { report(live_.answer(false)); });
  }
  if (event.changes_game()) {
    // Between quick players, a watcher must not fall behind.
    board_.finish_animation();
    is_shown_&& is_theirs&& event.is_done(Verb::Move) && !is_looking_back_ ? board_.play_out(game())
                                                                           : board_.set(game());
    is_looking_back_ = false;
    hint_.reset();
  }
  update_board();
  message_ = is_question && state().computer() ? offer_words(state(), event.cause)
                                               : event_words(state(), event);
  // Every event stops the search for a hint.
  if (!hint_) hints_asked_ = 0;
  if (!state().choices.pairing || state().is_watched()) return;
  if (is_theirs && (is_question || event.is_done(Verb::Move))) app_.ring();
  // The clock has started, and a review must not stay open during a game.
  const bool is_next_game = event.is_done(Verb::Rematch) || (event.kind == Event::Kind::Replaced &&
                                                             had_ended && !match().is_over());
  if (is_next_game) app_.close_above(this);
}

void PlayScreen::on_news(const LinkNews& news) {
  if (news.kind == LinkNews::Kind::Chat) {
    has_new_chat_ = true;
  } else {
    message_ = news.kind == LinkNews::Kind::Refusal ? news_words(state(), news) : "";
  }
  if (news.kind == LinkNews::Kind::Arrived && !state().is_watched()) app_.ring();
  update_board();
}

void PlayScreen::update_board() {
  board_.allow_moves(!is_looking_back_ && match().waits_for(Seat::Here) &&
                     live_.allows(Verb::Move));
  board_.allow_help(state().allows_help());
  board_.set_hurried(state().clock.has_value());
  const bool stays = state().shares_keyboard() && !app_.settings()[setting::kTurnBoard];
  board_.face(stays ? Side::First : match().side_here());
}

void PlayScreen::ask_for_chat() {
  app_.open<QuestionBox>("Say", "", [this](const std::string& text) -> Failure {
    if (trimmed(text).empty()) return std::nullopt;
    Failure failure = live_.link()->say(text);
    if (!failure) has_new_chat_ = true;
    return failure;
  });
}

bool PlayScreen::can_show_hint() const {
  return hints_asked_ > 1 && hint_ && !hint_->line().moves.empty();
}

void PlayScreen::ask_for_hint() {
  if (can_show_hint()) {
    app_.open<LineScreen>(ShownLine{state().colours(), state().players(), game().position(),
                                    hint_.value().line(), hint_text(), board_.is_seen_by_second()});
  }
  ++hints_asked_;
  if (hint_) return show_hint();
  message_ = "Looking for a hint...";
  if (hints_asked_ > 1) return;
  const Failure failure = live_.ask_for_hint([this](const Hint& hint) {
    hint_ = hint;
    if (!is_looking_back_) show_hint();
  });
  if (failure) hints_asked_ = 0;
  report(failure);
}

std::string PlayScreen::hint_text() const {
  return hint_words(hint_.value(), {&game().rules(), state().players(), board_.naming()});
}

void PlayScreen::show_hint() {
  const Rules& rules = game().rules();
  const Hint& hint = hint_.value();
  board_.show_hint(hint.move, hints_asked_ > 1);
  message_ = hints_asked_ > 1 ? hint_text()
                              : "Hint: the " + std::string(rules.traits().piece) + " on " +
                                    rules.square_name(hint.move.from, board_.naming()) +
                                    ". Ask again for the move.";
}

void PlayScreen::resign() {
  const Side loser = match().side_here();
  const std::string question = state().shares_keyboard()
                                   ? state().player(loser).text + ", do you resign?"
                                   : "Resign this game?";
  confirm(app_, question, "Play on", "Resign", [this, loser] {
    report(live_.send({loser, Verb::Resign}));
  });
}

}  // namespace lele
