#include "ui/link/link_end.h"

namespace lele {

void LinkEnd::add_to(Watch& watch) const {
  if (!peer_) return;
  peer_->add_to(watch);
  if (!link_.is_together()) watch.until(meeting_due_);
}

void LinkEnd::on_wake() {
  while (const auto line = peer_ ? peer_->next_line() : std::nullopt) {
    if (const Failure failure = hear_any(*line)) {
      peer_.value().send("bye " + peer_text(failure->message));
      part(failure->message);
    }
  }
  if (link_.is_together()) meeting_due_.reset();
  if (peer_ && (peer_->has_ended() || (meeting_due_ && link_.now() >= *meeting_due_))) drop();
}

void LinkEnd::drop() {
  dropped_ = true;
  part("");
}

void LinkEnd::start_agreeing() {
  agreement_ = Agreement{CopyReader(), false};
  meeting_due_ = link_.now() + kTimeToMeet;
  link_.enter(LinkState::Phase::Connecting);
  link_.send_copy(peer_.value(), link_.friends_side());
}

Failure LinkEnd::hear_any(std::string_view line) {
  const Message message(line);
  if (message.verb == "bye") {
    part(peer_text(message.rest));
    return std::nullopt;
  }
  if (agreement_) return agree(message);
  if (message.verb != "say" || !link_.is_together() || link_.state().is_watched())
    return hear(line);
  const Result<ChatLine> said = parse_chat(link_.friends_side(), message.rest);
  if (!said) return said.error();
  link_.hear(*said);
  return std::nullopt;
}

Failure LinkEnd::agree(const Message& message) {
  Agreement& agreement = agreement_.value();
  if (agreement.is_ready && message.verb == "ready") {
    agreement_.reset();
    on_agreement();
    return std::nullopt;
  }
  if (agreement.is_ready || !CopyReader::takes(message)) return not_understood(message);
  const Result<std::optional<Copy>> copy = agreement.reader.read(message);
  if (!copy) return copy.error();
  if (!*copy) return std::nullopt;
  if (Failure failure = agree_with((*copy)->match)) return failure;
  agreement.is_ready = true;
  peer_.value().send("ready");
  return std::nullopt;
}

// A question is asked while they are apart, since its answer may be long in coming.
Failure LinkEnd::agree_with(const MatchState& theirs) {
  if (Failure failure = link_.catch_up_with({&theirs, 1})) return failure;
  if (link_.status.phase == LinkState::Phase::Asking) return Error{std::string(kFriendIsAsked)};
  const long long games_ahead = link_.state().number() - theirs.number();
  if (games_ahead != 0 && (games_ahead != 1 || !theirs.game.outcome()))
    return Error{"one save is still at an earlier game of the match"};

  const MatchState& ours = link_.state();
  if (!ours.clock || !theirs.clock) return std::nullopt;
  link_.match().agree_on_clock(are_level(ours, theirs) ? agreed_clock(ours, *theirs.clock)
                                                       : *ours.clock);
  return std::nullopt;
}

void LinkEnd::part(std::string why) {
  agreement_.reset();
  meeting_due_.reset();
  peer_.reset();
  if (link_.status.phase != LinkState::Phase::Asking)
    link_.enter(link_.is_inviting() ? LinkState::Phase::Inviting : LinkState::Phase::Apart,
                std::move(why));
  on_parting();
}

}  // namespace lele
