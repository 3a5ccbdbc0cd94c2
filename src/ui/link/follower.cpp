#include "ui/link/follower.h"

namespace lele {
namespace {

constexpr std::size_t kMostUnanswered = 8;

Hello hello_for(const LinkState& link, std::string name) {
  const auto side = link.state().side_of(Seat::Here);
  if (!side) return {Hello::Role::Watch, link.us.guest};
  return {link.pairing().has_begun ? Hello::Role::Return : Hello::Role::Join, link.us.guest,
          link.state().first_side_of(*side), std::move(name)};
}

}  // namespace

Follower::Follower(LinkState& link, Connection referee, const Invitation& invitation,
                   std::string name)
    : LinkEnd(link), invitation_(invitation), hello_(hello_for(link, std::move(name))) {
  peer_ = std::move(referee);
  meeting_due_ = link_.now() + kTimeToMeet;
  link_.enter(LinkState::Phase::Connecting);
}

Failure Follower::send(const Command& command) {
  const std::string text = command_text(link_.match(), command);
  if (asked_.size() == kMostUnanswered || std::ranges::count(asked_, text) > 0)
    return Error{"the other program has not answered yet"};
  const Timer::time_point now = link_.now();
  if (Failure failure = link_.match().check(command, now)) return failure;
  // A move counts from when it was made, however long the referee takes over it.
  if (command.verb == Verb::Move || command.verb == Verb::LoseOnTime)
    link_.match().hold_clock(Seat::Here, now);
  peer_.value().send("ask " + time_text(link_.match(), command.by, now) + ' ' +
                     asked_.emplace_back(text));
  return std::nullopt;
}

void Follower::take_answer() {
  asked_.pop_front();
  if (asked_.empty()) link_.match().hold_clock(std::nullopt, link_.now());
}

// The referee does not start our clock until it knows that we have heard.
void Follower::acknowledge() {
  const auto side = link_.state().side_of(Seat::Here);
  if (side && link_.state().clock)
    peer_.value().send("seen " + time_text(link_.match(), *side, link_.now()));
}

Failure Follower::hear(std::string_view line) {
  const Message message(line);
  if (!is_greeted_ || message.verb == "lele") return hear_invitation(line);
  if (CopyReader::takes(message)) {
    const Result<std::optional<Copy>> copy = reader_.read(message);
    if (!copy) return copy.error();
    return *copy ? hear_copy(**copy) : std::nullopt;
  }
  if (!has_copy_) return not_understood(message);

  if (message.verb == "done") return hear_done(message.rest);
  if (message.verb == "refused" && !asked_.empty()) {
    take_answer();
    link_.owner.on_news({LinkNews::Kind::Refusal, peer_text(message.rest)});
  } else if (message.verb == "together" || message.verb == "apart") {
    hear_status(message);
  } else {
    return not_understood(message);
  }
  return std::nullopt;
}

void Follower::hear_status(const Message& message) {
  const bool arrives = message.verb == "together" && !link_.is_together();
  meeting_due_.reset();
  link_.status.watchers = parse_number(message.rest, 0, 9999).value_or(0);
  link_.enter(message.verb == "together" ? LinkState::Phase::Together : LinkState::Phase::Apart);
  if (arrives) acknowledge();
}

// We say nothing until we know who is there.
Failure Follower::hear_invitation(std::string_view line) {
  const Result<Invitation> now = Invitation::parse(line, peer_.value().account());
  if (!now) return now.error();
  if (now->unreadable) return now->unreadable;
  if (now->host != invitation_.host || now->pairing.id != invitation_.pairing.id)
    return Error{"that game is no longer open"};
  invitation_.pairing = now->pairing;
  if (std::exchange(is_greeted_, true)) return std::nullopt;
  peer_->send(hello_.text());
  if (hello_.role == Hello::Role::Return) start_agreeing();
  return std::nullopt;
}

Failure Follower::hear_copy(const Copy& copy) {
  const bool is_watcher = hello_.role == Hello::Role::Watch;
  if (std::exchange(has_copy_, true) && !is_watcher) return not_understood(Message("end"));
  MatchState state = link_.state();
  if (copy.match.colours() != state.colours() || copy.yours.has_value() == is_watcher)
    return Error{"that is not the game that was offered"};

  if (hello_.role == Hello::Role::Return) {
    if (!are_level(copy.match, state)) return Error{"that is not the game that was agreed"};
    const Side theirs = link_.friends_side();
    if (const auto& clock = copy.match.clock)
      link_.timekeeper.hear_time(theirs, clock->left(theirs, {}), link_.now());
    // The referee's word decides which offer stands, but cannot make one for us.
    if (state.offer == copy.match.offer) return std::nullopt;
    state = link_.state();
    state.offer =
        copy.match.offer && copy.match.offer->by == theirs ? copy.match.offer : std::nullopt;
  } else {
    state = copy.match;
    state.id = link_.state().id;
    state.choices.seats = {Seat::Elsewhere, Seat::Elsewhere};
    state.choices.pairing = invitation_.pairing;
    if (copy.yours) {
      state.choices.seats[*copy.yours] = Seat::Here;
      state.choices.pairing->partner = invitation_.host;
      state.choices.pairing->has_begun = true;
      state.offer.reset();
      state.talk = {};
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
  const Side by = done->command.by;
  const BySide<Seat> seats = link_.state().choices.seats;
  if (seats[by] == Seat::Here) {
    if (asked_.empty() || asked_.front() != done->text) return broken({"it acted for your side"});
    take_answer();
  } else if (done->command.verb == Verb::Move && !link_.state().is_watched()) {
    const auto increment = link_.state().choices.time_control.value_or(TimeControl{}).increment;
    link_.timekeeper.hear_time(by, std::max(done->times[by] - increment, Milliseconds{0}),
                               link_.now());
  }
  if (const Failure failure = link_.apply(done->command)) return broken(*failure);
  for (const Side side : kSides) {
    if (link_.state().is_watched())
      link_.match().set_time_left(side, done->times[side], link_.now());
  }
  acknowledge();
  return std::nullopt;
}

}  // namespace lele
