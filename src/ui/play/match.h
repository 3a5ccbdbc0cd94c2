// The rules of a match round those of the game: turns, the clock, offers, takebacks and rematches.
// Commands go in and events come out. It has no thread, screen or time of its own.
#pragma once

#include <optional>
#include <vector>

#include "ui/play/command.h"
#include "ui/play/match_store.h"

namespace lele {

class Match {
 public:
  explicit Match(OpenedMatch opened)
      : state_(std::move(opened.state)), store_(std::move(opened.store)) {}

  const MatchState& state() const { return state_; }
  const Game& game() const { return state_.game; }
  bool is_over() const { return game().outcome().has_value(); }
  bool is_paused() const { return paused_; }
  // The command that waits for the other side's answer. A change to the game ends it.
  const std::optional<Command>& offer() const { return state_.offer; }
  // Whether it is for someone in such a seat to move now.
  bool waits_for(Seat seat) const;
  // The side that acts at this keyboard: with two players here, the one to move.
  Side side_here() const;
  // When the clock's display next changes, if it is running.
  std::optional<Timer::time_point> next_tick(Timer::time_point now) const;

  // Whatever changes is saved. A command that is refused changes nothing, and the error says why.
  Failure apply(const Command& command, Timer::time_point now);
  // What a refusal of that command would say.
  Failure check(const Command& command, Timer::time_point now) const;
  // With what two logins have agreed on.
  void replace(MatchState state, bool paused, Timer::time_point now);
  // The two logins have parted, so whatever needs them both is forgotten.
  void part(Timer::time_point now);
  // A line of chat. It is saved.
  void hear(const ChatLine& line, Timer::time_point now);

  bool is_out_of_time(Timer::time_point now) const;
  // Ends the game if the mover's time is up. Between two logins that is left to the link.
  void check_clock(Timer::time_point now);
  // The clock runs only while the players can see the board. At first they cannot.
  void set_board_visible(bool is_visible, Timer::time_point now);
  // Stops the clock of whoever is in that seat, while a move or the news of one is on its way.
  void hold_clock(std::optional<Seat> seat, Timer::time_point now);
  // While it is stopped, with what two logins have agreed on.
  void agree_on_clock(const Clock& clock) {
    state_.clock = clock;
    state_.clock_was_running = false;
  }
  // As another login says that it is.
  void set_time_left(Side side, Milliseconds left, Timer::time_point now);

  // It is saved with the next move.
  void set_naming(Naming naming) { state_.choices.naming = naming; }
  // The player has been given one.
  void count_hint(Timer::time_point now);
  void save(Timer::time_point now) { store_->save(state_, now); }
  // All that has happened since the last call.
  std::vector<Event> take_events() { return std::exchange(events_, {}); }

 private:
  Failure check_move(const Command& command) const;
  Failure check_verb(const Command& command, Timer::time_point now) const;
  bool needs_consent(Verb verb) const;
  void carry_out(const Command& command, const Command& cause, Timer::time_point now);
  std::optional<Game> taken_back(Side by) const;
  void undo(Side by);
  void redo();
  void rematch();
  void add_increments(std::size_t from_ply);
  void run_clock(Timer::time_point now);
  void count_result();

  MatchState state_;
  std::unique_ptr<MatchStore> store_;
  std::optional<Seat> held_;
  std::vector<Event> events_;
  bool paused_ = false;
  bool is_visible_ = false;
};

}  // namespace lele
