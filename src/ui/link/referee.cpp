#include "ui/link/referee.h"

#include <algorithm>

namespace lele {
namespace {

constexpr std::chrono::seconds kTimeToSayHello{5};

}  // namespace

void Referee::add_to(Watch& watch) const {
  LinkEnd::add_to(watch);
  listener_.add_to(watch);
  for (const Connection& watcher : watchers_) watcher.add_to(watch);
  for (const Caller& caller : callers_) {
    caller.connection.add_to(watch);
    watch.until(caller.deadline);
  }
}

void Referee::on_wake() {
  LinkEnd::on_wake();
  for (auto caller = callers_.begin(); caller != callers_.end();)
    caller = is_settled(*caller) ? callers_.erase(caller) : std::next(caller);
  take_callers();
  // A watcher has nothing to say.
  for (auto watcher = watchers_.begin(); watcher != watchers_.end();)
    watcher = watcher->next_line() || watcher->has_ended() ? watchers_.erase(watcher)
                                                           : std::next(watcher);
  if (link_.status.watchers != std::ssize(watchers_)) tell_status();
}

Failure Referee::hear(std::string_view line) {
  const Message message(line);
  if (message.verb != "ask") return not_understood(message);
  const Side theirs = link_.state().side_of(Seat::Elsewhere).value();
  const Result<Command> command = parse_command(link_.match(), theirs, message.rest);
  if (const Failure failure = command ? link_.apply(*command) : command.error())
    peer_.value().send("refused " + failure->message);
  return std::nullopt;
}

void Referee::pass_on(const Event& event) {
  if (event.kind != Event::Kind::Replaced)
    return tell_all(done_text(link_.match(), event, Timer::now()));
  for (Connection& watcher : watchers_) welcome(watcher, std::nullopt);
}

void Referee::on_agreement() {
  // An offer or a pause from before the break is forgotten.
  link_.replace(link_.state());
  link_.enter(LinkState::Phase::Together);
  welcome(peer_.value(), link_.state().side_of(Seat::Elsewhere));
  tell_status();
}

Invitation Referee::invitation() const {
  using enum Invitation::SeatIs;
  const MatchState& state = link_.state();
  return {.colours = state.colours(),
          .clock = state.clock ? std::optional(state.clock->control()) : std::nullopt,
          .seat = link_.is_together()         ? Taken
                  : link_.pairing().has_begun ? Kept
                                              : Free,
          .pairing = link_.pairing(),
          .host = link_.lobby.us};
}

// When there are too many, the account with the most makes room, so that it cannot shut others out.
void Referee::take_callers() {
  const auto calls_of_account = [this](const Caller& one) {
    return std::ranges::count(callers_, one.connection.account(),
                              [](const Caller& each) { return each.connection.account(); });
  };
  for (std::size_t taken = 0; taken < kMostCallers / 2; ++taken) {
    auto connection = listener_.accept();
    if (!connection) return;
    if (callers_.size() == kMostCallers)
      callers_.erase(std::ranges::max_element(callers_, {}, calls_of_account));
    connection->send(invitation().text());
    callers_.push_back({std::move(*connection), Timer::now() + kTimeToSayHello});
  }
}

bool Referee::is_settled(Caller& caller) {
  const auto line = caller.connection.next_line();
  if (!line) return caller.connection.has_ended() || Timer::now() >= caller.deadline;
  if (const Failure failure = admit(caller.connection, *line))
    caller.connection.send("bye " + failure->message);
  return true;
}

Failure Referee::admit(Connection& caller, std::string_view line) {
  const Result<Hello> hello = Hello::parse(line);
  if (!hello) return hello.error();
  const Login login{caller.account(), hello->guest};
  if (!link_.lobby.admits(login)) return Error{"guests play only each other"};
  if (hello->role == Hello::Role::Watch) return add_watcher(caller);
  if (hello->role == Hello::Role::Join) return seat(caller, login, *hello);

  const Side theirs = link_.state().side_of(Seat::Elsewhere).value();
  if (invitation().seat != Invitation::SeatIs::Kept || link_.pairing().partner != login ||
      hello->first_side != link_.state().first_side_of(theirs)) {
    return Error{"that seat is not kept for you"};
  }
  agreement_.emplace(link_, peer_.emplace(std::move(caller)));
  return std::nullopt;
}

Failure Referee::seat(Connection& caller, const Login& login, const Hello& hello) {
  if (link_.pairing().has_begun) return Error{"the seat is taken"};
  if (!invitation().may_join(login)) return Error{"the seat is kept for someone else"};
  MatchState state = link_.state();
  std::string& name = state.choices.names[state.side_of(Seat::Elsewhere).value()];
  if (!hello.name.empty()) name = hello.name;
  if (name.empty()) name = login.name();
  state.choices.pairing.value().partner = login;
  state.choices.pairing.value().has_begun = true;
  link_.replace(std::move(state));
  peer_ = std::move(caller);
  on_agreement();
  return std::nullopt;
}

Failure Referee::add_watcher(Connection& caller) {
  if (!link_.pairing().allows_watchers) return Error{"this game is closed to watchers"};
  const bool has_its_share =
      caller.account() != link_.lobby.us.account &&
      std::ranges::count(watchers_, caller.account(), &Connection::account) >=
          kMostWatchersOfAnotherAccount;
  if (watchers_.size() == kMostWatchers || has_its_share)
    return Error{"there are too many watchers"};
  welcome(watchers_.emplace_back(std::move(caller)), std::nullopt);
  tell_status();
  return std::nullopt;
}

void Referee::welcome(Connection& connection, std::optional<Side> side) const {
  connection.send(invitation().text());
  link_.send_copy(connection, side);
  if (const auto& offer = link_.match().offer())
    connection.send(
        done_text(link_.match(), {Event::Kind::Offered, offer->verb, *offer}, Timer::now()));
}

void Referee::tell_all(const std::string& line) {
  if (link_.is_together()) peer_.value().send(line);
  for (Connection& watcher : watchers_) watcher.send(line);
}

void Referee::tell_status() {
  link_.status.watchers = static_cast<int>(watchers_.size());
  tell_all((link_.is_together() ? "together " : "apart ") + std::to_string(watchers_.size()));
}

}  // namespace lele
