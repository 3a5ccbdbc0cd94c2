#include "ui/plain/console.h"

#include <algorithm>
#include <csignal>

namespace lele {

Error Order::unknown() const {
  return {in_quotes(line) + " is not a move or a command; type help for the list"};
}

Console::Console(EventLoop& loop, Profile& profile, const Lobby& lobby, Random& random,
                 LineReader& in, int out)
    : Source(loop),
      loop_(loop),
      profile_(profile),
      lobby_(lobby),
      random_(random),
      in_(in),
      out_(loop, out),
      thinker_(loop),
      settings_(profile) {}

Console::~Console() {
  closed_.clear();
  while (!stack_.empty()) stack_.pop_back();
}

Failure Console::run() {
  loop_.catch_signals({SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXCPU, kTakeoverSignal});
  // Each should fail a write, and not end the program before it has saved.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  for (say_changes(); !is_done() && !out_.has_failed(); say_changes()) {
    // No control codes are sent, so the only sign of a dead line is that it takes no output.
    if (std::exchange(presence_.last_sign, out_.blocked_since()) && !out_.blocked_since())
      loop_.wake();
    wait();
    say_changes();
    if (is_done() || top().is_busy() || out_.blocked_since()) continue;
    if (const auto line = in_.next()) {
      last_line_ = Timer::now();
      if (const Failure failure = obey(*line)) say(sentence(failure->message));
    } else {
      is_leaving_ = in_.has_ended();
    }
  }
  while (out_.blocked_since() && !is_in_haste_) wait();
  return out_.has_failed() ? Error{"cannot write to standard output"} : Failure();
}

void Console::wait() {
  for (const int signal : loop_.run_once(idle_deadline())) on_signal(signal);
  if (const auto due = idle_deadline(); !due || Timer::now() < *due) return;
  say("Nothing has been typed for too long.");
  is_leaving_ = is_in_haste_ = true;
}

std::optional<Timer::time_point> Console::idle_deadline() const {
  const auto allowed = profile_.allowances().idle_time;
  if (std::ranges::any_of(stack_, &Activity::awaits_others) && !out_.blocked_since())
    return std::nullopt;
  return allowed ? std::optional(last_line_ + *allowed) : std::nullopt;
}

void Console::add_to(Watch& watch) const {
  if (is_done() || out_.blocked_since()) return;
  top().is_busy() ? watch.until(top().deadline()) : in_.add_to(watch);
}

void Console::on_signal(int signal) {
  if (signal == kTakeoverSignal) say("Another login has taken the game over.");
  if (signal == SIGXCPU) say("This login has used all the thinking time that it may.");
  if (signal != SIGTSTP) is_leaving_ = is_in_haste_ = true;
  if (is_done() || !profile_.allowances().may_open_files) return;
  top().set_visible(false);
  loop_.announce_suspend();
  profile_.wait_for_disk();
  std::raise(SIGSTOP);
  top().set_visible(true);
}

void Console::push(std::unique_ptr<Activity> activity) {
  if (!stack_.empty()) top().set_visible(false);
  stack_.push_back(std::move(activity));
  prompt_again();
  top().set_visible(true);
}

void Console::close() {
  top().set_visible(false);
  closed_.push_back(std::move(stack_.back()));
  stack_.pop_back();
  prompt_again();
  if (!stack_.empty()) top().set_visible(true);
}

void Console::close_above(const Activity* activity) {
  while (!stack_.empty() && &top() != activity) close();
}

Naming Console::naming(const Rules& rules) const {
  return naming_ && rules.traits().has_numbers ? *naming_ : profile_.settings().naming(rules);
}

Failure Console::obey(std::string_view line) {
  if (line.size() > kLongestLine) return Error{"that line is too long"};
  line = trimmed(line);
  if (line.empty()) {
    prompt_again();
    return std::nullopt;
  }
  const std::string verb = lower_case(words(line).front());
  const Order order{line, verb, trimmed(line.substr(verb.size()))};
  const bool is_alone = order.rest.empty();
  if (verb == "help" || verb == "?") {
    say(top().help());
    say("numbers, coordinates: name the squares of checkers 1 to 32, or a1 to h8.");
    say(stack_.size() > 1 ? "back: leave this.\nquit: end the program." : "quit: end the program.");
  } else if (is_alone && (verb == "quit" || verb == "q")) {
    is_leaving_ = true;
  } else if (is_alone && verb == "back" && stack_.size() > 1) {
    close();
  } else if (is_alone && (verb == "numbers" || verb == "coordinates")) {
    naming_ = verb == "numbers" ? Naming::Standard : Naming::Coordinates;
    is_naming_chosen_ = true;
    say("The squares of checkers now go by their " + verb + '.');
  } else {
    for (const auto& activity : std::span(stack_).first(stack_.size() - 1)) {
      if (const auto answer = activity->answer_from_beneath(order)) return *answer;
    }
    return top().obey(order);
  }
  return std::nullopt;
}

// Says what has changed without being an event, and nothing twice.
void Console::say_changes() {
  closed_.clear();
  if (is_done()) return;
  // The exercises take their naming from the settings.
  if (naming_) settings_.set(setting::kNotation, *naming_);
  if (thinker_.take_lack_of_memory()) {
    say("There is too little memory to think. The game is saved.");
    is_leaving_ = !top().survives_lack_of_memory();
  }
  // Each may open or close those over it, so no iterator would stay good.
  for (std::size_t depth = 0; depth < stack_.size();) stack_[depth++]->on_wake();
  const std::string prompt = top().prompt();
  say(profile_.take_notices());
  const std::vector<Error> failures = profile_.unsaved();
  const std::string unsaved = failures.empty() ? "" : "Not being saved: " + failures[0].message;
  if (std::exchange(unsaved_, unsaved) != unsaved)
    say(unsaved.empty() ? "Saved after all." : unsaved);
  if (std::exchange(prompt_, prompt) != prompt) say(prompt);
}

void Console::say(std::string_view lines) {
  if (lines.empty()) return;
  for (const std::string_view line : split(lines, '\n')) out_.write(printable(line) + '\n');
}

}  // namespace lele
