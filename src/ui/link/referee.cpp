#include "ui/link/referee.h"

#include <algorithm>

#include "ui/play/match_words.h"

namespace lele {

void Referee::add_to(Watch& watch) const {
  LinkEnd::add_to(watch);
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
  // A watcher has nothing to say.
  for (auto watcher = watchers_.begin(); watcher != watchers_.end();)
    watcher = watcher->next_line() || watcher->has_ended() ? watchers_.erase(watcher)
                                                           : std::next(watcher);
  if (link_.status.watchers != std::ssize(watchers_)) tell_status();
}

Failure Referee::hear(std::string_view line) {
  const Message message(line);
  const auto left = parse_time(Message(message.rest).verb);
  const bool is_acknowledgement = message.verb == "seen" && unacknowledged_ > 0;
  if (!left || (message.verb != "ask" && !is_acknowledgement)) return not_understood(message);
  link_.timekeeper.hear_time(link_.friends_side(), *left, link_.now());
  if (!is_acknowledgement) return hear_request(Message(message.rest).rest);
  if (--unacknowledged_ == 0) link_.match().hold_clock(std::nullopt, link_.now());
  return std::nullopt;
}

Failure Referee::hear_request(std::string_view rest) {
  const Result<Command> command = parse_command(link_.match(), link_.friends_side(), rest);
  if (const Failure failure = command ? link_.apply(*command) : command.error())
    peer_.value().send("refused " + failure->message);
  return std::nullopt;
}

void Referee::await_acknowledgement(bool holds_clock) {
  if (!link_.state().clock || !link_.is_together()) return;
  ++unacknowledged_;
  if (holds_clock) link_.match().hold_clock(Seat::Elsewhere, link_.now());
}

void Referee::pass_on(const Event& event) {
  if (event.kind != Event::Kind::Replaced) {
    await_acknowledgement(event.kind == Event::Kind::Done);
    return tell_all(done_text(link_.match(), event, link_.now()));
  }
  for (Connection& watcher : watchers_) welcome(watcher, std::nullopt);
}

void Referee::on_agreement() {
  link_.enter(LinkState::Phase::Together);
  unacknowledged_ = 0;
  await_acknowledgement(true);
  welcome(peer_.value(), link_.friends_side());
  tell_status();
}

Invitation Referee::invitation(uid_t caller) const {
  using enum Invitation::SeatIs;
  const MatchState& state = link_.state();
  const Pairing& pairing = link_.pairing();
  const bool may_see_moves =
      pairing.allows_watchers ||
      (!pairing.has_begun && (!pairing.partner || pairing.partner->account == caller));
  return {.colours = state.colours(),
          .clock = state.clock ? std::optional(state.clock->control()) : std::nullopt,
          .seat = link_.is_together()   ? Taken
                  : link_.is_inviting() ? Free
                                        : Kept,
          .pairing = pairing,
          .hosts_name = state.choices.names[other(link_.friends_side())],
          .partners_name = state.choices.names[link_.friends_side()],
          .opening = may_see_moves ? opening_words(state.choices.opening) : "",
          .host = link_.us};
}

// When there are too many, the account with the most makes room, so that it cannot shut others out.
void Referee::take_call(Connection connection) {
  const auto calls_of_account = [this](const Caller& one) {
    return std::ranges::count(callers_, one.connection.account(),
                              [](const Caller& each) { return each.connection.account(); });
  };
  if (callers_.size() == kMostCallers)
    callers_.erase(std::ranges::max_element(callers_, {}, calls_of_account));
  connection.send(invitation(connection.account()).text());
  callers_.push_back({std::move(connection), link_.now() + kTimeToMeet});
}

bool Referee::is_settled(Caller& caller) {
  const auto line = caller.connection.next_line();
  if (!line) return caller.connection.has_ended() || link_.now() >= caller.deadline;
  if (const Failure failure = admit(caller.connection, *line))
    caller.connection.send("bye " + failure->message);
  return true;
}

Failure Referee::admit(Connection& caller, std::string_view line) {
  const Result<Hello> hello = Hello::parse(line);
  if (!hello) return hello.error();
  const Login login{caller.account(), hello->guest};
  // A tournament brings guests and accounts together, and has said who is to play.
  if (!link_.us.may_meet(login) && !link_.state().choices.bout)
    return Error{"guests play only each other"};
  if (hello->role == Hello::Role::Watch) return add_watcher(caller);
  if (hello->role == Hello::Role::Join) return seat(caller, login, *hello);

  // One who has taken an invitation by post may come before their letter does.
  if (has_peer() || link_.pairing().partner != login ||
      hello->first_side != link_.state().first_side_of(link_.friends_side())) {
    return Error{"that seat is not kept for you"};
  }
  if (link_.status.phase == LinkState::Phase::Asking) return Error{std::string(kFriendIsAsked)};
  peer_ = std::move(caller);
  start_agreeing();
  return std::nullopt;
}

Failure Referee::seat(Connection& caller, const Login& login, const Hello& hello) {
  if (!link_.is_inviting() || has_peer()) return Error{"the seat is taken"};
  if (!invitation(login.account).may_join(login)) return Error{"the seat is kept for someone else"};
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
      caller.account() != link_.us.account &&
      std::ranges::count(watchers_, caller.account(), &Connection::account) >=
          kMostWatchersOfAnotherAccount;
  if (watchers_.size() == kMostWatchers || has_its_share)
    return Error{"there are too many watchers"};
  welcome(watchers_.emplace_back(std::move(caller)), std::nullopt);
  tell_status();
  return std::nullopt;
}

void Referee::welcome(Connection& connection, std::optional<Side> side) const {
  connection.send(invitation(connection.account()).text());
  link_.send_copy(connection, side);
  // Any other offer is in the copy.
  if (const auto& offer = link_.match().offer(); offer && !offer->can_wait())
    connection.send(
        done_text(link_.match(), {Event::Kind::Offered, offer->verb, *offer}, link_.now()));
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
