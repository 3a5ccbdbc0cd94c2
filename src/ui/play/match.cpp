#include "ui/play/match.h"

#include "engine/checkers/openings.h"

#include <algorithm>

namespace lele {
namespace {

Failure refused_unless(bool allowed, const char* why) { return allowed ? Failure() : Error{why}; }

}  // namespace

bool Match::waits_for(Seat seat) const {
  return !paused_ && !is_over() && state_.choices.seats[game().turn()] == seat;
}

Side Match::side_here() const {
  if (state_.choices.seats[game().turn()] == Seat::Here) return game().turn();
  return state_.side_of(Seat::Here).value_or(Side::First);
}

std::optional<Timer::time_point> Match::next_tick(Timer::time_point now) const {
  return state_.clock ? state_.clock->next_tick(now) : std::nullopt;
}

Failure Match::apply(const Command& command, Timer::time_point now) {
  if (command.verb == Verb::Move) check_clock(now);
  if (Failure failure = check(command, now)) return failure;

  const bool both_ask =
      state_.offer && state_.offer->by != command.by && state_.offer->verb == command.verb;
  if (command.verb == Verb::Accept || both_ask) {
    carry_out(std::exchange(state_.offer, std::nullopt).value(), command, now);
  } else if (command.verb == Verb::Decline) {
    const Verb declined = std::exchange(state_.offer, std::nullopt).value().verb;
    if (state_.choices.pairing) save(now);
    events_.push_back({Event::Kind::Declined, declined, command});
  } else if (needs_consent(command.verb)) {
    state_.offer = command;
    long long& offers = state_.talk.offers[command.by];
    if (command.can_wait()) offers = next_count(offers);
    if (state_.choices.pairing) save(now);
    events_.push_back({Event::Kind::Offered, command.verb, command});
  } else {
    carry_out(command, command, now);
  }
  return std::nullopt;
}

void Match::replace(MatchState state, bool paused, Timer::time_point now) {
  state_ = std::move(state);
  paused_ = paused;
  run_clock(now);
  save(now);
  events_.push_back({Event::Kind::Replaced});
}

void Match::part(Timer::time_point now) {
  if (state_.offer && !state_.offer->can_wait()) state_.offer.reset();
  paused_ = false;
  hold_clock(std::nullopt, now);
  save(now);
}

void Match::hear(const ChatLine& line, Timer::time_point now) {
  state_.talk.hear(line);
  save(now);
}

bool Match::is_out_of_time(Timer::time_point now) const {
  return state_.clock && !is_over() && state_.clock->left(game().turn(), now).count() == 0;
}

void Match::check_clock(Timer::time_point now) {
  const Command flag{game().turn(), Verb::LoseOnTime};
  if (!state_.choices.pairing && is_out_of_time(now)) carry_out(flag, flag, now);
}

void Match::hold_clock(std::optional<Seat> seat, Timer::time_point now) {
  if (std::exchange(held_, seat) != seat) run_clock(now);
}

void Match::set_time_left(Side side, Milliseconds left, Timer::time_point now) {
  if (state_.clock) state_.clock->set(side, left, now);
}

void Match::set_board_visible(bool is_visible, Timer::time_point now) {
  if (std::exchange(is_visible_, is_visible) == is_visible) return;
  run_clock(now);
  if (!is_visible && state_.clock && !is_over()) save(now);
}

void Match::count_hint(Timer::time_point now) {
  if (state_.computer() && !std::exchange(state_.aided, true)) save(now);
}

Failure Match::check(const Command& command, Timer::time_point now) const {
  if (state_.choices.pairing) {
    if (command.verb == Verb::Redo)
      return Error{"a move that is taken back is played again by hand"};
    if (command.verb == Verb::Undo && is_over()) return Error{"the game is over"};
    // Or an answer that is on its way could meet another question.
    if (state_.offer && state_.offer->by == command.by && needs_consent(command.verb))
      return Error{"your last offer is still open"};
  }
  return check_verb(command, now);
}

Failure Match::check_verb(const Command& command, Timer::time_point now) const {
  switch (command.verb) {
    case Verb::Move: return check_move(command);
    case Verb::Draw:
      if (!game().rules().traits().has_draws) return Error{"this game has no draws"};
      [[fallthrough]];
    case Verb::Resign: return refused_unless(!is_over(), "the game is over");
    case Verb::Undo:
      if (state_.choices.bout && is_over()) return Error{"the result has gone to the organiser"};
      return refused_unless(taken_back(command.by).has_value(), "there is nothing to undo");
    case Verb::Redo: return refused_unless(Game(game()).redo(), "there is nothing to redo");
    case Verb::Pause:
      return refused_unless(state_.clock && !paused_ && !is_over(), "no clock is running");
    case Verb::Unpause: return refused_unless(paused_, "the game is not paused");
    case Verb::Rematch:
      if (state_.choices.bout) return Error{"the tournament says who plays next"};
      return refused_unless(is_over(), "the game is not over");
    case Verb::Accept:
    case Verb::Decline:
      return refused_unless(state_.offer && state_.offer->by != command.by,
                            "there is no offer to answer");
    case Verb::LoseOnTime: break;
  }
  // Another login is believed when it says that its own time is up.
  const bool is_up = is_out_of_time(now) || (state_.clock && waits_for(Seat::Elsewhere));
  return refused_unless(is_up && command.by == game().turn(), "the time is not up");
}

bool Match::needs_consent(Verb verb) const {
  constexpr std::array kBetweenLogins{Verb::Undo, Verb::Pause, Verb::Unpause, Verb::Rematch};
  return verb == Verb::Draw ||
         (state_.choices.pairing && std::ranges::count(kBetweenLogins, verb) > 0);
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
  switch (command.verb) {
    case Verb::Move:
      state_.game.play(command.move);
      add_increments(game().ply() - 1);
      break;
    case Verb::Resign: state_.game.declare({other(command.by), Ending::Resignation}); break;
    case Verb::LoseOnTime:
      set_time_left(command.by, {}, now);
      state_.game.declare({other(command.by), Ending::Time});
      break;
    case Verb::Draw: state_.game.declare({std::nullopt, Ending::Agreement}); break;
    case Verb::Undo: undo(command.by); break;
    case Verb::Redo: redo(); break;
    case Verb::Pause:
    case Verb::Unpause: paused_ = command.verb == Verb::Pause; break;
    case Verb::Rematch:
      // The last game's save must not go on offering one.
      if (state_.choices.pairing) save(now);
      rematch();
      break;
    case Verb::Accept:
    case Verb::Decline: break;
  }
  // At a distance one offers a draw and then moves, as over a board.
  const bool offer_stands = state_.choices.pairing && state_.offer &&
                            state_.offer->verb == Verb::Draw && state_.offer->by == command.by &&
                            command.verb == Verb::Move && !is_over();
  if (!offer_stands) state_.offer.reset();
  if (state_.clock && !is_over()) state_.turn_began_with = state_.clock->left(game().turn(), now);
  run_clock(now);
  count_result();
  save(now);
  events_.push_back({Event::Kind::Done, command.verb, cause});
}

// One step back between two players here. Otherwise, back to the turn of whoever asks.
std::optional<Game> Match::taken_back(Side by) const {
  const bool is_one_step = state_.shares_keyboard() || game().is_declared();
  Game earlier = game();
  do {
    if (!earlier.is_declared() && earlier.ply() <= state_.choices.opening.ply())
      return std::nullopt;
    earlier.undo();
  } while (!is_one_step && earlier.turn() != by);
  return earlier;
}

void Match::undo(Side by) {
  const Game later = std::exchange(state_.game, taken_back(by).value());
  state_.aided = true;
  if (state_.choices.pairing) state_.revision = next_count(state_.revision);
  if (!state_.clock) return;
  Clock& clock = *state_.clock;
  for (std::size_t ply = game().ply(); ply < later.ply(); ++ply)
    clock.take_back_increment(later.positions()[ply].turn);
  // Otherwise a flag that fell would fall again at once.
  if (clock.left(game().turn(), {}).count() == 0)
    clock.add(game().turn(), std::max(state_.turn_began_with, Milliseconds{5000}));
}

void Match::redo() {
  const std::size_t from = game().ply();
  while (state_.game.redo() && !is_over() && state_.computer() == game().turn()) {
  }
  add_increments(from);
}

void Match::rematch() {
  state_ = state_.rematch();
  if (state_.choices.is_auto()) state_.level = store_->auto_level(game().rules());
}

void Match::add_increments(std::size_t from_ply) {
  for (std::size_t ply = from_ply; state_.clock && ply < game().ply(); ++ply)
    state_.clock->add(game().positions()[ply].turn, state_.clock->control().increment);
}

// The first move of a game is not timed.
void Match::run_clock(Timer::time_point now) {
  const bool runs = is_visible_ && !paused_ && !is_over() &&
                    game().ply() > state_.choices.opening.ply() &&
                    held_ != state_.choices.seats[game().turn()];
  if (state_.clock) state_.clock->run(runs ? std::optional(game().turn()) : std::nullopt, now);
}

// Only the first result of a whole game against the computer counts.
void Match::count_result() {
  const auto outcome = game().outcome();
  const auto computer = state_.computer();
  const bool is_whole = game().start() == game().rules().start() &&
                        state_.choices.opening.ply() <= kLongestNamedOpening;
  if (!outcome || !computer || state_.counted || !is_whole) return;
  state_.counted = true;
  const Verdict verdict = !outcome->winner              ? Verdict::Draw
                          : outcome->winner == computer ? Verdict::Loss
                                                        : Verdict::Win;
  store_->count_result(state_, {state_.level, verdict, state_.aided});
}

}  // namespace lele
