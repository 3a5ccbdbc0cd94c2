#include "ui/link/link_state.h"

namespace lele {

Failure LinkState::apply(const Command& command) const {
  Failure failure = match().apply(command, Timer::now());
  owner.on_change();
  return failure;
}

void LinkState::replace(MatchState state, bool paused) const {
  match().replace(std::move(state), paused, Timer::now());
  owner.on_change();
}

void LinkState::enter(Phase phase, std::string text) {
  const bool was_together = is_together();
  status.phase = phase;
  status.text = std::move(text);
  if (is_together() == was_together) return;
  match().set_board_visible(is_together(), Timer::now());
  owner.on_news({is_together() ? LinkNews::Kind::Arrived : LinkNews::Kind::Left});
}

void LinkState::send_copy(Connection& peer, std::optional<Side> theirs) const {
  for (const std::string& line : copy_lines({state(), theirs, match().is_paused()}, Timer::now()))
    peer.send(line);
}

}  // namespace lele
