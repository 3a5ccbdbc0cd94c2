// A position with a right line to find. Lessons and puzzles are both this.
#pragma once

#include <vector>

#include "ui/board/board_control.h"

namespace lele {

class ExerciseScreen : public Screen {
 public:
  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  std::optional<Timer::time_point> deadline() const override;
  void on_time() override;
  bool takes_text() const override { return board_.is_typing(); }
  bool takes_moves() const override { return true; }

 protected:
  enum class State : std::uint8_t { Asking, Wrong, Solved };

  ExerciseScreen(App& app, const SideColours& colours);

  // Each line alternates the player's moves and the answers. Following any one to its end solves
  // the exercise. With `plays_forced_moves`, the player is not asked for an only legal move.
  void begin(const Position& start, std::vector<std::vector<Move>> lines, bool plays_forced_moves);
  // Plays these out on the board, one after another.
  void show_line(const std::vector<Move>& line);

  App& app() const { return app_; }
  const SideColours& colours() const { return colours_; }
  const Game& game() const { return game_; }
  State state() const { return state_; }

  virtual std::string title() const = 0;
  virtual void draw_panel(Column& panel) const = 0;
  // What the status line says about the present state.
  virtual std::string verdict() const = 0;
  virtual void on_wrong(const Move& move) = 0;
  virtual void on_solved() {}
  virtual void on_hint() {}
  // Goes to another exercise: on to the next, or with -1 back to the one before.
  virtual void move_on(int way) = 0;
  // One that stands alone goes back to where it came from, and not to the start menu.
  virtual bool stands_alone() const { return false; }

 private:
  void judge(const Move& move);
  void play_next();
  void retry();
  const std::vector<Move>* line_with(const std::optional<Move>& next) const;

  App& app_;
  SideColours colours_;
  Game game_;
  BoardControl board_;
  std::vector<std::vector<Move>> lines_;
  std::vector<Move> to_show_;
  Timer::time_point next_show_;
  State state_ = State::Asking;
  bool plays_forced_moves_ = false;
  bool verdict_seen_ = false;
  int hints_ = 0;
};

}  // namespace lele
