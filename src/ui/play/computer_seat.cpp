#include "ui/play/computer_seat.h"

namespace lele {
namespace {

constexpr std::size_t kPliesBeforeAgreeing = 30;
constexpr int kLevelGame = 25;

// It agrees when it stands worse, or when the game is well on and level.
Command answer_to_draw(const MatchState& match, Side side, Thinker& thinker) {
  const Game& game = match.game;
  const Limits limits{.nodes = 200'000, .stop = thinker.stop()};
  const Score score = thinker.computer(game.rules()).judge(game, match.level, limits);
  const bool is_late = game.ply() >= kPliesBeforeAgreeing || game.start() != game.rules().start();
  const bool agrees =
      (game.turn() == side ? score : -score) <= Score{is_late ? kLevelGame : -4 * kLevelGame};
  return {side, agrees ? Verb::Accept : Verb::Decline};
}

Command next_move(const MatchState& match, Timer::time_point now, Thinker& thinker) {
  const Game& game = match.game;
  Limits limits = thinking_limits(match, now);
  limits.stop = thinker.stop();
  return {game.turn(), Verb::Move,
          thinker.computer(game.rules())
              .choose(game, match.level, match.choices.seed, limits)
              .line.front()};
}

}  // namespace

Limits thinking_limits(const MatchState& match, Timer::time_point now) {
  if (match.level != Level::Master && !match.clock) return {};
  const auto& clock = match.clock;
  if (!clock) return {.time = kMasterTime};
  return {.time = std::min(kMasterTime, time_for_move(clock->left(match.game.turn(), now),
                                                      clock->control().increment))};
}

Job prompt_computer(const Match& match, Thinker& thinker, Timer::time_point now,
                    const std::function<void(const Command&)>& send) {
  const auto side = match.state().computer();
  const bool has_offer = side && match.offer();
  if (!has_offer && !match.waits_for(Seat::Computer)) return {};
  return thinker.start([state = match.state(), side, has_offer, now, send](Thinker& running) {
    const Command command =
        has_offer ? answer_to_draw(state, side.value(), running) : next_move(state, now, running);
    running.tell([send, command] { send(command); });
  });
}

}  // namespace lele
