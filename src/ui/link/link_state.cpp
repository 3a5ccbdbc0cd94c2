#include "ui/link/link_state.h"

#include "base/text.h"
#include "ui/link/connection.h"

namespace lele {

Failure LinkState::apply(const Command& command) const {
  Failure failure = match().apply(command, now());
  owner.on_change();
  return failure;
}

void LinkState::replace(MatchState state, bool paused) const {
  const Talk before = this->state().talk;
  const bool is_same_game = state.number() == this->state().number();
  match().replace(std::move(state), paused, now());
  owner.on_change();
  if (!is_same_game) return;
  for (const ChatLine& line : this->state().talk.chat) {
    if (line.by == friends_side() && line.stamp > before.last_said[line.by])
      owner.on_news({LinkNews::Kind::Chat, line.text});
  }
}

void LinkState::hear(const ChatLine& line) const {
  match().hear(line, now());
  if (line.by == friends_side()) owner.on_news({LinkNews::Kind::Chat, line.text});
}

Failure LinkState::catch_up_with(std::span<const MatchState> copies) {
  for (;;) {
    Result<CatchingUp> step = catch_up(state(), copies, may_go_on);
    if (!step) return step.error();
    if (!step->match) return std::nullopt;
    // A guest with no name comes back to a tournament with nothing. Another guest of the same
    // account can run no other program, and so is believed.
    if (!step->question.empty() && state().choices.bout &&
        state().game.ply() == state().choices.opening.ply()) {
      const bool is_believed = !us.guest.empty() && pairing().partner.value().account == us.account;
      step->question = is_believed
                           ? ""
                           : "Go on with the game as " + state().player(friends_side()).text +
                                 " has it, after " + counted(step->match->game.ply(), "move") + '?';
    }
    if (!step->question.empty()) {
      asked = std::move(*step);
      enter(Phase::Asking, asked.question);
      return std::nullopt;
    }
    replace(std::move(step->match).value());
  }
}

void LinkState::enter(Phase phase, std::string text) {
  const bool was_together = is_together();
  status.phase = phase;
  status.text = std::move(text);
  if (is_together() == was_together) return;
  match().set_board_visible(is_together(),
                            was_together ? timekeeper.last_fair_moment(now()) : now());
  if (was_together) match().part(now());
  owner.on_news({is_together() ? LinkNews::Kind::Arrived : LinkNews::Kind::Left});
}

void LinkState::send_copy(Connection& peer, std::optional<Side> theirs) const {
  for (const std::string& line : copy_lines({state(), theirs, match().is_paused()}, now()))
    peer.send(line);
}

}  // namespace lele
