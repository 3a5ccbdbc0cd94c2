#include "ui/play/match.h"

#include "engine/checkers/openings.h"

#include <algorithm>

namespace lele {
namespace {

Failure refused_unless(bool allowed, const char* why) { return allowed ? Failure() : Error{why}; }

}  // namespace

bool Match::waits_for(Seat seat) const {
  return !paused_ && !is_over() && state_.seats[game().turn()] == seat;
}

Side Match::side_here() const {
  if (state_.seats[game().turn()] == Seat::Here) return game().turn();
  return state_.side_of(Seat::Here).value_or(Side::First);
}

std::optional<Timer::time_point> Match::next_tick(Timer::time_point now) const {
  return state_.clock ? state_.clock->next_tick(now) : std::nullopt;
}

Failure Match::obey(const Command& command, Timer::time_point now) {
  if (command.action == Action::Move && !command.times) check_clock(now);
  if (Failure failure = check(command, now)) return failure;

  const bool both_ask = offer_ && offer_->by != command.by && offer_->action == command.action;
  if (command.action == Action::Accept || both_ask) {
    carry_out(std::exchange(offer_, std::nullopt).value(), command, now);
  } else if (command.action == Action::Decline) {
    const Action declined = std::exchange(offer_, std::nullopt).value().action;
    events_.push_back({Event::Kind::Declined, declined, command});
  } else if (needs_consent(command.action)) {
    offer_ = command;
    events_.push_back({Event::Kind::Offered, command.action, command});
  } else {
    carry_out(command, command, now);
  }
  return std::nullopt;
}

void Match::replace(MatchState state, bool paused, Timer::time_point now) {
  state_ = std::move(state);
  paused_ = paused;
  offer_.reset();
  run_clock(now);
  save(now);
  events_.push_back({Event::Kind::Replaced});
}

void Match::check_clock(Timer::time_point now) {
  const Command flag{game().turn(), Action::LoseOnTime};
  if (!check(flag, now)) carry_out(flag, flag, now);
}

void Match::attend(bool attended, Timer::time_point now) {
  if (std::exchange(attended_, attended) == attended) return;
  run_clock(now);
  if (!attended && state_.clock && !is_over()) save(now);
}

void Match::count_hint(Timer::time_point now) {
  if (state_.computer() && !std::exchange(state_.aided, true)) save(now);
}

Failure Match::check(const Command& command, Timer::time_point now) const {
  if (state_.pairing) {
    if (command.action == Action::Redo)
      return Error{"a move that is taken back is played again by hand"};
    if (command.action == Action::Undo && is_over()) return Error{"the game is over"};
    // Or an answer that is on its way could meet another question.
    if (offer_ && offer_->by == command.by && needs_consent(command.action))
      return Error{"your last offer is still open"};
  }
  return check_action(command, now);
}

Failure Match::check_action(const Command& command, Timer::time_point now) const {
  switch (command.action) {
    case Action::Move: return check_move(command);
    case Action::Draw:
      if (!game().rules().traits().has_draws) return Error{"this game has no draws"};
      [[fallthrough]];
    case Action::Resign: return refused_unless(!is_over(), "the game is over");
    case Action::Undo:
      return refused_unless(taken_back(command.by).has_value(), "there is nothing to undo");
    case Action::Redo: return refused_unless(Game(game()).redo(), "there is nothing to redo");
    case Action::Pause:
      return refused_unless(state_.clock && !paused_ && !is_over(), "no clock is running");
    case Action::Unpause: return refused_unless(paused_, "the game is not paused");
    case Action::Rematch: return refused_unless(is_over(), "the game is not over");
    case Action::Accept:
    case Action::Decline:
      return refused_unless(offer_ && offer_->by != command.by, "there is no offer to answer");
    case Action::LoseOnTime: break;
  }
  if (!state_.clock || command.by != game().turn() || is_over()) return Error{"the time is not up"};
  const Milliseconds left =
      command.times ? (*command.times)[command.by] : state_.clock->left(command.by, now);
  return refused_unless(left.count() == 0, "the time is not up");
}

bool Match::needs_consent(Action action) const {
  constexpr std::array kBetweenLogins{Action::Undo, Action::Pause, Action::Unpause,
                                      Action::Rematch};
  return action == Action::Draw ||
         (state_.pairing && std::ranges::count(kBetweenLogins, action) > 0);
}

Failure Match::check_move(const Command& command) const {
  if (is_over()) return Error{"the game is over"};
  if (paused_) return Error{"the game is paused"};
  if (command.by != game().turn()) return Error{"it is the other side's turn"};
  return refused_unless(std::ranges::count(game().legal_moves(), command.move) > 0,
                        "that move is illegal");
}

void Match::carry_out(const Command& command, const Command& cause, Timer::time_point now) {
  if (state_.clock) state_.clock->run(std::nullopt, now);
  switch (command.action) {
    case Action::Move:
      state_.game.play(command.move);
      add_increments(game().ply() - 1);
      break;
    case Action::Resign: state_.game.declare({other(command.by), Ending::Resignation}); break;
    case Action::LoseOnTime: state_.game.declare({other(command.by), Ending::Time}); break;
    case Action::Draw: state_.game.declare({std::nullopt, Ending::Agreement}); break;
    case Action::Undo: undo(command.by); break;
    case Action::Redo: redo(); break;
    case Action::Pause:
    case Action::Unpause: paused_ = command.action == Action::Pause; break;
    case Action::Rematch: rematch(); break;
    case Action::Accept:
    case Action::Decline: break;
  }
  // At a distance one offers a draw and then moves, as over a board.
  const bool offer_stands = state_.pairing && offer_ && offer_->action == Action::Draw &&
                            offer_->by == command.by && command.action == Action::Move &&
                            !is_over();
  if (!offer_stands) offer_.reset();
  if (state_.clock && cause.times) state_.clock = Clock(state_.clock->control(), *cause.times);
  if (state_.clock && !is_over()) turn_began_with_ = state_.clock->left(game().turn(), now);
  run_clock(now);
  count_result();
  save(now);
  events_.push_back({Event::Kind::Done, command.action, cause});
}

// One step back between two players here. Otherwise, back to the turn of whoever asks.
std::optional<Game> Match::taken_back(Side by) const {
  const bool is_one_step = state_.shares_keyboard() || game().is_declared();
  Game earlier = game();
  do {
    if (!earlier.is_declared() && earlier.ply() <= state_.opening_plies) return std::nullopt;
    earlier.undo();
  } while (!is_one_step && earlier.turn() != by);
  return earlier;
}

void Match::undo(Side by) {
  const Game later = std::exchange(state_.game, taken_back(by).value());
  state_.aided = true;
  if (!state_.clock) return;
  Clock& clock = *state_.clock;
  for (std::size_t ply = game().ply(); ply < later.ply(); ++ply)
    clock.take_back_increment(later.positions()[ply].turn);
  // Otherwise a flag that fell would fall again at once.
  if (clock.left(game().turn(), {}).count() == 0)
    clock.add(game().turn(), std::max(turn_began_with_, Milliseconds{5000}));
}

void Match::redo() {
  const std::size_t from = game().ply();
  while (state_.game.redo() && !is_over() && state_.computer() == game().turn()) {
  }
  add_increments(from);
}

void Match::rematch() {
  state_ = state_.rematch();
  if (state_.level_is_auto) state_.level = store_->auto_level(game().rules());
}

void Match::add_increments(std::size_t from_ply) {
  for (std::size_t ply = from_ply; state_.clock && ply < game().ply(); ++ply)
    state_.clock->add(game().positions()[ply].turn, state_.clock->control().increment);
}

void Match::run_clock(Timer::time_point now) {
  const bool runs = attended_ && !paused_ && !is_over();
  if (state_.clock) state_.clock->run(runs ? std::optional(game().turn()) : std::nullopt, now);
}

// Only the first result of a whole game against the computer counts.
void Match::count_result() {
  const auto outcome = game().outcome();
  const auto computer = state_.computer();
  const bool is_whole =
      game().start() == game().rules().start() && state_.opening_plies <= kLongestNamedOpening;
  if (!outcome || !computer || state_.counted || !is_whole) return;
  state_.counted = true;
  const Verdict verdict = !outcome->winner              ? Verdict::Draw
                          : outcome->winner == computer ? Verdict::Loss
                                                        : Verdict::Win;
  store_->count_result(state_, {state_.level, verdict, state_.aided});
}

}  // namespace lele
