#include "ui/plain/plain_client.h"

#include <csignal>
#include <ostream>

#include "engine/notation.h"
#include "ui/play/match_words.h"
#include "ui/play/words.h"

namespace lele {
namespace {

// Lines wait for the other program's answer, but not for ever.
constexpr std::chrono::seconds kPatienceWithLink{3};
constexpr std::array<std::chrono::seconds, 2> kTimeWarnings{std::chrono::seconds{10},
                                                            std::chrono::seconds{30}};

constexpr std::string_view kPlainHelp = R"(Type a move, such as c3-d4, or one of these.
board: every rank, from 8 down.
pieces: where each side's pieces are.
square c3, rank 3, file c: what is there.
moves: the legal moves.
last, history: the last move, or all of them.
clock: the time left.
hint: a good move, and why.
undo, redo, pause, draw, resign, rematch.
yes, no: answer a question.
say, and some words: chat with a friend at another login.
chat: what has been said.
quit: the game is saved, and lele resume --plain brings it back.)";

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

PlainClient::PlainClient(EventLoop& loop, Profile& profile, OpenedMatch match,
                         std::string invitation, LineReader& in, int out)
    : Source(loop),
      loop_(loop),
      profile_(profile),
      invitation_(std::move(invitation)),
      in_(in),
      out_(loop, out),
      thinker_(loop),
      live_(loop, thinker_, presence_, std::move(match), *this),
      busy_until_(Timer::now() + kPatienceWithLink) {}

Failure PlainClient::run() {
  loop_.catch_signals({SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, kTakeoverSignal});
  // Each should fail a write, and not end the program before it has saved.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  live_.set_board_visible(true);
  for (say_changes(); !is_done_ && !out_.has_failed(); say_changes()) {
    // No control codes are sent, so the only sign of a dead line is that it takes no output.
    if (std::exchange(presence_.last_sign, out_.blocked_since()) && !out_.blocked_since())
      loop_.wake();
    for (const int signal : loop_.run_once()) on_signal(signal);
    say_changes();
    if (is_done_ || is_busy() || out_.blocked_since()) continue;
    if (const auto line = in_.next()) {
      busy_until_ = Timer::now() + kPatienceWithLink;
      if (const Failure failure = obey(*line)) say(sentence(failure->message));
    } else {
      is_done_ = in_.has_ended();
    }
  }
  while (out_.blocked_since() && !is_signalled_) {
    for (const int signal : loop_.run_once()) on_signal(signal);
  }
  return out_.has_failed() ? Error{"cannot write to standard output"} : Failure();
}

void PlainClient::add_to(Watch& watch) const {
  if (is_done_ || out_.blocked_since()) return;
  if (!is_busy()) return in_.add_to(watch);
  if (live_.link() != nullptr) watch.until(busy_until_);
}

// A script sends its lines all at once, so each waits until the last has been answered.
bool PlainClient::is_busy() const {
  if (live_.link() != nullptr) return live_.link()->is_busy() && Timer::now() < busy_until_;
  return awaits_hint_ ||
         (state().computer() && (match().offer() || match().waits_for(Seat::Computer)));
}

void PlainClient::on_signal(int signal) {
  if (signal == kTakeoverSignal) say("Another login has taken the game over.");
  if (signal != SIGTSTP) {
    is_done_ = is_signalled_ = true;
    return;
  }
  awaits_hint_ = false;
  live_.set_board_visible(false);
  loop_.announce_suspend();
  profile_.wait_for_disk();
  std::raise(SIGSTOP);
  live_.set_board_visible(true);
}

Failure PlainClient::obey(std::string_view line) {
  if (line.size() > kLongestLine) return Error{"that line is too long"};
  line = trimmed(line);
  if (line.empty()) standing_.clear();
  if (line.empty()) return std::nullopt;
  const std::string verb = lower_case(words(line).front());
  const std::string_view rest = trimmed(line.substr(verb.size()));

  if (const auto answer = answer_to(verb, rest)) {
    if (!*answer) return answer->error();
    say(**answer);
    return std::nullopt;
  }
  if (verb == "say") {
    if (live_.link() == nullptr) return Error{"chat is for a game between two logins"};
    Failure failure = live_.link()->say(rest);
    if (!failure) say("Said.");
    return failure;
  }
  if (!rest.empty()) return play(line);
  if (verb == "yes" || verb == "no") return live_.answer(verb == "yes");
  if (verb == "hint") return ask_for_hint();
  if (verb == "pause") return live_.toggle_pause();
  for (const auto& [word, meaning] : kPlainVerbs) {
    if (verb == word) return live_.send(meaning);
  }
  is_done_ = verb == "quit" || verb == "q";
  return is_done_ ? Failure() : play(line);
}

// Nothing, unless the line is a question that changes nothing.
std::optional<Result<std::string>> PlainClient::answer_to(const std::string& verb,
                                                          std::string_view rest) const {
  if (verb == "square" || verb == "rank" || verb == "file") return reading().place(verb, rest);
  if (verb == "help" || verb == "?") return std::string(kPlainHelp);
  if (verb == "board") return reading().board();
  if (verb == "pieces") return reading().pieces();
  if (verb == "moves")
    return match().is_over() ? Result<std::string>(Error{"the game is over"}) : reading().moves();
  if (verb == "history") return reading().history();
  if (verb == "last")
    return game().ply() == 0 ? reading().history() : reading().move_at(game().ply() - 1);
  if (verb == "clock") return clock_line();
  if (verb == "chat") return whole_chat(state());
  return std::nullopt;
}

Failure PlainClient::play(std::string_view text) {
  if (!parse_path(game().rules(), text) && !std::ranges::any_of(text, is_digit))
    return Error{in_quotes(text) + " is not a move or a command; type help for the list"};
  if (state().is_watched()) return Error{"you are only watching"};
  if (match().is_over()) return Error{"the game is over"};
  if (state().choices.seats[game().turn()] != Seat::Here) return Error{"it is not your turn"};
  const Result<Move> move = parse_move(game().rules(), game().position(), text);
  if (!move) return move.error();
  if (game().rules().traits().has_numbers) live_.set_naming(naming_of_typed(text));
  return live_.send({game().turn(), Verb::Move, *move});
}

Failure PlainClient::ask_for_hint() {
  Failure failure = live_.ask_for_hint(naming(), [this](const Hint& hint) {
    awaits_hint_ = false;
    say(hint.text);
  });
  awaits_hint_ = failure.succeeded();
  return failure;
}

void PlainClient::on_event(const Event& event) {
  awaits_hint_ = false;
  standing_.clear();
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
}

void PlainClient::on_news(const LinkNews& news) {
  if (news.kind != LinkNews::Kind::Left) say(news_words(state(), news));
}

std::string PlainClient::clock_line() const {
  if (!state().clock) return "This game has no clock.";
  std::string text;
  for (const Side side : {game().turn(), other(game().turn())})
    text += state().colours().name(side) + " has " +
            spoken_time(state().clock->left(side, Timer::now())) + ". ";
  return std::string(trimmed(text));
}

std::string PlainClient::ending_lines() const {
  return std::string(trimmed(result_words(state()) + '\n' + standing_words(state())));
}

std::string PlainClient::turn_line() const {
  if (live_.is_together()) return play_line();
  const LinkStatus& status = live_.link()->status();
  if (status.phase == LinkStatus::Phase::Inviting) {
    return "Waiting for a friend. Tell them to log in here and type: " + invitation_ +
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

std::string PlainClient::play_line() const {
  if (const auto& offer = match().offer())
    return offer_words(state(), *offer) + (live_.is_asked() ? " Type yes or no." : "");
  if (match().is_over()) {
    return ending_lines() + (state().is_watched() ? ""
                             : state().awaits_next_game()
                                 ? "\nType rematch for the next game, or quit."
                                 : "\nType rematch, or quit.");
  }
  if (match().is_paused()) return state().is_watched() ? "Paused." : "Paused. Type pause to go on.";
  if (match().waits_for(Seat::Computer)) return "";

  const std::string colour = state().colours().name(game().turn());
  const std::string name = state().player(game().turn()).text;
  const bool is_ours = match().waits_for(Seat::Here) && !state().shares_keyboard();
  std::string text = is_ours ? "Your turn, " + colour + '.'
                             : (name == colour ? name : name + ", " + colour + ',') + " to move.";
  if (!match().waits_for(Seat::Here)) return text;
  if (game().rules().is_capture_forced(game().position()))
    return text + " A capture is forced. " + reading().moves();
  return game().legal_moves().front().is_removal() ? text + " Remove a stone. " + reading().moves()
                                                   : text;
}

// Says what has changed without being an event, and nothing twice.
void PlainClient::say_changes() {
  if (is_done_) return;
  if (thinker_.take_lack_of_memory()) {
    say("There is too little memory to think. The game is saved.");
    is_done_ = !std::exchange(awaits_hint_, false);
  }
  const bool knows_game = live_.link() == nullptr || !live_.link()->is_busy();
  if (knows_game && !std::exchange(is_introduced_, true)) {
    const bool has_side = !state().shares_keyboard() && !state().is_watched();
    say(capitalised(game().rules().traits().name) + ", " + opponent_words(state()) +
        (state().choices.best_of > 1 ? ", " + game_number_words(state()) : "") + '.' +
        (has_side ? " You are " + state().colours().name(match().side_here()) + '.' : "") +
        " Type help for the commands.");
    if (game().ply() > 0)
      say(state().is_watched() ? reading().history() : reading().move_at(game().ply() - 1));
  }
  say(profile_.take_notices());
  const std::vector<Error> failures = profile_.unsaved();
  const std::string unsaved = failures.empty() ? "" : "Not being saved: " + failures[0].message;
  if (std::exchange(unsaved_, unsaved) != unsaved)
    say(unsaved.empty() ? "Saved after all." : unsaved);
  if (const std::string turn = turn_line(); std::exchange(standing_, turn) != turn) say(turn);
  warn_of_time();
}

void PlainClient::warn_of_time() {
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

void PlainClient::say(std::string_view lines) {
  if (lines.empty()) return;
  for (const std::string_view line : split(lines, '\n')) out_.write(printable(line) + '\n');
}

}  // namespace lele
