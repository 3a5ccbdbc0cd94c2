#include "ui/link/peer_link.h"

#include <algorithm>

#include "base/text.h"

namespace lele {
namespace {

using LinkPhase = LinkStatus::Phase;

Error friend_is_away() { return {"the other player is not here"}; }
Error only_watching() { return {"you are only watching"}; }

}  // namespace

void PeerLink::start(Owner owner) {
  link_.emplace(us_, std::move(owner), now_);
  link().enter(link().is_inviting() ? LinkPhase::Inviting : LinkPhase::Apart);
}

LinkEnd* PeerLink::end() {
  if (follower_) return &*follower_;
  return referee_ ? &*referee_ : nullptr;
}

bool PeerLink::may_act_alone(Verb verb) const {
  const MatchState& state = link().state();
  if (!link().pairing().has_begun || state.is_watched()) return false;
  // Nobody should be kept in a game by a friend who never comes back.
  if (verb == Verb::Resign) return true;
  if (!state.goes_by_post() || us_.is_nameless() || state.is_abandoned()) return false;
  if (verb == Verb::Move) return !state.clock;
  return verb == Verb::Accept || verb == Verb::Decline || Command{{}, verb}.can_wait();
}

bool PeerLink::allows(Verb verb) const {
  return link().is_together() || (status().phase != LinkPhase::Asking && may_act_alone(verb));
}

bool PeerLink::is_busy() const {
  return status().phase == LinkPhase::Connecting || (follower_ && follower_->awaits_answer());
}

Failure PeerLink::send(const Command& command) {
  Match& match = link().match();
  if (match.state().choices.seats[command.by] != Seat::Here) return only_watching();
  if (command.verb == Verb::Resign && status().phase == LinkPhase::Inviting)
    return withdraw(command.by);
  if (status().phase == LinkPhase::Asking) return Error{"answer the question first"};
  if (!allows(command.verb)) return friend_is_away();
  if (status().phase == LinkPhase::Connecting) {
    deferred_.emplace(command, match.state());
    return std::nullopt;
  }
  if (!link().is_together()) return link().apply(command);
  const bool is_late = command.verb == Verb::Move && match.is_out_of_time(now_());
  return end()->send(is_late ? Command{command.by, Verb::LoseOnTime} : command);
}

Failure PeerLink::withdraw(Side us) {
  MatchState state = link().state();
  state.talk.has_left[us] = true;
  link().enter(LinkPhase::Apart);
  link().replace(std::move(state));
  return std::nullopt;
}

Failure PeerLink::say(std::string_view text) {
  const MatchState& state = link().state();
  if (state.is_watched()) return only_watching();
  if (status().phase == LinkPhase::Connecting) return Error{"try again in a moment"};
  if (!allows(Verb::Draw)) return friend_is_away();
  const std::string line = printable(trimmed(text));
  const std::size_t length = decoded(line).size();
  if (length == 0) return Error{"there is nothing to say"};
  if (length > kLongestChat) {
    return Error{"that is " + counted(length, "character") + ", and a line of chat may have " +
                 std::to_string(kLongestChat)};
  }
  const Side us = other(link().friends_side());
  if (!link().is_together() &&
      std::cmp_equal(std::ranges::count(state.talk.chat, us, &ChatLine::by), kChatLinesKept))
    return Error{"no more than " + counted(kChatLinesKept, "line") + " can wait for a friend"};

  const auto time = std::chrono::system_clock::now().time_since_epoch();
  const ChatLine said{us,
                      std::max<long long>(next_count(state.talk.last_said[us]),
                                          std::chrono::duration_cast<Milliseconds>(time).count()),
                      line};
  if (link().is_together()) end()->say(said);
  link().hear(said);
  return std::nullopt;
}

void PeerLink::answer(bool yes) {
  if (status().phase != LinkPhase::Asking) return;
  const CatchingUp asked = std::exchange(link().asked, {});
  link().enter(LinkPhase::Apart);
  link().replace(yes ? asked.match.value() : insisting(link().state(), asked));
  look_again();
}

void PeerLink::stop_clock() {
  link().match().set_board_visible(false, link().timekeeper.last_fair_moment(now_()));
}

void PeerLink::pass_on(const Event& event) {
  if (referee_) referee_->pass_on(event);
}

void PeerLink::call(Connection referee, const Invitation& invitation, std::string name) {
  referee_.reset();
  follower_.emplace(link(), std::move(referee), invitation, std::move(name));
}

void PeerLink::take_call(Connection caller) {
  if (follower_ || is_away()) return;
  if (!referee_) referee_.emplace(link());
  referee_->take_call(std::move(caller));
}

void PeerLink::read_letters(std::span<const MatchState> copies) {
  if (has_peer() || status().phase == LinkPhase::Asking) return;
  if (const Failure failure = link().catch_up_with(copies))
    link().enter(LinkPhase::Apart, failure->message);
  if (status().phase == LinkPhase::Inviting && !link().is_inviting())
    link().enter(LinkPhase::Apart);
}

void PeerLink::close_lines() {
  follower_.reset();
  referee_.reset();
  deferred_.reset();
  link().status.watchers = 0;
  if (link().is_together() || status().phase == LinkPhase::Connecting)
    link().enter(LinkPhase::Apart);
}

void PeerLink::watch_peers(Watch& watch) const {
  if (referee_) referee_->add_to(watch);
  if (follower_) follower_->add_to(watch);
  watch.until(link().timekeeper.deadline());
}

bool PeerLink::hear_peers() {
  if (link().timekeeper.has_stalled(now_())) end()->drop();
  if (end() != nullptr) end()->on_wake();
  if (deferred_ && status().phase != LinkPhase::Connecting) {
    const auto [command, seen] = std::exchange(deferred_, std::nullopt).value();
    const bool stands = command.verb == Verb::Resign ? seen.number() == link().state().number()
                                                     : are_level(seen, link().state());
    if (const Failure failure = stands ? send(command) : Error{"the position has changed"})
      link().owner.on_news({LinkNews::Kind::Refusal, failure->message});
  }
  keep_time();

  const bool has_dropped = end() != nullptr && end()->take_drop();
  if (follower_ && !follower_->has_peer()) {
    called_ = follower_->invitation();
    follower_.reset();
    link().status.watchers = 0;
  }
  const bool is_back =
      away_since_ && link().owner.presence->last_sign.value_or(now_()) >= *away_since_;
  if (is_back) away_since_.reset();
  return has_dropped || is_back;
}

void PeerLink::keep_time() {
  using enum Timekeeper::Finding;
  switch (link().timekeeper.look(now_())) {
    case Nothing: break;
    case Flag: std::ignore = end()->send({other(link().friends_side()), Verb::LoseOnTime}); break;
    case Silence: end()->drop(); break;
    case DeadLine:
      close_lines();
      away_since_ = now_();
      link().owner.presence->is_doubted = true;
      break;
  }
}

}  // namespace lele
