#include "ui/link/open_games.h"

#include <algorithm>

namespace lele {

std::string OpenGame::label() const {
  const std::string host = invitation.host.name();
  if (invitation.unreadable) return host + "'s game, in another version of lele";
  const auto& partner = invitation.pairing.partner;
  return (has_seat ? "Join " : "Watch ") + host + "'s " +
         std::string(invitation.colours.rules->traits().title) +
         (invitation.pairing.has_begun && partner ? " with " + partner->name() : "") +
         (invitation.clock ? ", " + invitation.clock->text() : "");
}

std::vector<OpenGame> OpenGameFilter::apply(const std::vector<Invitation>& invitations,
                                            const Login& us) const {
  std::vector<OpenGame> games;
  for (const Invitation& invitation : invitations) {
    const Pairing& pairing = invitation.pairing;
    if (!player.empty() && invitation.host.name() != player &&
        !(pairing.has_begun && pairing.partner && pairing.partner->name() == player)) {
      continue;
    }
    if (to_join && invitation.may_join(us)) {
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
  games_ = filter_.apply(scan_->found(), lobby_.us);
  has_looked_ = true;
  scan_.reset();
}

}  // namespace lele
