#include "ui/link/follower.h"

namespace lele {
namespace {

constexpr std::chrono::seconds kTimeToGreet{5};
constexpr std::size_t kMostUnanswered = 8;

Hello hello_for(const LinkState& link, std::string name) {
  const auto side = link.state().side_of(Seat::Here);
  if (!side) return {Hello::Role::Watch, link.lobby.us.guest};
  return {link.pairing().has_begun ? Hello::Role::Return : Hello::Role::Join, link.lobby.us.guest,
          link.state().first_side_of(*side), std::move(name)};
}

}  // namespace

Follower::Follower(LinkState& link, const Invitation& invitation, std::string name)
    : LinkEnd(link),
      invitation_(invitation),
      hello_(hello_for(link, std::move(name))),
      greeting_due_(Timer::now() + kTimeToGreet) {
  peer_ = Connection::to(invitation.socket);
  link_.enter(peer_ ? LinkState::Phase::Connecting : LinkState::Phase::Apart);
}

void Follower::add_to(Watch& watch) const {
  LinkEnd::add_to(watch);
  watch.until(peer_ ? greeting_due_ : Timer::time_point{});
}

void Follower::on_wake() {
  LinkEnd::on_wake();
  if (!peer_ || !greeting_due_ || Timer::now() < *greeting_due_) return;
  peer_.reset();
  link_.enter(LinkState::Phase::Apart, "the other program does not answer");
}

Failure Follower::send(const Command& command) {
  const std::string text = command_text(link_.match(), command);
  if (asked_.size() == kMostUnanswered || std::ranges::count(asked_, text) > 0)
    return Error{"the other program has not answered yet"};
  if (Failure failure = link_.match().check(command, Timer::now())) return failure;
  peer_.value().send("ask " + asked_.emplace_back(text));
  return std::nullopt;
}

Failure Follower::hear(std::string_view line) {
  const Message message(line);
  if (greeting_due_ || message.verb == "lele") return hear_invitation(line);
  if (CopyReader::takes(message)) {
    const Result<std::optional<Copy>> copy = reader_.read(message);
    if (!copy) return copy.error();
    return *copy ? hear_copy(**copy) : std::nullopt;
  }
  if (!has_copy_) return not_understood(message);

  if (message.verb == "done") return hear_done(message.rest);
  if (message.verb == "refused" && !asked_.empty()) {
    asked_.pop_front();
    link_.owner.on_news({LinkNews::Kind::Refusal, peer_text(message.rest)});
  } else if (message.verb == "together" || message.verb == "apart") {
    link_.status.watchers = parse_number(message.rest, 0, 9999).value_or(0);
    link_.enter(message.verb == "together" ? LinkState::Phase::Together : LinkState::Phase::Apart);
  } else {
    return not_understood(message);
  }
  return std::nullopt;
}

// We say nothing until we know who is there.
Failure Follower::hear_invitation(std::string_view line) {
  const Result<Invitation> now = Invitation::parse(line, peer_.value().account());
  if (!now) return now.error();
  if (now->unreadable) return now->unreadable;
  if (now->host != invitation_.host || now->pairing.id != invitation_.pairing.id)
    return Error{"that game is no longer open"};
  invitation_.pairing = now->pairing;
  if (!std::exchange(greeting_due_, std::nullopt)) return std::nullopt;
  peer_->send(hello_.text());
  if (hello_.role == Hello::Role::Return) agreement_.emplace(link_, *peer_);
  return std::nullopt;
}

Failure Follower::hear_copy(const Copy& copy) {
  const bool is_watcher = hello_.role == Hello::Role::Watch;
  if (std::exchange(has_copy_, true) && !is_watcher) return not_understood(Message("end"));
  const Game& game = copy.match.game;
  MatchState state = link_.state();
  if (copy.match.colours() != state.colours() || copy.yours.has_value() == is_watcher)
    return Error{"that is not the game that was offered"};

  if (hello_.role == Hello::Role::Return) {
    if (!std::ranges::equal(game.positions(), state.game.positions()) ||
        game.outcome() != state.game.outcome())
      return Error{"that is not the game that was agreed"};
    if (state.clock && copy.match.clock) state.clock = copy.match.clock;
  } else {
    state = copy.match;
    state.choices.seats = {Seat::Elsewhere, Seat::Elsewhere};
    if (copy.yours) state.choices.seats[*copy.yours] = Seat::Here;
    state.choices.pairing = invitation_.pairing;
    if (!is_watcher) {
      state.choices.pairing->partner = invitation_.host;
      state.choices.pairing->has_begun = true;
    }
  }
  link_.replace(std::move(state), copy.paused && is_watcher);
  return std::nullopt;
}

Failure Follower::hear_done(std::string_view rest) {
  const auto broken = [](const Error& error) {
    return Error{"the other program broke the rules: " + error.message};
  };
  const Result<Done> done = parse_done(link_.match(), rest);
  if (!done) return broken(done.error());
  // It keeps the clock, but all else that our side does must be what we asked for.
  if (link_.state().choices.seats[done->command.by] == Seat::Here &&
      done->command.verb != Verb::LoseOnTime) {
    if (asked_.empty() || asked_.front() != done->text) return broken({"it acted for your side"});
    asked_.pop_front();
  }
  const Failure failure = link_.apply(done->command);
  return failure ? Failure(broken(*failure)) : std::nullopt;
}

}  // namespace lele
