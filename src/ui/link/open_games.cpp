#include "ui/link/open_games.h"

#include <algorithm>

#include "base/text.h"
#include "ui/play/match_words.h"

namespace lele {

namespace {

Invitation invitation_to(const MatchState& match) {
  const Pairing& pairing = match.choices.pairing.value();
  return {.colours = match.colours(),
          .seat = Invitation::SeatIs::Free,
          .pairing = {pairing.id},
          .hosts_name = match.choices.names[match.side_of(Seat::Elsewhere).value()],
          .opening = opening_words(match.choices.opening),
          .host = pairing.partner.value()};
}

}  // namespace

std::string OpenGame::label() const {
  const Login& login = invitation.host;
  if (invitation.unreadable) return login.name() + "'s game, in another version of lele";
  if (invitation.is_tournament()) {
    return "Enter " + login.name() + "'s " + std::string(invitation.colours.rules->traits().title) +
           " tournament: " + invitation.opening;
  }
  const std::string host = invitation.hosts_name.empty() ? login.name() : invitation.hosts_name;
  std::string text = (has_seat ? "Join " : "Watch ") + host + "'s " +
                     std::string(invitation.colours.rules->traits().title);
  if (invitation.pairing.has_begun && !invitation.partners_name.empty())
    text += " with " + invitation.partners_name;
  // Anyone can choose any name, so the account is shown too.
  if (lower_case(host) != lower_case(login.name()) && !login.is_nameless())
    text += " (" + login.name() + ')';
  if (invitation.clock) text += ", " + invitation.clock->text();
  return invitation.opening.empty() ? text : text + ", " + invitation.opening;
}

std::vector<OpenGame> OpenGameFilter::apply(const std::vector<Invitation>& invitations,
                                            const std::vector<FriendGame>& posted,
                                            const Login& us) const {
  std::vector<OpenGame> games;
  for (const FriendGame& game : posted) {
    if (game.news != FriendGame::News::Invitation || !to_join) continue;
    const Invitation invitation = invitation_to(game.latest);
    if (player.empty() || invitation.host.name() == player)
      games.push_back({invitation, true, game.latest});
  }
  const auto is_posted = [&](const Invitation& invitation) {
    return std::ranges::any_of(games, [&](const OpenGame& game) {
      return game.posted && game.invitation.host == invitation.host &&
             game.invitation.pairing.id == invitation.pairing.id;
    });
  };
  for (const Invitation& invitation : invitations) {
    if (is_posted(invitation)) continue;
    const Pairing& pairing = invitation.pairing;
    if (!player.empty() && invitation.host.name() != player &&
        !(pairing.has_begun && pairing.partner && pairing.partner->name() == player)) {
      continue;
    }
    if (invitation.is_tournament()) {
      if (to_join) games.push_back({invitation, true});
    } else if (to_join && invitation.may_join(us)) {
      games.push_back({invitation, true});
    } else if (invitation.unreadable || (to_watch && pairing.allows_watchers)) {
      games.push_back({invitation, false});
    }
  }
  std::ranges::stable_sort(games, std::greater{}, &OpenGame::has_seat);
  return games;
}

void OpenGames::add_to(Watch& watch) const {
  if (scan_) return scan_->add_to(watch);
  if (is_wanted_) watch.until(limiter_.next_allowed());
}

void OpenGames::on_wake() {
  if (!scan_ && is_wanted_ && limiter_.allows(Timer::now())) {
    is_wanted_ = false;
    limiter_.count(Timer::now());
    scan_.emplace(lobby_);
  }
  if (!scan_) return;
  scan_->on_wake();
  if (!scan_->is_done()) return;
  found_ = scan_->found();
  has_looked_ = true;
  scan_.reset();
}

}  // namespace lele
