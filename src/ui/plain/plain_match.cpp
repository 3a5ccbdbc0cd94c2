#include "ui/plain/plain_match.h"

#include <ostream>

#include "engine/notation.h"
#include "ui/link/lobby_link.h"
#include "ui/plain/plain_study.h"
#include "ui/play/match_words.h"
#include "ui/play/words.h"

namespace lele {
namespace {

// Lines wait for the other program's answer, but not for ever.
constexpr std::chrono::seconds kPatienceWithLink{3};
constexpr std::array<std::chrono::seconds, 2> kTimeWarnings{std::chrono::seconds{10},
                                                            std::chrono::seconds{30}};

constexpr std::array<std::pair<std::string_view, Verb>, 5> kPlainVerbs{
    {{"undo", Verb::Undo},
     {"redo", Verb::Redo},
     {"draw", Verb::Draw},
     {"resign", Verb::Resign},
     {"rematch", Verb::Rematch}}};

std::string spoken_time(Milliseconds left) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  return (seconds < 60 ? "" : counted(seconds / 60, "minute") + ' ') +
         counted(seconds % 60, "second");
}

}  // namespace

PlainMatch::PlainMatch(Console& console, OpenedMatch match)
    : console_(console),
      live_(console.loop(), console.thinker(), console.presence(), std::move(match), *this),
      busy_until_(Timer::now() + kPatienceWithLink) {
  if (const auto typed = state().choices.naming) console_.follow_naming(*typed);
}

std::string PlainMatch::help() const {
  return "Type a move, such as c3-d4, or one of these.\n" + std::string(BoardReading::kHelp) + R"(
clock: the time left.
hint: a good move, and why. show: the moves that it speaks of.
undo, redo, pause, draw, resign, rematch.
review: the coach's look at a game that is over.
yes, no: answer a question.
say, and some words: chat with a friend at another login.
chat: what has been said.
The game is saved at every move, and lele resume --plain brings it back.)";
}

bool PlainMatch::is_busy() const {
  if (live_.link() != nullptr) return live_.link()->is_busy() && Timer::now() < busy_until_;
  return awaits_hint_ ||
         (state().computer() && (match().offer() || match().waits_for(Seat::Computer)));
}

std::optional<Timer::time_point> PlainMatch::deadline() const {
  return live_.link() != nullptr ? std::optional(busy_until_) : std::nullopt;
}

void PlainMatch::set_visible(bool is_visible) {
  awaits_hint_ = false;
  live_.set_board_visible(is_visible);
}

Failure PlainMatch::obey(const Order& order) {
  busy_until_ = Timer::now() + kPatienceWithLink;
  if (const auto answer = answer_to(order)) {
    if (*answer) say(**answer);
    return *answer ? Failure() : answer->error();
  }
  const std::string& verb = order.verb;
  if (verb == "say") {
    if (live_.link() == nullptr) return Error{"chat is for a game between two logins"};
    Failure failure = live_.link()->say(order.rest);
    if (!failure) say("Said.");
    return failure;
  }
  if (!order.rest.empty()) return play(order);
  if (verb == "yes" || verb == "no") return live_.answer(verb == "yes");
  if (verb == "hint") return ask_for_hint();
  if (verb == "show") return show_hint();
  if (verb == "review") return review();
  if (verb == "pause") return live_.toggle_pause();
  for (const auto& [word, meaning] : kPlainVerbs) {
    if (verb == word) return live_.send(meaning);
  }
  return play(order);
}

// Nothing, unless the line is a question that changes nothing.
std::optional<Result<std::string>> PlainMatch::answer_to(const Order& order) const {
  if (order.verb == "moves" && match().is_over()) return Error{"the game is over"};
  if (order.verb == "clock") return clock_line();
  if (order.verb == "chat") return whole_chat(state());
  return reading().answer(order.verb, order.rest);
}

Failure PlainMatch::play(const Order& order) {
  if (!looks_like_move(game().rules(), order.line)) return order.unknown();
  if (state().is_watched()) return Error{"you are only watching"};
  if (match().is_over()) return Error{"the game is over"};
  if (state().choices.seats[game().turn()] != Seat::Here) return Error{"it is not your turn"};
  const Result<Move> move = parse_move(game().rules(), game().position(), order.line);
  if (!move) return move.error();
  if (game().rules().traits().has_numbers) {
    console_.follow_naming(naming_of_typed(order.line));
    live_.set_naming(naming());
  }
  return live_.send({game().turn(), Verb::Move, *move});
}

Failure PlainMatch::ask_for_hint() {
  Failure failure = live_.ask_for_hint([this](const Hint& hint) {
    awaits_hint_ = false;
    hint_ = hint;
    say(hint_words(hint, {&game().rules(), state().players(), naming()}));
  });
  awaits_hint_ = failure.succeeded();
  return failure;
}

Failure PlainMatch::show_hint() {
  if (!hint_) return Error{"ask for a hint first"};
  if (hint_->line().moves.empty()) return Error{"that hint has no moves to show"};
  say(reading().what_if(hint_->line()));
  return std::nullopt;
}

Failure PlainMatch::review() {
  if (!match().is_over()) return Error{"a review is for when the game is over"};
  review_game(console_, record_of(state(), Timer::now()));
  return std::nullopt;
}

void PlainMatch::on_event(const Event& event) {
  awaits_hint_ = false;
  hint_.reset();
  // The clock has started, and a review must not stay open during a game.
  if (!match().is_over()) console_.close_above(this);
  console_.prompt_again();
  if (event.kind == Event::Kind::Replaced) {
    if (game().ply() > 0 && is_introduced_) say(reading().move_at(game().ply() - 1));
  } else if (event.is_done(Verb::Move)) {
    say(reading().move_at(game().ply() - 1));
  } else if (event.is_done(Verb::Undo) || event.is_done(Verb::Redo)) {
    say((event.verb == Verb::Undo ? "Taken back. " : "Played again. ") +
        (game().ply() == 0 ? "The game is at its start."
                           : "The last move: " + reading().move_at(game().ply() - 1)));
  } else if (event.is_done(Verb::Rematch)) {
    warned_at_ = {};
    is_introduced_ = false;
  } else {
    say(event_words(state(), event));
  }
  // The tournament may close this before it is asked for its prompt.
  if (state().choices.bout && match().is_over() && event.changes_game()) say(ending_lines());
}

void PlainMatch::on_news(const LinkNews& news) {
  if (news.kind != LinkNews::Kind::Left) say(news_words(state(), news));
}

std::string PlainMatch::clock_line() const {
  if (!state().clock) return "This game has no clock.";
  std::string text;
  for (const Side side : {game().turn(), other(game().turn())})
    text += state().player(side).does("have") + ' ' +
            spoken_time(state().clock->left(side, Timer::now())) + ". ";
  return std::string(trimmed(text));
}

std::string PlainMatch::ending_lines() const {
  return std::string(trimmed(result_words(state()) + '\n' + standing_words(state())));
}

std::string PlainMatch::turn_line() const {
  if (live_.is_together()) return play_line();
  const LinkStatus& status = live_.link()->status();
  if (status.phase == LinkStatus::Phase::Inviting) {
    return "Waiting for a friend. Tell them to log in here and type: " +
           join_command(console_.lobby()) +
           (state().goes_by_post()
                ? "\nThe invitation stands if you quit. Type resign to withdraw it."
                : "");
  }
  if (status.phase == LinkStatus::Phase::Asking) return status.text + " Type yes or no.";
  std::string away = link_words(state(), status);
  // Whether the friend is there, and what the post has brought, will be known in a moment.
  if (status.phase == LinkStatus::Phase::Connecting) return away;
  if (!is_introduced_) return "";
  if (live_.allows(match().is_over() || match().offer() ? Verb::Accept : Verb::Move))
    return away + '\n' + (match().offer() && match().is_over() ? ending_lines() + '\n' : "") +
           play_line();
  return (match().is_over() ? ending_lines() + '\n' : "") + away;
}

std::string PlainMatch::play_line() const {
  if (const auto& offer = match().offer())
    return offer_words(state(), *offer) + (live_.is_asked() ? " Type yes or no." : "");
  if (match().is_over()) {
    if (state().choices.bout) return "Type back for the tournament, or review.";
    return ending_lines() + (state().is_watched() ? ""
                             : state().awaits_next_game()
                                 ? "\nType rematch for the next game, review, or quit."
                                 : "\nType rematch, review, or quit.");
  }
  if (match().is_paused()) return state().is_watched() ? "Paused." : "Paused. Type pause to go on.";
  if (match().waits_for(Seat::Computer)) return "";

  const bool is_ours = match().waits_for(Seat::Here) && !state().shares_keyboard();
  return (is_ours ? "Your turn." : state().player(game().turn()).text + " to move.") +
         (match().waits_for(Seat::Here) ? reading().compulsion() : "");
}

std::string PlainMatch::prompt() {
  const bool knows_game = live_.link() == nullptr || !live_.link()->is_busy();
  if (knows_game && !std::exchange(is_introduced_, true)) introduce();
  warn_of_time();
  return turn_line();
}

// This is the one place that ties each side's name to the colour of its pieces.
void PlainMatch::introduce() {
  std::string sides;
  for (const Side side : kSides) {
    const PlayerName player = state().player(side);
    const std::string colour = state().colours().name(side);
    if (player.text != colour)
      sides += ' ' + player.text + (player.is_you ? " are " : " is ") + colour + '.';
  }
  say(capitalised(game().rules().traits().name) + ", " + opponent_words(state()) +
      (state().choices.best_of > 1 ? ", " + game_number_words(state()) : "") + '.' + sides +
      " Type help for the commands.");
  if (game().ply() > 0)
    say(state().is_watched() ? reading().history() : reading().move_at(game().ply() - 1));
}

void PlainMatch::warn_of_time() {
  const auto& clock = state().clock;
  if (!clock || !clock->running() || !match().waits_for(Seat::Here)) return;
  Milliseconds& warned_at = warned_at_[game().turn()];
  const Milliseconds left = clock->left(game().turn(), Timer::now());
  if (left > 2 * kTimeWarnings.back()) warned_at = {};
  for (const Milliseconds mark : kTimeWarnings) {
    const bool is_old = warned_at.count() > 0 && mark >= warned_at;
    if (left > mark || is_old || mark >= clock->control().start) continue;
    warned_at = mark;
    return say("You have " + spoken_time(left) + " left.");
  }
}

}  // namespace lele
