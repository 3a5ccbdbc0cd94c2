// A position to play out against a defence, with a judge who says at once when a move fails. Drills
// and problems are both this.
#pragma once

#include "ai/coach/problem.h"
#include "ui/board/board_control.h"

namespace lele {

class PlayOutScreen : public Screen {
 public:
  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_show() override;
  std::optional<Timer::time_point> deadline() const override { return board_.deadline(); }
  void on_time() override { board_.on_time(); }
  bool takes_text() const override { return board_.is_typing(); }
  bool takes_moves() const override { return true; }

 protected:
  enum class State : std::uint8_t { Playing, Waiting, Slipped, Won };

  struct Ruling {
    std::optional<Move> move;  // The defence's answer, or with the player to move, a hint.
    State state = State::Playing;
    std::string words;
  };
  // It runs on the thinker's thread, for a game that is not over. Nothing if it is stopped.
  using Judge = std::function<std::optional<Ruling>(const Game&, Thinker&)>;

  PlayOutScreen(App& app, const SideColours& colours);

  // Until there is a judge, the player's move waits.
  void begin(const Position& start, const Terms& terms);
  void set_judge(Judge judge, const Terms& terms);

  App& app() const { return app_; }
  const SideColours& colours() const { return colours_; }
  const Game& game() const { return game_; }
  State state() const { return state_; }

  virtual std::string title() const = 0;
  virtual std::string_view own_keys() const { return ""; }
  virtual void draw_task(Column& panel) const = 0;
  virtual std::string praise() const = 0;
  virtual void on_won() {}
  // On to the next, or with -1 back to the one before.
  virtual void move_on(int way) = 0;

 private:
  void take_back();
  void go_on(State state, bool animated);
  void ask_judge();
  void hear(const Ruling& ruling);
  void show_hint();
  std::string status() const;
  void draw_panel(Column& panel) const;

  App& app_;
  SideColours colours_;
  Game game_;
  BoardControl board_;
  Terms terms_{};
  Judge judge_;
  State state_ = State::Playing;
  std::string words_;  // On the player's last move.
  std::optional<Move> hint_;
  int hints_ = 0;
  bool judging_ = false;
  bool verdict_seen_ = false;
};

// "That lets the win go."
std::string lets_go(Verdict goal);

}  // namespace lele
